import { range, sum } from "@fairdraw/core/base";
import type { CountHeadsView } from "@fairdraw/core/count-heads";
import { formatAmount, type Piece } from "@fairdraw/core/money";
import { formatCount, PLAYER_NAMES } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useEffect, useState } from "react";
import { COLOURS } from "../components/theme.ts";

const PER_ROW = 4;
const PIG_ROWS = 4;
const LANDED_ROWS = 7;
const ROUNDS_ON_SHOW = 6;

const WOBBLES = 6;
const WOBBLE_MS = 120;

const PIG_BACK = " ╭──────────━━━━━━━━────────╱╲──╮";
/** The tail and the face, to the left and right of each row of pieces. */
const PIG_SIDES = [
  [" │ ", " ●╰──╮"],
  ["@│ ", "   ::│"],
  [" │ ", "  ╭──╯"],
  [" │ ", "  │"],
];
const PIG_FEET = " ╰──┬──┬─────────────────┬──┬───╯\n    ╰──╯                 ╰──╯";

/** A coin in round brackets and a bill in square ones: `(25¢)`, `[$100]`. */
function pieceLabel({ kind, cents }: Piece): string {
  return kind === "coin" ? `(${cents}¢)` : `[$${cents / 100}]`;
}

/** The last pieces in rows. Where some are left out, the first row is given up to say how many. */
function lastRows(pieces: readonly Piece[], rows: number): { hidden: number; shown: Piece[][] } {
  const rowsNeeded = Math.ceil(pieces.length / PER_ROW);
  const first = rowsNeeded > rows ? rowsNeeded - rows + 1 : 0;
  const shown = range(first, rowsNeeded - 1).map((row) => pieces.slice(PER_ROW * row, PER_ROW * (row + 1)));
  return { hidden: PER_ROW * first, shown };
}

/** The piggy bank, filling from the bottom. It wobbles when it is shaken. */
export function Pig({ view: { bank, settings, lastStep } }: { view: CountHeadsView }): ReactElement {
  const [wobbles, setWobbles] = useState(0);
  const isWobbling = lastStep.type === "shaken" && wobbles < WOBBLES;
  useEffect(() => {
    const timer = isWobbling ? setTimeout(setWobbles, WOBBLE_MS, wobbles + 1) : undefined;
    return () => clearTimeout(timer);
  }, [isWobbling, wobbles]);
  const { hidden, shown } = lastRows(bank, PIG_ROWS);
  const layers = shown.map((pieces) => pieces.map((piece) => pieceLabel(piece).padEnd(6)).join(" "));
  if (hidden > 0) layers.unshift(`and ${formatCount(hidden)} more`);
  const total = formatAmount(sum(bank.map(({ cents }) => cents)));
  return (
    <Box flexDirection="column" width={40} flexShrink={0}>
      <Text> {`Holds ${formatCount(bank.length)} of ${formatCount(settings.capacity)}: ${total}`}</Text>
      <Box flexDirection="column" paddingLeft={isWobbling ? 2 * (wobbles % 2) : 1}>
        <Text color="magentaBright">{PIG_BACK}</Text>
        {range(0, PIG_ROWS - 1).map((row) => (
          <Text key={row}>
            <Text color="magentaBright">{PIG_SIDES[row][0]}</Text>
            {(layers[PIG_ROWS - 1 - row] ?? "").padEnd(27)}
            <Text color="magentaBright">{PIG_SIDES[row][1]}</Text>
          </Text>
        ))}
        <Text color="magentaBright">{PIG_FEET}</Text>
      </Box>
    </Box>
  );
}

/** The pieces that were tossed in this round, each with H for heads or T for tails. */
export function Landed({ pieces }: { pieces: readonly Piece[] }): ReactElement {
  const { hidden, shown } = lastRows(pieces, LANDED_ROWS);
  const heads = pieces.filter((piece) => piece.heads).length;
  return (
    <Box flexDirection="column" width={36}>
      {pieces.length > 0 && <Text>{`Heads: ${formatCount(heads)} of ${formatCount(pieces.length)} tossed`}</Text>}
      {hidden > 0 && <Text dimColor>{formatCount(hidden)} before these</Text>}
      <Box flexWrap="wrap">
        {[...shown.flat().entries()].map(([place, piece]) => (
          <Box key={place} width={9}>
            <Text bold={piece.heads} dimColor={!piece.heads} color={piece.heads ? COLOURS.good : undefined}>
              {`${piece.heads ? "H" : "T"} ${pieceLabel(piece)}`}
            </Text>
          </Box>
        ))}
      </Box>
    </Box>
  );
}

/** The last rounds of a game. */
export function Rounds({ view: { rounds, teams } }: { view: CountHeadsView }): ReactElement {
  const first = Math.max(1, rounds.length - ROUNDS_ON_SHOW + 1);
  const line = (round: string, name: string, score: string): ReactElement => (
    <Box key={round} columnGap={2}>
      <Text>{round.padStart(5)}</Text>
      <Box width={teams ? 14 : 8}>
        <Text wrap="truncate">{name}</Text>
      </Box>
      <Text>{score}</Text>
    </Box>
  );
  return (
    <Box flexDirection="column" width={40} paddingLeft={1} flexShrink={0}>
      {line("Round", teams ? "Team" : "Player", "Heads")}
      {range(first, rounds.length).map((round) => {
        const { player, heads, tossed } = rounds[round - 1];
        return line(
          formatCount(round),
          (teams ?? PLAYER_NAMES)[player],
          `${formatCount(heads)} of ${formatCount(tossed)}`,
        );
      })}
    </Box>
  );
}
