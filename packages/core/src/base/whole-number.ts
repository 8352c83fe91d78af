import { InputError } from "./input-error.ts";
import { badInput } from "./refusal.ts";
import { tidy } from "./text.ts";

/** The whole numbers that one value may be, and what to call it in a message. */
export interface WholeNumberRule {
  /** How a message begins, such as `The number of hands`. */
  name: string;
  min: number;
  max: number;
  /** Passed on as the error's `field`. */
  field?: string;
}

const WHOLE_NUMBER = /^\+?(\d+|[1-9]\d{0,2}((,\d{3})+|( \d{3})+))$/;

/**
 * Checks a number that a program gave.
 * @throws `InputError` if the rule does not allow it.
 */
export function checkWholeNumber(value: number, rule: WholeNumberRule): number {
  if (Number.isInteger(value) && value >= rule.min && value <= rule.max) return value;
  const { name, min, max, field } = rule;
  throw badInput({ code: "bad-number", name, min, max, found: value }, field);
}

/**
 * Reads a number that a person typed, such as `12` or `10,000`.
 * @throws `InputError` if it is no whole number, or the rule does not allow it.
 */
export function parseWholeNumber(text: string, rule: WholeNumberRule): number {
  const answer = tidy(text);
  const value = WHOLE_NUMBER.test(answer) ? Number(answer.replace(/\D/g, "")) : Number.NaN;
  const { name, min, max, field } = rule;
  if (value >= min && value <= max) return value;
  throw new InputError({ code: "bad-typed-number", name, min, max, typed: answer }, field);
}
