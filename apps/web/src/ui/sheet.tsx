import type { RoomWords } from "@fairdraw/core/room-words";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { classes } from "@/browser/styling.ts";
import { Digits } from "./digits.tsx";
import styles from "./sheet.module.css";

/** A dark sheet on the felt, which tells the room one thing. Its type is a multiple of its parent's. */
export function Sheet({
  heading,
  className,
  children,
  ...rest
}: ComponentProps<"section"> & { heading: string }): ReactElement {
  return (
    <section className={classes(styles.sheet, className)} {...rest}>
      <h3>{heading}</h3>
      {children}
    </section>
  );
}

const MESSAGES = {
  game: {
    sealed: "draw-is-sealed",
    photo: "photo-of-game-seal",
    typed: "draw-follows-typed-seed",
    provesNothing: "typed-seed-proves-nothing",
  },
  raffle: {
    sealed: "raffle-sealed-heading",
    photo: "raffle-seal-photo",
    typed: "raffle-typed-heading",
    provesNothing: "raffle-typed-meaning",
  },
} as const;

interface SealSheetProps {
  of: keyof typeof MESSAGES;
  draw: { sealed: boolean; seal: string | null; word: string };
  words: RoomWords;
  /** Where the host types the lucky word. */
  children?: ReactNode;
}

/** A draw's seal in full, with its lucky word or the call for one. */
export function SealSheet({ of, draw: { sealed, seal, word }, words, children }: SealSheetProps): ReactElement {
  const [{ say, pieces }, messages] = [words, MESSAGES[of]];
  return (
    <Sheet heading={say(sealed ? messages.sealed : messages.typed)} aria-label={say("the-seal")}>
      <p>{say(sealed ? messages.photo : messages.provesNothing)}</p>
      {sealed && seal && (
        <p className={styles.large}>
          <Digits text={seal} isSeal />
        </p>
      )}
      {word ? (
        <p className={styles.large}>{pieces("lucky-word-is", { word: <b key="word">{word}</b> })}</p>
      ) : (
        (children ?? <p>{say("call-out-a-word")}</p>)
      )}
    </Sheet>
  );
}
