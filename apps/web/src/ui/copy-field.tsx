import { type ReactElement, type ReactNode, type RefObject, useRef, useState } from "react";
import { Button } from "./button.tsx";
import { Field, Labelled } from "./field.tsx";
import { Row } from "./layout.tsx";

/** Browsers withhold the clipboard on a plain-http address, but most still copy a selection there. */
async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

interface Copying {
  /** For the field that holds the text. */
  ref: RefObject<(HTMLInputElement & HTMLTextAreaElement) | null>;
  copy: () => void;
  /** How it went, until the text changes. */
  news: string;
}

function useCopying(text: string, success: string): Copying {
  const ref: Copying["ref"] = useRef(null);
  const [outcome, setOutcome] = useState({ text, news: "" });

  async function copy(): Promise<void> {
    const isCopied = ref.current && (await copyFrom(ref.current));
    setOutcome({ text, news: isCopied ? success : "It is selected: copy it with Ctrl+C or a long press. " });
  }

  return { ref, copy, news: outcome.text === text ? outcome.news : "" };
}

/** Text to take away, such as a link, with a button that copies it. */
export function CopyField({ label, text, hint }: { label: string; text: string; hint?: ReactNode }): ReactElement {
  const { ref, copy, news } = useCopying(text, "Copied. ");
  return (
    <Field
      ref={ref}
      label={label}
      value={text}
      readOnly
      onFocus={(event) => event.target.select()}
      action={<Button onClick={copy}>Copy</Button>}
      hint={
        <>
          <strong aria-live="polite">{news}</strong>
          {hint}
        </>
      }
    />
  );
}

/** A message of many lines, with a button that copies all of it. */
export function CopyMessage({ message }: { message: string }): ReactElement {
  const { ref, copy, news } = useCopying(message, "Copied. Paste it into a chat or a mail.");
  return (
    <>
      <Labelled label="Message for everyone">
        {(control) => <textarea ref={ref} rows={8} value={message} readOnly {...control} />}
      </Labelled>
      <Row>
        <Button tone="primary" onClick={copy}>
          Copy the message
        </Button>
        <strong role="status">{news}</strong>
      </Row>
    </>
  );
}
