import {
  CountHeadsPlayback,
  type CountHeadsSettings,
  oddRoundsWarning,
  type TurnPart,
} from "@fairdraw/core/count-heads";
import { formatCount, say } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useEffect, useState, useSyncExternalStore } from "react";
import { Screen } from "../components/screen.tsx";
import { COLOURS } from "../components/theme.ts";
import type { KeyBinding } from "../keyboard/keyboard.ts";
import { Landed, Pig, Rounds } from "./bank-views.tsx";
import { Scoreboard } from "./scoreboard.tsx";

/** The rules in short. */
export const RULES =
  "You and the computer take turns to fill a piggy bank, add one more coin and one more bill if they fit, " +
  "shake it and tip it out. Whoever lands more heads in all wins. What the pieces are worth does not count.";

const BEAT_MS = 120;
const PART_LABELS: Record<TurnPart, string> = { fill: "fill", shake: "shake", empty: "tip out", pass: "next round" };

interface PlaybackScreenProps {
  playback: CountHeadsPlayback;
  seed: string;
  about: string;
  /** The keys once the game is over. */
  after: KeyBinding[];
  onBack?: () => void;
}

/** One game, piece by piece or all at once. */
export function PlaybackScreen({ playback, seed, about, after, onBack }: PlaybackScreenProps): ReactElement {
  const { dispatch, snapshot, subscribe } = playback;
  const view = useSyncExternalStore(subscribe, snapshot);
  useEffect(() => {
    const timer = view.running ? setTimeout(dispatch, view.running === "game" ? 0 : BEAT_MS, "beat") : undefined;
    return () => clearTimeout(timer);
  }, [view, dispatch]);
  const { next, result, running, settings, teams } = view;
  const when = next === "fill" || next === "empty";

  // Enter does not start another game, or one press too many would hide the result.
  const keys: KeyBinding[] = next
    ? [
        {
          keys: ["enter"],
          label: running ? "skip" : PART_LABELS[next],
          help: "Fill the bank, shake it, tip it out or pass it on; again to skip",
          run: () => dispatch(running ? "part" : "play"),
        },
        { keys: [" "], label: when ? "one piece" : undefined, help: "Go on by one step", run: () => dispatch("step") },
        {
          keys: ["a"],
          label: "all at once",
          help: "Put in or tip out all the pieces",
          when,
          run: () => dispatch("part"),
        },
        { keys: ["r"], label: "whole round", help: "Skip to the end of the round", run: () => dispatch("round") },
        { keys: ["e"], label: "end", help: "Skip to the result", run: () => dispatch("game") },
      ]
    : after;

  // A class is left to find that out.
  const warning = !teams && view.round === 1 && view.lastStep.type === "turn" ? oddRoundsWarning(settings) : null;
  const bottom = (
    <Box flexDirection="column" paddingX={1}>
      {warning && <Text color={COLOURS.accent}>{say(warning)}</Text>}
      <Text bold={result !== null} color={result ? COLOURS.accent : undefined}>
        {say(view.news)}
      </Text>
    </Box>
  );
  const status = result ? "Game over" : `Round ${formatCount(view.round)} of ${formatCount(settings.rounds)}`;
  return (
    <Screen title="Count Heads" status={status} about={about} onBack={onBack} keys={keys} seed={seed} bottom={bottom}>
      <Scoreboard view={view} />
      <Box paddingTop={1} columnGap={2}>
        {result ? <Rounds view={view} /> : <Pig key={view.round} view={view} />}
        <Landed pieces={view.landed} />
      </Box>
    </Screen>
  );
}

interface GameScreenProps {
  seed: string;
  settings: CountHeadsSettings;
  onPlayAgain: () => void;
  onChangeSettings: () => void;
}

/** A game against the computer. */
export function GameScreen({ seed, settings, onPlayAgain, onChangeSettings }: GameScreenProps): ReactElement {
  const [playback] = useState(() => new CountHeadsPlayback(seed, settings));
  const after = [
    { keys: ["p"], label: "play again", help: "Play again, with a fresh seed", run: onPlayAgain },
    { keys: ["s"], label: "settings", help: "Change the settings, or give a seed", run: onChangeSettings },
  ];
  return <PlaybackScreen playback={playback} seed={seed} about={RULES} after={after} />;
}
