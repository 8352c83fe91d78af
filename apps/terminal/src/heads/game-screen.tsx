import { type CountHeadsSettings, oddRoundsWarning, type TurnPart } from "@fairdraw/core/count-heads";
import { formatCount } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { Screen } from "../components/screen.tsx";
import { COLOURS } from "../components/theme.ts";
import type { KeyBinding } from "../keyboard/keyboard.ts";
import { Scoreboard } from "./scoreboard.tsx";
import { Landed, Pig, Rounds } from "./table-views.tsx";
import { usePlayback } from "./use-playback.ts";
import { narrate, RULES } from "./wording.ts";

const PART_LABELS: Record<TurnPart, string> = { fill: "fill", shake: "shake", empty: "tip out", pass: "next round" };

interface GameScreenProps {
  seed: string;
  settings: CountHeadsSettings;
  onPlayAgain: () => void;
  onChangeSettings: () => void;
}

/** One game, piece by piece or all at once. */
export function GameScreen({ seed, settings, onPlayAgain, onChangeSettings }: GameScreenProps): ReactElement {
  const { view, frame, run, jump } = usePlayback(seed, settings);
  const { next, result } = view;
  const running = frame !== null;
  const when = next === "fill" || next === "empty";

  // Enter does not start another game, or one press too many would hide the result.
  const keys: KeyBinding[] = next
    ? [
        {
          keys: ["enter"],
          label: running ? "skip" : PART_LABELS[next],
          help: "Fill the bank, shake it, tip it out or pass it on; again to skip",
          run: () => (running || next === "pass" ? jump("finishPart") : run()),
        },
        { keys: [" "], label: when ? "one piece" : undefined, help: "Go on by one step", run: () => jump("step") },
        {
          keys: ["a"],
          label: "all at once",
          help: "Put in or tip out all the pieces",
          when,
          run: () => jump("finishPart"),
        },
        { keys: ["r"], label: "whole round", help: "Skip to the end of the round", run: () => jump("finishRound") },
        { keys: ["e"], label: "end", help: "Skip to the result", run: () => jump("finishGame") },
      ]
    : [
        { keys: ["p"], label: "play again", help: "Play again, with a fresh seed", run: onPlayAgain },
        { keys: ["s"], label: "settings", help: "Change the settings, or give a seed", run: onChangeSettings },
      ];

  const warning = view.round === 1 && view.lastStep.type === "turn" ? oddRoundsWarning(settings) : null;
  const bottom = (
    <Box flexDirection="column" paddingX={1}>
      {warning && <Text color={COLOURS.accent}>{warning}</Text>}
      <Text bold={result !== null} color={result ? COLOURS.accent : undefined}>
        {narrate(view)}
      </Text>
    </Box>
  );
  const status = result ? "Game over" : `Round ${formatCount(view.round)} of ${formatCount(settings.rounds)}`;
  return (
    <Screen title="Count Heads" status={status} about={RULES} keys={keys} seed={seed} bottom={bottom}>
      <Scoreboard view={view} />
      <Box paddingTop={1} columnGap={2}>
        {result ? (
          <Rounds rounds={view.rounds} />
        ) : (
          <Pig view={view} tilt={next === "shake" && running ? 2 * (frame % 2) : 1} />
        )}
        <Landed pieces={view.landed} />
      </Box>
    </Screen>
  );
}
