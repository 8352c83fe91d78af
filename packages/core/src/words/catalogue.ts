/** A code from a catalogue, with the values that its sentence needs. */
export type FactOf<Catalogue> = {
  [Code in keyof Catalogue]: { code: Code } & (Catalogue[Code] extends (values: infer Values) => string
    ? Values
    : unknown);
}[keyof Catalogue];

/** A fact in the words of a catalogue that has its code. */
export function wordsFor<Code extends string>(fact: { code: Code }, catalogue: Record<Code, unknown>): string {
  const entry = catalogue[fact.code] as string | ((values: object) => string);
  return typeof entry === "string" ? entry : entry(fact);
}
