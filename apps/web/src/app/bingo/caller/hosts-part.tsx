import { isOwnMachine } from "@fairdraw/core/base";
import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { Row } from "@/ui/layout.tsx";
import { LineForm } from "@/ui/line-form.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { useProofLink } from "../room/proof.tsx";
import styles from "./caller.module.css";
import { RecordButton } from "./record-download.tsx";

/** What only the host's screen adds to the room's before a game, and to the proof after it. */
export function HostsPart({ asksWord, onAsk }: { asksWord: boolean; onAsk: () => void }): ReactElement | null {
  const { view, typedWord, dispatch, press } = useEvening();
  const proof = useProofLink(view);
  if (proof) {
    return (
      <Row className={styles.word}>
        {isOwnMachine(proof) && <RecordButton />}
        <a href={proof} target="_blank" rel="noopener">
          Check this draw now
        </a>
      </Row>
    );
  }
  if (!view.game.can.word) return null;
  if (!asksWord) {
    return (
      <Row className={styles.word}>
        <Button onClick={onAsk}>Ask for a lucky word</Button>
      </Row>
    );
  }
  return (
    <LineForm
      autoFocus
      className={styles.word}
      name="word"
      label="A lucky word from the room (optional)"
      verb="Use this word"
      autoCapitalize="none"
      initial={typedWord}
      onFocus={() => press({ type: "auto", on: false })}
      onChange={(text) => press({ type: "type-word", text })}
      onEnter={(word) => dispatch({ type: "word", word })}
    />
  );
}
