import type { CSSProperties } from "react";

/** Joins class names, leaving out those whose condition failed. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** Custom properties for a `style` attribute, which React's types do not know. */
export function variables(values: Record<`--${string}`, string | number | undefined>): CSSProperties {
  return values as CSSProperties;
}
