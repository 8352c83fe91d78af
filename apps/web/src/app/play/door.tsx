import { playLink } from "@fairdraw/core/live";
import type { ReactElement, ReactNode } from "react";
import { LanguageChoice } from "@/language/players-language.tsx";
import { useWords } from "@/language/words.tsx";
import { Stack } from "@/ui/layout.tsx";
import styles from "./door.module.css";

/** Where the form for a code leads a player. */
export function linkToPlay(site: string, code: string): string {
  return playLink(site, { code });
}

/** Each step that comes before a player has cards. */
export function Door({ title, children }: { title?: string; children: ReactNode }): ReactElement {
  const { say } = useWords();
  return (
    <main className={styles.door}>
      <Stack>
        <h1 dir="auto">{title ?? say("door-title")}</h1>
        {children}
        <LanguageChoice />
      </Stack>
    </main>
  );
}
