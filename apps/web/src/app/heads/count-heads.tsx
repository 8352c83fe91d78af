"use client";

import { type CountHeadsSettings, parseSettings, suggestSettings } from "@fairdraw/core/count-heads";
import { freshSeed, parseSeed, seedOrFresh } from "@fairdraw/core/random";
import { type ReactElement, useEffect, useState } from "react";
import { readStored, writeStored } from "@/browser/storage.ts";
import { useGameLink } from "@/browser/use-link.ts";
import { Button } from "@/ui/button.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Notice } from "@/ui/notice.tsx";
import { SeedField } from "@/ui/seed-field.tsx";
import { Game } from "./game.tsx";
import { SettingFields, SetupForm } from "./setup.tsx";
import { type KeptGame, STORED_GAME } from "./stored-game.ts";

interface Started extends KeptGame {
  /** Tells one playing of a seed from the next. */
  count: number;
}

interface GameSetupProps {
  /** Those of the game that the form replaces, if any. The form then takes the focus from its button. */
  settings?: CountHeadsSettings;
  onStart: (seed: string, settings: CountHeadsSettings) => void;
}

function GameSetup({ settings, onStart }: GameSetupProps): ReactElement {
  const [answers, setAnswers] = useState(suggestSettings(settings));
  const [seed, setSeed] = useState("");
  return (
    <SetupForm onSubmit={() => onStart(seedOrFresh(seed), parseSettings(answers))}>
      <SettingFields answers={answers} onChange={setAnswers} takesFocus={settings !== undefined} showsOdds />
      <Folded>
        <SeedField value={seed} onChange={setSeed} />
      </Folded>
      <Button type="submit" tone="primary" large>
        Start the game
      </Button>
    </SetupForm>
  );
}

/** The settings, and then a game. A reload finds the game where it was. */
export function CountHeads(): ReactElement {
  const [game, setGame] = useState<Started | null>(null);
  const [isSettingUp, setIsSettingUp] = useState(true);

  useEffect(() => {
    const kept = readStored(STORED_GAME);
    setGame(kept && { ...kept, count: 0 });
    setIsSettingUp(!kept);
  }, []);

  // A link is followed after that, and so comes in place of the kept game.
  const link = useGameLink(["seed", "capacity", "initial", "rounds"], ({ seed, ...settings }) =>
    start(parseSeed(seed), parseSettings(settings)),
  );

  function start(seed: string, settings: CountHeadsSettings): void {
    link.forget();
    setGame({ seed, settings, count: (game?.count ?? 0) + 1 });
    setIsSettingUp(false);
  }

  function setUp(): void {
    link.forget();
    writeStored(STORED_GAME, null);
    setIsSettingUp(true);
  }

  return (
    <>
      {link.problem && <Notice tone="error">{link.problem}</Notice>}
      {isSettingUp || !game ? (
        <GameSetup settings={game?.settings} onStart={start} />
      ) : (
        <Game key={game.count} game={game} onPlayAgain={() => start(freshSeed(), game.settings)} onSetUp={setUp} />
      )}
    </>
  );
}
