import { basename } from "node:path";
import { HeldFile } from "@fairdraw/cli/held-file";
import { attempt } from "@fairdraw/core/base";
import { SYSTEM_CLOCK } from "@fairdraw/core/bingo/caller";
import { type CurrencyCode, usualRounding } from "@fairdraw/core/money";
import { type KeptRaffle, keptOf, RaffleHost, type RaffleView, type SavedRaffle } from "@fairdraw/core/raffle";
import { formatRecord, sealedRecord } from "@fairdraw/core/records";
import { newDataFile, newestFiles } from "./data-folder.ts";
import { DOUBLE_PRESS_MS } from "./hosted-evening.ts";
import { readRaffleFile } from "./read-record.ts";
import { unusedPath } from "./unused-path.ts";

/** A raffle that stands alone: its host, and the file that it saves in once it is sealed. */
export class HostedRaffle {
  readonly host: RaffleHost;
  /** Where it was last saved, or was opened from; `undefined` while nothing is on disk. */
  savedIn: string | undefined;
  #currency: CurrencyCode;
  #file: HeldFile | undefined;

  /**
   * @param asks True on a screen, and false in plain lines.
   * @param file Without one, the seal makes a file in the data folder.
   */
  constructor(kept: Partial<KeptRaffle>, asks: boolean, currency: CurrencyCode = "USD", file?: HeldFile) {
    [this.#currency, this.#file] = [currency, file];
    this.host = new RaffleHost(kept, {
      clock: SYSTEM_CLOCK,
      doublePressMs: DOUBLE_PRESS_MS,
      asks,
      money: () => ({ currency: this.#currency, rounding: usualRounding(this.#currency), hasAccounts: false }),
      save: async ({ sealed }) => {
        const written = attempt(() => {
          if (!sealed) return;
          this.#file ??= newDataFile("raffle");
          this.#write(this.#file, sealed);
        });
        return written.ok ? null : written.error.message;
      },
    });
  }

  /**
   * Opens a saved raffle. Its file stays as it is until the next move.
   * @throws {@link InputError} if the file cannot be read, or is in use.
   */
  static resume(path: string, asks: boolean): HostedRaffle {
    // The first reading names a fault without touching the folder. Only the one under the lock is sure to be the latest.
    readRaffleFile(path);
    const file = new HeldFile(path);
    const hosted = attempt(() => new HostedRaffle(keptOf(readRaffleFile(path).record), asks, undefined, file));
    if (!hosted.ok) {
      file.release();
      throw hosted.error;
    }
    hosted.value.savedIn = path;
    return hosted.value;
  }

  /** Of its shares of the takings. */
  get currency(): CurrencyCode {
    return this.#currency;
  }

  set currency(currency: CurrencyCode) {
    this.#currency = currency;
    this.host.reread();
  }

  /**
   * Saves in a new file from now on.
   * @throws {@link InputError} at once if that cannot be written. The old one then stays in use.
   */
  saveAs(path: string): Promise<unknown> {
    const [{ sealed }, file] = [this.host.saved(), HeldFile.create(unusedPath(path))];
    const written = attempt(() => sealed && this.#write(file, sealed));
    (written.ok ? this.#file : file)?.release();
    if (!written.ok) throw written.error;
    this.#file = file;
    return this.host.dispatch({ type: "save" });
  }

  /** Finishes saving, and lets another Fairdraw have the file. */
  async close(): Promise<void> {
    await this.host.dispatch({ type: "answer", yes: false });
    this.#file?.release();
  }

  #write(file: HeldFile, saved: SavedRaffle): void {
    const record = sealedRecord(saved);
    file.write(formatRecord(record), record.private);
    this.savedIn = file.path;
  }
}

/** The latest raffle in the data folder, if it was left open. */
export function raffleLeftOpen(): { path: string; view: RaffleView } | undefined {
  const { path } = newestFiles().find((file) => basename(file.path).startsWith("raffle-")) ?? {};
  if (!path) return undefined;
  const view = attempt(() => readRaffleFile(path).raffle.view());
  return view.ok && !view.value.over ? { path, view: view.value } : undefined;
}
