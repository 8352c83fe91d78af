import { HeldFile } from "@fairdraw/cli/held-file";
import { attempt } from "@fairdraw/core/base";
import { Caller, firstEveningOf, type HostNotes, SYSTEM_CLOCK } from "@fairdraw/core/bingo/caller";
import {
  type BingoEvening,
  draftOf,
  type EveningSettings,
  type Fundraiser,
  type ListDraft,
  type SavedEvening,
} from "@fairdraw/core/bingo/evening";
import { callerRecord, formatRecord } from "@fairdraw/core/records";
import { newDataFile } from "./data-folder.ts";
import { HostedRoom } from "./hosted-room.ts";
import { readEvening } from "./read-record.ts";
import { unusedPath } from "./unused-path.ts";

/** Longer than the wait before a held key starts to repeat, which is up to 660 ms. A terminal never reports a release. */
export const DOUBLE_PRESS_MS = 750;

/** How an evening is hosted: `asks` is true on a screen and false in plain lines, and `pace` overrides the usual or saved one. */
export interface Hosting {
  asks: boolean;
  pace?: number;
}

interface SetUpOptions {
  pace?: number;
  file?: HeldFile;
  /** The list as its file has it, which may need a cure before the evening can start. */
  typedList?: ListDraft;
  /** The prices and raffles of a plan. */
  fundraiser?: Fundraiser;
}

/** An evening's caller, the file that it saves in, and its live room. */
export class HostedEvening {
  readonly caller: Caller;
  readonly room: HostedRoom;
  /** Where it was last saved, or was opened from; `undefined` while nothing is on disk. */
  savedIn: string | undefined;
  #file: HeldFile | undefined;
  #trial: { hasChanged: boolean } | undefined;

  /** @param file Without one, the first save makes a file in the data folder. */
  constructor(evening: BingoEvening, { asks, ...notes }: Hosting & Partial<HostNotes>, file?: HeldFile) {
    // The write never waits, so each change is on disk before the next key, line or signal is heard.
    const save = async (saved: SavedEvening, host: HostNotes): Promise<string | null> => {
      if (this.#trial) {
        this.#trial.hasChanged = true;
        return null;
      }
      const written = attempt(() => this.#write(this.#file ?? newDataFile(), saved, host));
      return written.ok ? null : written.error.message;
    };
    this.#file = file;
    this.caller = new Caller(evening, { clock: SYSTEM_CLOCK, doublePressMs: DOUBLE_PRESS_MS, asks, save }, notes);
    this.room = new HostedRoom(this.caller);
  }

  /** Opens the set-up of a new evening, which writes nothing until something is changed. */
  static setUp(
    settings: EveningSettings,
    seed: string = "",
    { pace, file, typedList, fundraiser }: SetUpOptions = {},
  ): HostedEvening {
    const sound = { ...draftOf(settings), seed };
    const draft = { ...sound, ...(typedList && { typedList }) };
    return new HostedEvening(firstEveningOf(sound, [], fundraiser), { asks: true, draft, pace }, file);
  }

  /**
   * Opens a saved evening. Its file stays as it is until the next change.
   * @throws {@link InputError} if the file cannot be read, or is being called elsewhere.
   */
  static resume(path: string, { asks, pace }: Hosting): HostedEvening {
    // The first reading names a fault without touching the folder. Only the one under the lock is sure to be the latest.
    readEvening(path);
    const file = new HeldFile(path);
    const read = attempt(() => readEvening(path));
    if (!read.ok) {
      file.release();
      throw read.error;
    }
    const { evening, record } = read.value;
    const hosted = new HostedEvening(evening, { ...record.host, asks, pace: pace ?? record.host?.pace }, file);
    hosted.savedIn = path;
    return hosted;
  }

  /** Whether it has a file of its own yet. */
  get hasFile(): boolean {
    return this.#file !== undefined;
  }

  /**
   * Saves in a new file from now on.
   * @throws {@link InputError} at once if that cannot be written. The old one then stays in use.
   */
  saveAs(path: string): Promise<unknown> {
    const [old, file] = [this.#file, HeldFile.create(unusedPath(path))];
    const written = attempt(() => this.#write(file, ...this.caller.saved()));
    (written.ok ? old : file)?.release();
    if (written.ok) return this.caller.dispatch({ type: "save" });
    this.#file = old;
    throw written.error;
  }

  /** Takes the first steps, and saves only once all of them are done. If one fails, nothing is written and the evening is closed. */
  async begin(steps: () => Promise<void>): Promise<void> {
    const trial = { hasChanged: false };
    this.#trial = trial;
    try {
      await steps();
    } catch (error) {
      await this.close();
      throw error;
    }
    this.#trial = undefined;
    if (trial.hasChanged) await this.caller.dispatch({ type: "save" });
  }

  /** Stops auto-call, finishes saving, tells a live room of it all, and lets another caller have the file. */
  async close(): Promise<void> {
    await this.caller.settle();
    await this.room.leave();
    this.#file?.release();
  }

  #write(file: HeldFile, saved: SavedEvening, host: HostNotes): void {
    const record = callerRecord(saved, host);
    this.#file = file;
    file.write(formatRecord(record), record.private);
    this.savedIn = file.path;
  }
}
