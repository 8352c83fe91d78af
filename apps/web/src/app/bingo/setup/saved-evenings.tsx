import { attempt } from "@fairdraw/core/base";
import { latestRoom } from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { type BingoRecord, resumeEvening } from "@fairdraw/core/records";
import { countOf } from "@fairdraw/core/words";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { downloadText, fileNameFor, formatWhen, refusalOf } from "@/browser/files.ts";
import { checkStored } from "@/browser/game-store.ts";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/dialog.tsx";
import { ShortList } from "@/ui/folded.tsx";
import { Hint, Panel, Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { closeRoomOf } from "../evening/hosting.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { readEveningRecord } from "../storage/files.ts";
import { eveningOfFile } from "../storage/first-evening.ts";
import { RecordChooser } from "../storage/record-chooser.tsx";
import { deleteEvening, EVENINGS } from "../storage/stored-evenings.ts";
import { TabEvening } from "../storage/tab-evening.ts";
import styles from "./setup.module.css";

interface Summary {
  title: string;
  facts: string;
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

function summaryOf(found: unknown): Summary {
  const { record: text, savedAt } = checkStored(found);
  const record = readEveningRecord(text);
  const { settings, games, startedAt } = record;
  const { moves, results } = games[games.length - 1];
  const called = countOf(results.calls.length, variantOf(settings).itemNoun);
  const state = moves.some((move) => move.type === "end") ? "over" : called;
  const when = formatWhen(startedAt ?? savedAt);
  const facts = `${when} · ${record.host?.draft ? "Not started" : `Game ${games.length} of ${settings.games.length}, ${state}`}`;
  return { title: titleOf(record), facts, isPrivate: record.private, startedAt };
}

function roomCodeOf(found: unknown): string | undefined {
  const ledger = attempt(() => resumeEvening(readEveningRecord(checkStored(found).record)).cardsOut().ledger);
  return ledger.ok ? latestRoom(ledger.value)?.code : undefined;
}

interface EntryProps {
  found: unknown;
  onOpen: () => void;
  onDelete: () => void;
}

function Entry({ found, onOpen, onDelete }: EntryProps): ReactElement {
  const read = useMemo(() => attempt(() => summaryOf(found)), [found]);
  const summary = read.ok ? read.value : null;

  function save(): void {
    const { record } = Object(found);
    const name = fileNameFor(
      summary?.title ?? "",
      summary?.isPrivate === false ? "json" : "private.json",
      summary?.startedAt,
    );
    downloadText(name, typeof record === "string" ? record : JSON.stringify(found));
  }

  return (
    <li>
      <p>
        <b>{summary?.title ?? "An evening that cannot be opened"}</b>{" "}
        <small>{read.ok ? summary?.facts : read.error.message}</small>
        {summary?.isPrivate && <small>Its record is private until that game ends.</small>}
      </p>
      <Row>
        {summary && <Button onClick={onOpen}>Open</Button>}
        <Button tone="quiet" onClick={save}>
          Download
        </Button>
        <Button tone="quiet" onClick={onDelete}>
          Delete
        </Button>
      </Row>
    </li>
  );
}

/** The evenings that this browser has kept, and the way to open one from a file. */
export function SavedEvenings(): ReactElement {
  const { tab, switchTo } = useEvening();
  const [stored, setEvenings] = useState<[string, unknown][]>([]);
  const [doomed, setDoomed] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const evenings = stored.filter(([id]) => id !== tab.id);

  useEffect(() => {
    EVENINGS.list().then(setEvenings);
  }, []);

  async function open(id: string): Promise<void> {
    try {
      // Another tab may have called since the list was read.
      switchTo(TabEvening.resume(id, await EVENINGS.find(id)));
    } catch (error) {
      setProblem(`That evening cannot be opened, and is left as it was. ${refusalOf(error)}`);
    }
  }

  async function remove(): Promise<void> {
    setDoomed(null);
    if (doomed === null) return;
    const found = await EVENINGS.find(doomed);
    await deleteEvening(doomed);
    const left = await EVENINGS.list();
    setEvenings(left);
    // A file that was opened again is a second evening with the same room.
    const code = roomCodeOf(found);
    if (code && left.every(([, other]) => roomCodeOf(other) !== code))
      await closeRoomOf(TabEvening.resume(doomed, found).caller);
  }

  return (
    <Panel title="Saved evenings">
      {evenings.length === 0 ? (
        <Hint>Every move is saved in this browser as you play.</Hint>
      ) : (
        <ShortList className={styles.evenings} most={3} others="older">
          {evenings.map(([id, found]) => (
            <Entry key={id} found={found} onOpen={() => open(id)} onDelete={() => setDoomed(id)} />
          ))}
        </ShortList>
      )}
      {problem && <Notice tone="error">{problem}</Notice>}
      <RecordChooser label="Open a saved file" onFile={async (bytes) => switchTo(await eveningOfFile(bytes))} />
      <ButtonLink path="/verify/" tone="quiet">
        Check a draw
      </ButtonLink>
      <ConfirmDialog
        open={doomed !== null}
        title="Delete this evening?"
        confirmLabel="Delete it"
        onConfirm={remove}
        onCancel={() => setDoomed(null)}
      >
        Its games and winners are taken out of this browser for good, and any live room of it is closed.
      </ConfirmDialog>
    </Panel>
  );
}
