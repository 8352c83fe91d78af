import { isOwnMachine } from "@fairdraw/core/base";
import type { ReactElement } from "react";
import { useProofLink } from "../room/proof.tsx";
import styles from "./caller.module.css";
import type { Desk } from "./desk.ts";
import { MoveField } from "./move-field.tsx";

/** A lucky word that is typed but not yet entered; the empty text if there is none. */
export function typedWord(): string {
  return document.querySelector<HTMLInputElement>("input[name=word]")?.value.trim() ?? "";
}

/** What only the host's screen adds to the seal before a game, and to the proof after it. */
export function HostsPart({
  desk: { view, play },
  onTyping,
}: {
  desk: Desk;
  onTyping: () => void;
}): ReactElement | null {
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
    <MoveField
      className={styles.word}
      name="word"
      label="A lucky word from the room (optional)"
      verb="Use this word"
      autoCapitalize="none"
      onFocus={onTyping}
      onEnter={(word) => play({ type: "word", word })}
    />
  );
}
