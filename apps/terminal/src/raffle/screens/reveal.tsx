import { SYSTEM_CLOCK } from "@fairdraw/core/bingo/caller";
import { type RaffleView, ticketFact } from "@fairdraw/core/raffle";
import type { RoomWords } from "@fairdraw/core/room-words";
import { printable } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useEffect, useState } from "react";
import { BigDigits } from "../../components/big-digits.tsx";
import { COLOURS } from "../../components/theme.ts";

/** Together they are shorter than a double press, so no key can draw again during a reveal. */
const [BEATS, BEAT_MS] = [3, 220];
/** With more, the large digits are wider than the screen. */
const MOST_LARGE_DIGITS = 8;

/**
 * Counts down after each new ticket. One that came before the screen opened is shown at once.
 * @returns How many beats are left.
 */
export function useReveal(draws: number): number {
  const [shown, setShown] = useState({ draws, left: 0 });
  const left = shown.draws === draws ? shown.left : BEATS;
  useEffect(
    () => (left > 0 ? SYSTEM_CLOCK.after(BEAT_MS, () => setShown({ draws, left: left - 1 })) : undefined),
    [draws, left],
  );
  return left;
}

interface RevealProps {
  latest: NonNullable<RaffleView["latest"]>;
  prize: string;
  /** What {@link useReveal} gave. */
  beats: number;
  words: RoomWords;
}

/** The latest prize and its ticket, large enough for a room. It takes 9 lines. */
export function Reveal({
  latest: { ticket, isRedraw },
  prize,
  beats,
  words: { say, tell },
}: RevealProps): ReactElement {
  const number = ticket.printed ?? String(ticket.ticket);
  const winner = [ticket.name, tell(ticketFact({ ...ticket, name: null }))].filter(Boolean).join(" · ");
  return (
    <Box flexDirection="column" alignItems="center" height={9} rowGap={1}>
      <Text bold wrap="truncate">
        {printable(isRedraw ? say("prize-drawn-again", { prize }) : prize)}
      </Text>
      <Box height={5} alignItems="center">
        <BigDigits
          text={beats > 0 ? "-".repeat(1 + BEATS - beats) : number}
          size={number.length > MOST_LARGE_DIGITS ? "small" : "large"}
          color={COLOURS.accent}
        />
      </Box>
      <Text bold color={COLOURS.good} wrap="truncate-middle">
        {beats > 0 ? say("raffle-drawing") : printable(winner)}
      </Text>
    </Box>
  );
}
