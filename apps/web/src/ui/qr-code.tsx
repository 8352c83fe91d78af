import { type ReactElement, useMemo } from "react";
import { type DrawnCode, drawCode } from "@/browser/draw-code.ts";
import { classes } from "@/browser/styling.ts";
import { Hint } from "./layout.tsx";
import styles from "./qr-code.module.css";

interface QrCodeProps {
  text: string;
  /** What it leads to, for those who cannot see it. */
  label: string;
  /** Sets the width, which is 14rem at most without it. */
  className?: string;
  /** The text's code, if a worker has drawn it already. */
  drawn?: DrawnCode | null;
}

/** A QR code, black on white in every theme, since some cameras read no other. */
export function QrCode({ text, label, className, drawn }: QrCodeProps): ReactElement {
  const code = useMemo(() => drawn ?? drawCode(text), [drawn, text]);
  if (code === null) return <Hint>This is too long for a QR code. Share the link instead.</Hint>;
  const { size, path } = code;
  return (
    <svg className={classes(styles.code, className)} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} fill="white" />
      <path d={path} fill="black" />
    </svg>
  );
}
