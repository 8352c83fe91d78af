/** Acts when something has been silent for too long. */
export class Watchdog {
  /** Whether the time ran out. */
  hasFired = false;
  #secondsLeft: number;
  readonly #timer: NodeJS.Timeout;

  constructor(seconds: number, onSilence: () => void) {
    this.#secondsLeft = seconds;
    // It counts ticks, so that time spent suspended or asleep is not held against anyone.
    this.#timer = setInterval(() => {
      if (--this.#secondsLeft > 0) return;
      this.stop();
      this.hasFired = true;
      onSilence();
    }, 1_000);
  }

  /** Starts the wait afresh. */
  allow(seconds: number): void {
    this.#secondsLeft = seconds;
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
