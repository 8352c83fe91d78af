import { isOwnMachine } from "@fairdraw/core/base";
import type { ReactElement } from "react";
import { LineForm } from "@/ui/line-form.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { useProofLink } from "../room/proof.tsx";
import styles from "./caller.module.css";

/** What only the host's screen adds to the seal before a game, and to the proof after it. */
export function HostsPart(): ReactElement | null {
  const { view, typedWord, dispatch, press } = useEvening();
  const proof = useProofLink(view);
  if (proof) {
    return (
      <p className={styles.word}>
        <a href={proof} target="_blank" rel="noopener">
          Check this draw now
        </a>
        {isOwnMachine(proof) && ". Phones need an address that they can reach: see “Share the proof”."}
      </p>
    );
  }
  if (!view.game.can.word) return null;
  return (
    <LineForm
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
