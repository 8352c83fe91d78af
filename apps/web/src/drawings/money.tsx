import type { ReactElement } from "react";
import styles from "./money.module.css";

interface MoneyProps {
  cents: number;
  /** Shows the portrait, with a small value. Otherwise the side with the large value is up. */
  heads?: boolean;
  /** What is stamped on it, if not the value in dollars or cents. */
  label?: string;
}

/** A head and shoulders in profile, about 50 high around the origin. */
const PORTRAIT = "M-19 25q2-9 11-11l1-6q-9-5-9-16 0-16 16-16 13 0 14 12v4l5 8-4 2v7q0 4-8 3v4q9 2 11 9Q0 33-19 25Z";

/** The face and rim colours of a coin: copper for the smallest, brass for the largest, and silver between. */
export function metalOf(cents: number): [face: string, rim: string] {
  if (cents < 5) return ["#eba877", "#a8602f"];
  return cents < 100 ? ["#e4e8ea", "#8b979e"] : ["#f5d572", "#b08a1e"];
}

/** A coin, as wide as `--coin-size`. It is a picture only: say its value and side in words nearby. */
export function Coin({ cents, heads, label = `${cents}¢` }: MoneyProps): ReactElement {
  const [face, rim] = metalOf(cents);
  return (
    <svg className={styles.coin} viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="50" fill={rim} />
      <circle r="47" fill="none" stroke={face} strokeWidth="4" strokeDasharray="2 2.922" />
      <circle r="42" fill={face} />
      <path d="M-34-10A35 35 0 0 1-8-34" fill="none" stroke="#fff" strokeWidth="3" strokeLinecap="round" opacity=".7" />
      {heads ? (
        <>
          <path d={PORTRAIT} transform="translate(0 -17) scale(.75)" fill="var(--paper-ink)" opacity=".75" />
          <text y="32" fontSize="30">
            {label}
          </text>
        </>
      ) : (
        <text dy=".34em" fontSize={label.length > 2 ? Math.min(35, 125 / label.length) : 40}>
          {label}
        </text>
      )}
    </svg>
  );
}

/** A bill, as wide as `--bill-width`. It is a picture only: say its value and side in words nearby. */
export function Bill({ cents, heads, label = `$${cents / 100}` }: MoneyProps): ReactElement {
  return (
    <svg className={styles.bill} viewBox="-80 -42 160 84" aria-hidden="true">
      <rect x="-80" y="-42" width="160" height="84" rx="4" fill={heads ? "#e6efd2" : "#b5d6a4"} />
      <path
        d="M-64-35H64a9 9 0 0 0 9 9v52a9 9 0 0 0-9 9H-64a9 9 0 0 0-9-9v-52a9 9 0 0 0 9-9Z"
        fill="none"
        stroke="#3d7a4f"
        strokeWidth="3"
      />
      {heads ? (
        <>
          <ellipse rx="25" ry="30" fill="#b5d6a4" stroke="#3d7a4f" strokeWidth="2" />
          <path d={PORTRAIT} transform="scale(.9)" fill="var(--paper-ink)" opacity=".8" />
          {[-48, 48].map((x) => (
            <text key={x} x={x} y="7" fontSize={label.length > 3 ? 16 : 21}>
              {label}
            </text>
          ))}
        </>
      ) : (
        <text dy=".34em" fontSize={Math.min(44, 215 / label.length)}>
          {label}
        </text>
      )}
    </svg>
  );
}
