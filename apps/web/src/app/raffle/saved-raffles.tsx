import type { ReactElement } from "react";
import { formatWhen } from "@/browser/files.ts";
import { Button } from "@/ui/button.tsx";
import { type SavedKind, SavedList, type Summary } from "@/ui/saved-list.tsx";
import { RecordChooser } from "../bingo/storage/record-chooser.tsx";
import { RAFFLES, readStoredRaffle } from "./stored-raffles.ts";
import { TabRaffle } from "./tab-raffle.ts";

function summaryOf(found: unknown): Summary {
  const { kept, savedAt } = readStoredRaffle(found);
  const { draft, sealed } = kept;
  const state = sealed ? (sealed.moves.at(-1)?.type === "end" ? "Over" : "Still open") : "Not sealed";
  return { title: draft.title.trim() || "Raffle", facts: `${formatWhen(sealed?.startedAt ?? savedAt)} · ${state}` };
}

const KIND: SavedKind<Summary> = {
  store: RAFFLES,
  noun: "raffle",
  unreadable: "A raffle that cannot be opened",
  hint: "Every raffle is saved in this browser as you go, and stays when you start another.",
  loss: "Its entries and winners are taken out of this browser for good.",
  summaryOf,
};

/** The ways to another raffle: a new one, one that this browser has kept, or one in a file. */
export function SavedRaffles({ tab, onOpen }: { tab: TabRaffle; onOpen: (next: TabRaffle) => void }): ReactElement {
  return (
    <SavedList
      kind={KIND}
      current={tab.id}
      onOpen={(id) => TabRaffle.resume(id).then(onOpen)}
      onDelete={(id) => RAFFLES.delete(id)}
    >
      {!tab.isBlank && <Button onClick={() => onOpen(tab.another())}>New raffle</Button>}
      <RecordChooser label="Open a record" onFile={async (bytes) => onOpen(await TabRaffle.ofFile(bytes))} />
    </SavedList>
  );
}
