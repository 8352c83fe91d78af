import type { Field } from "./form.tsx";

/** A form's field for a seed, to be read with `seedOrFresh`. */
export const SEED_FIELD: Field<"seed"> = {
  name: "seed",
  label: "Seed",
  hint: "empty for a fresh one",
  width: 30,
  freeText: true,
};
