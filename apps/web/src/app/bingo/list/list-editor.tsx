import type { ReactElement, ReactNode } from "react";
import { useWindowEvent } from "@/browser/use-window-event.ts";
import { Checkbox } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Columns, Hint, Stack } from "@/ui/layout.tsx";
import { Captions } from "./captions.tsx";
import { CardPreview } from "./card-preview.tsx";
import { CardsMayBeOut } from "./cards-may-be-out.tsx";
import { ClueFields } from "./clue-fields.tsx";
import { KeepAndShare } from "./keep-and-share.tsx";
import styles from "./list.module.css";
import { ListText } from "./list-text.tsx";
import { ShortListWarnings } from "./short-list.tsx";
import { SourceButtons } from "./source-buttons.tsx";
import { useList } from "./use-list.ts";
import { useSources } from "./use-sources.ts";

interface ListEditorProps {
  /** Stands right under the text, where the host is looking. */
  alert: ReactNode;
  /** What the host does next. A warning that comes late stands under it, and so cannot move it. */
  children: ReactNode;
}

/** The set-up's list. Pages use `YourList`, which loads this. */
export function ListEditor({ alert, children }: ListEditorProps): ReactElement {
  const { list, change } = useList();
  const sources = useSources();

  // Anywhere in the window, since a browser leaves the page to show a file that misses its target.
  useWindowEvent("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  useWindowEvent("drop", (event) => {
    const files = Array.from(event.dataTransfer?.files ?? []);
    if (files.length === 0) return;
    event.preventDefault();
    sources.openFiles(files);
  });

  return (
    <Stack className={styles.editor}>
      <CardsMayBeOut />
      <SourceButtons sources={sources} />
      <Columns least="17rem">
        <Stack className={styles.close}>
          <ListText alert={alert} onType={sources.dismiss} />
          {children}
        </Stack>
        <CardPreview />
      </Columns>
      <ShortListWarnings />
      {list.pictures.length > 0 && <Captions />}
      <Stack className={styles.close}>
        <Checkbox
          label="These are songs: hide each title until I reveal it"
          value={list.songs}
          onChange={(songs) => change({ songs })}
        />
        {list.songs && (
          <Hint>
            No audio is uploaded or saved, so choose the folder again if you leave or reload this page. With no files,
            you get a play order for any music player.
          </Hint>
        )}
        <Folded title="Clues: call one thing, and print another">
          <ClueFields />
        </Folded>
        <Folded title="Name, keep and share the list">{() => <KeepAndShare />}</Folded>
      </Stack>
    </Stack>
  );
}
