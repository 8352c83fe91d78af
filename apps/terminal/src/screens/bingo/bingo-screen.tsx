import { type BallCount, type BingoRows, BingoSet, bingoCalls, formatBall } from "@fairdraw/core/bingo";
import { freshSeed } from "@fairdraw/core/random";
import { Box, Text } from "ink";
import { type ReactElement, useMemo, useState } from "react";
import { BigDigits } from "../../components/big-digits.tsx";
import { BingoCard } from "../../components/bingo-card.tsx";
import { Confirm } from "../../components/confirm.tsx";
import { ballColour, Flashboard } from "../../components/flashboard.tsx";
import { Screen } from "../../components/screen.tsx";
import { SeedForm } from "../../components/seed-form.tsx";
import type { KeyBinding } from "../../keyboard/keyboard.ts";

const ABOUT =
  "The order of the balls is fixed by a secret seed before the first is called. The seal is that seed's " +
  "fingerprint. Ending the game shows the seed, and fairdraw bingo calls then lets anyone check the order.";

interface BingoScreenProps {
  seed?: string;
  word?: string;
  balls?: BallCount;
}

/** Calls balls onto a flashboard, and generates a board to play along on. */
export function BingoScreen({ seed: firstSeed, word, balls = 75 }: BingoScreenProps): ReactElement {
  const [seed, setSeed] = useState(() => firstSeed ?? freshSeed());
  const [count, setCount] = useState(0);
  const [board, setBoard] = useState<BingoRows | null>(null);
  const [stage, setStage] = useState<"calling" | "ending" | "over" | "seed">("calling");
  const { seal, calls } = useMemo(() => bingoCalls(seed, { word, balls }), [seed, word, balls]);
  const called = calls.slice(0, count);
  const latest = called.at(-1);
  const start = (next: string): void => {
    setSeed(next);
    setCount(0);
    setStage("calling");
  };
  const resume = (): void => setStage("calling");

  const calling = stage === "calling";
  const keys: KeyBinding[] = [
    { keys: [" ", "enter"], label: "call", when: calling && count < balls, run: () => setCount(count + 1) },
    { keys: ["n"], label: "new game", when: stage === "over", run: () => start(freshSeed()) },
    { keys: ["b"], label: "new board", when: balls === 75, run: () => setBoard(new BingoSet().drawBoard()) },
    { keys: ["e"], label: "end game", when: calling && count > 0, run: () => setStage("ending") },
    { keys: ["s"], label: "seed", when: calling && count === 0, run: () => setStage("seed") },
  ];
  const bottom = {
    calling: <Text dimColor>Seal {seal}</Text>,
    ending: <Confirm question="End the game and show its seed?" onYes={() => setStage("over")} onNo={resume} />,
    over: <Text dimColor>Seal {seal}</Text>,
    seed: <SeedForm onSeed={start} onCancel={resume} />,
  }[stage];
  const before = called.slice(-6, -1).map((ball) => formatBall(ball, balls));

  return (
    <Screen
      title="Bingo"
      status={`${stage === "over" ? "Game over · " : ""}${count} of ${balls} called`}
      about={ABOUT}
      keys={keys}
      seed={stage === "over" ? seed : undefined}
      bottom={bottom}
    >
      <Box height={9} paddingTop={1} justifyContent="space-evenly">
        {latest === undefined ? (
          <Box alignItems="center">
            <Text bold>Eyes down! Press Space to call a ball.</Text>
          </Box>
        ) : (
          <Box flexDirection="column" alignItems="center" width={44} rowGap={1}>
            <BigDigits text={formatBall(latest, balls)} color={ballColour(latest, balls)} />
            <Text>
              <Text bold>{formatBall(latest, balls)}</Text>
              {before.length > 0 && <Text dimColor>, after {before.reverse().join("  ")}</Text>}
            </Text>
          </Box>
        )}
        {board && <BingoCard rows={board} called={called} />}
      </Box>
      <Flashboard balls={balls} called={called} />
    </Screen>
  );
}
