import type { ListDraft } from "@fairdraw/core/bingo/evening";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { ConfirmDialog, Dialog } from "@/ui/dialog.tsx";
import { FileButton } from "@/ui/file-button.tsx";
import { JobStatus } from "@/ui/job-status.tsx";
import { Row, Status } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import styles from "./list.module.css";
import { KeptLists, ReadyMadeLists } from "./shelves.tsx";
import type { Sources } from "./use-sources.ts";

const SHELVES = { "Ready-made lists": ReadyMadeLists, "Kept lists": KeptLists };

/** Where a list can come from, and what came of the latest choice. */
export function SourceButtons({ sources }: { sources: Sources }): ReactElement {
  const [shelf, setShelf] = useState<keyof typeof SHELVES | null>(null);
  const { news, progress, cancel, choose, waiting, answer } = sources;
  const Shelf = shelf && SHELVES[shelf];
  const opener = (name: keyof typeof SHELVES): ReactElement => (
    <Button aria-haspopup="dialog" onClick={() => setShelf(name)}>
      {name}
    </Button>
  );

  function pick(list: ListDraft): void {
    setShelf(null);
    choose(list);
  }

  return (
    <>
      <Row className={styles.sources}>
        {opener("Ready-made lists")}
        {opener("Kept lists")}
        <FileButton takes="several" onFiles={sources.openFiles}>
          Open a file
        </FileButton>
        <FileButton takes="several" accept="image/*" onFiles={sources.addPictures}>
          Add pictures
        </FileButton>
        <FileButton takes="folder" onFiles={sources.openSongs}>
          Folder of songs
        </FileButton>
      </Row>
      <JobStatus job={{ progress, cancel, error: null }} label="Reading files" />
      <Status>
        {news.map(({ tone, text, offer }) => (
          <Notice
            key={text}
            tone={tone}
            action={offer && <Button onClick={() => choose(offer.list)}>{offer.label}</Button>}
          >
            {text}
          </Notice>
        ))}
      </Status>
      <div className={styles.shelfHolder}>
        <Dialog open={shelf !== null} title={shelf ?? ""} onClose={() => setShelf(null)}>
          {Shelf && <Shelf onPick={pick} />}
          <Row>
            <Button onClick={() => setShelf(null)}>Close</Button>
          </Row>
        </Dialog>
      </div>
      <ConfirmDialog
        open={waiting !== null}
        title="Replace your list?"
        confirmLabel="Replace it"
        onConfirm={() => answer(true)}
        onCancel={() => answer(false)}
      >
        This browser cannot keep the list that is here, so it is lost unless you have saved it as a file.
      </ConfirmDialog>
    </>
  );
}
