import { attempt } from "@fairdraw/core/base";
import { latestRoom } from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { type BingoRecord, resumeEvening } from "@fairdraw/core/records";
import { countOf } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { downloadText, fileNameFor, formatWhen } from "@/browser/files.ts";
import { checkStored } from "@/browser/game-store.ts";
import { Stack } from "@/ui/layout.tsx";
import { type SavedKind, SavedList, type Summary } from "@/ui/saved-list.tsx";
import { closeRoomOf } from "../evening/hosting.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { readEveningRecord } from "../storage/files.ts";
import { eveningOfFile } from "../storage/first-evening.ts";
import { RecordChooser } from "../storage/record-chooser.tsx";
import { deleteEvening, EVENINGS } from "../storage/stored-evenings.ts";
import { TabEvening } from "../storage/tab-evening.ts";

interface EveningSummary extends Summary {
  isPrivate: boolean;
  startedAt?: string;
}

/** A set-up's settings are the last that were sound, so its draft knows better. */
function titleOf({ settings, host }: BingoRecord): string {
  const [variant, draft] = [variantOf(settings), host?.draft];
  const ofKind = settings.list ? variant.title : `${variant.adjective} bingo`;
  const ofTypedList = draft?.usesList && (draft.typedList?.name.trim() || (!settings.list && "An unfinished list"));
  return (draft ?? settings).title.trim() || ofTypedList || ofKind;
}

function summaryOf(found: unknown): EveningSummary {
  const { record: text, savedAt } = checkStored(found);
  const record = readEveningRecord(text);
  const { settings, games, startedAt } = record;
  const { moves, results } = games[games.length - 1];
  const called = countOf(results.calls.length, variantOf(settings).itemNoun);
  const state = moves.some((move) => move.type === "end") ? "over" : called;
  const when = formatWhen(startedAt ?? savedAt);
  const facts = `${when} · ${record.host?.draft ? "Not started" : `Game ${games.length} of ${settings.games.length}, ${state}`}`;
  const note = record.private ? "Its record is private until that game ends." : undefined;
  return { title: titleOf(record), facts, note, isPrivate: record.private, startedAt };
}

function roomCodeOf(found: unknown): string | undefined {
  const ledger = attempt(() => resumeEvening(readEveningRecord(checkStored(found).record)).cardsOut().ledger);
  return ledger.ok ? latestRoom(ledger.value)?.code : undefined;
}

function download(found: unknown, summary: EveningSummary | null): void {
  const { record } = Object(found);
  const name = fileNameFor(
    summary?.title ?? "",
    summary?.isPrivate === false ? "json" : "private.json",
    summary?.startedAt,
  );
  downloadText(name, typeof record === "string" ? record : JSON.stringify(found));
}

async function remove(id: string): Promise<void> {
  const found = await EVENINGS.find(id);
  await deleteEvening(id);
  // A file that was opened again is a second evening with the same room.
  const [code, left] = [roomCodeOf(found), await EVENINGS.list()];
  // The list does not wait for the relay.
  if (code && left.every(([, other]) => roomCodeOf(other) !== code)) closeRoomOf(TabEvening.resume(id, found).caller);
}

const KIND: SavedKind<EveningSummary> = {
  store: EVENINGS,
  noun: "evening",
  unreadable: "An evening that cannot be opened",
  hint: "Every move is saved in this browser as you play.",
  loss: "Its games and winners are taken out of this browser for good, and any live room of it is closed.",
  summaryOf,
  download,
};

/** The evenings that this browser has kept, and the way to open one from a file. */
export function SavedEvenings(): ReactElement {
  const { tab, switchTo } = useEvening();

  async function open(id: string): Promise<void> {
    // Another tab may have called since the list was read.
    switchTo(TabEvening.resume(id, await EVENINGS.find(id)));
  }

  return (
    <Stack role="region" aria-label="Saved evenings">
      <SavedList kind={KIND} current={tab.id} onOpen={open} onDelete={remove}>
        <RecordChooser label="Open a record or a plan" onFile={async (bytes) => switchTo(await eveningOfFile(bytes))} />
      </SavedList>
    </Stack>
  );
}
