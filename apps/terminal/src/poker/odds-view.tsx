import { range } from "@fairdraw/core/base";
import { BOARD_SIZE, type HoldemOdds, type KnownCards, type Outs } from "@fairdraw/core/poker";
import { formatCount, formatOddsChance, say } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { COLOURS } from "../components/theme.ts";
import { CardLine, PlayingCard } from "./playing-card.tsx";

const BAR_WIDTH = 18;
const MOST_DEAD_ON_SHOW = 10;

/** Some known cards, with their chances. */
export interface FoundOdds {
  known: KnownCards;
  odds: HoldemOdds;
  outs: Outs[] | null;
}

function columns(equity: string, wins: string, ties: string, outs: string): string {
  return equity.padStart(8) + wins.padStart(11) + ties.padStart(11) + outs.padStart(7);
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

/** The board, a line of chances for each hand, and the outs of the hand at `chosen`. */
export function OddsView({ known, odds, outs, chosen }: FoundOdds & { chosen: number }): ReactElement {
  return (
    <Box flexDirection="column">
      <Board {...known} />
      <Text dimColor>{" ".repeat(21 + BAR_WIDTH) + columns("Equity", "Wins", "Ties", outs ? "Outs" : "")}</Text>
      {odds.hands.map(({ equity, wins, ties }, seat) => {
        const isChosen = outs !== null && seat === chosen;
        const label = `${isChosen ? "›" : " "} Player ${seat + 1}`;
        const outCount = outs?.[seat].standing === "ahead" ? "ahead" : String(outs?.[seat].toLead.length ?? "");
        return (
          <Box key={label}>
            <Text bold={isChosen}>{label.padEnd(12)}</Text>
            <Box width={9}>
              {known.hands[seat].length === 0 ? <Text>random</Text> : <CardLine cards={known.hands[seat]} />}
            </Box>
            <Text color={COLOURS.good}>{"▇".repeat(Math.round(BAR_WIDTH * equity)).padEnd(BAR_WIDTH, "·")}</Text>
            <Text>{columns(formatOddsChance(equity, odds), formatCount(wins), formatCount(ties), outCount)}</Text>
          </Box>
        );
      })}
      {outs && (
        <Box flexDirection="column" paddingLeft={2} paddingTop={odds.hands.length < 9 ? 1 : 0}>
          <Text>{`Player ${chosen + 1}: ${say(outs[chosen])}`}</Text>
          <CardLine label="To lead" cards={outs[chosen].toLead} />
          <CardLine label="To tie " cards={outs[chosen].toTie} />
        </Box>
      )}
    </Box>
  );
}
