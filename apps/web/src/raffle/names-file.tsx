import { checkEntriesFileSize, entriesText, isSpreadsheetFile, type RaffleHost } from "@fairdraw/core/raffle";
import { quote } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { bytesOf, refusalOf } from "@/browser/files.ts";
import { ConfirmDialog } from "@/ui/dialog.tsx";
import { Checkbox } from "@/ui/field.tsx";
import { FileButton } from "@/ui/file-button.tsx";
import { Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useRaffle } from "./use-raffle.ts";

/** Fills the names in from a file of text or CSV. It asks before it writes over any. */
export function NamesFile({ host }: { host: RaffleHost }): ReactElement {
  const { names, isSpreadsheet } = useRaffle(host).draft;
  const [waiting, setWaiting] = useState<File | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  async function read(file: File): Promise<void> {
    setWaiting(null);
    setProblem(null);
    try {
      checkEntriesFileSize(file.size);
      const changes = { names: await entriesText(await bytesOf(file)), isSpreadsheet: isSpreadsheetFile(file.name) };
      if (changes.names.trim() === "") setProblem(`${quote(file.name)} is empty.`);
      else await host.dispatch({ type: "edit", changes });
    } catch (error) {
      setProblem(`${quote(file.name)} cannot be opened. ${refusalOf(error)}`);
    }
  }

  return (
    <>
      <Row>
        <FileButton accept=".csv,.tsv,.txt,text/*" onFiles={([file]) => (names.trim() ? setWaiting(file) : read(file))}>
          Open a file of names
        </FileButton>
        {isSpreadsheet && (
          <Checkbox
            label="Read it as CSV"
            value
            onChange={() => host.press({ type: "edit", changes: { isSpreadsheet: false } })}
          />
        )}
      </Row>
      {problem && <Notice tone="error">{problem}</Notice>}
      <ConfirmDialog
        open={waiting !== null}
        title="Replace the names?"
        confirmLabel="Replace them"
        onConfirm={() => waiting && read(waiting)}
        onCancel={() => setWaiting(null)}
      >
        The names in {quote(waiting?.name ?? "")} take the place of those that are here.
      </ConfirmDialog>
    </>
  );
}
