import { type ReactElement, useId } from "react";
import styles from "./choice.module.css";

interface ChoiceProps<Value> {
  label: string;
  showsLabel?: boolean;
  /** `null` until one is chosen. */
  value: Value;
  options: readonly { value: NonNullable<Value>; title: string; note: string }[];
  onChange: (value: NonNullable<Value>) => void;
}

/** One of a few ways to play, each with a line that explains it. */
export function Choice<Value>({ label, showsLabel, value, options, onChange }: ChoiceProps<Value>): ReactElement {
  const name = useId();
  return (
    <fieldset className={styles.choice}>
      <legend className={showsLabel ? undefined : "unseen"}>{label}</legend>
      {options.map((option) => (
        <label key={option.title}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          <span>
            <b>{option.title}</b> <small>{option.note}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
