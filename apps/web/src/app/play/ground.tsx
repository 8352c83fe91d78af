import type { Audience } from "@fairdraw/core/languages";
import type { ReactElement, ReactNode } from "react";
import { classes } from "@/browser/styling.ts";
import { InPlayersLanguage } from "@/language/players-language.tsx";
import styles from "./door.module.css";

/** The green ground under all of a phone's screens, which gives them the player's language and the evening's look. */
export function Ground({ evening, children }: { evening: Audience; children: ReactNode }): ReactElement {
  return (
    <div className={classes("on-felt", styles.ground, evening.careHome && "care-home on-a-phone")}>
      <InPlayersLanguage evening={evening.language} title="door-title">
        {children}
      </InPlayersLanguage>
    </div>
  );
}
