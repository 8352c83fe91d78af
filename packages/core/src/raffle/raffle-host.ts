import { attempt, InputError, LIMITS, PressGuard, Watched } from "../base/index.ts";
import type { Fact } from "../words/index.ts";
import {
  EMPTY_RAFFLE,
  type EntriesReading,
  type RaffleDraft,
  type RaffleMoney,
  type RaffleReading,
  readEntries,
  readRaffle,
} from "./draft.ts";
import { describeTicket } from "./drum.ts";
import { checkAtMost } from "./entries.ts";
import { Raffle, type RaffleMove, type RaffleView, type SavedRaffle } from "./raffle.ts";
import { resumeRaffle } from "./replay.ts";

/** Something that the host of a raffle does. */
export type RaffleAction =
  | RaffleMove
  /** Changes what is typed, which is kept even if it is wrong. After the seal only the price and the takings can change. */
  | { type: "edit"; changes: Partial<RaffleDraft> }
  /** Fixes the entries and the prizes under a seal. */
  | { type: "seal" }
  /** Goes back to the set-up, while there is no lucky word and no ticket has come. The next seal has another seed. */
  | { type: "set-up" }
  /** Keeps a lucky word as it is typed. The first ticket makes it the raffle's, even if it was never entered. */
  | { type: "type-word"; text: string }
  /** Answers the snapshot's question. Any other action answers it with no. */
  | { type: "answer"; yes: boolean }
  /** Writes the raffle again, as after a failure. */
  | { type: "save" };

/** A raffle as it is stored. */
export interface KeptRaffle {
  draft: RaffleDraft;
  /** Present once it is sealed. */
  sealed?: SavedRaffle;
  /** With that: what each prize is in minor units, or `null` for one that is no money. */
  amounts?: (number | null)[];
  /** Present while a lucky word is typed, and not yet entered. */
  typedWord?: string;
}

/** All that a {@link RaffleHost} needs from outside. */
export interface RaffleWorld {
  clock: { now(): number };
  money(): RaffleMoney;
  /** Stores the raffle. It resolves to `null` or, since the draw must go on, to why it could not. */
  save(raffle: KeptRaffle): Promise<string | null>;
  /** Throws an `InputError` if the raffle may not become this. */
  admit?(raffle: KeptRaffle): void;
  /** Whether its questions keep quiet about the seed, as in a care home. */
  hidesSeal?(): boolean;
  /** Whether the host is asked before a redraw and before an early end. */
  asks: boolean;
  doublePressMs: number;
}

/** All that a front end shows of a raffle. */
export interface RaffleSnapshot {
  draft: RaffleDraft;
  /** What the draft comes to. */
  reading: RaffleReading;
  /** All that a projector may be given; `null` in the set-up. It changes only once that has been saved. */
  view: RaffleView | null;
  typedWord: string;
  question: { title: Fact; effects: Fact[]; yes: Fact } | null;
  /** Why the latest press was refused. */
  refusal: string | null;
  /** Why the store is behind the raffle. */
  unsaved: string | null;
}

const ENTRY_FIELDS = ["source", "tickets", "unsold", "names", "isSpreadsheet"] as const;

/** Runs a raffle with no screen, from its set-up to its end: actions in, snapshots out. */
export class RaffleHost {
  readonly #world: RaffleWorld;
  readonly #guard: PressGuard;
  readonly #watched: Watched<RaffleSnapshot>;
  #draft: RaffleDraft;
  #entries: EntriesReading;
  #raffle: Raffle | null;
  #amounts: KeptRaffle["amounts"];
  #moneyRead = "";
  #ifYes: RaffleMove | null = null;
  #shown: Promise<void> = Promise.resolve();

  /**
   * Writes nothing until the first change.
   * @throws {@link InputError} if a sealed raffle disagrees with its replay.
   */
  constructor({ draft = EMPTY_RAFFLE, sealed, amounts, typedWord = "" }: Partial<KeptRaffle>, world: RaffleWorld) {
    [this.#world, this.#draft, this.#amounts] = [world, draft, amounts];
    this.#guard = new PressGuard(world.doublePressMs);
    this.#entries = readEntries(draft);
    this.#raffle = sealed ? resumeRaffle(sealed) : null;
    const quiet = { typedWord, question: null, refusal: null, unsaved: null };
    this.#watched = new Watched<RaffleSnapshot>({ draft, reading: this.#read(), view: this.view(), ...quiet });
  }

  /** The same object until something changes. */
  readonly snapshot = (): RaffleSnapshot => this.#watched.snapshot();

  /** Calls the listener after each change, until the function that it returns is called. */
  readonly subscribe = (listener: () => void): (() => void) => this.#watched.subscribe(listener);

  /**
   * Does what a form or a line asks.
   * @returns The snapshot that shows it, once it has been saved.
   * @throws {@link InputError} at once if it is refused.
   */
  readonly dispatch = (action: RaffleAction): Promise<RaffleSnapshot> => {
    const confirmed = action.type === "answer" && action.yes ? this.#ifYes : null;
    this.#ifYes = null;
    this.#watched.show({ question: null, refusal: null });
    if (confirmed) this.#play(confirmed);
    else this.#do(action);
    return this.#shown.then(this.snapshot);
  };

  /**
   * Does what a key or a button asks. A refusal goes into the snapshot.
   * @param control Names a control that must act once if it is hit twice or held down.
   */
  readonly press = (action: RaffleAction, control?: string): void => {
    if (control !== undefined && !this.#guard.admits(control, this.#world.clock.now())) return;
    const done = attempt(() => this.dispatch(action));
    if (!done.ok) this.#watched.show({ refusal: done.error.message });
  };

  /** The raffle as it would be saved now. It holds the seed, so it is for a file and never for a screen. */
  saved(): KeptRaffle {
    const { typedWord } = this.snapshot();
    const sealed = this.#raffle && { sealed: this.#raffle.save(), amounts: this.#amounts };
    return { draft: this.#draft, ...sealed, ...(typedWord !== "" && { typedWord }) };
  }

  /** The view as it will be once it is saved. */
  view(): RaffleView | null {
    return this.#raffle?.view() ?? null;
  }

  /** Reads the draft again, if its currency or its rounding has changed. */
  reread(): void {
    if (JSON.stringify(this.#world.money()) !== this.#moneyRead) this.#watched.show({ reading: this.#read() });
  }

  #read(): RaffleReading {
    const money = this.#world.money();
    this.#moneyRead = JSON.stringify(money);
    return readRaffle(this.#draft, money, this.#entries);
  }

  #do(action: RaffleAction): void {
    if (action.type === "edit") this.#edit(action.changes);
    else if (action.type === "seal") this.#seal();
    else if (action.type === "set-up") this.#unseal();
    else if (action.type === "save") this.#saveAndShow();
    else if (action.type === "type-word") this.#typeWord(action.text);
    else if (action.type !== "answer") this.#playOrAsk(action);
  }

  #edit(changes: Partial<RaffleDraft>): void {
    const isAccount = (field: string): boolean => field === "price" || field === "takings";
    if (this.#raffle && !Object.keys(changes).every(isAccount)) throw new InputError({ code: "raffle-is-sealed" });
    for (const [field, text] of Object.entries(changes)) {
      const limit = field === "names" ? 2 * LIMITS.savedNamesLength : LIMITS.ticketRangesLength;
      checkAtMost(String(text).length, limit, `characters in its ${field}`, field);
    }
    const draft = { ...this.#draft, ...changes };
    this.#world.admit?.({ ...this.saved(), draft });
    if (ENTRY_FIELDS.some((field) => draft[field] !== this.#draft[field])) this.#entries = readEntries(draft);
    this.#draft = draft;
    this.#watched.show({ draft, reading: this.#read() });
    this.#saveAndShow();
  }

  #typeWord(typedWord: string): void {
    if (!this.view()?.can.word) return;
    checkAtMost(typedWord.length, LIMITS.ticketRangesLength, "characters in its word", "word");
    this.#watched.show({ typedWord });
    this.#saveAndShow();
  }

  #seal(): void {
    if (this.#raffle) throw new InputError({ code: "raffle-is-sealed" });
    const { settings, prizes } = this.#read();
    if (settings instanceof InputError) throw settings;
    const [draft, startedAt] = [this.#draft, new Date(this.#world.clock.now()).toISOString()];
    const raffle = new Raffle(settings, { ...(draft.seed.trim() !== "" && { seed: draft.seed }), startedAt });
    this.#world.admit?.({ draft, sealed: raffle.save() });
    this.#raffle = raffle;
    this.#amounts = prizes.map((prize) => (prize && "cents" in prize ? prize.cents : null));
    this.#saveAndShow();
  }

  #unseal(): void {
    if (this.#raffle && !this.#raffle.view().can.word) throw new InputError({ code: "raffle-has-begun" });
    this.#raffle = null;
    this.#watched.show({ typedWord: "" });
    this.#saveAndShow();
  }

  #playOrAsk(move: RaffleMove): void {
    const [view, word] = [this.view(), this.snapshot().typedWord.trim()];
    if (!view) throw new InputError({ code: "raffle-not-sealed" });
    if (move.type === "draw" && word !== "" && view.can.word) this.#play({ type: "word", word });
    this.#ifYes = move;
    const asks = this.#world.asks && view.can[move.type];
    const question = asks ? questionBefore(move, view, this.#world.hidesSeal?.()) : null;
    if (question) this.#watched.show({ question });
    else this.#play(move);
  }

  #play(move: RaffleMove): void {
    this.#ifYes = null;
    this.#raffle?.play(move);
    this.#watched.show({ typedWord: "" });
    this.#saveAndShow();
  }

  #saveAndShow(): void {
    const [kept, view] = [this.saved(), this.view()];
    this.#shown = this.#shown.then(async () => {
      // Keys come faster than a long list of names is written, so an edit gives way to a later one.
      if (view ? kept.typedWord && kept.typedWord !== this.snapshot().typedWord : kept.draft !== this.#draft) return;
      this.#watched.show({ unsaved: await this.#world.save(kept), view });
    });
  }
}

/** Neither a redraw nor the end can be undone. */
function questionBefore(
  move: RaffleMove,
  { prizes, latest }: RaffleView,
  hidesSeal?: boolean,
): RaffleSnapshot["question"] {
  if (move.type === "end") {
    const undrawn = prizes.filter(({ winner }) => !winner).length;
    return {
      title: { code: "ask-end-raffle" },
      effects: [{ code: "raffle-end-effect", undrawn, hidesSeal }],
      yes: { code: "yes-end-raffle" },
    };
  }
  const { prize, winner } = (move.type === "redraw" && prizes[(move.prize ?? latest?.prize ?? 0) - 1]) || {};
  if (!prize || !winner) return null;
  const effect: Fact = { code: "redraw-effect", prize, ticket: describeTicket(winner) };
  return { title: { code: "ask-redraw" }, effects: [effect], yes: { code: "yes-redraw" } };
}
