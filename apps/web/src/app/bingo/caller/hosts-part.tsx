import { tellsOfSeals } from "@fairdraw/core/bingo/evening";
import { say } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { Hint, Row } from "@/ui/layout.tsx";
import { LineForm } from "@/ui/line-form.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { useProofLink, whyNoScan } from "../room/proof.tsx";
import styles from "./caller.module.css";
import { RecordButton } from "./record-download.tsx";

/** The record is offered where phones cannot follow the link, and when the evening ends. */
function ProofAndRecord({ offersProof }: { offersProof: boolean }): ReactElement | null {
  const { view, raffles } = useEvening();
  const link = useProofLink(view);
  const proof = offersProof ? link : null;
  const offersRecord = view.over || (proof && whyNoScan(proof));
  if (!offersRecord && !proof) return null;
  const hasNames = raffles.some(({ host }) => host.snapshot().draft.names.trim() !== "");
  return (
    <Row className={styles.word} lang="en">
      {offersRecord && <RecordButton />}
      {proof && (
        <a href={proof} target="_blank" rel="noopener">
          Check this draw now
        </a>
      )}
      {offersRecord && hasNames && <Hint>{say({ code: "file-holds-names" })}</Hint>}
      {view.over && <Hint>Keep a copy: a browser may clear this evening.</Hint>}
    </Row>
  );
}

/** What only the host's screen adds to the room's: the lucky word before a game, and the proof and record after it. */
export function HostsPart({ asksWord, onAsk }: { asksWord: boolean; onAsk: () => void }): ReactElement | null {
  const { view, typedWord, dispatch, press } = useEvening();
  const tells = tellsOfSeals(view, asksWord);
  if (view.game.over) return <ProofAndRecord offersProof={tells} />;
  if (!view.game.can.word) return null;
  if (!asksWord) {
    return (
      <Row className={styles.word} lang="en">
        {tells && <Button onClick={onAsk}>Ask for a lucky word</Button>}
        {view.game.number === 1 && (
          <Button onClick={() => press({ type: "scene", scene: "welcome" })}>Show the welcome</Button>
        )}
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
