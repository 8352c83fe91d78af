import { letterOf, type Variant } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { classes, variables } from "@/browser/styling.ts";
import styles from "./ball.module.css";
import { columnColour } from "./ball-colour.ts";

interface BallProps {
  /** `null` leaves an empty place for a ball. */
  number: number | null;
  variant: Variant;
  /** Rolls in when it first appears. Give it the number as its `key`. */
  rolling?: boolean;
}

/** A bingo ball, as wide as `--ball-size`. */
export function Ball({ number, variant, rolling }: BallProps): ReactElement {
  if (number === null) return <span className={styles.place} aria-hidden="true" />;
  const letter = letterOf(number, variant);
  const row = variant.board.findIndex((balls) => balls.includes(number));
  return (
    <span
      className={classes(styles.ball, rolling && styles.rolling)}
      style={variables({ "--colour": columnColour(row, variant.colours) })}
      role="img"
      aria-label={variant.nameOf(number)}
    >
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="38.5" fill="none" stroke="var(--paper)" strokeWidth="1.5" />
        <circle cx="50" cy="50" r="34" fill="var(--paper)" />
        {letter && (
          <text x="50" y="37" fontSize="19">
            {letter}
          </text>
        )}
        <text x="50" y={letter ? 70 : 65} fontSize={letter ? 39 : 44}>
          {number}
        </text>
      </svg>
    </span>
  );
}
