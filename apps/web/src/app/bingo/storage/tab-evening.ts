import { Caller, firstEveningOf, type HostNotes, SYSTEM_CLOCK } from "@fairdraw/core/bingo/caller";
import type { BingoEvening, Draft, Fundraiser, HandOut } from "@fairdraw/core/bingo/evening";
import { freshSeed } from "@fairdraw/core/random";
import { type BingoRecord, callerRecord, formatRecord, resumeEvening } from "@fairdraw/core/records";
import { DOUBLE_TAP_MS } from "@/browser/double-tap.ts";
import { checkStored } from "@/browser/game-store.ts";
import { preferencesKey } from "@/browser/preferences.ts";
import { readStored } from "@/browser/storage.ts";
import { readEveningRecord } from "./files.ts";
import { EVENINGS } from "./stored-evenings.ts";
import { handOutsOfVersion1 } from "./version-1.ts";

/** A tab that has just resumed asks `anyone?`. The caller answers `calling`, and says so too when it starts. Each save is told by its id. */
type TabMessage = "anyone?" | "calling" | { saved: string };

/** The evening that this tab has open: its `Caller`, stored in the browser and kept from other tabs. */
export class TabEvening {
  readonly caller: Caller;
  readonly id: string;
  /** Whether another tab wrote first, so that what this one did since is lost. */
  isOvertaken = false;
  #revision: number;
  #stepAside = (): void => {};
  #tell = (_: TabMessage): void => {};

  private constructor(
    evening: BingoEvening,
    host?: Partial<HostNotes>,
    id: string = freshSeed().slice(0, 16),
    revision: number = 0,
  ) {
    const save = (...saved: ReturnType<Caller["saved"]>): Promise<string | null> => this.#write(callerRecord(...saved));
    const { pace } = readStored(preferencesKey(evening.view().settings.careHome));
    this.caller = new Caller(
      evening,
      { clock: SYSTEM_CLOCK, doublePressMs: DOUBLE_TAP_MS, asks: true, save },
      { pace, ...host },
    );
    this.id = id;
    this.#revision = revision;
  }

  /** A new evening, at its set-up. */
  static setUp(draft: Draft, handOuts: HandOut[] = [], fundraiser?: Fundraiser): TabEvening {
    return new TabEvening(firstEveningOf(draft, handOuts, fundraiser), { draft });
  }

  /**
   * The evening of a record. Without an id, it gets a new place in the store.
   * @throws `InputError` if it disagrees with its replay.
   */
  static fromRecord(record: BingoRecord, id?: string, revision?: number): TabEvening {
    const ledger = record.ledger ?? {
      earlierCards: record.settings.set !== null,
      handOuts: handOutsOfVersion1(record.settings),
    };
    return new TabEvening(resumeEvening({ ...record, ledger }), record.host, id, revision);
  }

  /**
   * Resumes what was found in the store, and writes nothing.
   * @throws `InputError` if it is damaged or from a newer Fairdraw.
   */
  static resume(id: string, found: unknown): TabEvening {
    const { record, revision } = checkStored(found);
    return TabEvening.fromRecord(readEveningRecord(record), id, revision);
  }

  /** It holds the seed of an open game, so it is for a file and never for a screen. */
  readonly record = (): BingoRecord => callerRecord(...this.caller.saved());

  /** Whether it is a set-up that was stored when it was opened, and never changed. */
  get isUntouched(): boolean {
    return this.#revision <= 1 && this.caller.snapshot().draft !== null;
  }

  /** Makes it the evening that other pages open. Only a new one is written, so one that is just looked at keeps its date. */
  async makeCurrent(): Promise<void> {
    await (this.#revision === 0 ? this.caller.dispatch({ type: "save" }) : EVENINGS.markCurrent(this.id));
  }

  /** This evening with whatever another tab has added. Moves that could not be stored live on if it added nothing. */
  async latest(): Promise<TabEvening> {
    await this.caller.settle();
    const found = await EVENINGS.find(this.id);
    if (found !== undefined && checkStored(found).revision !== this.#revision) return TabEvening.resume(this.id, found);
    return TabEvening.fromRecord(this.record(), this.id, this.#revision);
  }

  /**
   * Keeps to one calling tab, until the function that it returns is called. A set-up disturbs nobody, and catches up with other tabs.
   * @param takesOver Whether any other caller steps aside, rather than this one.
   */
  watchTabs(takesOver: boolean, stepAside: () => void, catchUp: () => void): () => void {
    const tabs = new BroadcastChannel("fairdraw-caller-1");
    const isCalling = (): boolean => this.caller.snapshot().draft === null;
    const tell = (message: TabMessage): void => tabs.postMessage(message);
    this.#tell = tell;
    let wasCalling = isCalling();
    const unsubscribe = this.caller.subscribe(() => {
      if (isCalling() && !wasCalling) tell("calling");
      wasCalling = isCalling();
    });
    const stop = (): void => {
      unsubscribe();
      this.#tell = (): void => {};
      tabs.close();
    };
    this.#stepAside = (): void => {
      stop();
      stepAside();
    };
    tabs.onmessage = ({ data }: MessageEvent<TabMessage>): void => {
      if (typeof data === "object") {
        if (data.saved === this.id && !isCalling()) catchUp();
      } else if (isCalling() && data === "calling") this.#stepAside();
      else if (isCalling()) tell("calling");
    };
    if (wasCalling) tell(takesOver ? "calling" : "anyone?");
    return stop;
  }

  async #write(record: BingoRecord): Promise<string | null> {
    const outcome = await EVENINGS.write(this.id, this.#revision, formatRecord(record));
    if (outcome === "stored") {
      this.#revision++;
      this.#tell({ saved: this.id });
    }
    this.isOvertaken = outcome === "overtaken";
    if (this.isOvertaken) this.#stepAside();
    return EVENINGS.whyUnsaved(outcome);
  }
}
