import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { LiveButton } from "../live/live-button.tsx";
import { openProjector } from "../room/projector-channel.ts";
import styles from "./caller.module.css";
import { PanelButton } from "./panel-button.tsx";
import type { Commands } from "./use-commands.ts";

interface ToolbarProps {
  commands: Commands;
  withHints: boolean;
  onHints: (isOn: boolean) => void;
}

/** What the host needs now and then. Undo and End are here, a screen's height away from Call. */
export function Toolbar({ commands, withHints, onHints }: ToolbarProps): ReactElement {
  const { view, raffles } = useEvening();
  const { game, settings } = view;

  function project(): void {
    openProjector();
    commands.refocus();
  }

  function toggleHints(): void {
    onHints(!withHints);
    commands.refocus();
  }

  return (
    <div className={styles.toolbar}>
      <Button onClick={project}>Projector</Button>
      <LiveButton onGoLive={commands.refocus} />
      <PanelButton panel="hand-out">Hand out cards</PanelButton>
      <PanelButton panel="history">History</PanelButton>
      <PanelButton panel="winners">Winners</PanelButton>
      {raffles.length > 0 && <PanelButton panel="raffles">Raffles</PanelButton>}
      <PanelButton panel="voice">Voice</PanelButton>
      {settings.set !== null && !game.over && (
        <Button aria-pressed={withHints} onClick={toggleHints}>
          Hints
        </Button>
      )}
      <PanelButton panel="more">More</PanelButton>
      {!game.over && (
        <div className={styles.careful}>
          <Button disabled={!game.can.undo} onClick={commands.undo}>
            Undo
          </Button>
          <PanelButton panel="end" tone="danger">
            End game
          </PanelButton>
        </div>
      )}
    </div>
  );
}
