import { describeTicket, type RaffleView } from "@fairdraw/core/raffle";
import { formatCount } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import styles from "./stage.module.css";

/** How many prizes fit in one column, and at the end in three of smaller type. */
const [ONE_COLUMN, AT_THE_END] = [5, 24];

/** The prizes and their winners, as the room sees them. Of a long list it has those around the latest. */
export function PrizeBoard({ view, isDrawing }: { view: RaffleView; isDrawing: boolean }): ReactElement {
  const { prizes, latest, over } = view;
  const most = over ? AT_THE_END : ONE_COLUMN;
  const from = over ? 0 : Math.max(0, Math.min((latest?.prize ?? 0) - most + 1, prizes.length - most));
  const rows = prizes.slice(from, from + most).map((prize, place) => ({ ...prize, number: from + place + 1 }));
  return (
    <div className={styles.board}>
      <ol className={classes(styles.prizes, rows.length > ONE_COLUMN && styles.many)} aria-label="Prizes">
        {rows.map(({ number, prize, winner, absent }) => {
          const isLatest = !over && number === latest?.prize;
          const shown = winner && !(isLatest && isDrawing) && describeTicket(winner);
          const last = absent.at(-1);
          return (
            <li key={number} className={classes(isLatest && styles.current)}>
              <p>
                {number}. <bdi>{prize}</bdi>
              </p>
              {shown ? <b dir="auto">{shown}</b> : over && <p>Not drawn</p>}
              {last && (
                <small>
                  Absent: <bdi>{describeTicket(last)}</bdi>
                  {absent.length > 1 && ` and ${formatCount(absent.length - 1)} more`}
                </small>
              )}
            </li>
          );
        })}
      </ol>
      {rows.length < prizes.length && (
        <p>
          Prizes {formatCount(from + 1)} to {formatCount(from + rows.length)} of {formatCount(prizes.length)}
        </p>
      )}
    </div>
  );
}
