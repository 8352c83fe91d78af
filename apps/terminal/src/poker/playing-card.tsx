import { type Card, cardLabel, FACE_LABELS, isRed, SUIT_SYMBOLS } from "@fairdraw/core/poker/deck";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { COLOURS } from "../components/theme.ts";

/** With its border, a small card takes 5 columns and 3 lines, and a large one 7 and 5. */
type CardSize = "small" | "large";

interface PlayingCardProps {
  /** `null` lies face down. */
  card: Card | null;
  size?: CardSize;
  /** Marks the card with a double border. */
  lit?: boolean;
}

function faceLines(card: Card | null, size: CardSize): string[] {
  if (!card) return size === "small" ? ["▒▒▒"] : ["▒▒▒▒▒", "▒▒▒▒▒", "▒▒▒▒▒"];
  if (size === "small") return [cardLabel(card).padStart(3)];
  const face = FACE_LABELS[card.face];
  return [face.padEnd(5), `  ${SUIT_SYMBOLS[card.suit]}  `, face.padStart(5)];
}

/** The white face of a card, with no border. A small one fits in a line of text. */
export function CardFace({ card, size = "small" }: Omit<PlayingCardProps, "lit">): ReactElement {
  const ink = card && isRed(card) ? "red" : "black";
  return (
    <Text color={card ? ink : "blue"} backgroundColor={card ? "whiteBright" : undefined}>
      {faceLines(card, size).join("\n")}
    </Text>
  );
}

/** One playing card. */
export function PlayingCard({ card, size = "large", lit = false }: PlayingCardProps): ReactElement {
  return (
    <Box borderStyle={lit ? "double" : "round"} borderColor={lit ? COLOURS.accent : undefined} flexShrink={0}>
      <CardFace card={card} size={size} />
    </Box>
  );
}

interface CardRowProps {
  cards: readonly Card[];
  size?: CardSize;
  /** The cards to light. */
  lit?: readonly Card[];
}

/** Cards side by side, going on to another row where they run out of room. */
export function CardRow({ cards, size, lit = [] }: CardRowProps): ReactElement {
  return (
    <Box flexWrap="wrap">
      {cards.map((card) => (
        <PlayingCard key={card.number} card={card} size={size} lit={lit.some(({ number }) => number === card.number)} />
      ))}
    </Box>
  );
}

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
