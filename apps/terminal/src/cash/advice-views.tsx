import { type CurrencyCode, type Pieces, totalOf } from "@fairdraw/core/money";
import { formatPieces, type Payouts, type SheetReading } from "@fairdraw/core/money/cash";
import { formatCount, printable, say, sayIn } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { readerLocale, showAmount } from "../components/amounts.ts";
import { COLOURS } from "../components/theme.ts";
import { placeAfter } from "../keyboard/keyboard.ts";
import { useKeys } from "../keyboard/use-keys.tsx";

const ROWS_A_PAGE = 3;

/** Pieces for a narrow column, which may wrap between piles but never between a count and its piece. */
function piecesLine(pieces: Pieces, currency: CurrencyCode): string {
  return formatPieces(pieces, currency).replaceAll(" × ", "\u00a0×\u00a0");
}

/** Whether the box is right, what to keep and what to bank. */
export function CountSummary({ reading, currency }: { reading: SheetReading; currency: CurrencyCode }): ReactElement {
  if (!reading.balance) return <Text color={COLOURS.bad}>✗ {Object.values(reading.mistakes)[0].message}</Text>;
  const { count, float, due, snag, handedOver } = reading.balance;
  if (reading.denominations.length === 0)
    return <Text>{say({ code: "no-known-pieces", currency })} Press d to enter them.</Text>;
  if (float === null && !due) {
    return (
      <Text>
        Type how many there are of each piece.{"\n\n"}Then press f for the float and the takings, to see whether the box
        is right, what to keep and what to bank.
      </Text>
    );
  }
  const colour = count.difference === 0 ? COLOURS.good : COLOURS.bad;
  const part = (verb: string, pieces: Pieces): ReactElement => (
    <Text>
      <Text bold>{`${verb} ${showAmount(totalOf(pieces), currency)}:`}</Text> {piecesLine(pieces, currency)}
    </Text>
  );
  return (
    <Box flexDirection="column" rowGap={1}>
      {due && (
        <Text>
          It should hold {showAmount(due.cents, currency)}.{"\n"}
          <Text bold color={due.verdict.code === "box-difference" ? colour : undefined}>
            {sayIn(readerLocale(), due.verdict)}
          </Text>
        </Text>
      )}
      {totalOf(handedOver) > 0 && (
        <Text bold>{`Set ${showAmount(totalOf(handedOver), currency)} aside for the winners.`}</Text>
      )}
      {count.keep && float !== null && part("Keep", count.keep)}
      {count.deposit && part("Bank", count.deposit)}
      {reading.stillOwed && <Text color={COLOURS.bad}>{sayIn(readerLocale(), reading.stillOwed)}</Text>}
      {snag && <Text>{sayIn(readerLocale(), snag)}</Text>}
    </Box>
  );
}

/** Who gets what, in which pieces, a few at a time. */
export function PayoutList({ rows, snag, isShort, currency }: Payouts & { currency: CurrencyCode }): ReactElement {
  const [wanted, setWanted] = useState(0);
  const pages = Math.ceil(rows.length / ROWS_A_PAGE);
  const page = Math.min(wanted, pages - 1);
  const turn = (key: string): void => setWanted(placeAfter(key, page, pages));
  useKeys([{ keys: ["left", "right"], shown: "←→", label: "more", when: pages > 1, run: turn }]);

  const first = page * ROWS_A_PAGE;
  return (
    <Box flexDirection="column">
      {[...rows.entries()].slice(first, first + ROWS_A_PAGE).map(([place, { who, cents, pieces, isUnpaid }]) => (
        <Box key={place} flexDirection="column" marginBottom={1}>
          <Text wrap="truncate">{printable(say(who))}</Text>
          <Text>
            <Text bold>{showAmount(cents, currency)}</Text>
            {pieces && ` as ${piecesLine(pieces, currency)}`}
            {isUnpaid && <Text color={COLOURS.bad}> {say({ code: "share-unpaid" })}</Text>}
          </Text>
        </Box>
      ))}
      {snag && <Text color={isShort ? COLOURS.bad : undefined}>{sayIn(readerLocale(), snag)}</Text>}
      {pages > 1 && <Text dimColor>{`Page ${formatCount(page + 1)} of ${formatCount(pages)}`}</Text>}
    </Box>
  );
}
