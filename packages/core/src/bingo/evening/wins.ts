import { checkText, checkWholeNumber, InputError } from "../../base/index.ts";
import { type CurrencyCode, splitAmount } from "../../money/index.ts";
import { type BingoCard, checkCard, type Pattern } from "../cards/index.ts";
import type { Prize } from "./prize.ts";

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
  name: string;
  byHand: boolean;
  claimedOnCall: number;
}

interface Entry extends NewWin {
  number: number;
  withdrawn: boolean;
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
function countsFrom({ card, byHand, claimedOnCall }: Entry, { pattern, calls, lateClaims }: StageFacts): number | null {
  if (byHand || card === null) return 0;
  const { completedOnCall } = checkCard(card, pattern, calls.slice(0, claimedOnCall));
  return completedOnCall === null || lateClaims ? completedOnCall : claimedOnCall;
}

function checkName(name: string): string {
  return checkText(name, "A name", "name").trim();
}

/** The wins of one game. They are judged afresh on the calls as they stand, so an undo or a correction reaches them. */
export class Wins {
  readonly #entries: Entry[] = [];

  /** Adds a win. If the card has a lapsed one in that stage, that is renewed instead, and keeps its number and name. */
  add(win: NewWin): void {
    const name = checkName(win.name);
    const lapsed = win.card && this.#winsOf(win.card, win.stage).find((entry) => !entry.withdrawn);
    if (lapsed) {
      Object.assign(lapsed, win, { name: name || lapsed.name });
      return;
    }
    if (this.#entries.length === MOST_WINS) {
      throw new InputError({ code: "too-many-wins", limit: MOST_WINS });
    }
    this.#entries.push({ ...win, name, number: this.#entries.length + 1, withdrawn: false });
  }

  /** After an undo, a win that did not need the ball counts as claimed before it, so that the ball cannot make a tie. */
  followUndo(facts: StageFacts): void {
    const calls = facts.calls.length;
    for (const entry of this.#entries) {
      const isAffected = entry.stage === facts.stage && !entry.byHand && entry.claimedOnCall > calls;
      if (isAffected && countsFrom(entry, facts) !== null) entry.claimedOnCall = calls;
    }
  }

  withdraw(number: number): void {
    const entry = this.#entry(number);
    if (entry.withdrawn) throw new InputError({ code: "already-withdrawn", win: number }, "win");
    entry.withdrawn = true;
  }

  rename(number: number, name: string): void {
    this.#entry(number).name = checkName(name);
  }

  /** How a card's latest win in a stage stands; `null` if it has none. */
  statusOf(card: BingoCard, facts: StageFacts): Win["status"] | null {
    const latest = this.#winsOf(card, facts.stage).at(-1);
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

    return judged.map(({ entry, from }): Win => {
      const { number, card, name, byHand, claimedOnCall, withdrawn } = entry;
      const place = sharers.indexOf(entry);
      const fallen = withdrawn ? "withdrawn" : "lapsed";
      const status = from === null ? fallen : "standing";
      const cents = shares[place] ?? null;
      return { number, card: card?.id ?? null, name, byHand, claimedOnCall, status, sharesPrize: place >= 0, cents };
    });
  }

  #winsOf(card: BingoCard, stage: number): Entry[] {
    return this.#entries.filter((entry) => entry.card?.id === card.id && entry.stage === stage);
  }

  #entry(number: number): Entry {
    if (this.#entries.length === 0) throw new InputError({ code: "no-wins-yet" }, "win");
    checkWholeNumber(number, { name: "A win's number", min: 1, max: this.#entries.length, field: "win" });
    return this.#entries[number - 1];
  }
}
