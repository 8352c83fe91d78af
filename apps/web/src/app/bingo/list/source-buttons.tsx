import type { ListDraft } from "@fairdraw/core/bingo/evening";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { ConfirmDialog, Dialog } from "@/ui/dialog.tsx";
import { FileButton } from "@/ui/file-button.tsx";
import { JobStatus } from "@/ui/job-status.tsx";
import { Row, Status } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import styles from "./list.module.css";
import { KeptLists, ReadyMadeLists } from "./list-pickers.tsx";
import type { Sources } from "./use-sources.ts";

const PICKERS = { "Ready-made lists": ReadyMadeLists, "Kept lists": KeptLists };

/** Where a list can come from, and what came of the latest choice. */
export function SourceButtons({ sources }: { sources: Sources }): ReactElement {
  const [picker, setPicker] = useState<keyof typeof PICKERS | null>(null);
  const { news, progress, cancel, choose, waiting, answer } = sources;
  const Picker = picker && PICKERS[picker];
  const opener = (name: keyof typeof PICKERS): ReactElement => (
    <Button aria-haspopup="dialog" onClick={() => setPicker(name)}>
      {name}
    </Button>
  );

  function pick(list: ListDraft): void {
    setPicker(null);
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
      <div className={styles.pickerHolder}>
        <Dialog open={picker !== null} title={picker ?? ""} onClose={() => setPicker(null)}>
          {Picker && <Picker onPick={pick} />}
          <Row>
            <Button onClick={() => setPicker(null)}>Close</Button>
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
        This browser cannot keep the list that is here, so it is lost unless you have downloaded it.
      </ConfirmDialog>
    </>
  );
}
