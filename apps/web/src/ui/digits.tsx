import { range } from "@fairdraw/core/base";
import type { ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import styles from "./digits.module.css";

/** A seal or a fresh seed in groups of eight, to be read and compared. It copies without spaces. */
export function Digits({ text, isSeal }: { text: string; isSeal?: boolean }): ReactElement {
  if (!/^[0-9a-f]{64}$/.test(text)) return <span className={styles.typed}>{text}</span>;
  return (
    <span className={classes(styles.digits, isSeal && styles.seal)} translate="no">
      {range(0, 7).map((group) => (
        <span key={group}>{text.slice(8 * group, 8 * group + 8)}</span>
      ))}
    </span>
  );
}
