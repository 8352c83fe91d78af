import { type HoldemOdds, nextCardsFor, nextCardsMethod, rangeSize, type Table } from "@fairdraw/core/poker/odds";
import { formatChange, formatOddsChance, say } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { cellText, type GridCell, nextCardRows, startingHandRows } from "./odds-grids.ts";
import { CardFace } from "./playing-card.tsx";

/** From no equity to all of it. Black reads on each. */
const HEAT = ["#5fafff", "#afd7ff", "#eeeeee", "#ffd787", "#ff875f"];
const CARDS_NAMED = 7;

interface GridProps {
  table: Table;
  odds: HoldemOdds;
  seat: number;
}

function Grid({ rows }: { rows: GridCell[][] }): ReactElement {
  const heat = (equity: number): string => HEAT[Math.min(HEAT.length - 1, Math.floor(HEAT.length * equity))];
  return (
    <Box flexDirection="column" paddingY={1}>
      {rows.map((row) => (
        <Text key={row[0].name}>
          {row.map((cell) => (
            <Text
              key={cell.name}
              {...(cell.equity === undefined
                ? { dimColor: true }
                : { color: "black", backgroundColor: heat(cell.equity) })}
            >
              {cellText(cell)}
            </Text>
          ))}
        </Text>
      ))}
    </Box>
  );
}

function Heading({ odds, seat, children }: Omit<GridProps, "table"> & { children: string }): ReactElement {
  return (
    <Text wrap="truncate">
      <Text bold>{`Player ${seat + 1}: ${formatOddsChance(odds.hands[seat].equity, odds)}`}</Text> {children}
    </Text>
  );
}

/** One player's range as the grid of starting hands, each with its equity. */
export function RangeGridView({ table, odds, seat }: GridProps): ReactElement {
  return (
    <Box flexDirection="column">
      <Heading odds={odds} seat={seat}>{`over ${say(rangeSize(table, seat))}`}</Heading>
      <Grid rows={startingHandRows(odds, seat)} />
      <Text dimColor>Each starting hand, and its equity in %. Suited ones lie above the pairs.</Text>
    </Box>
  );
}

/** One player's equity after each card that can come next, and the cards that change it most. */
export function NextCardView({ odds, seat }: GridProps): ReactElement {
  const cards = nextCardsFor(odds, seat);
  return (
    <Box flexDirection="column">
      <Heading odds={odds} seat={seat}>
        now, and the equity in % after each next card
      </Heading>
      <Grid rows={nextCardRows(odds, seat)} />
      {Object.entries({ Best: cards, Worst: cards.toReversed() }).map(([label, ranked]) => (
        <Box key={label} columnGap={2}>
          <Text bold>{label.padEnd(5)}</Text>
          {ranked.slice(0, CARDS_NAMED).map(({ card, change }) => (
            <Text key={card.number}>
              <CardFace card={card} /> {formatChange(change).padEnd(4)}
            </Text>
          ))}
        </Box>
      ))}
      <Box paddingTop={1}>
        <Text dimColor>Changes are in percentage points. {say(nextCardsMethod(odds))}</Text>
      </Box>
    </Box>
  );
}
