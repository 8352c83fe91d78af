import { attempt } from "@fairdraw/core/base";
import { readList } from "@fairdraw/core/bingo/evening";
import { type ListGrid, squaresToFill, variantOf } from "@fairdraw/core/bingo/variants";
import { notesOnList, offerFor } from "@fairdraw/core/lists";
import { say } from "@fairdraw/core/words";
import { type ReactElement, type ReactNode, use, useMemo, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Labelled, RefusalContext } from "@/ui/field.tsx";
import { Row, Status } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import styles from "./list.module.css";
import { useList } from "./use-list.ts";

/** The grids that take fewer items than some other, from the largest down. */
const SMALLER_GRIDS: readonly ListGrid[] = [
  { size: 5, free: true },
  { size: 4, free: false },
  { size: 3, free: false },
  { size: 3, free: true },
];

/** The list as text, with how far it has come, and what could be better in it. */
export function ListText({ alert, onType }: { alert: ReactNode; onType: () => void }): ReactElement {
  const { list, change } = useList();
  const [refused, setRefused] = useState<{ text: string; message: string } | null>(null);
  const wasTried = use(RefusalContext)?.field === "list";
  const [read, offer, notes] = useMemo(
    () => [attempt(() => readList(list)), offerFor(list.text), notesOnList(list).map(say)] as const,
    [list],
  );
  const problem = read.ok ? null : read.error;
  const count = problem?.fact?.code === "list-too-short" ? problem.fact.count : null;
  const smaller = SMALLER_GRIDS.find((grid) => squaresToFill(grid) <= (count ?? 0));
  // A list is short while it is typed, which is no mistake until the host wants to start.
  const mistake = count === null || wasTried ? problem?.message : "";
  const error = (refused?.text === list.text && refused.message) || mistake || "";

  function type(text: string): void {
    const done = attempt(() => change({ text }));
    setRefused(done.ok ? null : { text: list.text, message: done.error.message });
    onType();
  }

  return (
    <>
      <Labelled label="Items, one on each line" name="list" error={error} className={styles.text}>
        {(control) => (
          <textarea
            rows={8}
            wrap="off"
            autoCapitalize="none"
            placeholder={"Paste or type them here,\nor drop a file.\n\nEmoji become pictures."}
            value={list.text}
            onChange={(event) => type(event.target.value)}
            {...control}
          />
        )}
      </Labelled>
      {alert}
      <Status>
        {offer && (
          <Notice action={<Button onClick={() => type(offer.text)}>{say(offer.label)}</Button>}>
            {say(offer.finding)}
          </Notice>
        )}
        {read.ok && <p>{variantOf({ list: read.value }).summary}.</p>}
        {problem && !mistake && <p>{problem.message}</p>}
        {smaller && (
          <Row>
            <Button onClick={() => change(smaller)}>
              Use {smaller.size}×{smaller.size} cards{smaller.free && " with a free centre"}
            </Button>
          </Row>
        )}
        {notes.length > 0 && <Notice tone="warning">{notes.join(" ")}</Notice>}
      </Status>
    </>
  );
}
