import { playLink } from "@fairdraw/core/live";
import type { ReactElement, ReactNode } from "react";
import { classes } from "@/browser/styling.ts";
import { Stack } from "@/ui/layout.tsx";
import styles from "./door.module.css";

/** How the form for a code leads a player on. */
export const TO_PLAY = {
  verb: "Find the room",
  linkTo: (site: string, code: string): string => playLink(site, { code }),
};

/** The page around each step that comes before a player has cards. */
export function Door({ title = "Join a game", children }: { title?: string; children?: ReactNode }): ReactElement {
  return (
    <main className={classes("on-felt", styles.door)}>
      <Stack>
        <h1 dir="auto">{title}</h1>
        {children}
      </Stack>
    </main>
  );
}
