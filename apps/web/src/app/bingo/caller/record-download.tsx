import { formatRecord } from "@fairdraw/core/records";
import type { ReactElement } from "react";
import { downloadText, fileNameFor } from "@/browser/files.ts";
import { Button } from "@/ui/button.tsx";
import { Hint } from "@/ui/layout.tsx";
import { useEvening } from "../evening/use-evening.ts";

/** Saves the evening's record as a file. While it holds an open game's seed, its name and its button say so. */
export function RecordButton(): ReactElement {
  const { record } = useEvening();
  function save(): void {
    const saved = record();
    downloadText(
      fileNameFor(saved.settings.title, saved.private ? "private.json" : "json", saved.startedAt),
      formatRecord(saved),
    );
  }
  return <Button onClick={save}>Download the {record().private && "private "}record</Button>;
}

/** Says who may be given the record. */
export function RecordHint(): ReactElement {
  const { accounts, raffles = [], private: isPrivate } = useEvening().record();
  const hasNames = raffles.some(({ draft }) => draft.names.trim() !== "");
  const holds = [accounts && "the evening's accounts", hasNames && "the name of every raffle entrant"].filter(Boolean);
  const open =
    raffles.length > 0
      ? "while a game or raffle is open: it tells what is to come"
      : "until this game ends: it tells the coming calls";
  return (
    <Hint>
      {isPrivate && `The record is private ${open}. `}
      {holds.length > 0
        ? `The record holds ${holds.join(" and ")}, so share it only with those who may see them. `
        : !isPrivate && "The record holds no secret, so anyone may have it to check. "}
      It opens on this site and in the terminal.
    </Hint>
  );
}
