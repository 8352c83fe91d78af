import { range } from "@fairdraw/core/base";
import { formatBall, LETTERS } from "@fairdraw/core/bingo/cards";
import type { BallCount } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { classes, variables } from "@/browser/styling.ts";
import { ballsPerRow, columnColour } from "./ball-colour.ts";
import styles from "./flashboard.module.css";

interface FlashboardProps {
  /** In the order of calling. The last one is ringed. */
  called: readonly number[];
  balls?: BallCount;
  /** Takes its parent's whole height, which must be definite, and sizes the numbers to suit. */
  fill?: boolean;
}

/** Every number of the game, with the called ones lit. */
export function Flashboard({ called, balls = 75, fill }: FlashboardProps): ReactElement {
  const lit = new Set(called);
  const perRow = ballsPerRow(balls);
  const inWords = called.toSorted((a, b) => a - b).map((ball) => formatBall(ball, balls));
  return (
    <div
      className={classes(styles.board, fill && styles.fill)}
      role="img"
      aria-label={`Flashboard. Called: ${inWords.join(", ") || "none yet"}.`}
    >
      <div className={classes(styles.rows, balls === 75 ? styles.lettered : styles.ninety)}>
        {range(0, balls / perRow - 1).map((row) => (
          <div key={row} className={styles.row} style={variables({ "--colour": columnColour(row) })}>
            {balls === 75 && <span className={styles.letter}>{LETTERS[row]}</span>}
            {range(row * perRow + 1, (row + 1) * perRow).map((ball) => (
              <span
                key={ball}
                className={classes(styles.lamp, lit.has(ball) && styles.lit, ball === called.at(-1) && styles.latest)}
              >
                {ball}
              </span>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
