import { attempt } from "@fairdraw/core/base";
import { type ReactElement, useEffect, useState } from "react";
import { formatWhen, refusalOf } from "@/browser/files.ts";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/dialog.tsx";
import { ShortList } from "@/ui/folded.tsx";
import { Hint, Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { RecordChooser } from "../bingo/storage/record-chooser.tsx";
import styles from "./raffle.module.css";
import { RAFFLES, readStoredRaffle } from "./stored-raffles.ts";
import { TabRaffle } from "./tab-raffle.ts";

interface Summary {
  id: string;
  title: string;
  facts: string;
  canOpen: boolean;
}

function summaryOf([id, found]: [string, unknown]): Summary {
  const read = attempt(() => readStoredRaffle(found));
  if (!read.ok) return { id, title: "A raffle that cannot be opened", facts: read.error.message, canOpen: false };
  const [{ draft, sealed }, { savedAt }] = [read.value.kept, read.value];
  const state = sealed ? (sealed.moves.at(-1)?.type === "end" ? "Over" : "Still open") : "Not sealed";
  const facts = `${formatWhen(sealed?.startedAt ?? savedAt)} · ${state}`;
  return { id, title: draft.title.trim() || "Raffle", facts, canOpen: true };
}

/** The ways to another raffle: a new one, one that this browser has kept, or one in a file. */
export function SavedRaffles({ tab, onOpen }: { tab: TabRaffle; onOpen: (next: TabRaffle) => void }): ReactElement {
  const [all, setAll] = useState<Summary[]>([]);
  const [doomed, setDoomed] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const others = all.filter(({ id }) => id !== tab.id);

  useEffect(() => {
    RAFFLES.list().then((stored) => setAll(stored.map(summaryOf)));
  }, []);

  function open(id: string): void {
    TabRaffle.resume(id).then(onOpen, (error) =>
      setProblem(`That raffle cannot be opened, and is left as it was. ${refusalOf(error)}`),
    );
  }

  async function remove(): Promise<void> {
    setDoomed(null);
    if (doomed !== null) await RAFFLES.delete(doomed);
    setAll(all.filter(({ id }) => id !== doomed));
  }

  return (
    <>
      {others.length === 0 ? (
        <Hint>Every raffle is saved in this browser as you go, and stays when you start another.</Hint>
      ) : (
        <ShortList className={styles.saved} most={3} others="older">
          {others.map(({ id, title, facts, canOpen }) => (
            <li key={id}>
              <p>
                <b dir="auto">{title}</b> <small>{facts}</small>
              </p>
              <Row>
                {canOpen && <Button onClick={() => open(id)}>Open</Button>}
                <Button tone="quiet" onClick={() => setDoomed(id)}>
                  Delete
                </Button>
              </Row>
            </li>
          ))}
        </ShortList>
      )}
      {problem && <Notice tone="error">{problem}</Notice>}
      {!tab.isBlank && <Button onClick={() => onOpen(TabRaffle.blank(tab.currency))}>New raffle</Button>}
      <RecordChooser label="Open a saved file" onFile={async (bytes) => onOpen(await TabRaffle.ofFile(bytes))} />
      <ButtonLink path="/verify/" tone="quiet">
        Check a draw
      </ButtonLink>
      <ConfirmDialog
        open={doomed !== null}
        title="Delete this raffle?"
        confirmLabel="Delete it"
        onConfirm={remove}
        onCancel={() => setDoomed(null)}
      >
        Its entries and winners are taken out of this browser for good.
      </ConfirmDialog>
    </>
  );
}
