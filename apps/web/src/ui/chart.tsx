import type * as PlotLibrary from "@observablehq/plot";
import { type ReactElement, useEffect, useRef, useState } from "react";
import styles from "./chart.module.css";
import { DataTable, type TableData } from "./data-table.tsx";
import { Folded } from "./folded.tsx";
import { Notice } from "./notice.tsx";

/** Observable Plot, as a chart is handed it. Importing it anywhere else would put it in the page's first load. */
export type Plot = typeof PlotLibrary;

interface ChartProps {
  /** What the picture shows, for those who cannot see it. */
  label: string;
  /** The one line that a reader should take away. */
  reading: string;
  /** The scales and marks. Colour them with `var(--series-0)` and so on, and label them directly. */
  plot: (Plot: Plot, width: number) => PlotLibrary.PlotOptions;
  table: TableData;
  height?: number;
}

/** A chart that fits its width, with a reading above and the figures folded away below. */
export function Chart({ label, reading, plot, table, height = 300 }: ChartProps): ReactElement {
  const canvas = useRef<HTMLDivElement>(null);
  const [library, setLibrary] = useState<Plot | "missing" | null>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    import("@observablehq/plot").then(setLibrary, () => setLibrary("missing"));
    const observer = new ResizeObserver(([entry]) => setWidth(entry.contentRect.width));
    observer.observe(canvas.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (library === null || library === "missing" || width === 0) return;
    canvas.current?.replaceChildren(library.plot({ width, height, ...plot(library, width) }));
  }, [library, width, height, plot]);

  return (
    <figure className={styles.chart}>
      <figcaption>{reading}</figcaption>
      {library === "missing" && <Notice tone="warning">The chart could not be loaded. Its figures are below.</Notice>}
      <div role="img" aria-label={label} hidden={library === "missing"}>
        <div ref={canvas} className={styles.canvas} style={{ minHeight: height }} aria-hidden="true" />
      </div>
      <Folded title="The figures as a table">{() => <DataTable label={label} {...table} />}</Folded>
    </figure>
  );
}
