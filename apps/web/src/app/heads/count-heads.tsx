"use client";

import { type CountHeadsSettings, parseSettings } from "@fairdraw/core/count-heads";
import { freshSeed, parseSeed } from "@fairdraw/core/random";
import { Fragment, type ReactElement, useState } from "react";
import { useGameLink } from "@/browser/use-link.ts";
import { Notice } from "@/ui/notice.tsx";
import { Game } from "./game.tsx";
import { Lesson } from "./lesson.tsx";
import { Setup } from "./setup.tsx";

interface Started {
  seed: string;
  settings: CountHeadsSettings;
  /** Tells one playing of a seed from the next. */
  count: number;
}

/** The settings, and then a game with its lesson. */
export function CountHeads(): ReactElement {
  const [game, setGame] = useState<Started | null>(null);
  const [isSettingUp, setIsSettingUp] = useState(true);

  const link = useGameLink(["seed", "capacity", "initial", "rounds"], ({ seed, ...settings }) =>
    show(parseSeed(seed), parseSettings(settings)),
  );

  function show(seed: string, settings: CountHeadsSettings): void {
    setGame({ seed, settings, count: (game?.count ?? 0) + 1 });
    setIsSettingUp(false);
  }

  function start(seed: string, settings: CountHeadsSettings): void {
    link.forget();
    show(seed, settings);
  }

  function setUp(): void {
    link.forget();
    setIsSettingUp(true);
  }

  return (
    <>
      {link.problem && <Notice tone="error">{link.problem}</Notice>}
      {isSettingUp || !game ? (
        <Setup settings={game?.settings} onStart={start} />
      ) : (
        <Fragment key={game.count}>
          <Game
            seed={game.seed}
            settings={game.settings}
            onPlayAgain={() => start(freshSeed(), game.settings)}
            onSetUp={setUp}
          />
          <Lesson seed={game.seed} settings={game.settings} />
        </Fragment>
      )}
    </>
  );
}
