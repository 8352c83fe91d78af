import {
  bringBackMarks,
  cardsForGame,
  clearMarks,
  daub,
  describePlayerCards,
  markedOn,
  type PlayerCards,
} from "@fairdraw/core/bingo/phones";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { countOf } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { useWakeLock } from "@/browser/use-wake-lock.ts";
import { Announcer, useAnnouncement } from "@/ui/announcer.tsx";
import { Button } from "@/ui/button.tsx";
import { Hint, Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import styles from "./card.module.css";
import { CardsToDaub } from "./cards-to-daub.tsx";
import { useMarks } from "./use-marks.ts";

/** A player's cards to daub, with the way on to the next game and back. */
export function PlayerScreen({ player }: { player: PlayerCards }): ReactElement {
  const { page, turnTo, marks, change, isKept } = useMarks(player);
  const [announcement, announce] = useAnnouncement();
  useWakeLock(true);
  const variant = variantOf(player);
  const noun = variant.heading;
  const pages = player.bookPages ?? 1;

  function clear(): void {
    change(clearMarks);
    announce("Marks cleared.");
  }

  function bringBack(): void {
    change(bringBackMarks);
    announce(`${countOf(marks.earlier.length, "mark")} brought back.`);
  }

  return (
    <>
      <h1 className={styles.title} dir="auto">
        {player.title || "Bingo"}
      </h1>
      {pages > 1 && (
        <div className={styles.pages}>
          <Button repeats disabled={page === 1} onClick={() => turnTo(page - 1)}>
            Back
          </Button>
          <strong aria-live="polite">
            Page {page} of {pages}
          </strong>
          <Button repeats onClick={() => turnTo((page % pages) + 1)}>
            {page < pages ? "Next game" : "First page"}
          </Button>
        </div>
      )}
      <CardsToDaub
        variant={variant}
        cards={cardsForGame(player, page).map((card) => ({ card, marked: markedOn(marks, card.number) }))}
        onDaub={(card, item) => change((before) => daub(before, card, item))}
      />
      {!isKept && (
        <div className={styles.warning}>
          <Notice tone="error">
            This browser cannot keep your marks. Play on, but do not reload or leave the page.
          </Notice>
        </div>
      )}
      <p>
        Tap a {variant.showsText ? "square" : "number"} to mark it. If you win, shout, then read out the id under that{" "}
        {noun.toLowerCase()}.
      </p>
      <Row centred>
        <Button disabled={marks.now.length === 0} onClick={clear}>
          Clear marks
        </Button>
        <Button disabled={marks.earlier.length === 0} onClick={bringBack}>
          Bring them back
        </Button>
      </Row>
      <Hint>
        Fairdraw set {player.set}, {describePlayerCards(player)}
      </Hint>
      <Announcer announcement={announcement} unseen />
    </>
  );
}
