/** Longer than the wait between the repeats of a key that is held down. */
const BETWEEN_REPEATS_MS = 250;

/** Lets a control that is hit twice, or held down, act once. */
export class PressGuard {
  readonly #doublePressMs: number;
  readonly #last = new Map<string, { pressed: number; acted: number }>();

  constructor(doublePressMs: number) {
    this.#doublePressMs = doublePressMs;
  }

  /** Whether a press of a control at this time is a new one. */
  admits(control: string, now: number): boolean {
    const last = this.#last.get(control);
    // A clock that is set back must not lock the control.
    const isRepeat =
      last !== undefined &&
      (Math.abs(now - last.pressed) < BETWEEN_REPEATS_MS || Math.abs(now - last.acted) < this.#doublePressMs);
    this.#last.set(control, { pressed: now, acted: isRepeat ? last.acted : now });
    return !isRepeat;
  }
}
