import { type EveningView, type Hints, withoutPictures } from "@fairdraw/core/bingo/evening";
import { countOf, formatCount, listInWords } from "@fairdraw/core/words";
import { type ReactElement, useMemo } from "react";
import { useFollowingJob } from "@/browser/use-job.ts";
import { useEvening } from "../evening/use-evening.ts";
import { nameInPlay } from "../room/wording.ts";
import styles from "./caller.module.css";
import { PanelButton } from "./panel-button.tsx";

function Reading({ hints: { cards, oneAway, missed, missedIds } }: { hints: Hints }): ReactElement {
  const others = missed > missedIds.length ? [`${formatCount(missed - missedIds.length)} more`] : [];
  return (
    <>
      {formatCount(oneAway)} of {countOf(cards, "card")} {oneAway === 1 ? "is" : "are"} one away.{" "}
      {missed === 0 ? (
        "No winner has been missed."
      ) : (
        <strong>Not claimed: {listInWords([...missedIds, ...others])}.</strong>
      )}
    </>
  );
}

/** How many cards are one away, and any winner that has not claimed. A worker surveys the room. */
export function HostsHints(): ReactElement {
  const { view } = useEvening();
  const plain = useMemo(() => ({ ...view, settings: withoutPictures(view.settings) }), [view]);
  const job = useFollowingJob<EveningView, Hints | null>(
    () => new Worker(new URL("./hints.worker.ts", import.meta.url)),
    plain,
  );

  const waiting = job.isCurrent ? "List the cards in play to see how many are one away." : "Looking at the cards…";
  return (
    <section className={styles.hints} aria-label="Hints for the host">
      <p>{job.error ?? (job.isCurrent && job.result ? <Reading hints={job.result} /> : waiting)}</p>
      <PanelButton panel="cards" tone="quiet">
        {nameInPlay(view)}
      </PanelButton>
    </section>
  );
}
