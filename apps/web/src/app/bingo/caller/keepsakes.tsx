import { formatRecord } from "@fairdraw/core/records";
import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { downloadText, fileNameFor } from "../storage/files.ts";
import type { KeptEvening } from "../storage/kept-evening.ts";

const CAUSES = {
  full: "This browser's storage is full",
  unavailable: "This browser does not let the site store anything",
};

/** Saves the evening's record as a file. While it holds an open game's seed, its name and its button say so. */
export function RecordButton({ kept }: { kept: KeptEvening }): ReactElement {
  const { game } = kept.shown().view;
  function save(): void {
    const record = kept.record();
    downloadText(fileNameFor(record.settings.title, record.private ? "private.json" : "json"), formatRecord(record));
  }
  return <Button onClick={save}>Download the {game.seal !== null && !game.over && "private "}record</Button>;
}

/** Says who may be given the record. */
export function RecordHint({ kept }: { kept: KeptEvening }): ReactElement {
  return (
    <Hint>
      {kept.record().private
        ? "The record is private until this game ends: its seed tells the coming balls. "
        : "The record holds no secret, so anyone may have it to check. "}
      It opens on this site and in the terminal.
    </Hint>
  );
}

/** Tells the host that the latest move was not stored. */
export function UnsavedNotice({ cause, kept }: { cause: keyof typeof CAUSES; kept: KeptEvening }): ReactElement {
  return (
    <Notice tone="error" action={<RecordButton kept={kept} />}>
      {CAUSES[cause]}, so the latest moves are not saved. The game goes on, but do not close or reload this page.
    </Notice>
  );
}
