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
import type { ReactElement } from "react";
import { useWakeLock } from "@/browser/use-wake-lock.ts";
import { useWords } from "@/language/words.tsx";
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
  const { say, tell } = useWords();
  const pages = player.bookPages ?? 1;

  function clear(): void {
    change(clearMarks);
    announce(say("card-page-cleared"));
  }

  function bringBack(): void {
    change(bringBackMarks);
    announce(say("card-page-brought-back", { count: marks.earlier.length }));
  }

  return (
    <>
      <h1 className={styles.title} dir="auto">
        {player.title || "Bingo"}
      </h1>
      {pages > 1 && (
        <div className={styles.pages}>
          <Button repeats disabled={page === 1} onClick={() => turnTo(page - 1)}>
            {say("card-page-back")}
          </Button>
          <strong aria-live="polite">{say("page-of-pages", { page, pages })}</strong>
          <Button repeats onClick={() => turnTo((page % pages) + 1)}>
            {say(page < pages ? "card-page-next" : "card-page-first")}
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
          <Notice tone="error">{say("card-page-not-kept")}</Notice>
        </div>
      )}
      <p>{say("card-page-how", { showsText: variant.showsText, noun: variant.noun })}</p>
      <Row centred>
        <Button disabled={marks.now.length === 0} onClick={clear}>
          {say("card-page-clear")}
        </Button>
        <Button disabled={marks.earlier.length === 0} onClick={bringBack}>
          {say("card-page-bring-back")}
        </Button>
      </Row>
      <Hint>{say("card-page-set", { set: player.set, holding: describePlayerCards(player, tell) })}</Hint>
      <Announcer announcement={announcement} unseen />
    </>
  );
}
