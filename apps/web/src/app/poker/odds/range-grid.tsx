import { allCells, cellName, GRID_SIZE } from "@fairdraw/core/poker/ranges";
import { formatChance } from "@fairdraw/core/words";
import { type KeyboardEvent, type PointerEvent, type ReactElement, useRef, useState } from "react";
import { classes, variables } from "@/browser/styling.ts";
import styles from "./range-grid.module.css";

interface RangeGridProps {
  label: string;
  /** By cell: how much of it the range holds, from 0 to 1. */
  shares: readonly number[];
  /** By the name of a starting hand. */
  equities?: Record<string, number>;
  /** The weight that painting gives. */
  brush: number;
  onPaint: (cells: number[], weight: number) => void;
}

interface Point {
  row: number;
  column: number;
}

type Pointer = Pick<PointerEvent, "clientX" | "clientY">;

interface Stroke {
  cells: Set<number>;
  weight: number;
  /** Kept by the window and not by the grid, which a message may push down in the middle of a stroke. */
  at: Pointer;
}

const STEPS: Record<string, Point> = {
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
};

function cellAt({ row, column }: Point): number {
  const within = (place: number): number => Math.max(0, Math.min(GRID_SIZE - 1, Math.floor(place)));
  return GRID_SIZE * within(row) + within(column);
}

function pointOf({ clientX, clientY }: Pointer, { left, top, width, height }: DOMRect): Point {
  return { row: (GRID_SIZE * (clientY - top)) / height, column: (GRID_SIZE * (clientX - left)) / width };
}

/** A quick hand crosses several cells between two events. */
function cellsBetween(from: Point, to: Point): number[] {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const steps = Math.ceil(Math.max(Math.abs(down), Math.abs(across), 1));
  return Array.from({ length: steps }, (_, step) =>
    cellAt({ row: from.row + (down * (step + 1)) / steps, column: from.column + (across * (step + 1)) / steps }),
  );
}

/** The 169 starting hands, to paint by dragging. It is one stop for Tab: the arrows move, and with Shift they paint. */
export function RangeGrid({ label, shares, equities, brush, onPaint }: RangeGridProps): ReactElement {
  const [cursor, setCursor] = useState(0);
  const stroke = useRef<Stroke | null>(null);
  /** A stroke that starts on a cell that has the brush's weight rubs out. */
  const weightFrom = (cell: number): number => (shares[cell] === brush ? 0 : brush);

  function press(event: PointerEvent<HTMLElement>): void {
    if (event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const first = cellAt(pointOf(event, event.currentTarget.getBoundingClientRect()));
    stroke.current = { cells: new Set(), weight: weightFrom(first), at: event };
    drag(event);
  }

  function drag(event: PointerEvent<HTMLElement>): void {
    if (stroke.current === null || !event.isPrimary) return;
    const { cells, weight, at } = stroke.current;
    const painted = cells.size;
    const box = event.currentTarget.getBoundingClientRect();
    stroke.current.at = event;
    for (const cell of cellsBetween(pointOf(at, box), pointOf(event, box))) cells.add(cell);
    // The whole stroke is given each time, since two events can come before one render.
    if (cells.size > painted) onPaint([...cells], weight);
  }

  function lift(): void {
    stroke.current = null;
  }

  function move(event: KeyboardEvent<HTMLElement>): void {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const next = cellAt({ row: Math.floor(cursor / GRID_SIZE) + step.row, column: (cursor % GRID_SIZE) + step.column });
    event.currentTarget.querySelectorAll("button")[next].focus();
    if (event.shiftKey) onPaint([next], shares[cursor] > 0 ? brush : 0);
  }

  return (
    <div
      className={styles.grid}
      role="toolbar"
      aria-label={label}
      data-range-grid
      onKeyDown={move}
      onPointerDown={press}
      onPointerMove={drag}
      onLostPointerCapture={lift}
    >
      {allCells().map((cell) => {
        const [name, share] = [cellName(cell), shares[cell]];
        const equity = share > 0 ? equities?.[name] : undefined;
        return (
          <button
            key={cell}
            type="button"
            className={classes(equity !== undefined && styles.heat)}
            style={variables({ "--share": share, "--equity": equity ?? 0 })}
            tabIndex={cell === cursor ? 0 : -1}
            aria-pressed={share > 0 && share < 1 ? "mixed" : share > 0}
            title={equity === undefined ? undefined : `Equity ${formatChance(equity)}`}
            onFocus={() => setCursor(cell)}
            // A pointer has painted already, on its way down.
            onClick={({ detail }) => detail === 0 && onPaint([cell], weightFrom(cell))}
          >
            {name} {equity !== undefined && <small>{Math.round(100 * equity)}</small>}
          </button>
        );
      })}
    </div>
  );
}
