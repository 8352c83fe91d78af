import { type ComponentProps, type ReactElement, type ReactNode, useId } from "react";
import { classes } from "@/browser/styling.ts";
import styles from "./field.module.css";

interface Labels {
  label: string;
  /** Leaves the label to screen readers, where a picture says the same. */
  hidesLabel?: boolean;
  hint?: ReactNode;
  /** Shown beside the field, and announced. */
  error?: string | null;
  className?: string;
}

/** What ties a control to its label, hint and error. */
type ControlProps = Pick<ComponentProps<"input">, "id" | "className" | "aria-invalid" | "aria-describedby">;

/** A label, a hint and an error around any control, such as a `textarea`. */
export function Labelled(props: Labels & { children: (control: ControlProps) => ReactNode }): ReactElement {
  const { label, hidesLabel, hint, error, className, children } = props;
  const id = useId();
  return (
    <div className={classes(styles.field, className)}>
      <label htmlFor={id} className={hidesLabel ? "unseen" : undefined}>
        {label}
      </label>
      {children({
        id,
        className: styles.control,
        "aria-invalid": error ? true : undefined,
        "aria-describedby": classes(error && `${id}-error`, Boolean(hint) && `${id}-hint`) || undefined,
      })}
      {error && (
        <p id={`${id}-error`} className={styles.error} role="alert">
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}

interface FieldProps extends Labels, Omit<ComponentProps<"input">, "onChange"> {
  value: string;
  onChange?: (text: string) => void;
  /** A button on the same line as the input. */
  action?: ReactNode;
}

/** A line of text. Numbers are text too, with an `inputMode`, so that core reads them and explains a mistake. */
export function Field(props: FieldProps): ReactElement {
  const { label, hidesLabel, hint, error, className, onChange, action, ...input } = props;
  return (
    <Labelled label={label} hidesLabel={hidesLabel} hint={hint} error={error} className={className}>
      {(control) => (
        <div className={styles.line}>
          <input autoComplete="off" onChange={(event) => onChange?.(event.target.value)} {...control} {...input} />
          {action}
        </div>
      )}
    </Labelled>
  );
}

interface SelectProps<Value extends string> extends Labels {
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => void;
}

/** One choice out of a list. */
export function Select<Value extends string>(props: SelectProps<Value>): ReactElement {
  const { value, options, onChange, ...labels } = props;
  return (
    <Labelled {...labels}>
      {(control) => (
        <select value={value} onChange={(event) => onChange(event.target.value as Value)} {...control}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

interface CheckboxProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** A setting that is on or off. */
export function Checkbox({ label, checked, onChange }: CheckboxProps): ReactElement {
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}
