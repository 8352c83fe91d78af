/** A place at which two JSON values differ, and what each has there. */
interface Difference {
  path: PropertyKey[];
  recorded: unknown;
  replayed: unknown;
}

function isContainer(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === "object" && value !== null;
}

/** Where a recorded value first differs from its replay; `null` if it does not. */
export function firstDifference(recorded: unknown, replayed: unknown, path: PropertyKey[] = []): Difference | null {
  if (recorded === replayed) return null;
  if (!isContainer(recorded) || !isContainer(replayed)) return { path, recorded, replayed };
  for (const key of Object.keys({ ...recorded, ...replayed })) {
    const step = Array.isArray(recorded) ? Number(key) : key;
    const difference = firstDifference(recorded[key], replayed[key], [...path, step]);
    if (difference) return difference;
  }
  return null;
}
