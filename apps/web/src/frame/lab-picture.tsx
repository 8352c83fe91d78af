import { heatColour } from "@fairdraw/core/audit";
import { range } from "@fairdraw/core/base";
import { ALL_CARDS } from "@fairdraw/core/poker/deck";
import type { ReactElement } from "react";
import { PlayingCard } from "@/drawings/playing-card.tsx";
import { Picture, Placed } from "./pictures.tsx";

const SQUARES = range(0, 7);

/** A band beside the diagonal, as swapping with any position leaves it. */
function scoreAt(row: number, column: number): number {
  return column < row ? 7.5 - 1.6 * (row - column) : 0.8 * (column - row) - 5.5;
}

/** The lab's tile: a heat map under a magnifying glass. */
export function LabPicture(): ReactElement {
  return (
    <Picture>
      <Placed at={[24, 36, 25]} turn={-14}>
        <PlayingCard card={ALL_CARDS[51]} />
      </Placed>
      <Placed at={[53, 34, 48]} turn={4}>
        <svg viewBox="-0.5 -0.5 9 9" aria-hidden="true">
          <rect x="-0.5" y="-0.5" width="9" height="9" rx="0.6" fill="var(--paper)" />
          {SQUARES.flatMap((y) =>
            SQUARES.map((x) => (
              <rect
                key={`${x} ${y}`}
                x={x + 0.05}
                y={y + 0.05}
                width="0.9"
                height="0.9"
                rx="0.12"
                fill={heatColour(scoreAt(y, x))}
              />
            )),
          )}
        </svg>
      </Placed>
      <Placed at={[74, 47, 36]} turn={-6}>
        <svg viewBox="0 0 36 36" aria-hidden="true">
          <path d="m23 23 10 10" stroke="var(--accent-shade)" strokeWidth="5" strokeLinecap="round" />
          <circle cx="14" cy="14" r="12" fill="#fff" fillOpacity="0.25" stroke="var(--accent)" strokeWidth="3" />
        </svg>
      </Placed>
    </Picture>
  );
}
