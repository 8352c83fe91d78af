import type { ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import { Button } from "@/ui/button.tsx";
import { ConfirmDialog, Dialog } from "@/ui/dialog.tsx";
import { Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { PlayAlong } from "../room/play-along.tsx";
import type { KeptEvening } from "../storage/kept-evening.ts";
import { Claim } from "./claim.tsx";
import type { Desk, Sheet } from "./desk.ts";
import styles from "./dialogs.module.css";
import { History } from "./history.tsx";
import { CardsInPlay, More, ShareProof } from "./more.tsx";
import type { Preferences } from "./preferences.ts";
import type { Speech } from "./use-speech.ts";
import { VoiceOptions } from "./voice-options.tsx";
import { Winners } from "./winners.tsx";

interface DialogsProps {
  desk: Desk;
  sheet: Sheet | null;
  /** Why core refused the last button that was pressed. */
  refusal: string | null;
  kept: KeptEvening;
  speech: Speech;
  preferences: Preferences;
  prefer: (change: Partial<Preferences>) => void;
  onLeave: () => void;
}

/** Whichever of the caller's dialogs is open. */
export function Dialogs(props: DialogsProps): ReactElement {
  const { desk, sheet, refusal } = props;
  const { game, settings } = desk.view;
  const close = (): void => desk.open(null);
  const dialogs = [
    { name: "claim", title: "Check a claim", content: <Claim desk={desk} /> },
    { name: "history", title: "The calls in order", content: <History desk={desk} /> },
    { name: "winners", title: "Winners", content: <Winners desk={desk} /> },
    { name: "voice", title: "Voice", content: <VoiceOptions balls={settings.balls} {...props} /> },
    { name: "cards", title: "In play", content: <CardsInPlay desk={desk} /> },
    { name: "board", title: "Play along", content: <PlayAlong calls={game.calls} /> },
    { name: "proof", title: "Share the proof", content: <ShareProof {...props} /> },
    { name: "more", title: "This evening", content: <More {...props} /> },
  ];
  const unplayed = game.stages.length - game.stageNumber;

  function end(): void {
    close();
    desk.press({ type: "end" });
  }

  return (
    <>
      {dialogs.map(({ name, title, content }) => (
        <div key={name} className={classes(styles.holder, styles[name])}>
          <Dialog open={sheet === name} title={title} onClose={close}>
            {content}
            {refusal && <Notice tone="error">{refusal}</Notice>}
            {name !== "claim" && (
              <Row className={styles.answers}>
                <Button onClick={close}>Close</Button>
              </Row>
            )}
          </Dialog>
        </div>
      ))}
      <ConfirmDialog
        open={sheet === "end"}
        title={`End game ${game.number}?`}
        confirmLabel="End it"
        onConfirm={end}
        onCancel={close}
      >
        Ask the room for any other claims first. Afterwards no ball can be called and no card checked
        {game.seal === null ? "." : ", and the seed is shown."}
        {unplayed > 0 && ` ${game.stages[game.stageNumber].pattern.title} has not been played yet.`}
      </ConfirmDialog>
    </>
  );
}
