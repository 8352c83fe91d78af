import type { RaffleView, SavedRaffle } from "@fairdraw/core/raffle";
import type { GameRecord } from "@fairdraw/core/records";
import type { ReactElement } from "react";
import { useWords } from "@/language/words.tsx";
import { EntryList } from "@/raffle/entry-list.tsx";
import { Results } from "@/raffle/results.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Panel } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";

interface RaffleFindingsProps {
  record: GameRecord;
  /** Its sealed raffles, as they were replayed. */
  views: readonly RaffleView[];
  notes?: readonly string[];
}

function sealedIn(record: GameRecord): SavedRaffle[] {
  if (record.game === "raffle") return [record];
  return record.game === "bingo" ? (record.raffles ?? []).flatMap(({ sealed }) => sealed ?? []) : [];
}

/** Each raffle's winners, seal and word, and its entries, among which anyone can look for their own. */
export function RaffleFindings({ record, views, notes = [] }: RaffleFindingsProps): ReactElement {
  const { say, tell } = useWords();
  const raffles = sealedIn(record).map(({ settings }, place) => ({ place, view: views[place], ...settings }));
  return (
    <>
      {notes.map((note) => (
        <Notice key={note} tone="warning">
          {note}
        </Notice>
      ))}
      {raffles.map(({ place, view, title, entries }) => (
        <Panel key={place} title={title || tell({ code: "raffle-title", number: place + 1, count: 1 })}>
          <Results view={view} />
          <Folded title={say("verify-entries")}>{() => <EntryList entries={entries} />}</Folded>
        </Panel>
      ))}
    </>
  );
}
