import { attempt, type InputError } from "@fairdraw/core/base";
import { type ReactElement, type ReactNode, type SubmitEvent, useState } from "react";
import { flushSync } from "react-dom";
import { classes } from "@/browser/styling.ts";
import { RefusalContext } from "./field.tsx";
import styles from "./layout.module.css";
import { Notice } from "./notice.tsx";

interface FormProps {
  /** Reads the fields with core's parsers and acts on them. It may throw an `InputError`. */
  onSubmit: () => void;
  /** Words a refusal, where its own English will not do. */
  explain?: (error: InputError) => string;
  children: ReactNode;
  className?: string;
}

/** Puts the cursor in the first field that has a mistake, and opens every fold that it lies in. */
export function showMistakeIn(fields: HTMLElement | null): void {
  for (const fold of fields?.querySelectorAll("details:has([aria-invalid])") ?? []) fold.setAttribute("open", "");
  fields?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
}

/**
 * A form that shows a refusal beside the field of its name, unfolds that field and puts the cursor in it. One that
 * names no field here is shown at the end.
 */
export function Form({ onSubmit, explain = (error) => error.message, children, className }: FormProps): ReactElement {
  const [refused, setRefused] = useState<{ error: InputError; hasField: boolean } | null>(null);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const outcome = attempt(onSubmit);
    const error = outcome.ok ? null : outcome.error;
    flushSync(() => setRefused(error && { error, hasField: form.elements.namedItem(error.field ?? "") !== null }));
    showMistakeIn(form);
  }

  const refusal = refused && { field: refused.error.field, message: explain(refused.error) };
  return (
    <form className={classes(styles.stack, className)} onSubmit={submit} noValidate>
      <RefusalContext value={refusal}>{children}</RefusalContext>
      {refused && !refused.hasField && <Notice tone="error">{refusal?.message}</Notice>}
    </form>
  );
}
