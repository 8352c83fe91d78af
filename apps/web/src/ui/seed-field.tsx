import { freshSeed, parseSeed } from "@fairdraw/core/random";
import type { ReactElement } from "react";
import { Field } from "./field.tsx";

/**
 * The seed that was typed into a {@link SeedField}, or a fresh one if it was left empty.
 * @throws `InputError` if it is too long.
 */
export function seedFrom(text: string): string {
  return text.trim() === "" ? freshSeed() : parseSeed(text);
}

interface SeedFieldProps {
  value: string;
  onChange: (text: string) => void;
  error?: string;
}

/** Where a seed may be typed. Its errors have the field name `seed`. */
export function SeedField(props: SeedFieldProps): ReactElement {
  return (
    <Field
      label="Seed"
      hint="Any text. The same seed always gives the same draws. Leave it empty for a surprise."
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      {...props}
    />
  );
}
