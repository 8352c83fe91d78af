/** Calls at a steady pace. Once `stop` has returned, no further ball comes. */
export class AutoCall {
  #timer: NodeJS.Timeout | undefined;

  get running(): boolean {
    return this.#timer !== undefined;
  }

  /** The first call comes after a full wait, so that pausing and going on never hurries the room. */
  start(seconds: number, call: () => void): void {
    this.stop();
    this.#timer = setInterval(call, 1000 * seconds);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
