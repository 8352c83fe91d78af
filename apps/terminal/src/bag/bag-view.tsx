import { BAG_COINS, type CoinCounts, centsIn, formatAmount } from "@fairdraw/core/money";
import { formatCount } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { COLOURS } from "../components/theme.ts";

const MOST_DRAWN = 10;

interface BagViewProps {
  name: string;
  counts: CoinCounts;
  /** Whether the keys act on this bag. */
  chosen: boolean;
}

/** One bag, tied at the neck, with a row for each kind of coin. */
export function BagView({ name, counts, chosen }: BagViewProps): ReactElement {
  const color = chosen ? COLOURS.accent : undefined;
  return (
    <Box flexDirection="column" alignItems="center">
      <Text color={color}>{"╲ ╲ ╱ ╱\n ╞═══╡ "}</Text>
      <Box borderStyle={chosen ? "double" : "round"} borderColor={color} flexDirection="column" width={37} paddingX={1}>
        <Box justifyContent="space-between" marginBottom={1}>
          <Text bold color={color}>{`${chosen ? "› " : ""}Bag ${name}`}</Text>
          <Text bold>{formatAmount(centsIn(counts))}</Text>
        </Box>
        {BAG_COINS.map(({ plural }, coin) => (
          <Box key={plural} justifyContent="space-between">
            <Text dimColor={counts[coin] === 0}>
              {plural.padEnd(9)}
              <Text color={plural === "pennies" ? "red" : undefined}>
                {"●".repeat(Math.min(counts[coin], MOST_DRAWN)) + (counts[coin] > MOST_DRAWN ? "…" : "")}
              </Text>
            </Text>
            <Text dimColor={counts[coin] === 0}>{formatCount(counts[coin])}</Text>
          </Box>
        ))}
      </Box>
    </Box>
  );
}
