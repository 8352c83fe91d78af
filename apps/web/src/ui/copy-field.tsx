import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { Button } from "./button.tsx";
import { Field } from "./field.tsx";

/** Text to take away, such as a link, with a button that copies it. */
export function CopyField({ label, text, hint }: { label: string; text: string; hint?: ReactNode }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; message: string } | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, message: "Copied. " });
    } catch {
      // Browsers withhold the clipboard on a plain-http address.
      input.current?.focus();
      setOutcome({ text, message: "It is selected: copy it with Ctrl+C or a long press. " });
    }
  }

  return (
    <Field
      ref={input}
      label={label}
      value={text}
      readOnly
      onFocus={(event) => event.target.select()}
      action={<Button onClick={copy}>Copy</Button>}
      hint={
        <>
          <strong aria-live="polite">{outcome?.text === text && outcome.message}</strong>
          {hint}
        </>
      }
    />
  );
}
