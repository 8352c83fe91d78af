import { attempt, type InputError } from "@fairdraw/core/base";
import { checkTable, handField, type Table, type TypedTable } from "@fairdraw/core/poker";
import { type Card, formatCards } from "@fairdraw/core/poker/deck";
import { useState } from "react";
import { nextWithRoom, type Place, placesOf, type Sizes, withText } from "./places.ts";

/** A table that is laid out by picking and typing. */
export interface TableEditor {
  places: Place[];
  /** Where the next picked card goes, unless all places are full. */
  chosen: Place | undefined;
  /** The cards that can be read so far. */
  table: Table;
  /** Text that is no card, a card that is there twice, or too long a board. */
  mistake: InputError | null;
  choose: (place: Place) => void;
  type: (place: Place, text: string) => void;
  stopTyping: () => void;
  /** Lays a card in the chosen place, or takes it back if it is on the table. A full place starts again. */
  pick: (card: Card) => void;
  addSeat: () => void;
  removeSeat: (seat: number) => void;
  clear: () => void;
  /** Lays out another table, and chooses its first place with room. */
  show: (table: Table) => void;
}

function typedFrom({ hands, board, dead }: Table): Required<TypedTable> {
  return { hands: hands.map(formatCards), board: formatCards(board), dead: formatCards(dead) };
}

/**
 * The state of a table. Its text is the truth, so that picking and typing never disagree.
 * @param onEdit Hears each change that the user makes.
 */
export function useTable(first: Table, sizes: Sizes, onEdit: () => void): TableEditor {
  const [typed, setTyped] = useState(() => typedFrom(first));
  const [chosenField, setChosenField] = useState<string | null>(null);
  const [typing, setTyping] = useState<string | null>(null);

  const places = placesOf(typed, sizes, typing);
  const at = (wanted: string | null): Place | undefined => places.find(({ field }) => field === wanted);
  const chosen = at(chosenField) ?? places.find(({ field, cards, size }) => field !== "dead" && cards.length < size);
  const table = {
    hands: places.slice(0, typed.hands.length).map(({ cards }) => cards),
    board: at("board")?.cards ?? [],
    dead: at("dead")?.cards ?? [],
  };
  const checks = [...places.map(({ read }) => read), attempt(() => checkTable(table))];

  function edit(next: Required<TypedTable>, field: string | null): void {
    setTyped(next);
    setChosenField(field);
    onEdit();
  }

  function pick(card: Card): void {
    const holder = places.find(({ cards }) => cards.includes(card));
    if (holder) {
      edit(withText(typed, holder, formatCards(holder.cards.filter((held) => held !== card))), holder.field);
    } else if (chosen) {
      const cards = chosen.cards.length < chosen.size ? [...chosen.cards, card] : [card];
      const text = chosen.read.ok ? formatCards(cards) : `${chosen.text} ${card.code}`;
      const next = cards.length < chosen.size ? chosen : nextWithRoom(places, chosen);
      edit(withText(typed, chosen, text), next?.field ?? null);
    }
  }

  return {
    places,
    chosen,
    table,
    mistake: checks.find((check) => !check.ok)?.error ?? null,
    choose: ({ field }) => setChosenField(field),
    type(place, text) {
      setTyping(place.field);
      edit(withText(typed, place, text), null);
    },
    stopTyping: () => setTyping(null),
    pick,
    addSeat: () => edit({ ...typed, hands: [...typed.hands, ""] }, handField(typed.hands.length)),
    removeSeat: (seat) => edit({ ...typed, hands: typed.hands.toSpliced(seat, 1) }, null),
    clear: () => edit({ hands: typed.hands.map(() => ""), board: "", dead: "" }, null),
    show(other) {
      setTyped(typedFrom(other));
      setChosenField(null);
    },
  };
}
