import { cellsOf, type ListDraft, linesOf } from "@fairdraw/core/bingo/evening";
import { READY_MADE, readyMadeDraft } from "@fairdraw/core/lists";
import { countOf } from "@fairdraw/core/words";
import { type ReactElement, useEffect, useState } from "react";
import { formatWhen } from "@/browser/files.ts";
import { Button, PickButton } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/dialog.tsx";
import { Hint } from "@/ui/layout.tsx";
import { deleteList, type KeptList, keptLists } from "./kept-lists.ts";
import styles from "./list.module.css";

interface PickerProps {
  onPick: (list: ListDraft) => void;
}

/** The lists that come with Fairdraw. */
export function ReadyMadeLists({ onPick }: PickerProps): ReactElement {
  return (
    <ul className={styles.picker}>
      {READY_MADE.map((entry) => (
        <li key={entry.name}>
          <PickButton className={styles.pick} onClick={() => onPick(readyMadeDraft(entry))}>
            <b>{entry.title}</b> <small>{entry.summary}</small>
          </PickButton>
        </li>
      ))}
    </ul>
  );
}

function squaresOf({ text, pictures }: ListDraft): string[] {
  const typed = linesOf(text).flatMap((line) => cellsOf(line).slice(-1));
  return [...new Set([...pictures.map(({ caption }) => caption), ...typed])];
}

/** A list with no name is known by how it starts. */
function nameOf(list: ListDraft | null): string {
  if (!list) return "A list that cannot be opened";
  const start = squaresOf(list).slice(0, 3).join(", ");
  return list.name.trim() || `${[...start].slice(0, 40).join("")}…`;
}

/** The lists that this browser has kept. */
export function KeptLists({ onPick }: PickerProps): ReactElement {
  const [kept, setKept] = useState<KeptList[] | null>(null);
  const [doomed, setDoomed] = useState<KeptList | null>(null);

  useEffect(() => {
    keptLists().then(setKept);
  }, []);

  async function remove(): Promise<void> {
    setDoomed(null);
    if (doomed) await deleteList(doomed.id);
    setKept(await keptLists());
  }

  return (
    <>
      <Hint>
        {kept?.length === 0 && "There are none yet. "}A list is kept in this browser when you play it, put another in
        its place, or press “Keep this list”.
      </Hint>
      <ul className={styles.picker}>
        {kept?.map((entry) => {
          const { id, list, savedAt } = entry;
          return (
            <li key={id}>
              <PickButton className={styles.pick} disabled={!list} onClick={() => list && onPick(list)}>
                <b>{nameOf(list)}</b>{" "}
                <small>
                  {list
                    ? `${countOf(squaresOf(list).length, "item")} · ${formatWhen(savedAt)}`
                    : "It is damaged, or from a newer Fairdraw."}
                </small>
              </PickButton>
              <Button tone="quiet" aria-label={`Delete ${nameOf(list)}`} onClick={() => setDoomed(entry)}>
                Delete
              </Button>
            </li>
          );
        })}
      </ul>
      <ConfirmDialog
        open={doomed !== null}
        title="Delete this list?"
        confirmLabel="Delete it"
        onConfirm={remove}
        onCancel={() => setDoomed(null)}
      >
        {doomed && <b>{nameOf(doomed.list)}</b>} is taken out of this browser for good. Evenings that use it still have
        it.
      </ConfirmDialog>
    </>
  );
}
