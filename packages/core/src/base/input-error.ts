import { type Fact, say } from "../words/index.ts";
import { Refusal } from "./refusal.ts";

/** A value that Fairdraw refuses. The message is written for the person who gave it: the cause, then the cure. */
export class InputError extends Refusal {
  constructor(message: string, field?: string);
  /** @internal */
  constructor(fact: Fact, field?: string);
  constructor(cause: string | Fact, field?: string) {
    super(typeof cause === "object" ? say(cause) : cause, field, typeof cause === "object" ? cause : undefined);
  }

  /** @internal Every {@link Refusal} counts as one. A subclass, which inherits this, is tested in the usual way. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: it is the class on the right of `instanceof`.
    return Object.prototype.isPrototypeOf.call((this === InputError ? Refusal : this).prototype, value as object);
  }
}

/** What {@link attempt} gives: a value, or the reason why there is none. */
export type Attempt<Value> = { ok: true; value: Value } | { ok: false; error: InputError };

/** Runs something that may refuse its input, for screens that ask again. Other errors are faults and pass through. */
export function attempt<Value>(action: () => Value): Attempt<Value> {
  try {
    return { ok: true, value: action() };
  } catch (error) {
    if (error instanceof InputError) return { ok: false, error };
    throw error;
  }
}
