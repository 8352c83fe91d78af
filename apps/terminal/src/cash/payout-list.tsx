import { type CurrencyCode, formatAmount } from "@fairdraw/core/money";
import { NO_WAY_FOUND, type Payout } from "@fairdraw/core/money/cash";
import { formatCount, printable } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { COLOURS } from "../components/theme.ts";
import { useKeys } from "../keyboard/use-keys.tsx";
import { piecesLine } from "./pieces-line.ts";

const ROWS_A_PAGE = 3;

interface PayoutListProps {
  payouts: readonly Payout[];
  currency: CurrencyCode;
  isCounted: boolean;
}

/** Who gets what, in which pieces, a few at a time. */
export function PayoutList({ payouts, currency, isCounted }: PayoutListProps): ReactElement {
  const [wanted, setWanted] = useState(0);
  const pages = Math.ceil(payouts.length / ROWS_A_PAGE);
  const page = Math.min(wanted, pages - 1);
  const turn = (key: string): void => setWanted((page + (key === "left" ? pages - 1 : 1)) % pages);
  useKeys([{ keys: ["left", "right"], shown: "←→", label: "more", when: pages > 1, run: turn }]);

  const first = page * ROWS_A_PAGE;
  return (
    <Box flexDirection="column">
      {[...payouts.entries()].slice(first, first + ROWS_A_PAGE).map(([place, { who, cents, pieces }]) => (
        <Box key={place} flexDirection="column" marginBottom={1}>
          <Text wrap="truncate">{printable(who)}</Text>
          <Text>
            <Text bold>{formatAmount(cents, currency)}</Text>
            {pieces && ` as ${piecesLine(pieces, currency)}`}
          </Text>
        </Box>
      ))}
      {!payouts[0].pieces && (
        <Text color={isCounted ? COLOURS.bad : undefined}>
          {isCounted ? NO_WAY_FOUND : "Count the box to see the pieces for each."}
        </Text>
      )}
      {pages > 1 && <Text dimColor>{`Page ${formatCount(page + 1)} of ${formatCount(pages)}`}</Text>}
    </Box>
  );
}
