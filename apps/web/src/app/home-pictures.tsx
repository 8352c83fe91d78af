import { heatColour } from "@fairdraw/core/audit";
import { range } from "@fairdraw/core/base";
import { BALLS_75 } from "@fairdraw/core/bingo/variants";
import { ALL_CARDS } from "@fairdraw/core/poker/deck";
import { ENGLISH } from "@fairdraw/core/room-words";
import type { ReactElement } from "react";
import { Ball } from "@/drawings/ball.tsx";
import { CardDrawing } from "@/drawings/card-drawing.tsx";
import { Bill, Coin } from "@/drawings/money.tsx";
import { Picture, Placed } from "@/drawings/picture.tsx";
import { Pig } from "@/drawings/pig.tsx";
import { PlayingCard } from "@/drawings/playing-card.tsx";
import { Sack } from "@/drawings/sack.tsx";
import { Ticket } from "@/drawings/ticket.tsx";

const SAMPLE_CARD = [
  [7, 22, 41, 53, 68],
  [12, 27, 33, 48, 61],
  [3, 18, null, 59, 74],
  [15, 30, 44, 46, 65],
  [9, 16, 38, 57, 71],
];

/** A daubed card and two balls. */
export function BingoPicture(): ReactElement {
  return (
    <Picture>
      <Placed at={[37, 35, 45]} turn={-6}>
        <CardDrawing
          say={ENGLISH.say}
          variant={BALLS_75}
          rows={SAMPLE_CARD}
          label="A bingo card"
          marked={new Set([7, 27, 46, 71, 53, 15])}
        />
      </Placed>
      <Placed at={[78, 21, 19]} turn={14}>
        <Ball variant={BALLS_75} number={46} />
      </Placed>
      <Placed at={[74, 46, 29]} turn={-8}>
        <Ball variant={BALLS_75} number={27} />
      </Placed>
    </Picture>
  );
}

/** Three tickets, one on another. */
export function RafflePicture(): ReactElement {
  return (
    <Picture>
      <Placed at={[33, 22, 48]} turn={-14}>
        <Ticket colour="Pink" small="Pink" large="342" />
      </Placed>
      <Placed at={[70, 26, 48]} turn={12}>
        <Ticket colour="Yellow" small="Yellow" large="058" />
      </Placed>
      <Placed at={[48, 47, 58]} turn={-4}>
        <Ticket colour="Blue" small="Blue" large="171" />
      </Placed>
    </Picture>
  );
}

/** A fanned hand. */
export function CardsPicture(): ReactElement {
  return (
    <Picture>
      {[35, 38, 41, 46, 51].map((number, place) => (
        <Placed key={number} at={[24 + 13 * place, 32 + 1.7 * (place - 2) ** 2, 28]} turn={11 * (place - 2)}>
          <PlayingCard card={ALL_CARDS[number]} />
        </Placed>
      ))}
    </Picture>
  );
}

/** The pig and the sack, with their money. */
export function CoinsPicture(): ReactElement {
  return (
    <Picture>
      <Placed at={[77, 36, 38]} turn={5}>
        <Sack mark="$" />
      </Placed>
      <Placed at={[34, 42, 58]}>
        <Pig />
      </Placed>
      <Placed at={[31, 13, 13]} turn={-14}>
        <Coin cents={1} heads />
      </Placed>
      <Placed at={[71, 58, 15]} turn={-10}>
        <Coin cents={25} heads />
      </Placed>
      <Placed at={[87, 58, 12]} turn={12}>
        <Coin cents={10} />
      </Placed>
    </Picture>
  );
}

/** An open tin, with notes standing in it and coins beside. */
export function CashPicture(): ReactElement {
  return (
    <Picture>
      <Placed at={[36, 25, 38]} turn={-14}>
        <Bill cents={2000} heads />
      </Placed>
      <Placed at={[54, 27, 38]} turn={9}>
        <Bill cents={500} />
      </Placed>
      <Placed at={[45, 48, 64]}>
        <svg viewBox="0 0 128 60" aria-hidden="true">
          <rect x="4" y="4" width="120" height="54" rx="7" fill="var(--paper-red)" />
          <rect width="128" height="12" rx="5" fill="var(--column-1)" />
          <circle cx="64" cy="34" r="11" fill="var(--accent)" stroke="var(--accent-shade)" strokeWidth="2" />
          <path d="M64 31v9m0-10a1 1 0 1 0 .01 0" stroke="var(--paper-ink)" strokeWidth="4" strokeLinecap="round" />
        </svg>
      </Placed>
      <Placed at={[82, 54, 18]} turn={10}>
        <Coin cents={25} />
      </Placed>
    </Picture>
  );
}

const SQUARES = range(0, 7);

/** A band beside the diagonal, as swapping with any position leaves it. */
function scoreAt(row: number, column: number): number {
  return column < row ? 7.5 - 1.6 * (row - column) : 0.8 * (column - row) - 5.5;
}

/** A heat map under a magnifying glass. */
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
