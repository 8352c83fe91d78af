import { describeValue } from "../words/index.ts";
import { badInput } from "./refusal.ts";

/** Where a value departs from its shape, as in `.games[0]`, and how. */
export interface Misfit {
  path: string;
  wanted: string;
  value: unknown;
}

/** What kind of value an argument must be. Whether a value of that kind is allowed is for the code that takes it. */
export type Shape = (value: unknown) => Misfit | undefined;

/** Whether a value is an object of named fields, and so no array, map, promise or `Random`, whichever realm made it. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]" && !hasMethod(value, "below");
}

/** Whether a value is an array, or a typed one. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** Whether a value has a method of this name. Unlike `instanceof`, it lets a test's stand-in pass. */
export function hasMethod(value: unknown, name: string): boolean {
  return typeof (value as Record<string, unknown> | undefined)?.[name] === "function";
}

/** The values that pass a test. */
export function shape(wanted: string, fits: (value: unknown) => boolean): Shape {
  return (value) => (fits(value) ? undefined : { path: "", wanted, value });
}

/** A shape that may be left out. */
export function optional(inner: Shape): Shape {
  return (value) => (value === undefined ? undefined : inner(value));
}

/** An array whose items, holes included, have one shape. */
export function arrayOf(item: Shape, wanted: string = "an array"): Shape {
  return (value) => {
    if (!Array.isArray(value)) return { path: "", wanted, value };
    for (let place = 0; place < value.length; place++) {
      const misfit = item(value[place]);
      if (misfit) return { ...misfit, path: `[${place}]${misfit.path}` };
    }
    return undefined;
  };
}

/** An object with these fields. It may have others, since programs pass all their settings to whatever needs some. */
export function objectOf(wanted: string, fields: Record<string, Shape> = {}): Shape {
  const entries = Object.entries(fields);
  return (value) => {
    if (!isObject(value)) return { path: "", wanted, value };
    for (const [key, field] of entries) {
      const misfit = field(value[key]);
      if (misfit) return { ...misfit, path: `.${key}${misfit.path}` };
    }
    return undefined;
  };
}

/**
 * Checks one argument of a call.
 * @param call As it is written, such as `shuffle(items, random)`.
 * @throws `InputError`, with the argument's name as its field.
 */
export function checkArgument(call: string, name: string, value: unknown, wanted: Shape): void {
  const misfit = wanted(value);
  if (!misfit) return;
  const found = describeValue(misfit.value);
  throw badInput({ code: "bad-argument", call, name: name + misfit.path, wanted: misfit.wanted, found }, name);
}
