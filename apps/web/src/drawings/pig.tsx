import { range } from "@fairdraw/core/base";
import type { Piece } from "@fairdraw/core/money";
import type { ReactElement } from "react";
import { metalOf } from "./money.tsx";

const PINK = "#ffb1b8";
const DARK_PINK = "#e9838f";
const ACROSS = 6;
const MOST_SHOWN = 3 * ACROSS;

function Inside({ piece, place }: { piece: Piece; place: number }): ReactElement {
  const at = `translate(${58 + 18 * (place % ACROSS)} ${122 - 18 * Math.floor(place / ACROSS)})`;
  const [face, rim] = metalOf(piece.cents);
  return (
    <g transform={at} strokeWidth="1.5">
      {piece.kind === "coin" ? (
        <circle r="7.5" fill={face} stroke={rim} />
      ) : (
        <rect x="-9" y="-5" width="18" height="10" rx="1" transform="rotate(-35)" fill="#b5d6a4" stroke="#3d7a4f" />
      )}
    </g>
  );
}

/**
 * The piggy bank, as wide as its parent. It is a picture only.
 * Given `pieces`, it has a window that shows the last few of them.
 */
export function Pig({ pieces }: { pieces?: readonly Piece[] }): ReactElement {
  const shown = pieces?.slice(-MOST_SHOWN);
  return (
    <svg viewBox="0 0 240 190" strokeLinecap="round" strokeLinejoin="round" aria-hidden="true">
      <path d="M28 92C8 96 2 76 13 72s10 15-7 12" fill="none" stroke={DARK_PINK} strokeWidth="5" />
      <path d="M84 150v22M168 140v32" stroke={DARK_PINK} strokeWidth="24" />
      <path d="M170 50q6-22 24-26 6 18-2 40Z" fill={DARK_PINK} />
      <ellipse cx="118" cy="100" rx="94" ry="70" fill={PINK} />
      <path d="M30 124c22 58 150 62 178-4-40 46-136 46-178 4Z" fill={DARK_PINK} opacity=".45" />
      <path d="M62 150v25M146 160v15" stroke={PINK} strokeWidth="25" />
      <path d="M44 70q12-20 34-27" fill="none" stroke="#fff" strokeWidth="5" opacity=".55" />
      <path d="M146 46q0-24 18-34 14 16 12 44Z" fill={PINK} stroke={DARK_PINK} strokeWidth="3" />
      <rect x="198" y="82" width="34" height="42" rx="15" fill={DARK_PINK} />
      <path d="M214 99v8M223 99v8" stroke="#8f3a4b" strokeWidth="4.5" />
      <path d="M94 44q18-5 36-2" fill="none" stroke="#8f3a4b" strokeWidth="7" />
      <circle cx="183" cy="80" r="6" fill="var(--paper-ink)" />
      <circle cx="185" cy="78" r="2" fill="#fff" />
      <path d="M176 120q7 10 18 9" fill="none" stroke="#8f3a4b" strokeWidth="3" />
      {shown && (
        <>
          <rect x="45" y="72" width="116" height="64" rx="15" fill="var(--felt-deep)" stroke="#fff" strokeWidth="3" />
          {range(0, shown.length - 1).map((place) => (
            <Inside key={place} piece={shown[place]} place={place} />
          ))}
        </>
      )}
    </svg>
  );
}
