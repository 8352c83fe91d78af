import type { Card } from "@fairdraw/core/poker/deck";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { CardFace } from "../components/playing-card.tsx";

/** Cards as they fit in a line of text, after a label. With no cards it shows nothing. */
export function CardLine({ label, cards }: { label?: string; cards: readonly Card[] }): ReactElement | null {
  if (cards.length === 0) return null;
  return (
    <Box flexWrap="wrap" columnGap={1}>
      {label && <Text bold>{label}</Text>}
      {cards.map((card) => (
        <CardFace key={card.number} card={card} />
      ))}
    </Box>
  );
}
