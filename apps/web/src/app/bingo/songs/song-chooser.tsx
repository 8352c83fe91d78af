import { countOf } from "@fairdraw/core/words";
import { type ChangeEvent, type ReactElement, useRef, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Hint, Row } from "@/ui/layout.tsx";
import { readSongFiles } from "./song-files.ts";

/** React's types do not know this attribute, which every browser has. */
const OF_A_FOLDER = { webkitdirectory: "" };

/** Takes the files of the evening's songs, as a folder or one by one. */
export function SongChooser({ onUnreadable }: { onUnreadable: (names: string[]) => void }): ReactElement {
  const folder = useRef<HTMLInputElement>(null);
  const files = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState("");

  async function read({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const chosen = [...(target.files ?? [])];
    // Or else choosing the same again would be no change.
    target.value = "";
    setNews("Reading the files…");
    const { titles, unreadable } = await readSongFiles(chosen);
    setNews(`Found ${countOf(titles.length, "audio file")}.`);
    onUnreadable(unreadable);
  }

  return (
    <>
      <Row>
        <input ref={folder} type="file" hidden onChange={read} {...OF_A_FOLDER} />
        <input ref={files} type="file" hidden multiple accept="audio/*" onChange={read} />
        <Button tone="primary" onClick={() => folder.current?.click()}>
          Choose the folder
        </Button>
        <Button onClick={() => files.current?.click()}>Choose files</Button>
        <span role="status">{news}</span>
      </Row>
      <Hint>They are played from this device, and never uploaded or saved. After a reload, choose them again.</Hint>
    </>
  );
}
