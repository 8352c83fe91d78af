import { freshSeed, parseSeed } from "@fairdraw/core/random";
import type { Field } from "./form.tsx";

/** A form's field for a seed, to be read with {@link seedFromField}. */
export const SEED_FIELD: Field<"seed"> = {
  name: "seed",
  label: "Seed",
  hint: "empty for a fresh one",
  width: 30,
  freeText: true,
};

/** The seed that was typed, or a fresh one for an empty field. */
export function seedFromField(text: string): string {
  return text.trim() === "" ? freshSeed() : parseSeed(text);
}
