import type { ReactElement } from "react";
import { sitePath } from "@/browser/site-path.ts";
import { Button } from "@/ui/button.tsx";
import styles from "./caller.module.css";
import type { Desk } from "./desk.ts";

interface ToolbarProps {
  desk: Desk;
  withHints: boolean;
  onHints: () => void;
  onUndo: () => void;
  /** Called once the projector's window has been opened. */
  onProjector: () => void;
}

/** What the host needs now and then. Undo and End are here, a screen's height away from Call. */
export function Toolbar({ desk: { view, open }, withHints, onHints, onUndo, onProjector }: ToolbarProps): ReactElement {
  const { game, settings } = view;

  function openProjector(): void {
    window.open(sitePath("/bingo/projector/"), "_blank", "popup,noopener,width=1280,height=720");
    onProjector();
  }

  return (
    <div className={styles.toolbar}>
      <Button onClick={openProjector}>Projector</Button>
      <Button onClick={() => open("history")}>History</Button>
      <Button onClick={() => open("winners")}>Winners</Button>
      <Button onClick={() => open("voice")}>Voice</Button>
      {settings.set !== null && !game.over && (
        <Button aria-pressed={withHints} onClick={onHints}>
          Hints
        </Button>
      )}
      <Button onClick={() => open("more")}>More</Button>
      {!game.over && (
        <div className={styles.careful}>
          <Button disabled={!game.can.undo} onClick={onUndo}>
            Undo
          </Button>
          <Button tone="danger" onClick={() => open("end")}>
            End game
          </Button>
        </div>
      )}
    </div>
  );
}
