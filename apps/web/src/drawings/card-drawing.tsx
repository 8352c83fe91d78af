import { range } from "@fairdraw/core/base";
import { type BingoRows, squaresOf, type Variant } from "@fairdraw/core/bingo/variants";
import type { RoomWords } from "@fairdraw/core/room-words";
import type { ReactElement, ReactNode } from "react";
import { classes, variables } from "@/browser/styling.ts";
import { columnColour } from "./ball-colour.ts";
import styles from "./bingo-card.module.css";
import { Face } from "./face.tsx";

interface Marks {
  /** Numbers that are daubed. */
  marked?: ReadonlySet<number>;
  /** Numbers of the winning shape. */
  winning?: ReadonlySet<number>;
  /** Numbers that a claim still lacks. */
  missing?: ReadonlySet<number>;
  /** Numbers that were called, and wait for their daub. */
  hinted?: ReadonlySet<number>;
  /** Makes each number a button. */
  onDaub?: (number: number) => void;
}

/** What a card shows. */
export interface BingoCardProps extends Marks {
  variant: Variant;
  rows: BingoRows;
  /** Its name for a screen reader. */
  label: string;
  /** Printed along the bottom, such as the card's id. */
  footer?: ReactNode;
}

type Worded = Pick<RoomWords, "say">;

function Square(props: Marks & Worded & { number: number; variant: Variant }): ReactElement {
  const { number, variant, say, marked, winning, missing, hinted, onDaub } = props;
  const isMarked = marked?.has(number) ?? false;
  const state =
    (winning?.has(number) && "winning") || (missing?.has(number) && "missing") || (hinted?.has(number) && "called");
  const className = classes(styles.square, isMarked && styles.marked, state && styles[state]);
  const note = state || (isMarked && !onDaub && "marked");
  const content = (
    <>
      {variant.showsText ? <Face face={variant.faceOf(number)} /> : number}
      {note && <span className="unseen">, {say("square-state", { state: note })}</span>}
    </>
  );
  if (!onDaub) return <span className={className}>{content}</span>;
  return (
    <button type="button" className={className} aria-pressed={isMarked} onClick={() => onDaub(number)}>
      {content}
    </button>
  );
}

/** A paper bingo card or ticket, as wide as its parent. It is handed its words, so a page without script can draw it. */
export function CardDrawing({ variant, rows, label, footer, say, ...marks }: BingoCardProps & Worded): ReactElement {
  const { grid, letters, colours, free, showsText } = variant;
  const headings = [...letters, ...colours.map((colour) => say("colour-name", { colour }))];
  const columns = range(0, grid.columns - 1);
  // A long card has upright squares, which are easier to hit.
  const squareShape = Math.max(0.8, grid.rows / grid.columns);
  const empty = (square: number): ReactElement =>
    squaresOf(free).includes(square) ? (
      <span className={classes(styles.square, styles.free)}>{say("free-square")}</span>
    ) : (
      <span className={classes(styles.square, styles.blank)} />
    );
  return (
    <div className={styles.holder}>
      <div
        className={classes(styles.card, showsText && styles.texts, colours.length > 0 && styles.coloured)}
        style={variables({ "--columns": grid.columns, "--square": squareShape })}
      >
        <table aria-label={label}>
          {headings.length > 0 && (
            <thead>
              <tr>
                {headings.map((heading, column) => (
                  <th key={heading} scope="col" style={{ background: columnColour(column, colours) }}>
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
          )}
          <tbody>
            {rows.map((row, place) => (
              <tr key={row.join()}>
                {columns.map((column) => (
                  <td key={column} style={variables({ "--colour": columnColour(column, colours) })}>
                    {row[column] === null ? (
                      empty(place * grid.columns + column)
                    ) : (
                      <Square number={row[column]} variant={variant} say={say} {...marks} />
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {footer && <div className={styles.footer}>{footer}</div>}
      </div>
    </div>
  );
}
