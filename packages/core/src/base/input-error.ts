import { type Fact, say } from "../words/index.ts";

/** A value that Fairdraw refuses. The message is written for the person who gave it: the cause, then the cure. */
export class InputError extends RangeError {
  /** Which of several values was wrong, so that a form can show the message beside it. */
  readonly field: string | undefined;
  /** @internal What is wrong, as a code and its values. An app's refusal of its own flags or files has only a message. */
  readonly fact: Fact | undefined;

  constructor(message: string, field?: string);
  /** @internal */
  constructor(fact: Fact, field?: string);
  constructor(cause: string | Fact, field?: string) {
    super(typeof cause === "object" ? say(cause) : cause);
    this.field = field;
    this.fact = typeof cause === "object" ? cause : undefined;
  }

  /** @internal The same refusal, for another field. */
  at(field: string): InputError {
    return this.fact ? new InputError(this.fact, field) : new InputError(this.message, field);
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
