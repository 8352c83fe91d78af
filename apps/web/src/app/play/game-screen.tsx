import type { EveningView } from "@fairdraw/core/bingo/evening";
import type { FollowedRoom } from "@fairdraw/core/live";
import { countOf } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { classes } from "@/browser/styling.ts";
import { useWakeLock } from "@/browser/use-wake-lock.ts";
import { troubleWith } from "@/live/trouble.ts";
import { RoomsRaffle } from "@/raffle/stage.tsx";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { Checkbox } from "@/ui/field.tsx";
import { Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { accentStyle } from "../bingo/room/accent.ts";
import { CallList } from "../bingo/room/call-list.tsx";
import { Goal } from "../bingo/room/goal.tsx";
import { Ending } from "../bingo/room/proof.tsx";
import { SceneScreen } from "../bingo/room/scenes.tsx";
import { describeRoom, nameGame } from "../bingo/room/wording.ts";
import { CardsToDaub } from "../card/cards-to-daub.tsx";
import styles from "./game-screen.module.css";
import { LatestCalls } from "./latest-calls.tsx";
import { News } from "./news.tsx";
import type { Playing } from "./use-player.ts";
import { useVoice } from "./use-voice.ts";

const DAUBING = {
  hand: "Tap a square to mark it, and again to take the mark off.",
  hints: "Squares that were called light up. Tap them to mark them.",
  auto: "Squares are marked for you as they are called.",
};

function describeSeal({ game: { sealed, seal, word } }: EveningView): string {
  return `${sealed && seal ? `Seal ${seal.slice(0, 8)}` : "Not sealed"}${word && ` · Word ${word}`}`;
}

type GameScreenProps = Playing & { code: string; room: FollowedRoom; seat: { name: string } };

/** The game as a player has it. The calls and Bingo stay in place, and only the cards scroll. */
export function GameScreen(playing: GameScreenProps): ReactElement {
  const { player, code, room, seat, cards, canClaim, state } = playing;
  const { view, variant, calls, snapshot } = room;
  const [{ game, settings }, { scene, raffle }] = [view, snapshot];
  const [open, setOpen] = useState<"calls" | "options" | null>(null);
  const close = (): void => setOpen(null);
  const voice = useVoice(room);
  useWakeLock(!snapshot.closed);
  const isLive = state === "live" && !troubleWith(playing);

  return (
    <main className={classes("on-felt", styles.screen)} style={accentStyle(settings.branding)}>
      <div className={styles.top}>
        <div className={styles.heading}>
          <h1>{nameGame(view)}</h1>
          {cards.length > 1 && <span>{countOf(cards.length, variant.heading.toLowerCase())}</span>}
          <p>{describeSeal(view)}</p>
          <strong className={classes(isLive && styles.live)}>{isLive ? "Live" : "Not live"}</strong>
        </div>
        {!scene && !game.over && (
          <>
            <LatestCalls room={room} />
            <Goal view={view} />
          </>
        )}
      </div>
      {/* A new key brings what is new at the top into sight. */}
      <div className={styles.table} key={`${game.number}/${game.over}/${scene?.type}`}>
        {(scene || game.over) && (
          <div className={styles.between}>
            {raffle && <RoomsRaffle view={raffle} onReveal={voice.sayIfOn} />}
            {!raffle && (scene ? <SceneScreen scene={scene} view={view} /> : <Ending view={view} proof={null} />)}
          </div>
        )}
        <CardsToDaub variant={variant} cards={cards} onDaub={(card, item) => player.daub(card, item)} />
        <Hint>{DAUBING[snapshot.daubing]} Press Bingo! when you have the pattern.</Hint>
      </div>
      <div className={styles.news} role="status" aria-atomic="false">
        <News {...playing} />
      </div>
      <div className={styles.buttons}>
        <Button onClick={() => setOpen("calls")}>Calls</Button>
        <Button tone="primary" large disabled={!canClaim} onClick={() => player.claim()}>
          Bingo!
        </Button>
        <Button onClick={() => setOpen("options")}>Options</Button>
      </div>
      <p className="unseen" role="status">
        {describeRoom(view, scene)}
      </p>
      <Dialog open={open === "calls"} title={`${calls.length} called, ${game.ballsLeft} left`} onClose={close}>
        <CallList calls={calls} variant={variant} />
        <Button className={styles.close} onClick={close}>
          Close
        </Button>
      </Dialog>
      <Dialog open={open === "options"} title="Options" onClose={close}>
        <p>
          You joined room <strong>{code}</strong> as <bdi>{seat.name}</bdi>.
        </p>
        <Checkbox label="Say each call aloud" value={voice.isOn} onChange={voice.turn} />
        {voice.hasFailed && <Notice tone="warning">This browser could not speak. The calls still show here.</Notice>}
        <ButtonLink path="/play/" tone="quiet">
          Join another room
        </ButtonLink>
        <Button onClick={close}>Close</Button>
      </Dialog>
    </main>
  );
}
