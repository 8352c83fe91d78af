import { countOf } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { useIsOrderOutdated } from "../songs/play-order.tsx";
import type { Clips } from "../songs/use-clips.ts";
import { useSongGaps } from "../songs/use-song-gaps.ts";
import styles from "./caller.module.css";
import { PanelButton } from "./panel-button.tsx";
import type { Commands } from "./use-commands.ts";

const FAILURES = {
  "needs-a-tap": "The browser held the sound back. Press “Play it again”.",
  unplayable: "This song’s file will not play.",
};

/** What the host must know of the songs. It names none until asked, since the room may see this screen. */
export function SongBar({ clips, commands }: { clips: Clips; commands: Commands }): ReactElement {
  const { view, variant, calls } = useEvening();
  const { withoutFile, unplayable } = useSongGaps();
  const isOutdated = useIsOrderOutdated(view.game);
  const [showsTitle, setShowsTitle] = useState(false);
  const song = calls.at(-1);

  function problem(): string {
    if (isOutdated) return "The lucky word changed the play order. Download it again.";
    if (withoutFile.length === variant.count)
      return "No files: choose the folder (again after a reload), or use another player.";
    if (clips.failure) return FAILURES[clips.failure];
    if (song && !clips.hasFile) return "This song has no file.";
    const silent = withoutFile.length + unplayable.length;
    return silent === 0 ? "" : `${countOf(silent, "song")} cannot be played.`;
  }

  function toggleTitle(): void {
    setShowsTitle(!showsTitle);
    commands.refocus();
  }

  return (
    <section className={styles.songs} aria-label="Songs, for the host">
      <p>
        {showsTitle && song && <b dir="auto">{song.cue}</b>}
        <span role="status">{problem()}</span>
      </p>
      <Button aria-keyshortcuts="S" disabled={!clips.isPlaying} onClick={commands.stopClip}>
        Stop the clip
      </Button>
      <Button aria-pressed={showsTitle} onClick={toggleTitle}>
        Show me the title
      </Button>
      <PanelButton panel="songs">Files and clips</PanelButton>
    </section>
  );
}
