import { attempt } from "@fairdraw/core/base";
import { type ComponentProps, type ReactElement, type ReactNode, useEffect, useMemo, useState } from "react";
import { refusalOf } from "@/browser/files.ts";
import type { GameStore } from "@/browser/game-store.ts";
import { Button, ButtonLink } from "./button.tsx";
import { ConfirmDialog } from "./dialog.tsx";
import { ShortList } from "./folded.tsx";
import { Hint, Row } from "./layout.tsx";
import { Notice } from "./notice.tsx";
import styles from "./saved-list.module.css";

/** What a list says of an evening or a raffle. */
export interface Summary {
  title: string;
  facts: string;
  note?: string;
}

/** An evening or a raffle in a list, over its buttons. */
export function Listed({ summary, children, ...rest }: ComponentProps<"li"> & { summary: Summary }): ReactElement {
  return (
    <li className={styles.listed} {...rest}>
      <p>
        <b dir="auto">{summary.title}</b> <small>{summary.facts}</small>
        {summary.note && <small>{summary.note}</small>}
      </p>
      <Row>{children}</Row>
    </li>
  );
}

/** How the evenings, or the raffles, of a store are told of. */
export interface SavedKind<Told extends Summary> {
  store: GameStore;
  noun: string;
  /** The title of one that is damaged. */
  unreadable: string;
  /** What stands in place of an empty list. */
  hint: string;
  /** What is lost with one that is deleted. */
  loss: string;
  /** May throw an `InputError`. */
  summaryOf: (found: unknown) => Told;
  download?: (found: unknown, summary: Told | null) => void;
}

interface EntryProps<Told extends Summary> {
  kind: SavedKind<Told>;
  found: unknown;
  onOpen: () => void;
  onDelete: () => void;
}

function Entry<Told extends Summary>({ kind, found, onOpen, onDelete }: EntryProps<Told>): ReactElement {
  const { summaryOf, unreadable, download } = kind;
  const read = useMemo(() => attempt(() => summaryOf(found)), [summaryOf, found]);
  return (
    <Listed summary={read.ok ? read.value : { title: unreadable, facts: read.error.message }}>
      {read.ok && <Button onClick={onOpen}>Open</Button>}
      {download && (
        <Button tone="quiet" onClick={() => download(found, read.ok ? read.value : null)}>
          Download
        </Button>
      )}
      <Button tone="quiet" onClick={onDelete}>
        Delete
      </Button>
    </Listed>
  );
}

interface SavedListProps<Told extends Summary> {
  kind: SavedKind<Told>;
  /** The one that is open, which is left out. */
  current: string;
  /** May reject with an `InputError`. */
  onOpen: (id: string) => Promise<void>;
  onDelete: (id: string) => Promise<void>;
  /** The other ways to one, such as from a file. */
  children: ReactNode;
}

/** What this browser has kept, to be opened or deleted. */
export function SavedList<Told extends Summary>(props: SavedListProps<Told>): ReactElement {
  const { kind, current, onOpen, onDelete, children } = props;
  const { store, noun } = kind;
  const [stored, setStored] = useState<[string, unknown][]>([]);
  const [doomed, setDoomed] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const others = stored.filter(([id]) => id !== current);

  useEffect(() => {
    store.list().then(setStored);
  }, [store]);

  function open(id: string): void {
    onOpen(id).catch((error) =>
      setProblem(`That ${noun} cannot be opened, and is left as it was. ${refusalOf(error)}`),
    );
  }

  async function remove(): Promise<void> {
    setDoomed(null);
    if (doomed !== null) await onDelete(doomed);
    setStored(await store.list());
  }

  return (
    <>
      {others.length === 0 ? (
        <Hint>{kind.hint}</Hint>
      ) : (
        <ShortList most={3} others="older">
          {others.map(([id, found]) => (
            <Entry key={id} kind={kind} found={found} onOpen={() => open(id)} onDelete={() => setDoomed(id)} />
          ))}
        </ShortList>
      )}
      {problem && <Notice tone="error">{problem}</Notice>}
      {children}
      <ButtonLink path="/verify/" tone="quiet">
        Check a draw
      </ButtonLink>
      <ConfirmDialog
        open={doomed !== null}
        title={`Delete this ${noun}?`}
        confirmLabel="Delete it"
        onConfirm={remove}
        onCancel={() => setDoomed(null)}
      >
        {kind.loss}
      </ConfirmDialog>
    </>
  );
}
