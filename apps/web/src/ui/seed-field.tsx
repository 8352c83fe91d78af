import type { ReactElement } from "react";
import { Field } from "./field.tsx";

interface SeedFieldProps {
  value: string;
  onChange: (text: string) => void;
  error?: string;
}

/** Where a seed may be typed, for `seedOrFresh` to read. Its errors have the field name `seed`. */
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
