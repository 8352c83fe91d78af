import type { Draft } from "@fairdraw/core/bingo/evening";
import type { ReactElement } from "react";
import { LanguageField } from "@/language/language-field.tsx";
import { useSpeech } from "@/speech/use-speech.ts";
import { Checkbox } from "@/ui/field.tsx";
import { Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";
import styles from "./setup.module.css";

/** The one choice that makes an evening a care home's. */
export function CareHomeField({ draft }: { draft: Draft }): ReactElement {
  const { edit } = useEvening();
  return (
    <Checkbox label="For a care home" value={Boolean(draft.careHome)} onChange={(careHome) => edit({ careHome })} />
  );
}

/** Who the evening is for: the room's language, and whether it is a care home. */
export function Audience({ draft }: { draft: Draft }): ReactElement {
  const { edit } = useEvening();
  const { problem } = useSpeech(draft);
  return (
    <>
      <div className={styles.audience}>
        <LanguageField value={draft.language} onChange={(language) => edit({ language })} />
        <CareHomeField draft={draft} />
      </div>
      {draft.careHome && <Hint>Large and clear on screen and paper, with each call said slowly, twice.</Hint>}
      {problem && <Notice tone="warning">{problem}</Notice>}
    </>
  );
}
