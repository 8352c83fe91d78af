import { type ReactElement, useRef, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Labelled } from "@/ui/field.tsx";
import { Row } from "@/ui/layout.tsx";

/** Browsers withhold the clipboard on a plain-http address, but most still copy a selection there. */
async function copyFrom(area: HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(area.value);
    return true;
  } catch {
    area.focus();
    area.setSelectionRange(0, area.value.length);
    return document.execCommand("copy");
  }
}

/** A message of many lines, with a button that copies all of it. */
export function CopyMessage({ message }: { message: string }): ReactElement {
  const area = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ message: string; isCopied: boolean } | null>(null);

  async function copy(): Promise<void> {
    setOutcome({ message, isCopied: await copyFrom(area.current as HTMLTextAreaElement) });
  }

  return (
    <>
      <Labelled label="Message for everyone">
        {(control) => <textarea ref={area} rows={8} value={message} readOnly {...control} />}
      </Labelled>
      <Row>
        <Button tone="primary" onClick={copy}>
          Copy the message
        </Button>
        <strong role="status">
          {outcome?.message === message &&
            (outcome.isCopied
              ? "Copied. Paste it into a chat or a mail."
              : "It is selected: copy it with Ctrl+C or a long press.")}
        </strong>
      </Row>
    </>
  );
}
