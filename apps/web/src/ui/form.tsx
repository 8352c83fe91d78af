import { attempt, type InputError } from "@fairdraw/core/base";
import { type ReactElement, type ReactNode, type SubmitEvent, useState } from "react";
import { flushSync } from "react-dom";
import { classes } from "@/browser/styling.ts";
import styles from "./layout.module.css";
import { Notice } from "./notice.tsx";

interface FormProps {
  /** Reads the fields with core's parsers and acts on them. It may throw an `InputError`. */
  onSubmit: () => void;
  /** Draws the fields. `errorFor` gives the message, if any, of an `InputError` with that `field`. */
  children: (errorFor: (field: string) => string | undefined) => ReactNode;
  className?: string;
}

/** A form that shows a refusal beside its field, unfolds that field and puts the cursor in it. */
export function Form({ onSubmit, children, className }: FormProps): ReactElement {
  const [error, setError] = useState<InputError | null>(null);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const outcome = attempt(onSubmit);
    flushSync(() => setError(outcome.ok ? null : outcome.error));
    const wrong = form.querySelector<HTMLElement>("[aria-invalid]");
    wrong?.closest("details")?.setAttribute("open", "");
    wrong?.focus();
  }

  let isBesideField = false;
  const fields = children((field) => {
    if (error?.field !== field) return undefined;
    isBesideField = true;
    return error.message;
  });

  return (
    <form className={classes(styles.stack, className)} onSubmit={submit} noValidate>
      {fields}
      {error && !isBesideField && <Notice tone="error">{error.message}</Notice>}
    </form>
  );
}
