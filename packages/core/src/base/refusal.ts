import { type Fact, type InputFact, sayOfInput } from "../words/index.ts";

/**
 * An `InputError` that is handed its words. That class words any fact, and so brings the whole catalogue into a bundle.
 * What `createRandom` needs throws this in its place.
 */
export class Refusal extends RangeError {
  /** Which of several values was wrong, so that a form can show the message beside it. */
  readonly field: string | undefined;
  /** @internal What is wrong, as a code and its values. An app's refusal of its own flags or files has only a message. */
  readonly fact: Fact | undefined;

  /** @internal */
  constructor(message: string, field: string | undefined, fact: Fact | undefined) {
    super(message);
    this.field = field;
    this.fact = fact;
  }

  /** @internal The same refusal, for another field. */
  at(field: string): Refusal {
    return new Refusal(this.message, field, this.fact);
  }
}

/** The `InputError` for a bad text, number or argument. */
export function badInput(fact: InputFact, field?: string): Refusal {
  return new Refusal(sayOfInput(fact), field, fact);
}
