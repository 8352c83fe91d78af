import type { Card } from "@fairdraw/core/poker/deck";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { CardFace, CardRow, PlayingCard } from "../components/playing-card.tsx";

const DRAWN_ON_SHOW = 8;

interface PileProps {
  top: Card | null;
  peeking: boolean;
  drawn: readonly Card[];
}

/** The deck, and beside it the cards last drawn from it. */
export function Pile({ top, peeking, drawn }: PileProps): ReactElement {
  return (
    <Box columnGap={6} paddingLeft={2} paddingTop={4}>
      <Box flexDirection="column" alignItems="center" width={7}>
        <Text bold>{top ? "Deck" : "Empty"}</Text>
        {top && <PlayingCard card={peeking ? top : null} lit={peeking} />}
      </Box>
      {drawn.length > 0 && (
        <Box flexDirection="column">
          <Text bold> Drawn, latest first</Text>
          <CardRow cards={drawn.slice(-DRAWN_ON_SHOW).reverse()} lit={peeking ? [] : drawn.slice(-1)} />
        </Box>
      )}
    </Box>
  );
}

/** The cards that are left, top one first, thirteen to a row. */
export function Remaining({ cards }: { cards: readonly Card[] }): ReactElement {
  return (
    <Box width={65} alignSelf="center" paddingTop={1}>
      <CardRow cards={cards} size="small" />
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
