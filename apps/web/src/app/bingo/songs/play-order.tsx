import type { GameView } from "@fairdraw/core/bingo/evening";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { fileNameFor } from "@/browser/files.ts";
import { saveFile } from "@/browser/save-file.ts";
import { type StorageKey, useStored, writeStored } from "@/browser/storage.ts";
import { Button } from "@/ui/button.tsx";
import { Hint } from "@/ui/layout.tsx";
import { useEvening } from "../evening/use-evening.ts";

/** The seal and the lucky word of the play order that was last downloaded. */
const DOWNLOADED: StorageKey<{ seal: string | null; word: string } | null> = {
  name: "fairdraw/bingo-play-order/1",
  schema: z.object({ seal: z.nullable(z.string()), word: z.string() }),
  fallback: null,
};

/** Whether a lucky word has changed the game's order since the host downloaded it. */
export function useIsOrderOutdated({ seal, word }: GameView): boolean {
  const { value } = useStored(DOWNLOADED);
  return value?.seal === seal && value.word !== word;
}

/** Saves the order of the game's songs, for any music player. A real cage has none. */
export function PlayOrder(): ReactElement | null {
  const { view, tab } = useEvening();
  const { number, seal, word, can } = view.game;
  if (view.settings.cage) return null;

  function download(): void {
    const lines = (tab.caller.playOrder() ?? []).map((title, place) => `${place + 1}. ${title}\n`);
    saveFile(new Blob(lines, { type: "text/plain" }), fileNameFor(view.settings.title, `game-${number}.private.txt`));
    writeStored(DOWNLOADED, { seal, word });
  }

  return (
    <>
      <h3>With another music player</h3>
      <Button onClick={download}>Download the play order of game {number}</Button>
      <Hint>
        Play the songs in that order, and call each one here as it starts. Keep the file from the players.{" "}
        {can.word && <strong>A lucky word changes the order, so ask for it first.</strong>}
      </Hint>
    </>
  );
}
