import { describeHeatMap, HEAT_SCALE, type HeatMap, heatColour, ticksOf } from "@fairdraw/core/audit";
import { type ReactElement, useEffect, useRef } from "react";
import { variables } from "@/browser/styling.ts";
import styles from "./heat-map-view.module.css";

function Ticks({ labels, className }: { labels: readonly string[]; className: string }): ReactElement {
  // Every other one, so that they fit a phone.
  const ticks = ticksOf(labels).filter((_, i, all) => all.length < 4 || i % 2 === 0);
  return (
    <div className={className}>
      {ticks.map((index) => (
        <span key={index} style={variables({ "--at": `${(100 * (index + 0.5)) / labels.length}%` })}>
          {labels[index]}
        </span>
      ))}
    </div>
  );
}

/** A heat map, one pixel a square, stretched to its box. A note lies over a map that is still empty. */
export function HeatMapView({ map, note }: { map: HeatMap; note?: string }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    for (const [y, row] of map.scores.entries()) {
      for (const [x, score] of row.entries()) {
        context.fillStyle = heatColour(score);
        context.fillRect(x, y, 1, 1);
      }
    }
  }, [map]);

  return (
    <div className={styles.map} role="img" aria-label={note ?? describeHeatMap(map)}>
      <b className={styles.columnTitle}>{map.columnTitle}</b>
      <Ticks labels={map.columns} className={styles.columns} />
      <b className={styles.rowTitle}>{map.rowTitle}</b>
      <Ticks labels={map.rows} className={styles.rows} />
      <canvas ref={canvas} width={map.columns.length} height={map.rows.length} />
      {note && <span className={styles.note}>{note}</span>}
    </div>
  );
}

/** What the colours of a heat map mean. */
export function HeatKey(): ReactElement {
  return (
    <p className={styles.key}>
      too seldom <span style={{ background: `linear-gradient(90deg, ${HEAT_SCALE.join(", ")})` }} /> too often
    </p>
  );
}
