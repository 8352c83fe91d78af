import { range } from "@fairdraw/core/base";
import type { Pattern } from "@fairdraw/core/bingo/cards";
import { type Layout, type Shape, squaresOf } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import styles from "./pattern-picture.module.css";

/** A few of a pattern's shapes, far apart in its list so that they differ. */
export function examplesOf({ shapes }: Pattern, most: number): Shape[] {
  const count = Math.min(most, shapes.length);
  return range(0, count - 1).map((place) => shapes[Math.floor((place * (shapes.length - 1)) / (count - 1 || 1))]);
}

interface PatternPictureProps {
  pattern: Pattern;
  variant: Layout;
  /** Its first, by default. */
  shape?: Shape;
}

/** A small card with one of a pattern's shapes daubed. Its title must stand beside it in words. */
export function PatternPicture({ pattern, variant, shape }: PatternPictureProps): ReactElement {
  const { rows, columns } = variant.grid;
  const daubed = new Set(squaresOf(shape ?? pattern.shapes[0]));
  const free = squaresOf(variant.free);
  return (
    <svg className={styles.picture} viewBox={`0 0 ${10 * columns + 4} ${10 * rows + 4}`} aria-hidden="true">
      <rect width="100%" height="100%" rx="4" />
      {range(0, rows * columns - 1).map((square) => (
        <circle
          key={square}
          className={daubed.has(square) ? styles.daubed : undefined}
          cx={7 + 10 * (square % columns)}
          cy={7 + 10 * Math.floor(square / columns)}
          r={daubed.has(square) ? 4.4 : free.includes(square) ? 3 : 1.6}
        />
      ))}
    </svg>
  );
}
