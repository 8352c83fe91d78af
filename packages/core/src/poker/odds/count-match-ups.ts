import { FACES } from "../index.ts";
import { BoardCounter } from "./count-boards.ts";
import { type HandGroup, handGroups } from "./hand-groups.ts";
import { patternFinder } from "./suit-patterns.ts";
import type { Table } from "./table.ts";
import { addDeals, type Counts, emptyCounts, type Tally } from "./tally.ts";

// A match-up gives each player a group of holdings, such as AKo against QQ. All of its deals share one count by faces.
// What the flushes of a suit change depends only on which cards are held in that suit: the suit's pattern. So each
// pattern is judged once, with the weight of all the deals that have it. Match-ups with the same faces, in whatever
// seats, share those judgements too.

/** Which of several threads this is, from 0. */
export interface Share {
  part: number;
  parts: number;
}

/** The boards of some faces by their set of winners, and what each pattern changes in that. */
interface Judged {
  byFaces: number[];
  byPattern: Map<number, number[]>;
}

/** How many numbers are remembered by all threads together, before they are forgotten. They take some 16 MB. */
const MOST_REMEMBERED = 2_000_000;

function addTimes(tally: Tally, boards: readonly number[], weight: number): void {
  for (let winners = 1; winners < boards.length; winners++) tally[winners] += weight * boards[winners];
}

/** Makes a function that tallies a match-up. The tally is good until the next call. */
function matchUpCounter(table: Table, mostRemembered: number): (matchUp: readonly HandGroup[]) => Tally {
  const [counter, findPatterns] = [new BoardCounter(table), patternFinder(table)];
  const tally = new Float64Array(1 << table.hands.length);
  const memory = new Map<string, Judged>();
  let remembered = 0;
  let lastCounted: Judged | undefined;

  return (matchUp) => {
    const [weight, patterns] = findPatterns(matchUp);
    tally.fill(0);
    if (weight === 0) return tally;
    if (remembered > mostRemembered) {
      memory.clear();
      remembered = 0;
    }
    const name = matchUp.map((group) => group.key).join();
    let judged = memory.get(name);
    if (judged === undefined) {
      judged = lastCounted = { byFaces: counter.countByFaces(matchUp), byPattern: new Map() };
      memory.set(name, judged);
      remembered += tally.length + 50;
    }
    addTimes(tally, judged.byFaces, weight);
    for (const [key, pattern] of patterns) {
      let moved = judged.byPattern.get(key);
      if (moved === undefined) {
        if (lastCounted !== judged) counter.countByFaces(matchUp);
        lastCounted = judged;
        moved = counter.moveFlushes(pattern.suit, pattern.held);
        judged.byPattern.set(key, moved);
        remembered += moved.length + 20;
      }
      addTimes(tally, moved, pattern.weight);
    }
    return tally;
  };
}

/** Counts a share of the deals at any table. It yields how far it has come, from 0 to 1. */
export function* countMatchUps(table: Table, { part, parts }: Share): Generator<number, Counts> {
  const groups = table.hands.map((_, seat) => handGroups(table, seat));
  const tallyOf = matchUpCounter(table, MOST_REMEMBERED / parts);
  const counts = emptyCounts(groups.length);
  const stock = new Int32Array(FACES).fill(4);
  for (const { face } of [...table.board, ...table.dead]) stock[face]--;
  const matchUp: HandGroup[] = [];
  const inOrder: HandGroup[] = [];
  const seats = [...groups.keys()];
  const cells = new Int32Array(groups.length);

  /** Match-ups with the same faces fall to the same thread. */
  function isOwn(): boolean {
    return matchUp.reduce((all, { key }) => all + (Math.imul(key, 0x9e3779b1) >>> 16), 0) % parts === part;
  }

  /** The players are put in the order of their faces, and the winners back in their seats. */
  function count(): void {
    seats.sort((a, b) => matchUp[a].key - matchUp[b].key);
    for (let place = 0; place < seats.length; place++) {
      inOrder[place] = matchUp[seats[place]];
      cells[place] = matchUp[place].cell;
    }
    const tally = tallyOf(inOrder);
    for (let places = 1; places < tally.length; places++) {
      if (tally[places] <= 0) continue;
      const winners = seats.reduce((all, seat, place) => all | (((places >> place) & 1) << seat), 0);
      addDeals(counts, cells, winners, tally[places]);
    }
  }

  function* chooseGroups(seat: number, done: number, span: number): Generator<number> {
    const step = span / groups[seat].length;
    for (const [place, group] of groups[seat].entries()) {
      matchUp[seat] = group;
      for (const face of group.faces) stock[face]--;
      if (group.faces.every((face) => stock[face] >= 0)) {
        if (seat + 1 < groups.length) yield* chooseGroups(seat + 1, done + place * step, step);
        else if (isOwn()) {
          count();
          yield done + (place + 1) * step;
        }
      }
      for (const face of group.faces) stock[face]++;
    }
  }

  yield* chooseGroups(0, 0, 1);
  return counts;
}
