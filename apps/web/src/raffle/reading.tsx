import { type CurrencyCode, isUnpriced, percentOf } from "@fairdraw/core/money";
import { describeDrum, formatRun, type RaffleDraft, type RaffleHost, readEntries } from "@fairdraw/core/raffle";
import { countOf, formatCount, say } from "@fairdraw/core/words";
import { type ReactElement, useMemo } from "react";
import { showAmount, showPrize } from "@/browser/amounts.ts";
import { Folded } from "@/ui/folded.tsx";
import { Hint, Status } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { EntryList } from "./entry-list.tsx";
import styles from "./set-up.module.css";
import { useRaffle } from "./use-raffle.ts";

const MOST_LISTED = 10;

function Entries({ draft }: { draft: RaffleDraft }): ReactElement {
  const { entries } = useMemo(() => readEntries(draft), [draft]);
  if (draft.source === "names" || entries.length > MOST_LISTED) return <EntryList entries={entries} />;
  return (
    <p className={styles.ranges}>
      {entries.map(formatRun).join("\n")}
      {draft.unsold.trim() && (
        <small>
          Unsold: <s>{draft.unsold}</s>
        </small>
      )}
    </p>
  );
}

/** What the draft comes to, for the host to look over before the seal. */
export function Reading({ host, currency }: { host: RaffleHost; currency: CurrencyCode }): ReactElement {
  const { draft, reading } = useRaffle(host);
  const { tickets, problems, notes, prizes, takings } = reading;
  const listed = prizes.slice(0, MOST_LISTED).map((prize, place) => ({ prize, place }));
  return (
    <>
      <Status>
        {tickets > 0 ? <b>{say(describeDrum({ ...reading, once: draft.once }))}</b> : <Hint>No tickets yet.</Hint>}
        {problems.length > 0 && (
          <Notice tone="warning">
            These lines could not be read, and must be put right:
            <ul className={styles.lines}>
              {problems.map(say).map((problem) => (
                <li key={problem}>{problem}</li>
              ))}
            </ul>
          </Notice>
        )}
        {notes.map((note) => (
          <Notice key={note.code} tone="warning">
            {say(note)}
          </Notice>
        ))}
      </Status>
      {tickets > 0 && draft.source === "tickets" && <Entries draft={draft} />}
      {tickets > 0 && draft.source === "names" && (
        <Folded title="Who has which tickets">{() => <Entries draft={draft} />}</Folded>
      )}
      {Boolean(takings) && <p>The takings are {showAmount(takings ?? 0, currency)}.</p>}
      {prizes.length > 0 && (
        <div>
          <b>{countOf(prizes.length, "prize")}:</b>
          <ol>
            {listed.map(({ prize, place }) => (
              <li key={place}>
                <bdi>{showPrize(prize, currency)}</bdi>
                {percentOf(prize) && !isUnpriced(prize) && ` (${percentOf(prize)}%)`}
              </li>
            ))}
          </ol>
          {prizes.length > listed.length && `and ${formatCount(prizes.length - listed.length)} more`}
        </div>
      )}
    </>
  );
}
