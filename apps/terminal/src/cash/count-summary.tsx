import { type CurrencyCode, formatAmount } from "@fairdraw/core/money";
import { describeDifference, describeNearest, type SheetReading } from "@fairdraw/core/money/cash";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { COLOURS } from "../components/theme.ts";
import { piecesLine } from "./pieces-line.ts";

/** Whether the box is right, what to keep and what to bank. */
export function CountSummary({ reading, currency }: { reading: SheetReading; currency: CurrencyCode }): ReactElement {
  const { count, float, expected, mistakes } = reading;
  const show = (cents: number): string => formatAmount(cents, currency);
  if (!count) return <Text color={COLOURS.bad}>✗ {Object.values(mistakes)[0]}</Text>;
  if (float === null && expected === null) {
    return (
      <Text>
        Type how many there are of each piece.{"\n\n"}Then press f for the float and the takings, to see whether the box
        is right, what to keep and what to bank.
      </Text>
    );
  }
  return (
    <Box flexDirection="column" rowGap={1}>
      {expected !== null && (
        <Text>
          It should hold {show(count.total - count.difference)}.{"\n"}
          <Text bold color={count.difference === 0 ? COLOURS.good : COLOURS.bad}>
            {describeDifference(count.difference, currency)}
          </Text>
        </Text>
      )}
      {count.keep ? (
        <>
          {float !== null && (
            <Text>
              <Text bold>Keep {show(float)}:</Text> {piecesLine(count.keep, currency)}
            </Text>
          )}
          <Text>
            <Text bold>Bank {show(count.total - (float ?? 0))}:</Text> {piecesLine(count.deposit, currency)}
          </Text>
        </>
      ) : (
        <Text>No float can be kept. {describeNearest(float ?? 0, count.nearest, currency)}</Text>
      )}
    </Box>
  );
}
