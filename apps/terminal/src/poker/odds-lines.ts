import { formatCards } from "@fairdraw/core/poker/deck";
import { findOuts, type HoldemOdds, rangeSize, type Table } from "@fairdraw/core/poker/odds";
import { formatDeals, formatOddsChance, say } from "@fairdraw/core/words";
import { inColumns, labelled } from "./lines.ts";
import { cellText, type GridCell, startingHandRows } from "./odds-grids.ts";

const LONGEST_RANGE = 24;

function gridLines(title: string, rows: GridCell[][]): string[] {
  return ["", title, ...rows.map((row) => row.map(cellText).join("").trimEnd())];
}

function handText({ hands, ranges }: Table, seat: number): string {
  const text = ranges[seat]?.text ?? (formatCards(hands[seat]) || "random");
  return text.length > LONGEST_RANGE ? `${text.slice(0, LONGEST_RANGE - 1)}…` : text;
}

/** The chances of each hand with the counts behind them, the method, and any outs and grids. */
export function oddsLines(table: Table, odds: HoldemOdds): string[] {
  const share = (count: number): string[] => [formatOddsChance(count / odds.deals, odds), `(${formatDeals(count)})`];
  const rows = odds.hands.map(({ equity, wins, ties }, seat) => [
    `Player ${seat + 1}:`,
    handText(table, seat),
    "equity",
    formatOddsChance(equity, odds),
    "wins",
    ...share(wins),
    "ties",
    ...share(ties),
  ]);
  const sizes = table.ranges.flatMap((range, seat) =>
    range ? `Player ${seat + 1}: ${say(rangeSize(table, seat))}` : [],
  );
  const outs = (findOuts(table) ?? []).flatMap((hand, seat) => [
    `Player ${seat + 1}: ${say(hand)}`,
    ...labelled("  To lead", hand.toLead),
    ...labelled("  To tie", hand.toTie),
  ]);
  const grids = odds.hands.flatMap(({ startingHands }, seat) =>
    startingHands && table.hands[seat].length === 0
      ? gridLines(`Player ${seat + 1}: equity in % with each starting hand`, startingHandRows(odds, seat))
      : [],
  );
  const notes = [...sizes, ...outs];
  return [
    ...labelled("Board", table.board),
    ...labelled("Dead", table.dead),
    ...inColumns(rows, 2),
    say({ code: "odds-method", ...odds }),
    ...(notes.length > 0 ? ["", ...notes] : []),
    ...grids,
  ];
}
