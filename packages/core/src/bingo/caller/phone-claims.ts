import type { CardRange } from "../cards/index.ts";
import type { BingoEvening, CardCheck, ClaimVerdict, TakenSeat } from "../evening/index.ts";
import type { Clock } from "./world.ts";

/** A true claim from a phone. It stays out of the move log until the host accepts it. */
export interface WaitingClaim {
  card: string;
  name: string;
  /** How many balls count as called for it. */
  onCall: number;
}

/** What a phone is told of its claim. */
export type PhoneVerdict = ClaimVerdict | "missed-the-prize" | "game-over";

/** A ball takes a moment to reach a phone, and its claim a moment to come back. */
const GRACE_MS = 3_000;
const WAIT_FOR_TIES_MS = 5_000;

/** Checks the claims of a live room's phones, and holds the true ones for the host. */
export class PhoneClaims {
  readonly #clock: Clock;
  readonly #onTiesIn: () => void;
  #waiting: WaitingClaim[];
  #calledAt = Number.NEGATIVE_INFINITY;
  #cancelWait: (() => void) | null = null;

  /** @param onTiesIn Called when the wait for ties is over. */
  constructor(waiting: readonly WaitingClaim[], clock: Clock, onTiesIn: () => void) {
    this.#waiting = [...waiting];
    this.#clock = clock;
    this.#onTiesIn = onTiesIn;
  }

  get waiting(): readonly WaitingClaim[] {
    return this.#waiting;
  }

  /** Whether the first true claim is so recent that another may be on its way. */
  get awaitsTies(): boolean {
    return this.#cancelWait !== null;
  }

  /** Notes that a ball was called just now. */
  noteCall(): void {
    this.#calledAt = this.#clock.now();
  }

  /** @param seenCall How many calls the phone had seen. */
  check(evening: BingoEvening, card: string, name: string, seenCall: number): PhoneVerdict {
    if (this.#waiting.some((claim) => claim.card === card)) return "win";
    const now = evening.judge({ type: "claim", card });
    const isJustBehind = seenCall === now.onCall - 1 && this.#clock.now() - this.#calledAt <= GRACE_MS;
    const then =
      isJustBehind && now.check.verdict === "late" ? evening.judge({ type: "claim", card, onCall: seenCall }) : now;
    const { check, onCall, countsFrom } = then.check.verdict === "win" ? then : now;
    if (check.verdict !== "win") return check.verdict;
    if (check.missedThePrize || this.#waiting.some((claim) => claim.onCall < countsFrom)) return "missed-the-prize";
    if (this.#waiting.length === 0) this.#waitForTies();
    this.#waiting.push({ card, name, onCall });
    return "win";
  }

  /** Drops the claims that an undo, a correction or the host's own check has settled, and gives the checks of the rest. */
  review(evening: BingoEvening): CardCheck[] {
    const judged = this.#waiting.map((claim) => ({ claim, ...evening.judge({ type: "claim", ...claim }) }));
    const open = judged.filter(({ check }) => check.verdict === "win");
    this.#waiting = open.map(({ claim, onCall }) => ({ ...claim, onCall }));
    if (open.length === 0) this.clear();
    return open.map(({ check }) => check);
  }

  /** The claims on a seat's cards take its new name, and go if it is removed. */
  followSeat([first, last]: CardRange, { name, removed }: TakenSeat): void {
    this.#waiting = this.#waiting.flatMap((claim) => {
      const number = Number.parseInt(claim.card, 10);
      if (number < first || number > last) return claim;
      return removed ? [] : { ...claim, name };
    });
  }

  clear(): void {
    this.#cancelWait?.();
    [this.#waiting, this.#cancelWait] = [[], null];
  }

  #waitForTies(): void {
    this.#cancelWait = this.#clock.after(WAIT_FOR_TIES_MS, () => {
      this.#cancelWait = null;
      this.#onTiesIn();
    });
  }
}
