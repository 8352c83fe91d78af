import { choices, FACES, type FaceSet, unseenCards } from "../index.ts";
import type { Holding } from "./holdings.ts";
import type { Table } from "./table.ts";

/** A holding, by its suits. */
export interface SuitedHolding {
  weight: number;
  /** By suit: the faces held. */
  inSuit: FaceSet[];
  /** By suit: the same as a small number, with a bit for each place in its group's faces. */
  codes: number[];
}

/** The holdings of one player that have the same faces. In hold'em they are also of one starting hand. */
export interface HandGroup {
  faces: number[];
  /** The same for groups with the same faces in the same order. */
  key: number;
  cell: number;
  holdings(): SuitedHolding[];
}

function bySuits({ cards, weight }: Holding, faces: readonly number[]): SuitedHolding {
  const inSuit = [0, 0, 0, 0];
  const codes = [0, 0, 0, 0];
  for (const card of cards) {
    inSuit[card & 3] |= 1 << (card >> 2);
    codes[card & 3] |= 1 << faces.indexOf(card >> 2);
  }
  return { weight, inSuit, codes };
}

function keyOf(faces: readonly number[]): number {
  return faces.reduce((key, face) => FACES * key + face, 0);
}

function holdemGroups(table: Table, seat: number): HandGroup[] {
  const groups = new Map<number, HandGroup>();
  for (const pair of table.holdings[seat].pairs) {
    let group = groups.get(pair.cell);
    if (group === undefined) {
      const holdings: SuitedHolding[] = [];
      const faces = [pair.cards[0] >> 2, pair.cards[1] >> 2];
      group = { faces, key: keyOf(faces), cell: pair.cell, holdings: () => holdings };
      groups.set(pair.cell, group);
    }
    group.holdings().push(bySuits(pair, group.faces));
  }
  return [...groups.values()];
}

/** A random Omaha hand has millions of holdings, so those of a group are listed only while they are needed. */
function omahaGroups(table: Table, seat: number): HandGroup[] {
  const own = table.hands[seat].map((card) => card.number);
  const unseen = unseenCards(table).map((card) => card.number);
  const groups: HandGroup[] = [];
  /** @param parts For each face so far, the ways to take its cards. */
  function add(from: number, faces: number[], parts: number[][][]): void {
    if (faces.length === table.holeSize) {
      const hands = (): number[][] =>
        parts.reduce((all, ways) => all.flatMap((cards) => ways.map((more) => [...cards, ...more])), [own]);
      groups.push({
        faces,
        key: keyOf(faces),
        cell: 0,
        holdings: () => hands().map((cards) => bySuits({ cards, weight: 1 }, faces)),
      });
      return;
    }
    for (let face = from; face < FACES; face++) {
      const stock = unseen.filter((card) => card >> 2 === face);
      for (let copies = 1; copies <= Math.min(stock.length, table.holeSize - faces.length); copies++) {
        add(face + 1, [...faces, ...Array(copies).fill(face)], [...parts, choices(stock, copies)]);
      }
    }
  }
  add(
    0,
    own.map((card) => card >> 2),
    [],
  );
  return groups;
}

/** All that a seat may hold, in groups. */
export function handGroups(table: Table, seat: number): HandGroup[] {
  return table.game === "omaha" ? omahaGroups(table, seat) : holdemGroups(table, seat);
}
