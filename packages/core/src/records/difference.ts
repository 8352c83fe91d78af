import { printable } from "../words/index.ts";

const LONGEST_VALUE = 70;

/** A place in a JSON value, such as `results.calls[4]`. */
export function formatPath(path: readonly PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  return printable(steps.join("").replace(/^\./, ""));
}

function formatValue(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return printable(text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text);
}

function isContainer(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === "object" && value !== null;
}

/** Where a recorded value first differs from its replay, in words; `null` if it does not. */
export function firstDifference(
  recorded: unknown,
  replayed: unknown,
  path: readonly PropertyKey[] = [],
): string | null {
  if (recorded === replayed) return null;
  if (!isContainer(recorded) || !isContainer(replayed)) {
    return `the record has ${formatValue(recorded)} as ${formatPath(path)}, but the replay gives ${formatValue(replayed)}.`;
  }
  for (const key of Object.keys({ ...recorded, ...replayed })) {
    const difference = firstDifference(recorded[key], replayed[key], [
      ...path,
      Array.isArray(recorded) ? Number(key) : key,
    ]);
    if (difference) return difference;
  }
  return null;
}
