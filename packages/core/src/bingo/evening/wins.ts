import { checkText, checkWholeNumber, InputError } from "../../base/index.ts";
import type { Prize } from "../../money/index.ts";
import { type CurrencyCode, splitAmount } from "../../money/index.ts";
import { type BingoCard, checkCard, type Pattern } from "../cards/index.ts";

/** A win as it stands now. */
export interface Win {
  /** Its place among all the wins of its game, from 1. Moves refer to it by this. */
  number: number;
  /** The card's id, or `null` for a card from no set. */
  card: string | null;
  name: string;
  /** Whether the host gave it without a check by id. */
  byHand: boolean;
  /** How many balls had been called when it was claimed. */
  claimedOnCall: number;
  /** A win has `lapsed` while an undo or a correction leaves its card without the pattern. */
  status: "standing" | "withdrawn" | "lapsed";
  /** Whether it has a part of the prize. A card that completes after the host plays on has none. */
  sharesPrize: boolean;
  /** That part in cents, if the prize is an amount. */
  cents: number | null;
}

/** What is known of a win when it is given. */
export interface NewWin {
  /** Counted from 0. */
  stage: number;
  card: BingoCard | null;
  /** The numbers that were read back, for a win that rests on them. */
  numbers?: readonly number[];
  name: string;
  byHand: boolean;
  claimedOnCall: number;
}

interface Entry extends NewWin {
  number: number;
  withdrawn: boolean;
  /** Whether the host let it share a prize that had gone. */
  isLetIn?: boolean;
}

/** What the wins of a stage are judged by. */
export interface StageFacts {
  /** Counted from 0. */
  stage: number;
  pattern: Pattern;
  prize: Prize;
  currency: CurrencyCode;
  lateClaims: boolean;
  calls: readonly number[];
}

const MOST_WINS = 1000;

/** The call from which a win counts for a tie, or `null` if its card did not show the pattern when it was claimed. */
function countsFrom(
  { card, numbers, byHand, isLetIn, claimedOnCall }: Entry,
  { pattern, calls, lateClaims }: StageFacts,
): number | null {
  if (byHand) return 0;
  const called = calls.slice(0, claimedOnCall);
  const completed = card ? checkCard(card, pattern, called).completedOnCall : callThatCompletes(numbers ?? [], called);
  if (completed === null) return null;
  if (isLetIn) return 0;
  return lateClaims ? completed : claimedOnCall;
}

/** The call that brought the last of some numbers; `null` if one has not come. */
export function callThatCompletes(numbers: readonly number[], calls: readonly number[]): number | null {
  const places = numbers.map((number) => calls.indexOf(number) + 1);
  return places.includes(0) ? null : Math.max(...places);
}

/** @throws {@link InputError} if a name is too long. */
export function checkName(name: string): string {
  return checkText(name, "A name", "name").trim();
}

/** The wins of one game. They are judged afresh on the calls as they stand, so an undo or a correction reaches them. */
export class Wins {
  readonly #entries: Entry[] = [];
  /** The wins of each card in each stage, so that a claim takes no longer after a thousand others. */
  readonly #byCard = new Map<string, Entry[]>();
  /** No win that an undo can move was claimed after this call, so most undos need not look at any. */
  #latestClaim = 0;

  get count(): number {
    return this.#entries.length;
  }

  /**
   * Adds a win. If the card has a lapsed one in that stage, that is renewed instead, and keeps its number and name.
   * @returns Its number.
   */
  add(win: NewWin): number {
    const name = checkName(win.name);
    this.#latestClaim = Math.max(this.#latestClaim, win.claimedOnCall);
    const earlier = win.card ? this.#winsOf(win.card, win.stage) : [];
    const lapsed = earlier.find((entry) => !entry.withdrawn);
    if (lapsed) return Object.assign(lapsed, win, { name: name || lapsed.name }).number;
    if (this.#entries.length === MOST_WINS) throw new InputError({ code: "too-many-wins", limit: MOST_WINS });
    const entry = { ...win, name, number: this.#entries.length + 1, withdrawn: false };
    if (win.card) this.#byCard.set(`${win.stage} ${win.card.id}`, [...earlier, entry]);
    return this.#entries.push(entry);
  }

  /** After a call was put in or taken out, each claim stays behind the ball that it followed. */
  followShift(shift: (calls: number) => number): void {
    for (const entry of this.#entries) entry.claimedOnCall = shift(entry.claimedOnCall);
    this.#latestClaim = shift(this.#latestClaim);
  }

  /** After an undo, a win that did not need the ball counts as claimed before it, so that the ball cannot make a tie. */
  followUndo(facts: StageFacts): void {
    const calls = facts.calls.length;
    if (this.#latestClaim <= calls) return;
    const later = this.#entries.filter((entry) => !entry.byHand && entry.claimedOnCall > calls);
    for (const entry of later) {
      if (entry.stage === facts.stage && countsFrom(entry, facts) !== null) entry.claimedOnCall = calls;
    }
    this.#latestClaim = Math.max(calls, ...later.map((entry) => entry.claimedOnCall));
  }

  withdraw(number: number): void {
    const entry = this.#entry(number);
    if (entry.withdrawn) throw new InputError({ code: "already-withdrawn", win: number }, "win");
    entry.withdrawn = true;
  }

  restore(number: number): void {
    const entry = this.#entry(number);
    if (!entry.withdrawn) throw new InputError({ code: "not-withdrawn", win: number }, "win");
    const other = entry.card && this.#winsOf(entry.card, entry.stage).find(({ withdrawn }) => !withdrawn);
    if (other) throw new InputError({ code: "won-again", win: other.number }, "win");
    entry.withdrawn = false;
  }

  /** Gives a win a share, however late it came. It still lapses with a ball that it rests on. */
  share(number: number): void {
    const entry = this.#entry(number);
    if (entry.withdrawn) throw new InputError({ code: "already-withdrawn", win: number }, "win");
    entry.isLetIn = true;
  }

  /** Whether a win that counts from this call would come too late for the stage's prize. */
  hasPrizeGone(facts: StageFacts, call: number): boolean {
    const isEarlier = (entry: Entry): boolean =>
      entry.stage === facts.stage && !entry.withdrawn && entry.claimedOnCall < call;
    return this.#entries.some((entry) => isEarlier(entry) && countsFrom(entry, facts) !== null);
  }

  rename(number: number, name: string): void {
    this.#entry(number).name = checkName(name);
  }

  /** How a card's latest win in a stage stands; `null` if it has none. */
  statusOf(card: BingoCard, facts: StageFacts): Win["status"] | null {
    const wins = this.#winsOf(card, facts.stage);
    const latest = wins.find(({ withdrawn }) => !withdrawn) ?? wins.at(-1);
    if (!latest) return null;
    if (latest.withdrawn) return "withdrawn";
    return countsFrom(latest, facts) === null ? "lapsed" : "standing";
  }

  /** The wins of a stage. Those that were complete when the first was claimed share the prize. */
  ofStage(facts: StageFacts): Win[] {
    const judged = this.#entries
      .filter((entry) => entry.stage === facts.stage)
      .map((entry) => ({ entry, from: entry.withdrawn ? null : countsFrom(entry, facts) }));
    const firstClaim = Math.min(...judged.flatMap(({ entry, from }) => (from === null ? [] : entry.claimedOnCall)));
    const sharers = judged.filter(({ from }) => from !== null && from <= firstClaim).map(({ entry }) => entry);
    const { prize, currency } = facts;
    const shares =
      prize && "cents" in prize && sharers.length > 0 ? splitAmount(prize.cents, sharers.length, currency) : [];
    const places = new Map(sharers.map((entry, place) => [entry, place]));

    return judged.map(({ entry, from }): Win => {
      const { number, card, name, claimedOnCall, withdrawn } = entry;
      const byHand = entry.byHand || entry.isLetIn === true;
      const place = places.get(entry) ?? -1;
      const fallen = withdrawn ? "withdrawn" : "lapsed";
      const status = from === null ? fallen : "standing";
      const cents = shares[place] ?? null;
      return { number, card: card?.id ?? null, name, byHand, claimedOnCall, status, sharesPrize: place >= 0, cents };
    });
  }

  #winsOf(card: BingoCard, stage: number): Entry[] {
    return this.#byCard.get(`${stage} ${card.id}`) ?? [];
  }

  #entry(number: number): Entry {
    if (this.#entries.length === 0) throw new InputError({ code: "no-wins-yet" }, "win");
    checkWholeNumber(number, { name: "A win's number", min: 1, max: this.#entries.length, field: "win" });
    return this.#entries[number - 1];
  }
}
