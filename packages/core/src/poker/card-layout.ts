import { type Attempt, attempt, type InputError, tidy } from "../base/index.ts";
import { type Card, formatCards, parseCards, readCards } from "./deck/index.ts";
import { checkKnownCards, HOLE_SIZE, handField, type KnownCards } from "./known-cards.ts";
import {
  isRandom,
  paintCells,
  type Range,
  readCardsButNoRange,
  readCardsOrRange,
  readRange,
  type Weights,
  withoutUnfinishedToken,
} from "./ranges/index.ts";
import { isFold } from "./typed-cards.ts";

/** How many cards a game gives to each kind of place. A place that gets none is left out while it is empty. */
export interface PlaceSizes {
  hand: number;
  board: number;
  dead: number;
  /** What a hand may be besides cards. Unless it may fold, it may be `random`. */
  orElse?: "range" | "fold";
}

/** Somewhere that cards can lie: a hand, the board or the dead cards. */
export interface Place {
  /** As in errors: `hand1`, `board` or `dead`. */
  field: string;
  /** Counted from 0, for a hand. */
  seat?: number;
  size: number;
  text: string;
  read: Attempt<Content>;
  /** Empty while the text cannot be read, and for a range or a fold. */
  cards: Card[];
  range?: Range;
  isFolded: boolean;
}

type Content = Card[] | Range | "fold";

/** Cards that are being picked and typed. Their text is the truth, so that picking and typing never disagree. */
export interface CardLayout {
  typed: { hands: readonly string[]; board: string; dead: string; stakes: readonly string[] };
  /** The field that was chosen for the next pick. */
  chosen?: string;
  /** The field that is being typed in. */
  typing?: string;
  /** By field: what a hand was before it was folded, so that a slip can be undone. Typing forgets it. */
  beforeFold?: Record<string, string>;
}

/** What a layout comes to. */
export interface LayoutReading {
  /** In the order in which picked cards fill them. */
  places: Place[];
  /** Where the next picked card goes, unless all places are full. */
  chosen: Place | undefined;
  /** The cards that can be read so far. */
  known: KnownCards;
  /** By seat, as typed: what each player put in. */
  stakes: readonly string[];
  /** Text that is no card, a card that is there twice, or too long a board. */
  mistake: InputError | null;
}

/** A change to a layout. A pick lays a card in the chosen place, or takes it back if it is out. A full place starts again. */
export type LayoutAction =
  | { type: "pick"; card: Card }
  | { type: "choose"; place: Place }
  | { type: "type"; place: Place; text: string }
  | { type: "paint"; place: Place; cells: readonly number[]; weight: number }
  | { type: "fold"; place: Place; isFolded: boolean }
  | { type: "stake"; seat: number; text: string }
  | { type: "remove-seat"; seat: number }
  | { type: "stop-typing" | "add-seat" | "clear" };

const HALF_A_CARD = /(10?|[2-9tjqka]|[♠-♧]\ufe0f?1?)$/i;

/** Someone who is still typing is not told that their last card, token or word is unfinished. */
function readPlace(
  text: string,
  field: string,
  orElse: PlaceSizes["orElse"] | "cards",
  isBeingTyped: boolean,
): Attempt<Content> {
  const word = tidy(text).toLowerCase();
  if (orElse === "fold" && isFold(word)) return { ok: true, value: "fold" };
  const words = orElse === "cards" ? [] : orElse === "fold" ? ["folded"] : ["random"];
  if (words.some((whole) => (isBeingTyped ? whole.startsWith(word) : whole === word))) return { ok: true, value: [] };
  const read = orElse === undefined ? readCardsButNoRange : orElse === "range" ? readCardsOrRange : readCards;
  const whole = attempt<Content>(() => read(text, field));
  if (whole.ok || !isBeingTyped) return whole;
  const finished = [attempt<Content>(() => parseCards(text.replace(HALF_A_CARD, "")))];
  if (orElse === "range") finished.push(attempt(() => read(withoutUnfinishedToken(text), field)));
  return finished.find(({ ok }) => ok) ?? whole;
}

/** Whether picked cards go to a place without its being chosen. */
export function hasRoom({ field, cards, size, range, isFolded }: Place): boolean {
  return field !== "dead" && !range && !isFolded && cards.length < size;
}

function withText(typed: CardLayout["typed"], { field, seat }: Place, text: string): CardLayout["typed"] {
  return seat === undefined ? { ...typed, [field]: text } : { ...typed, hands: typed.hands.with(seat, text) };
}

/** A place's content as it is usually written, with no spaces. */
export function shortText({ text, cards, range, isFolded }: Place): string {
  if (isFolded) return "fold";
  return isRandom(text) ? "random" : (range?.text ?? cards.map((card) => card.code).join(""));
}

/** What a hold'em hand fills of the grid of starting hands: its range, or its two cards. */
export function gridOf(place: Place): Weights {
  return (place.range ?? readRange([0, HOLE_SIZE].includes(place.cards.length) ? shortText(place) : "")).weights;
}

/** The layout that starts with this text. */
export function layoutOf({
  hands,
  board = "",
  dead = "",
  stakes = [],
}: Partial<CardLayout["typed"]> & { hands: readonly string[] }): CardLayout {
  return { typed: { hands, board, dead, stakes: hands.map((_, seat) => stakes[seat] ?? "") } };
}

/** Reads a layout as far as it can be read. */
export function readLayout({ typed, chosen, typing }: CardLayout, sizes: PlaceSizes): LayoutReading {
  const all: Pick<Place, "field" | "seat" | "size" | "text">[] = [
    ...typed.hands.map((text, seat) => ({ field: handField(seat), seat, size: sizes.hand, text })),
    { field: "board", size: sizes.board, text: typed.board },
    { field: "dead", size: sizes.dead, text: typed.dead },
  ];
  const places = all
    .filter(({ size, text, field }) => size > 0 || text !== "" || field === typing)
    .map((place): Place => {
      const read = readPlace(
        place.text,
        place.field,
        place.seat === undefined ? "cards" : sizes.orElse,
        place.field === typing,
      );
      const content = read.ok ? read.value : [];
      if (Array.isArray(content)) return { ...place, read, cards: content, isFolded: false };
      return {
        ...place,
        read,
        cards: [],
        range: content === "fold" ? undefined : content,
        isFolded: content === "fold",
      };
    });
  const at = (wanted?: string): Place | undefined => places.find(({ field }) => field === wanted);
  const hands = places.slice(0, typed.hands.length).map(({ cards }) => cards);
  const known = { hands, board: at("board")?.cards ?? [], dead: at("dead")?.cards ?? [] };
  const checks = [...places.map(({ read }) => read), attempt(() => checkKnownCards(known))];
  return {
    places,
    chosen: at(chosen) ?? places.find(hasRoom),
    known,
    stakes: typed.stakes,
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
    case "paint": {
      const { place, cells, weight } = action;
      // Text that cannot be read is left for its writer to mend.
      return place.read.ok ? { typed: withText(typed, place, paintCells(gridOf(place), cells, weight)) } : layout;
    }
    case "fold": {
      const { place, isFolded } = action;
      const text = isFolded ? "fold" : (layout.beforeFold?.[place.field] ?? "");
      return { typed: withText(typed, place, text), beforeFold: { ...layout.beforeFold, [place.field]: place.text } };
    }
    case "stake":
      return { ...layout, typed: { ...typed, stakes: typed.stakes.with(action.seat, action.text) } };
    case "stop-typing":
      return { ...layout, typing: undefined };
    case "add-seat":
      return { ...layoutOf({ ...typed, hands: [...typed.hands, ""] }), chosen: handField(typed.hands.length) };
    case "remove-seat":
      return {
        typed: {
          ...typed,
          hands: typed.hands.toSpliced(action.seat, 1),
          stakes: typed.stakes.toSpliced(action.seat, 1),
        },
      };
    case "clear":
      return layoutOf({ hands: typed.hands.map(() => "") });
  }
}
