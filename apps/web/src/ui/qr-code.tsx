import { type ReactElement, useMemo } from "react";
import { encode } from "uqr";
import { classes } from "@/lib/styling.ts";
import { Hint } from "./layout.tsx";
import styles from "./qr-code.module.css";

/** What the largest code holds at the lowest level of error correction. */
const MOST_BYTES = 2953;
/** The blank margin that the standard asks for, in squares. */
const QUIET_ZONE = 4;

interface QrCodeProps {
  text: string;
  /** What it leads to, for those who cannot see it. */
  label: string;
  /** Sets the width, which is 14rem at most without it. */
  className?: string;
}

function draw(text: string): { size: number; path: string } | null {
  if (new TextEncoder().encode(text).length > MOST_BYTES) return null;
  const { size, data } = encode(text, { border: QUIET_ZONE, boostEcc: true });
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map(
      ({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`,
    ),
  );
  return { size, path: runs.join("") };
}

/** A QR code, black on white in every theme, since some cameras read no other. */
export function QrCode({ text, label, className }: QrCodeProps): ReactElement {
  const code = useMemo(() => draw(text), [text]);
  if (code === null) return <Hint>This is too long for a QR code. Share the link instead.</Hint>;
  const { size, path } = code;
  return (
    <svg className={classes(styles.code, className)} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} fill="white" />
      <path d={path} fill="black" />
    </svg>
  );
}
