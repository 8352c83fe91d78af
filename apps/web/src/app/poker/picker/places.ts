import { type Attempt, attempt, tidy } from "@fairdraw/core/base";
import { handField, type TypedTable } from "@fairdraw/core/poker";
import { type Card, parseCards, readCards } from "@fairdraw/core/poker/deck";

/** How many cards a game gives to each kind of place. A place that gets none is left out while it is empty. */
export interface Sizes {
  hand: number;
  board: number;
  dead: number;
}

/** Somewhere that cards can lie: a hand, the board or the dead cards. */
export interface Place {
  /** As in core's errors: `hand1`, `board` or `dead`. */
  field: string;
  label: string;
  /** Counted from 0, for a hand. */
  seat?: number;
  size: number;
  text: string;
  read: Attempt<Card[]>;
  /** Empty while the text cannot be read. */
  cards: Card[];
}

const HALF_A_CARD = /(10?|[2-9tjqka]|[♠-♧]\ufe0f?1?)$/i;

/** Someone who is still typing is not told that their last card, or the word `random`, is unfinished. */
function readPlace(text: string, field: string, isHand: boolean, isBeingTyped: boolean): Attempt<Card[]> {
  const word = tidy(text).toLowerCase();
  if (isHand && (isBeingTyped ? "random".startsWith(word) : word === "random")) return { ok: true, value: [] };
  const whole = attempt(() => readCards(text, field));
  if (whole.ok || !isBeingTyped) return whole;
  const finished = attempt(() => parseCards(text.replace(HALF_A_CARD, "")));
  return finished.ok ? finished : whole;
}

/**
 * The places of a table, in the order in which picked cards fill them.
 * @param typing The field that is being typed in, if any.
 */
export function placesOf({ hands, board, dead }: Required<TypedTable>, sizes: Sizes, typing: string | null): Place[] {
  const all: Omit<Place, "read" | "cards">[] = [
    ...hands.map((text, seat) => ({
      field: handField(seat),
      label: `Player ${seat + 1}`,
      seat,
      size: sizes.hand,
      text,
    })),
    { field: "board", label: "Board", size: sizes.board, text: board },
    { field: "dead", label: "Dead cards", size: sizes.dead, text: dead },
  ];
  return all
    .filter(({ size, text, field }) => size > 0 || text !== "" || field === typing)
    .map((place) => {
      const read = readPlace(place.text, place.field, place.seat !== undefined, place.field === typing);
      return { ...place, read, cards: read.ok ? read.value : [] };
    });
}

/** The same table with other text in one place. */
export function withText(typed: Required<TypedTable>, { field, seat }: Place, text: string): Required<TypedTable> {
  return seat === undefined ? { ...typed, [field]: text } : { ...typed, hands: typed.hands.with(seat, text) };
}

/** The first hand or board with room, looking on from one place and then round again. */
export function nextWithRoom(places: readonly Place[], from: Place): Place | undefined {
  const start = places.indexOf(from);
  const others = [...places.slice(start + 1), ...places.slice(0, start)];
  return others.find(({ field, cards, size }) => field !== "dead" && cards.length < size);
}
