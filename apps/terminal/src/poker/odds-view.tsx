import { range } from "@fairdraw/core/base";
import { BOARD_SIZE, type KnownCards } from "@fairdraw/core/poker";
import { type HoldemOdds, type Outs, rangeSize, type Table } from "@fairdraw/core/poker/odds";
import { formatDeals, formatOddsChance, say } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { COLOURS, SCREEN_WIDTH } from "../components/theme.ts";
import { CardLine, PlayingCard } from "./playing-card.tsx";

const LABEL_WIDTH = 12;
const BAR_WIDTH = 18;
/** Longer counts are shown as shares. */
const LONGEST_COUNT = 15;
const MOST_DEAD_ON_SHOW = 10;

/** A table, with its chances. */
export interface FoundOdds {
  table: Table;
  odds: HoldemOdds;
  outs: Outs[] | null;
}

function Board({ board, dead }: KnownCards): ReactElement {
  return (
    <Box alignItems="center" paddingLeft={2}>
      <Text bold>{"Board".padEnd(10)}</Text>
      {range(0, BOARD_SIZE - 1).map((place) => (
        <PlayingCard key={place} card={board[place] ?? null} size="small" />
      ))}
      <Box paddingLeft={2} width={40}>
        {dead.length > MOST_DEAD_ON_SHOW ? (
          <Text>{dead.length} dead cards</Text>
        ) : (
          <CardLine label="Dead" cards={dead} />
        )}
      </Box>
    </Box>
  );
}

function Holding({ table, seat }: { table: Table; seat: number }): ReactElement {
  if (table.hands[seat].length > 0) return <CardLine cards={table.hands[seat]} />;
  return <Text wrap="truncate">{table.ranges[seat]?.text ?? "random"}</Text>;
}

/** The board, a line of chances for each hand, and the outs or the range of the hand at `chosen`. */
export function OddsView({ table, odds, outs, chosen }: FoundOdds & { chosen: number }): ReactElement {
  const fits = odds.hands.every(({ wins, ties }) => [wins, ties].every((n) => formatDeals(n).length <= LONGEST_COUNT));
  const count = (deals: number): string => (fits ? formatDeals(deals) : formatOddsChance(deals / odds.deals, odds));
  const countWidth = Math.max(
    11,
    ...odds.hands.flatMap(({ wins, ties }) => [wins, ties].map((n) => count(n).length + 1)),
  );
  const columns = (equity: string, wins: string, ties: string, outCount: string): string =>
    equity.padStart(8) + wins.padStart(countWidth) + ties.padStart(countWidth) + (outs ? outCount.padStart(7) : "");
  const heading = columns("Equity", "Wins", "Ties", "Outs");
  const handWidth = table.game === "omaha" || table.ranges.some(Boolean) ? 20 : 9;
  const barWidth = Math.min(BAR_WIDTH, SCREEN_WIDTH - 2 - LABEL_WIDTH - handWidth - heading.length);
  return (
    <Box flexDirection="column">
      <Board {...table} />
      <Text dimColor>{" ".repeat(LABEL_WIDTH + handWidth + barWidth) + heading}</Text>
      {odds.hands.map(({ equity, wins, ties }, seat) => {
        const label = `${seat === chosen ? "›" : " "} Player ${seat + 1}`;
        const outCount = outs?.[seat].standing === "ahead" ? "ahead" : String(outs?.[seat].toLead.length);
        return (
          <Box key={label}>
            <Text bold={seat === chosen}>{label.padEnd(LABEL_WIDTH)}</Text>
            <Box width={handWidth} paddingRight={1}>
              <Holding table={table} seat={seat} />
            </Box>
            <Text color={COLOURS.good}>{"▇".repeat(Math.round(barWidth * equity)).padEnd(barWidth, "·")}</Text>
            <Text>{columns(formatOddsChance(equity, odds), count(wins), count(ties), outCount)}</Text>
          </Box>
        );
      })}
      <Box flexDirection="column" paddingLeft={2} paddingTop={odds.hands.length < 9 ? 1 : 0}>
        {table.ranges[chosen] && <Text>{`Player ${chosen + 1}: ${say(rangeSize(table, chosen))}`}</Text>}
        {outs && (
          <>
            <Text>{`Player ${chosen + 1}: ${say(outs[chosen])}`}</Text>
            <CardLine label="To lead" cards={outs[chosen].toLead} />
            <CardLine label="To tie " cards={outs[chosen].toTie} />
          </>
        )}
      </Box>
    </Box>
  );
}
