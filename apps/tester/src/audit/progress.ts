import { note } from "@fairdraw/cli";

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

  show(text: string): void {
    if (performance.now() < this.#due) return;
    this.#due = performance.now() + this.#pauseMs;
    this.#isShown = true;
    if (this.#isLive) process.stderr.write(`\r${text}\x1b[K`);
    else note(text);
  }

  clear(): void {
    if (this.#isLive && this.#isShown) process.stderr.write("\r\x1b[K");
  }
}
