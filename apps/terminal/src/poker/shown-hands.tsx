import type { FoldedShowdown, ShownHand } from "@fairdraw/core/poker";
import { type Card, cardLabel, HAND_SIZE } from "@fairdraw/core/poker/deck";
import { formatRarity } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { COLOURS } from "../components/theme.ts";
import { CardFace, CardRow } from "./playing-card.tsx";

const MOST_LARGE_HANDS = 4;
/** Five small cards and the lines between them. */
const TRAY_INSIDE = 19;

interface HandProps {
  hand: ShownHand;
  label: string;
  wins: boolean;
}

/** A five-card hand stays in the order in which it was dealt. */
function cardsOnShow({ cards, best }: ShownHand): Card[] {
  return cards.length === HAND_SIZE && cards.every((card) => best.includes(card)) ? cards : best;
}

function LargeHand({ hand, label, wins }: HandProps): ReactElement {
  const colour = wins ? COLOURS.accent : undefined;
  return (
    <Box width={39} flexDirection="column">
      <Box width={35} paddingX={1} justifyContent="space-between">
        <Text bold color={colour}>
          {label}
          {hand.cards.length <= 2 && `: ${hand.cards.map(cardLabel).join(" ")}`}
        </Text>
        <Text dimColor>{formatRarity(hand.chance)}</Text>
      </Box>
      <CardRow cards={cardsOnShow(hand)} lit={wins ? hand.best : []} />
      <Text color={colour}> {hand.name}</Text>
    </Box>
  );
}

/** Five cards in one frame, whose edges carry the captions, so that ten hands fit a screen. */
function SmallHand({ hand, label, wins }: HandProps): ReactElement {
  const colour = wins ? COLOURS.accent : undefined;
  const [topLeft, topRight, bottomLeft, bottomRight, edge, side] = wins ? "╔╗╚╝═║" : "╭╮╰╯─│";
  return (
    <Box width={39} columnGap={1}>
      <Box flexDirection="column" flexShrink={0}>
        <Text color={colour}>{topLeft + ` ${label} `.padEnd(TRAY_INSIDE, edge) + topRight}</Text>
        <Text color={colour}>
          {cardsOnShow(hand).map((card, place) => (
            <Text key={card.number}>
              {place === 0 ? side : "│"}
              <CardFace card={card} />
            </Text>
          ))}
          {side}
        </Text>
        <Text color={colour}>
          {bottomLeft + ` ${formatRarity(hand.chance)} `.padStart(TRAY_INSIDE, edge) + bottomRight}
        </Text>
      </Box>
      <Box width={16} alignItems="center">
        <Text bold={wins} color={colour}>
          {hand.name}
        </Text>
      </Box>
    </Box>
  );
}

/** The five cards that each player plays, named, two abreast and as large as there is room for. It takes 15 lines at most. */
export function ShownHands({ result: { hands, winners } }: { result: FoldedShowdown }): ReactElement {
  const large = hands.filter(Boolean).length <= MOST_LARGE_HANDS;
  const Hand = large ? LargeHand : SmallHand;
  return (
    <Box flexWrap="wrap" rowGap={large ? 1 : 0}>
      {hands.map((hand, seat) => {
        if (hand === null) return null;
        const wins = winners.includes(seat);
        return (
          <Hand key={hand.cards[0].number} hand={hand} label={`${wins ? "★ " : ""}Player ${seat + 1}`} wins={wins} />
        );
      })}
    </Box>
  );
}
