import { type ShownRaffle, ticketFact } from "@fairdraw/core/raffle";
import type { ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import { sentence } from "@/language/sentence.tsx";
import { useWords } from "@/language/words.tsx";
import { PrizeName } from "./prize-name.tsx";
import styles from "./stage.module.css";

/** How many prizes fit in one column, in one of a care home's type, and at the end in three of smaller type. */
const [ONE_COLUMN, IN_LARGE_TYPE, AT_THE_END] = [5, 3, 24];

/** The prizes and their winners, as the room sees them. Of a long list it has those around the latest. */
export function PrizeBoard({ view, isDrawing }: { view: ShownRaffle; isDrawing: boolean }): ReactElement {
  const { prizes, latest, over } = view;
  const { say, pieces, tell } = useWords();
  const inColumn = view.careHome ? IN_LARGE_TYPE : ONE_COLUMN;
  const most = over ? AT_THE_END : inColumn;
  const from = over ? 0 : Math.max(0, Math.min((latest?.prize ?? 0) - most + 1, prizes.length - most));
  const rows = prizes.slice(from, from + most).map((prize, place) => ({ ...prize, number: from + place + 1 }));
  return (
    <div className={styles.board}>
      <ol className={classes(styles.prizes, rows.length > inColumn && styles.many)} aria-label={say("raffle-prizes")}>
        {rows.map(({ number, prize, winner, absent }) => {
          const isLatest = !over && number === latest?.prize;
          const shown = winner && !(isLatest && isDrawing) && tell(ticketFact(winner));
          const last = absent.at(-1);
          return (
            <li key={number} className={classes(isLatest && styles.current)}>
              <p>
                <PrizeName number={number} prize={prize} />
              </p>
              {shown ? <b dir="auto">{shown}</b> : over && <p>{say("certificate-not-drawn")}</p>}
              {last && (
                <small>
                  {sentence(
                    pieces("raffle-absent", { ticket: <bdi>{tell(ticketFact(last))}</bdi>, more: absent.length - 1 }),
                  )}
                </small>
              )}
            </li>
          );
        })}
      </ol>
      {rows.length < prizes.length && (
        <p>{say("raffle-prizes-shown", { from: from + 1, to: from + rows.length, prizes: prizes.length })}</p>
      )}
    </div>
  );
}
