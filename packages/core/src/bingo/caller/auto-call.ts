import type { Clock } from "./world.ts";

/** Auto-call is `paused` once it has run, and after a resume. Only the host starts it. */
export type AutoState = "off" | "on" | "paused";

/** The wait for the next automatic call. */
export class AutoCall {
  state: AutoState;
  readonly #clock: Clock;
  readonly #call: () => void;
  #cancel: (() => void) | undefined;
  #isHeld = false;

  constructor(state: AutoState, clock: Clock, call: () => void) {
    this.state = state;
    this.#clock = clock;
    this.#call = call;
  }

  /** Starts a full wait, so that pausing and going on never hurries the room. */
  wait(seconds: number): void {
    this.#cancel?.();
    this.#cancel = this.#isHeld ? undefined : this.#clock.after(1000 * seconds, this.#call);
    this.state = "on";
  }

  /** No wait runs while it is held, and a full one starts when it is let go. */
  hold(isHeld: boolean, seconds: number): void {
    this.#isHeld = isHeld;
    if (this.state === "on") this.wait(seconds);
  }

  pause(): void {
    this.#cancel?.();
    if (this.state === "on") this.state = "paused";
  }

  switchOff(): void {
    this.pause();
    this.state = "off";
  }
}
