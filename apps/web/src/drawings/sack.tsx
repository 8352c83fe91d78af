import type { ReactElement } from "react";

/** A money bag with a letter or sign on it, as wide as its parent. It is a picture only. */
export function Sack({ mark, empty }: { mark: string; empty?: boolean }): ReactElement {
  return (
    <svg viewBox="0 0 120 130" strokeLinecap="round" strokeLinejoin="round" aria-hidden="true">
      <g transform={empty ? "translate(9 32) scale(.85 .75)" : undefined}>
        <path d="M46 36 33 9q9-7 17 0 10-9 20 0 8-7 17 0L74 36Z" fill="#cfa765" />
        <path d="M46 34C22 52 8 76 8 98q0 28 52 28t52-28c0-22-14-46-38-64Z" fill="#e8c88c" />
        <path d="M74 34c24 18 38 42 38 64q0 28-52 28c44-8 44-50 14-92Z" fill="#cfa765" />
        <path d="m52 16 3 14m13-14-3 14M49 44l-7 10" stroke="#a87e3c" strokeWidth="2.5" />
        <path d="M44 36h32q12 2 16 14M76 36q14-6 22 0" fill="none" stroke="var(--paper-red)" strokeWidth="6" />
        <text x="57" y="103" fontSize="48" fontWeight="800" textAnchor="middle" fill="#5a3a12">
          {mark}
        </text>
      </g>
    </svg>
  );
}
