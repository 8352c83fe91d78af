import type { Branding } from "@fairdraw/core/bingo/evening";
import type { ReactElement } from "react";
import { useWords } from "@/language/words.tsx";
import styles from "./branding.module.css";

/** The evening's logo, as high as `--logo-size`. It lies on paper, for which most logos are drawn. */
export function Logo({ branding }: { branding?: Branding }): ReactElement | null {
  const { say } = useWords();
  return branding?.logo ? <img className={styles.logo} src={branding.logo} alt={say("logo")} /> : null;
}

/** The sponsor's line, cut off after `--sponsor-lines`. */
export function Sponsor({ branding }: { branding?: Branding }): ReactElement | null {
  if (!branding?.sponsor) return null;
  return (
    <p className={styles.sponsor} dir="auto">
      {branding.sponsor}
    </p>
  );
}
