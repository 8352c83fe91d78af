import { note } from "./output.ts";

const BAR_WIDTH = 30;

/** Tells how a long run is going, on standard error. A short run shows nothing. */
export class Progress {
  readonly #isLive: boolean;
  /** A terminal's one line is rewritten often. A CI log gets a new line now and then. */
  readonly #pauseMs: number;
  #due: number;
  #isShown = false;

  constructor(plain: boolean = false) {
    this.#isLive = !plain && process.stderr.isTTY === true && process.stdout.isTTY === true;
    this.#pauseMs = this.#isLive ? 200 : 5_000;
    this.#due = performance.now() + Math.max(500, this.#pauseMs);
  }

  /** @param share How much is done, from 0 to 1, for a bar in a terminal. */
  show(text: string, share?: number): void {
    if (performance.now() < this.#due) return;
    this.#due = performance.now() + this.#pauseMs;
    this.#isShown = true;
    const bar = share === undefined ? "" : `${"█".repeat(Math.round(BAR_WIDTH * share)).padEnd(BAR_WIDTH, "░")} `;
    if (this.#isLive) process.stderr.write(`\r${bar}${text}\x1b[K`);
    else note(text);
  }

  /** Takes the line away. */
  clear(): void {
    if (this.#isLive && this.#isShown) process.stderr.write("\r\x1b[K");
  }
}
