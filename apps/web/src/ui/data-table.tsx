import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import styles from "./data-table.module.css";

/** A table's content. The first cell of each row heads it, and no two rows have the same. */
export interface TableData {
  columns: readonly string[];
  rows: readonly (readonly [string | number, ...ReactNode[]])[];
}

/** A table of figures. One that is too long or wide scrolls by itself, by keyboard too. */
export function DataTable({ label, columns, rows }: TableData & { label: string }): ReactElement {
  const box = useRef<HTMLElement>(null);
  const [scrolls, setScrolls] = useState(false);

  useEffect(() => {
    const element = box.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      setScrolls(element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth);
    });
    for (const watched of [element, ...element.children]) observer.observe(watched);
    return () => observer.disconnect();
  }, []);

  return (
    <section ref={box} className={styles.box} aria-label={label} tabIndex={scrolls ? 0 : undefined}>
      <table className={styles.table}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells]) => (
            <tr key={heading}>
              <th scope="row">{heading}</th>
              {columns.slice(1).map((column, place) => (
                <td key={column}>{cells[place]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
