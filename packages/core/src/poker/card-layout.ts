import { type Attempt, attempt, type InputError, tidy } from "../base/index.ts";
import type { Fact } from "../words/index.ts";
import { type Card, formatCards, parseCards, readCards } from "./deck/index.ts";
import { checkKnownCards, HOLE_SIZE, handField, type KnownCards } from "./known-cards.ts";
import { type Showdown, showdown, verdictOf } from "./showdown.ts";
import type { TypedCards } from "./typed-cards.ts";

/** How many cards a game gives to each kind of place. A place that gets none is left out while it is empty. */
export interface PlaceSizes {
  hand: number;
  board: number;
  dead: number;
}

/** Somewhere that cards can lie: a hand, the board or the dead cards. */
export interface Place {
  /** As in errors: `hand1`, `board` or `dead`. */
  field: string;
  /** Counted from 0, for a hand. */
  seat?: number;
  size: number;
  text: string;
  read: Attempt<Card[]>;
  /** Empty while the text cannot be read. */
  cards: Card[];
}

/** Cards that are being picked and typed. Their text is the truth, so that picking and typing never disagree. */
export interface CardLayout {
  typed: Required<TypedCards>;
  /** The field that was chosen for the next pick. */
  chosen?: string;
  /** The field that is being typed in. */
  typing?: string;
}

/** What a layout comes to. */
export interface LayoutReading {
  /** In the order in which picked cards fill them. */
  places: Place[];
  /** Where the next picked card goes, unless all places are full. */
  chosen: Place | undefined;
  /** The cards that can be read so far. */
  known: KnownCards;
  /** Text that is no card, a card that is there twice, or too long a board. */
  mistake: InputError | null;
}

/** A change to a layout. A pick lays a card in the chosen place, or takes it back if it is out. A full place starts again. */
export type LayoutAction =
  | { type: "pick"; card: Card }
  | { type: "choose"; place: Place }
  | { type: "type"; place: Place; text: string }
  | { type: "remove-seat"; seat: number }
  | { type: "stop-typing" | "add-seat" | "clear" };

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

function hasRoom({ field, cards, size }: Place): boolean {
  return field !== "dead" && cards.length < size;
}

function withText(typed: CardLayout["typed"], { field, seat }: Place, text: string): CardLayout["typed"] {
  return seat === undefined ? { ...typed, [field]: text } : { ...typed, hands: typed.hands.with(seat, text) };
}

/** The layout that starts with these cards. */
export function layoutOf({ hands, board, dead }: KnownCards): CardLayout {
  return { typed: { hands: hands.map(formatCards), board: formatCards(board), dead: formatCards(dead) } };
}

/** Reads a layout as far as it can be read. */
export function readLayout({ typed, chosen, typing }: CardLayout, sizes: PlaceSizes): LayoutReading {
  const all: Omit<Place, "read" | "cards">[] = [
    ...typed.hands.map((text, seat) => ({ field: handField(seat), seat, size: sizes.hand, text })),
    { field: "board", size: sizes.board, text: typed.board },
    { field: "dead", size: sizes.dead, text: typed.dead },
  ];
  const places = all
    .filter(({ size, text, field }) => size > 0 || text !== "" || field === typing)
    .map((place) => {
      const read = readPlace(place.text, place.field, place.seat !== undefined, place.field === typing);
      return { ...place, read, cards: read.ok ? read.value : [] };
    });
  const at = (wanted?: string): Place | undefined => places.find(({ field }) => field === wanted);
  const hands = places.slice(0, typed.hands.length).map(({ cards }) => cards);
  const known = { hands, board: at("board")?.cards ?? [], dead: at("dead")?.cards ?? [] };
  const checks = [...places.map(({ read }) => read), attempt(() => checkKnownCards(known))];
  return {
    places,
    chosen: at(chosen) ?? places.find(hasRoom),
    known,
    mistake: checks.find((check) => !check.ok)?.error ?? null,
  };
}

function pick(layout: CardLayout, { places, chosen }: LayoutReading, card: Card): CardLayout {
  const holder = places.find(({ cards }) => cards.includes(card));
  if (holder) {
    const text = formatCards(holder.cards.filter((held) => held !== card));
    return { ...layout, typed: withText(layout.typed, holder, text), chosen: holder.field };
  }
  if (!chosen) return layout;
  const cards = chosen.cards.length < chosen.size ? [...chosen.cards, card] : [card];
  const text = chosen.read.ok ? formatCards(cards) : `${chosen.text} ${card.code}`;
  const start = places.indexOf(chosen);
  const next =
    cards.length < chosen.size ? chosen : [...places.slice(start + 1), ...places.slice(0, start)].find(hasRoom);
  return { ...layout, typed: withText(layout.typed, chosen, text), chosen: next?.field };
}

/** The layout after an action. Its `typed` is the same object unless the cards or the seats were edited. */
export function editLayout(layout: CardLayout, sizes: PlaceSizes, action: LayoutAction): CardLayout {
  const { typed } = layout;
  switch (action.type) {
    case "pick":
      return pick(layout, readLayout(layout, sizes), action.card);
    case "choose":
      return { ...layout, chosen: action.place.field };
    case "type":
      return { typed: withText(typed, action.place, action.text), typing: action.place.field };
    case "stop-typing":
      return { ...layout, typing: undefined };
    case "add-seat":
      return { typed: { ...typed, hands: [...typed.hands, ""] }, chosen: handField(typed.hands.length) };
    case "remove-seat":
      return { typed: { ...typed, hands: typed.hands.toSpliced(action.seat, 1) } };
    case "clear":
      return { typed: { hands: typed.hands.map(() => ""), board: "", dead: "" } };
  }
}

/** A showdown as far as its cards are laid out. */
export interface LaidOutShowdown {
  result: Showdown | null;
  /** Whether more cards may yet change the result. */
  isSoFar: boolean;
  mistake: InputError | null;
  /** The verdict, or what it waits for. */
  news: Fact;
}

/** Settles a layout as soon as it has the cards. Those that are still to be picked are no mistake. */
export function settleLayout({ places, known, mistake: misread }: LayoutReading, sizes: PlaceSizes): LaidOutShowdown {
  const settled = attempt(() => showdown(known.hands, known));
  const overfull = places.find(({ seat, cards, size }) => seat !== undefined && cards.length > size);
  const mistake = misread ?? (!settled.ok && settled.error.field === overfull?.field ? settled.error : null);
  const waiting = (news: Fact): LaidOutShowdown => ({ result: null, isSoFar: false, mistake, news });
  if (mistake) return waiting({ code: "showdown-awaits-mending" });
  const isHalfPicked = known.hands.some((hand) => hand.length < HOLE_SIZE);
  if (isHalfPicked || (!settled.ok && sizes.board > 0 && !overfull)) return waiting({ code: "showdown-awaits-cards" });
  if (!settled.ok) return waiting(settled.error.fact as Fact);
  return { result: settled.value, isSoFar: !overfull && places.some(hasRoom), mistake, news: verdictOf(settled.value) };
}
