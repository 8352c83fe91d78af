import * as z from "zod/mini";
import { attempt, InputError } from "../base/index.ts";
import type { Fact } from "../words/index.ts";

/** The version of every link that is made today. */
export const LINK_VERSION = 1;

/** One kind of link. */
interface LinkKind<Value> {
  holds: Extract<Fact, { code: "newer-link" }>["holds"];
  /** Turns the link's fields, which are all text, into a value. An `InputError` from it counts as damage. */
  schema: z.ZodMiniType<Value>;
  /** Finds the version, where it is not the field `v`. */
  versionIn?: (fields: Record<string, string | null>) => string | undefined;
}

/**
 * The part of a link from the `#` on, which no server sees. The version comes last unless the fields give it a
 * place, so that a link that was cut short is refused instead of showing something else.
 */
export function makeFragment(fields: Record<string, string | number>): string {
  const pairs = Object.entries({ ...fields, v: LINK_VERSION }).map(([name, value]) => [name, String(value)]);
  return `#${new URLSearchParams(Object.fromEntries(pairs))}`;
}

/** A link's fields by name. One that is given twice over, differently, is `null`. */
function fieldsOf(link: string): Record<string, string | null> {
  // Mail programs wrap long links, and a sentence may end after one.
  const unwrapped = link.slice(link.indexOf("#") + 1).replace(/\s/g, "");
  const fields = new Map<string, string | null>();
  for (const [name, value] of new URLSearchParams(unwrapped.replace(/(=\d+)(?:[.,!?)>]|%20|%3E)+$/i, "$1"))) {
    fields.set(name, fields.has(name) && fields.get(name) !== value ? null : value);
  }
  return Object.fromEntries(fields);
}

/**
 * Reads a link, or just the part after its `#`.
 * @throws {@link InputError} if it is cut off, damaged or from a newer Fairdraw.
 */
export function parseLink<Value>(link: string, { holds, schema, versionIn }: LinkKind<Value>): Value {
  const fields = fieldsOf(link);
  const version = versionIn ? versionIn(fields) : fields.v;
  if (Number(version) > LINK_VERSION) throw new InputError({ code: "newer-link", holds }, "link");
  const read = version === String(LINK_VERSION) ? attempt(() => schema.safeParse(fields)) : null;
  const parsed = read?.ok ? read.value : null;
  if (parsed?.success) return parsed.data;
  throw new InputError({ code: "damaged-link", holds, part: parsed?.error.issues[0].path[0]?.toString() }, "link");
}

/**
 * Reads the link of a game or table, as {@link makeFragment} wrote it. The game's own parsers judge the values.
 * @param optional The names that a link may lack, which are then empty.
 * @throws {@link InputError} if it lacks one of the names, or is from a newer Fairdraw.
 */
export function parseGameLink<Name extends string>(
  link: string,
  names: readonly Name[],
  optional: readonly Name[] = [],
): Record<Name, string> {
  const schema = z.object(
    Object.fromEntries([
      ...names.map((name) => [name, z.string()]),
      ...optional.map((name) => [name, z._default(z.string(), "")]),
    ]),
  );
  return parseLink(link, { holds: "game", schema }) as Record<Name, string>;
}
