import type { Panel } from "@fairdraw/core/bingo/caller";
import { say } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { variables } from "@/browser/styling.ts";
import type { Speech } from "@/speech/use-speech.ts";
import { ConfirmDialog, Dialog } from "@/ui/dialog.tsx";
import { Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { HowLong } from "../forecast/how-long.tsx";
import { ClaimsBar } from "../live/claims-bar.tsx";
import { LivePanel } from "../live/live-panel.tsx";
import { GiveCards } from "../phones/give-cards.tsx";
import { RaffleList } from "../raffles/raffle-list.tsx";
import { PlayAlong } from "../room/play-along.tsx";
import { nameInPlay } from "../room/wording.ts";
import { SongOptions } from "../songs/song-options.tsx";
import { Claim } from "./claim.tsx";
import styles from "./dialogs.module.css";
import { History } from "./history.tsx";
import { CardsInPlay, More, ShareProof } from "./more.tsx";
import { PanelButton } from "./panel-button.tsx";
import { SceneOptions } from "./scene-options.tsx";
import { MAIN } from "./use-commands.ts";
import { VoiceOptions } from "./voice-options.tsx";
import { Winners } from "./winners.tsx";

interface Contents {
  title: string;
  content: ReactElement;
  width?: string;
}

const CLAIM: Contents = { title: "Check a claim", content: <Claim />, width: "60rem" };

/** Asks before a step that changes who gets what, or adds a game. It lies over any other dialog. */
export function QuestionDialog(): ReactElement {
  const { question, press } = useEvening();
  return (
    <ConfirmDialog
      open={question !== null}
      title={question ? say(question.title) : ""}
      confirmLabel={question ? say(question.yes) : ""}
      onConfirm={() => press({ type: "answer", yes: true }, MAIN)}
      onCancel={() => press({ type: "answer", yes: false })}
    >
      <span className={styles.effects}>{question?.effects.map(say).join("\n")}</span>
    </ConfirmDialog>
  );
}

interface OpenDialogProps {
  speech: Speech;
  /** Brings the seal into sight; `null` if it is. */
  onAskSeal: (() => void) | null;
}

/** The dialog of the panel that is open, if it has one. */
export function OpenDialog({ speech, onAskSeal }: OpenDialogProps): ReactElement | null {
  const { view, variant, open, refusal, press } = useEvening();
  const { game } = view;
  const close = (): void => press({ type: "play-on" });

  if (open === "end") {
    const unplayed = game.stages.at(game.stageNumber);
    return (
      <ConfirmDialog
        open
        title={`End game ${game.number}?`}
        confirmLabel="End it"
        onConfirm={() => press({ type: "end" }, MAIN)}
        onCancel={close}
      >
        Ask the room for any other claims first. Afterwards no {variant.itemNoun} can be called and no claim checked
        {game.seal === null || onAskSeal ? "." : ", and the seed is shown."}
        {unplayed && ` ${unplayed.pattern.title} has not been played yet.`}
      </ConfirmDialog>
    );
  }

  const dialogs: Partial<Record<Panel, Contents>> = {
    claim: CLAIM,
    "read-back": CLAIM,
    "hand-out": { title: "Hand out cards", content: <GiveCards /> },
    live: { title: "Live room", content: <LivePanel />, width: "40rem" },
    forecast: { title: "How long will it take?", content: <HowLong />, width: "46rem" },
    history: { title: "The calls in order", content: <History />, width: "46rem" },
    winners: { title: "Winners", content: <Winners />, width: "46rem" },
    voice: { title: "Voice", content: <VoiceOptions speech={speech} /> },
    songs: { title: "Files and clips", content: <SongOptions /> },
    scene: { title: "Welcome or interval", content: <SceneOptions /> },
    raffles: { title: "Raffles", content: <RaffleList />, width: "40rem" },
    cards: { title: nameInPlay(view), content: <CardsInPlay /> },
    board: { title: "Play along", content: <PlayAlong calls={game.calls} /> },
    proof: { title: "Share the proof", content: <ShareProof /> },
    more: { title: "This evening", content: <More onAskSeal={onAskSeal} />, width: "38rem" },
  };
  const shown = open && dialogs[open];
  if (!shown) return null;
  return (
    <div key={shown.title} className={styles.holder} style={variables({ "--dialog-width": shown.width ?? "32rem" })}>
      <Dialog open title={shown.title} onClose={close}>
        {shown.content}
        <ClaimsBar />
        {refusal && <Notice tone="error">{refusal}</Notice>}
        {shown !== CLAIM && (
          <Row className={styles.answers}>
            <PanelButton panel={null}>Close</PanelButton>
          </Row>
        )}
      </Dialog>
    </div>
  );
}
