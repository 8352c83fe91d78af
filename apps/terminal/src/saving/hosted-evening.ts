import { HeldFile } from "@fairdraw/cli/held-file";
import { attempt } from "@fairdraw/core/base";
import type { BingoEvening, EveningView, GameChoices, LoggedMove, Move } from "@fairdraw/core/bingo/evening";
import { bingoRecord, formatRecord } from "@fairdraw/core/records";
import { newDataFile } from "./data-folder.ts";
import { readEvening } from "./read-evening.ts";

/** An evening with its file. Each change is saved before its method returns, and so before anything can show it. */
export class HostedEvening {
  readonly #evening: BingoEvening;
  #file: HeldFile | undefined;
  #saveFailure: string | null = null;

  private constructor(evening: BingoEvening, file: HeldFile | undefined) {
    this.#evening = evening;
    this.#file = file;
  }

  /** Saves a new evening in a file that is held already, or else in the data folder. */
  static start(evening: BingoEvening, file?: HeldFile): HostedEvening {
    const hosted = new HostedEvening(evening, file);
    hosted.save();
    return hosted;
  }

  /**
   * Opens a saved evening. Its file stays as it is until the next move.
   * @throws {@link InputError} if the file cannot be read, or is being called elsewhere.
   */
  static resume(path: string): HostedEvening {
    // The first reading names a fault without touching the folder. Only the one under the lock is sure to be the latest.
    readEvening(path);
    const file = new HeldFile(path);
    const evening = attempt(() => readEvening(path));
    if (evening.ok) return new HostedEvening(evening.value, file);
    file.release();
    throw evening.error;
  }

  /** `undefined` until there is somewhere to save. */
  get path(): string | undefined {
    return this.#file?.path;
  }

  /** Why the file is behind the game, or `null` if it is not. */
  get saveFailure(): string | null {
    return this.#saveFailure;
  }

  view(): EveningView {
    return this.#evening.view();
  }

  play(move: Move, game?: number): LoggedMove {
    const logged = this.#evening.play(move, { game });
    this.save();
    return logged;
  }

  nextGame(): void {
    this.#evening.nextGame();
    this.save();
  }

  replan(games: readonly GameChoices[]): void {
    this.#evening.replan(games);
    this.save();
  }

  /** Writes the evening as it stands. A failure is kept in {@link saveFailure}, since the game must go on. */
  save(): void {
    const saved = attempt(() => {
      this.#file ??= newDataFile();
      this.#writeTo(this.#file);
    });
    this.#saveFailure = saved.ok ? null : saved.error.message;
  }

  /**
   * Saves in a new file from now on.
   * @throws {@link InputError} if that cannot be written. The old one then stays in use.
   */
  saveAs(path: string): void {
    const file = HeldFile.create(path);
    const saved = attempt(() => this.#writeTo(file));
    (saved.ok ? this.#file : file)?.release();
    if (!saved.ok) throw saved.error;
    this.#file = file;
    this.#saveFailure = null;
  }

  /** Lets another caller have the file. */
  close(): void {
    this.#file?.release();
  }

  #writeTo(file: HeldFile): void {
    const record = bingoRecord(this.#evening);
    file.write(formatRecord(record), record.private);
  }
}
