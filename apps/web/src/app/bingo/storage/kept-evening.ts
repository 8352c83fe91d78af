import type { BingoEvening, EveningView, GameChoices, LoggedMove, Move } from "@fairdraw/core/bingo/evening";
import { freshSeed } from "@fairdraw/core/random";
import { type BingoRecord, bingoRecord, formatRecord } from "@fairdraw/core/records";
import { eveningFromFile } from "./files.ts";
import { checkStored, findEvening, writeEvening } from "./shelf.ts";

/** What the screen may show of a kept evening. */
export interface Shown {
  view: EveningView;
  /** The move that led here, if one did. */
  move: LoggedMove | null;
  /** Why the latest move is not stored. */
  unsaved: "full" | "unavailable" | null;
  /** Whether another tab is the caller. */
  isElsewhere: boolean;
}

/** A tab that has just resumed asks `anyone?`. The caller answers `calling`, and says so too when it starts. */
type TabMessage = "anyone?" | "calling";

/** An evening whose every move is stored before it is shown. A refused move throws at once, as in core. */
export class KeptEvening {
  readonly #evening: BingoEvening;
  readonly #id: string;
  readonly #tabs = new BroadcastChannel("fairdraw-caller-1");
  readonly #listeners = new Set<() => void>();
  #revision: number;
  #writes: Promise<void> = Promise.resolve();
  #shown: Shown;

  /** Without an id, it gets a new place on the shelf. */
  constructor(evening: BingoEvening, id: string = freshSeed().slice(0, 16), revision: number = 0) {
    this.#evening = evening;
    this.#id = id;
    this.#revision = revision;
    this.#shown = { view: evening.view(), move: null, unsaved: null, isElsewhere: false };
    this.#tabs.onmessage = ({ data }: MessageEvent<TabMessage>): void => {
      if (data === "calling") this.#show({ isElsewhere: true });
      else if (!this.#shown.isElsewhere) this.#tell("calling");
    };
  }

  /**
   * Resumes what was found on the shelf, and writes nothing.
   * @throws `InputError` if it is damaged or from a newer Fairdraw.
   */
  static resume(id: string, found: unknown): KeptEvening {
    const { record, revision } = checkStored(found);
    return new KeptEvening(eveningFromFile(record), id, revision);
  }

  /** For `useSyncExternalStore`. */
  readonly shown = (): Shown => this.#shown;

  /** For `useSyncExternalStore`. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Steps aside if another tab answers that it is calling. */
  giveWay(): void {
    this.#tell("anyone?");
  }

  /** Makes this tab the caller, and any other step aside. */
  async takeOver(): Promise<void> {
    this.#tell("calling");
    this.#show({ isElsewhere: false });
    this.#keep(null);
    await this.#writes;
  }

  /** This evening with whatever another tab has added. Moves that could not be stored live on if it added nothing. */
  async latest(): Promise<KeptEvening> {
    await this.#writes;
    const found = await findEvening(this.#id);
    if (found === undefined || checkStored(found).revision === this.#revision) return this;
    return KeptEvening.resume(this.#id, found);
  }

  play(move: Move, game?: number): void {
    this.#keep(this.#evening.play(move, { game }));
  }

  nextGame(): void {
    this.#evening.nextGame();
    this.#keep(null);
  }

  replan(games: readonly GameChoices[]): void {
    this.#evening.replan(games);
    this.#keep(null);
  }

  /** It holds the seed of an open game, so it is for a file and never for a screen. */
  record(): BingoRecord {
    return bingoRecord(this.#evening);
  }

  /** Stops answering other tabs. */
  close(): void {
    this.#tabs.close();
  }

  #keep(move: LoggedMove | null): void {
    const [text, view] = [formatRecord(this.record()), this.#evening.view()];
    this.#writes = this.#writes.then(async () => {
      const outcome = await writeEvening(this.#id, this.#revision, text);
      if (outcome === "stored") this.#revision++;
      if (outcome === "overtaken") this.#show({ isElsewhere: true });
      else this.#show({ view, move, unsaved: outcome === "stored" ? null : outcome });
    });
  }

  #tell(message: TabMessage): void {
    this.#tabs.postMessage(message);
  }

  #show(change: Partial<Shown>): void {
    this.#shown = { ...this.#shown, ...change };
    for (const listener of this.#listeners) listener();
  }
}
