import type { Card } from "@fairdraw/core/cards";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { CardRow, PlayingCard } from "../../components/playing-card.tsx";

const MOST_LARGE_HANDS = 4;
const DRAWN_ON_SHOW = 8;

/** The hands of one deal, two abreast, in cards as large as there is room for. */
export function Hands({ hands }: { hands: readonly Card[][] }): ReactElement {
  const large = hands.length <= MOST_LARGE_HANDS;
  return (
    <Box flexWrap="wrap" rowGap={large ? 1 : 0}>
      {hands.map((hand, seat) => (
        <Box key={hand[0].number} width={39} flexDirection={large ? "column" : "row"}>
          <Box width={11} paddingLeft={1} alignItems="center">
            <Text bold>Player {seat + 1}</Text>
          </Box>
          <CardRow cards={hand} size={large ? "large" : "small"} />
        </Box>
      ))}
    </Box>
  );
}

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
