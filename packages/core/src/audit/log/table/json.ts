import { InputError, range } from "../../../base/index.ts";

/** How a JSON document starts, and how JSON Lines do, whose first line is complete and has another below it. */
const DOCUMENT = /^\s*(\{\s*"|\[\s*[{"\r\n]|\[\s*\[\s*(\d+\s*,|"))/;
const LINES = /^\s*[[{].*[\]}]\s*[\r\n][[{]/;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** Whether a text that starts so is one JSON value. */
export const isDocument = (opening: string): boolean => DOCUMENT.test(opening) && !LINES.test(opening);

/** Whether a line is an object, as in JSON Lines. */
export const isRecord = (text: string): boolean => /^\s*\{\s*"/.test(text);

/** Deep nesting ends in a `RangeError`, and is refused like bad syntax. */
function fromJson<Result>(text: string, read: (value: object) => Result): Result {
  try {
    return read(JSON.parse(text));
  } catch (error) {
    throw new InputError({ code: "not-valid-json", reason: (error as Error).message }, "file");
  }
}

/** An array's items, an object's entries, or the long lists that an object wraps, side by side. */
function itemsOf(value: object): unknown[] {
  if (Array.isArray(value)) return value;
  const entries = Object.entries(value);
  const lists = entries.map(([key, inner]) => ({ key, items: isObject(inner) ? itemsOf(inner) : [] }));
  const most = lists.reduce((length, { items }) => Math.max(length, items.length), 0);
  if (most <= entries.length) return entries.map(([key, inner]) => ({ key, value: inner }));
  const long = lists.filter(({ items }) => items.length > most / 2);
  if (long.length === 1) return long[0].items;
  return range(0, most - 1).map((i) => Object.fromEntries(long.map(({ key, items }) => [key, items[i]])));
}

/** A JSON document as lines, one for each of its items. */
export function linesOfDocument(text: string): string[] {
  const write = (item: unknown): string =>
    JSON.stringify(isObject(item) && !Array.isArray(item) ? item : { value: item });
  return fromJson(text, (value) => itemsOf(value).map(write));
}

/** The cells of a record by key. Inner keys are joined by dots, and an array makes one cell. */
export function cellsOfRecord(text: string): Map<string, string> {
  const cells = new Map<string, string>();
  const walk = (value: unknown, path: string): void => {
    if (Array.isArray(value)) for (const item of value) walk(item, path);
    else if (isObject(value))
      for (const [key, inner] of Object.entries(value)) walk(inner, path ? `${path}.${key}` : key);
    else if (value !== null) cells.set(path, cells.has(path) ? `${cells.get(path)}, ${value}` : String(value).trim());
  };
  fromJson(text, (value) => walk(value, ""));
  return cells;
}
