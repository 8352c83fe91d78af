import type { LogPreview } from "@fairdraw/core/audit/log";
import { range } from "@fairdraw/core/base";
import type { ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import { Hint } from "@/ui/layout.tsx";
import styles from "./log-table.module.css";

const MOST_SHOWN = 100;

interface LogTableProps {
  preview: LogPreview;
  onChange: (columns: LogPreview["columns"]) => void;
}

/** The first rows of a log, with the columns of the draw lit. Each heading turns its column on or off. */
export function LogTable({ preview: { columns, rows }, onChange }: LogTableProps): ReactElement {
  const shown = columns.slice(0, MOST_SHOWN);
  const toggle = (index: number): void =>
    onChange(columns.map((column, i) => (i === index ? { ...column, isDrawn: !column.isDrawn } : column)));
  return (
    <>
      <div className={styles.box}>
        <table className={styles.table} aria-label="The first rows">
          <thead>
            <tr>
              {shown.map(({ name, heading, isDrawn }, i) => (
                <th key={name} scope="col" className={classes(isDrawn && styles.lit)}>
                  <label>
                    <input type="checkbox" checked={isDrawn} onChange={() => toggle(i)} />
                    <span className="unseen">Column</span> {i + 1} <b>{heading}</b>
                  </label>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {range(0, rows.length - 1).map((row) => (
              <tr key={row}>
                {shown.map(({ name, isDrawn }, i) => (
                  <td key={name} className={classes(isDrawn && styles.lit)}>
                    {rows[row][i]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Hint>
        The ticked columns are the draw. Tick or untick one to change that.
        {columns.length > MOST_SHOWN && ` These are the first ${MOST_SHOWN} columns.`}
      </Hint>
    </>
  );
}
