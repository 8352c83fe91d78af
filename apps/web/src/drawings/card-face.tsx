import { type Card, FACE_LABELS, isRed } from "@fairdraw/core/poker/deck";
import type { ReactElement } from "react";

/** Clubs, diamonds, hearts and spades, each about 20 wide around the origin. */
const SUIT_SHAPES = [
  "M0-10a4.6 4.6 0 0 1 3.6 7.5A4.6 4.6 0 1 1 1 4Q1.3 8 3.8 10H-3.8Q-1.3 8-1 4A4.6 4.6 0 1 1-3.6-2.5A4.6 4.6 0 0 1 0-10Z",
  "M0-10.5Q3.4-4.6 8 0Q3.4 4.6 0 10.5Q-3.4 4.6-8 0Q-3.4-4.6 0-10.5Z",
  "M0 9.5C-3 5-9.5 1-9.5-4.2A5 5 0 0 1 0-6A5 5 0 0 1 9.5-4.2C9.5 1 3 5 0 9.5Z",
  "M0-10.5C3-6 9-3 9 2A4.3 4.3 0 0 1 1 4.2Q1.3 8 3.8 10H-3.8Q-1.3 8-1 4.2A4.3 4.3 0 0 1-9 2C-9-3-3-6 0-10.5Z",
];

/** For the two to the ten: the heights, from the card's centre, of the pips down each side and down the middle. */
const PIP_LAYOUTS: { sides: number[]; middle: number[] }[] = [
  { sides: [], middle: [-39, 39] },
  { sides: [], middle: [-39, 0, 39] },
  { sides: [-39, 39], middle: [] },
  { sides: [-39, 39], middle: [0] },
  { sides: [-39, 0, 39], middle: [] },
  { sides: [-39, 0, 39], middle: [-20] },
  { sides: [-39, 0, 39], middle: [-20, 20] },
  { sides: [-39, -13, 13, 39], middle: [0] },
  { sides: [-39, -13, 13, 39], middle: [-26, 26] },
];

/** The jack's cap, the queen's tiara and the king's crown. */
const HEADWEAR = [
  "M-11-33q-3-11 9-11h7l9-6-2 8q2 4-1 9Z",
  "M-10-34l-3-10q5 5 7 2l6-8 6 8q2 3 7-2l-3 10Z",
  "M-10-34l-3-15 7 6 6-8 6 8 7-6-3 15Z",
];
const JACK = 9;
const QUEEN = 10;
const KING = 11;
const ACE = 12;

/** Squeezes the two digits of a ten into the corner. */
const NARROW = { textLength: 22, lengthAdjust: "spacingAndGlyphs" };

function Pip({ suit, x = 0, y = 0, scale }: { suit: number; x?: number; y?: number; scale: number }): ReactElement {
  return <path d={SUIT_SHAPES[suit]} transform={`translate(${x} ${y}) scale(${y > 0 ? -scale : scale})`} />;
}

function Courtier({ card: { face, suit } }: { card: Card }): ReactElement {
  return (
    <>
      <path d={face === QUEEN ? "M-10-35q-6 14-5 22h30q1-8-5-22Z" : "M-10-35l-2 14h24l-2-14Z"} fill="#6b4423" />
      <path d="M-24 0q0-15 17-17H7Q24-15 24 0Z" />
      <path d="M-11-16 0-3l11-13-4-1H-7Z" fill="var(--accent)" />
      <ellipse cy="-27" rx="8.5" ry="10.5" fill="#f8dcbc" />
      {face === KING && <path d="M-8.5-26q1 14 8.5 16 7.5-2 8.5-16Q4-21 0-23q-4 2-8.5-3Z" fill="#6b4423" />}
      <path d="M-3.5-29v1M3.5-29v1" stroke="var(--paper-ink)" strokeWidth="1.8" strokeLinecap="round" />
      {face !== KING && <path d="M-2.5-22.5q2.5 2 5 0" fill="none" stroke="var(--paper-red)" strokeWidth="1.2" />}
      <path d={HEADWEAR[face - JACK]} fill={face === JACK ? undefined : "var(--accent)"} stroke="currentColor" />
      <g fill="var(--paper)">
        <Pip suit={suit} x={-14} y={-6} scale={0.35} />
        <Pip suit={suit} x={14} y={-6} scale={0.35} />
      </g>
    </>
  );
}

function Pips({ card: { face, suit } }: { card: Card }): ReactElement[] {
  const { sides, middle } = PIP_LAYOUTS[face];
  const places = [...sides.flatMap((y) => [-14, 14].map((x) => [x, y])), ...middle.map((y) => [0, y])];
  return places.map(([x, y]) => <Pip key={`${x} ${y}`} suit={suit} x={x} y={y} scale={0.92} />);
}

/** What is printed on the face of a card. */
export function CardFace({ card }: { card: Card }): ReactElement {
  const isCourt = card.face >= JACK && card.face <= KING;
  const label = FACE_LABELS[card.face];
  return (
    <svg
      viewBox="-50 -70 100 140"
      color={isRed(card) ? "var(--paper-red)" : "var(--paper-ink)"}
      fill="currentColor"
      aria-hidden="true"
    >
      {isCourt && <rect x="-24" y="-54" width="48" height="108" rx="3" fill="var(--paper-shade)" />}
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <text x="-36" y="-46" fontSize="24" fontWeight="800" textAnchor="middle" {...(label[1] && NARROW)}>
            {label}
          </text>
          <Pip suit={card.suit} x={-36} y={-33} scale={0.75} />
          {isCourt && <Courtier card={card} />}
        </g>
      ))}
      {card.face < JACK && <Pips card={card} />}
      {card.face === ACE && <Pip suit={card.suit} scale={2.5} />}
    </svg>
  );
}
