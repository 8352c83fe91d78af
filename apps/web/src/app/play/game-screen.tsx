import { type EveningView, shownCalls, tellsOfSeals } from "@fairdraw/core/bingo/evening";
import type { FollowedRoom } from "@fairdraw/core/live";
import type { RoomWords } from "@fairdraw/core/room-words";
import { type ReactElement, useState } from "react";
import { classes } from "@/browser/styling.ts";
import { useWakeLock } from "@/browser/use-wake-lock.ts";
import { LanguageChoice } from "@/language/players-language.tsx";
import { sentence } from "@/language/sentence.tsx";
import { useWords } from "@/language/words.tsx";
import { troubleWith } from "@/live/trouble.ts";
import { RoomsRaffle } from "@/raffle/stage.tsx";
import { SpeedField } from "@/speech/speed-field.tsx";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { Checkbox } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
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
import { DrawNews, News } from "./news.tsx";
import type { Playing } from "./use-player.ts";
import { useVoice } from "./use-voice.ts";

function describeSeal({ game: { sealed, seal, word } }: EveningView, { say }: RoomWords): string {
  const badge = sealed && seal ? say("seal-badge", { seal: seal.slice(0, 8) }) : say("phone-not-sealed");
  return word ? `${badge} · ${say("word-badge", { word })}` : badge;
}

type GameScreenProps = Playing & { code: string; room: FollowedRoom; seat: { name: string } };

/** The game as a player has it. The calls and Bingo stay in place, and only the cards scroll. */
export function GameScreen(playing: GameScreenProps): ReactElement {
  const { player, code, room, seat, cards, canClaim, state, draw } = playing;
  const { view, variant, snapshot } = room;
  const words = useWords();
  const { say } = words;
  const [{ game, settings }, { scene, raffle }] = [view, snapshot];
  const calls = shownCalls(game, variant, words.tell);
  const showsSeal = tellsOfSeals(view, snapshot.asksWord);
  const [open, setOpen] = useState<"calls" | "options" | null>(null);
  const close = (): void => setOpen(null);
  const voice = useVoice(room);
  useWakeLock(!snapshot.closed);
  const isLive = state === "live" && !troubleWith(playing);

  return (
    <main className={classes("on-felt", styles.screen)} style={accentStyle(settings.branding)}>
      <div className={styles.top}>
        <div className={styles.heading}>
          <h1>{nameGame(view, words)}</h1>
          {cards.length > 1 && <span>{say("phone-card-count", { noun: variant.noun, count: cards.length })}</span>}
          <p>{showsSeal && describeSeal(view, words)}</p>
          <strong className={classes(isLive && styles.live)}>{say("phone-live", { isLive })}</strong>
        </div>
        {!scene && !game.over && (
          <>
            <LatestCalls calls={calls} variant={variant} />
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
        <Hint>{say("phone-how", { daubing: snapshot.daubing })}</Hint>
      </div>
      <div className={styles.news} role="status" aria-atomic="false">
        <News {...playing} showsSeal={showsSeal} />
      </div>
      <div className={styles.buttons}>
        <Button onClick={() => setOpen("calls")}>{say("phone-calls")}</Button>
        <Button tone="primary" large disabled={!canClaim} onClick={() => player.claim()}>
          {words.tell({ code: "headline", outcome: "win" })}
        </Button>
        <Button onClick={() => setOpen("options")}>{say("phone-options")}</Button>
      </div>
      <p className="unseen" role="status">
        {describeRoom(view, scene, words)}
      </p>
      <Dialog
        open={open === "calls"}
        title={say("called-and-left", { called: calls.length, left: game.ballsLeft })}
        onClose={close}
      >
        <CallList calls={calls} variant={variant} />
        <Button className={styles.close} onClick={close}>
          {say("phone-close")}
        </Button>
      </Dialog>
      <Dialog open={open === "options"} title={say("phone-options")} onClose={close}>
        <p>
          {sentence(words.pieces("phone-joined-as", { room: <strong>{code}</strong>, name: <bdi>{seat.name}</bdi> }))}
        </p>
        <LanguageChoice />
        <Checkbox label={say("phone-say-calls")} value={voice.isOn} onChange={voice.turn} />
        {voice.isOn && <SpeedField speech={voice.speech} />}
        {voice.hasFailed && <Notice tone="warning">{say("phone-cannot-speak")}</Notice>}
        {/* The heading has no room for a long word, and a care home's has neither it nor the seal. */}
        <Folded title={say("phone-about-draw")}>
          {() => (
            <>
              <p>{describeSeal(view, words)}</p>
              {draw && <DrawNews {...draw} />}
            </>
          )}
        </Folded>
        <ButtonLink path="/play/" tone="quiet">
          {say("door-another-room")}
        </ButtonLink>
        <Button className={styles.close} onClick={close}>
          {say("phone-close")}
        </Button>
      </Dialog>
    </main>
  );
}
