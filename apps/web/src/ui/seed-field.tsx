import type { ComponentProps, ReactElement } from "react";
import { Field } from "./field.tsx";

/** Where a seed may be typed, for `seedOrFresh` to read. */
export function SeedField(props: Omit<ComponentProps<typeof Field>, "label">): ReactElement {
  return (
    <Field
      name="seed"
      label="Seed"
      hint="Any text. The same seed always gives the same draws. Leave it empty for a surprise."
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      {...props}
    />
  );
}
