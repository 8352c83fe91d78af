import { type ComponentProps, createContext, type ReactElement, type ReactNode, use, useId } from "react";
import { classes } from "@/browser/styling.ts";
import styles from "./field.module.css";

/** Why some input was refused, and which field is the cause. An `InputError` is one. */
export interface Refusal {
  message: string;
  field?: string;
}

/** The refusal that the field of its name shows. A `Form` gives its own. */
export const RefusalContext = createContext<Refusal | null | undefined>(null);

interface Bound<Value> {
  name: string;
  value: Value;
  onChange: (value: Value) => void;
}

/**
 * Ties controls to the keys of an object.
 * @example
 * const bind = bindFields(draft, edit);
 * <Field label="Title" {...bind("title")} />;
 */
export function bindFields<Values>(
  values: Values,
  change: (changes: Partial<NoInfer<Values>>) => void,
): <Name extends keyof Values & string>(name: Name) => Bound<Values[Name]> {
  return (name) => {
    function onChange(value: Values[typeof name]): void {
      const changes: Partial<Values> = {};
      changes[name] = value;
      change(changes);
    }
    return { name, value: values[name], onChange };
  };
}

interface Labels {
  label: string;
  /** Leaves the label to screen readers, where a picture says the same. */
  hidesLabel?: boolean;
  /** The field that core's refusals name. */
  name?: string;
  hint?: ReactNode;
  /** Shown beside the field, and announced. Without it, that is the refusal that names the field. */
  error?: string | null;
  className?: string;
}

/** What ties a control to its label, hint and error. */
type ControlProps = Pick<ComponentProps<"input">, "id" | "name" | "className" | "aria-invalid" | "aria-describedby">;

/** A label, a hint and an error around any control, such as a `textarea`. */
export function Labelled(props: Labels & { children: (control: ControlProps) => ReactNode }): ReactElement {
  const { label, hidesLabel, name, hint, className, children } = props;
  const id = useId();
  const refusal = use(RefusalContext);
  const error = props.error ?? (name && refusal?.field === name && refusal.message);
  return (
    <div className={classes(styles.field, className)}>
      <label htmlFor={id} className={hidesLabel ? "unseen" : undefined}>
        {label}
      </label>
      {children({
        id,
        name,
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
  const { label, hidesLabel, name, hint, error, className, onChange, action, ...input } = props;

  return (
    <Labelled {...{ label, hidesLabel, name, hint, error, className }}>
      {(control) => (
        <div className={styles.line}>
          <input autoComplete="off" onChange={(event) => onChange?.(event.target.value)} {...control} {...input} />
          {action}
        </div>
      )}
    </Labelled>
  );
}

interface SelectProps<Value> extends Labels {
  value: Value;
  /** Those of one `group` stand together, under it as a heading. */
  options: readonly { value: Value; label: string; group?: string }[];
  onChange: (value: Value) => void;
}

/** One choice out of a list. */
export function Select<Value extends string | number>(props: SelectProps<Value>): ReactElement {
  const { value, options, onChange, ...labels } = props;
  const groups = [...new Set(options.map(({ group }) => group))];
  // A label that comes from `Intl` may differ between the server and the browser.
  const optionsOf = (group?: string): ReactElement[] =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.value} value={option.value} suppressHydrationWarning>
          {option.label}
        </option>
      ));
  return (
    <Labelled {...labels}>
      {(control) => (
        <select value={value} onChange={({ target }) => onChange(options[target.selectedIndex].value)} {...control}>
          {groups.map((group) =>
            group ? (
              <optgroup key={group} label={group}>
                {optionsOf(group)}
              </optgroup>
            ) : (
              optionsOf()
            ),
          )}
        </select>
      )}
    </Labelled>
  );
}

/** A setting that is on or off. */
export function Checkbox({ label, value, onChange }: Omit<Bound<boolean>, "name"> & { label: string }): ReactElement {
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}
