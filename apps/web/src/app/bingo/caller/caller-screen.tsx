import { tellsOfSeals, withoutSeatNames } from "@fairdraw/core/bingo/evening";
import { type ReactElement, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { askToKeepGames } from "@/browser/game-store.ts";
import { classes } from "@/browser/styling.ts";
import { useWakeLock } from "@/browser/use-wake-lock.ts";
import { InTheRoom } from "@/language/in-the-room.tsx";
import { useSpeech } from "@/speech/use-speech.ts";
import { Announcer } from "@/ui/announcer.tsx";
import { Notice } from "@/ui/notice.tsx";
import { ShareNotice } from "../accounts/share-notice.tsx";
import { useHosting } from "../evening/hosting.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { ClaimsBar } from "../live/claims-bar.tsx";
import { RoomNotices } from "../live/room-notices.tsx";
import { RafflePage, useOpenRaffle } from "../raffles/raffle-page.tsx";
import { DueRaffleNotice, RaffleScene, useRaffleOnShow } from "../raffles/raffle-scene.tsx";
import { accentStyle } from "../room/accent.ts";
import { useProjectors } from "../room/projector-channel.ts";
import { Room } from "../room/room.tsx";
import { SceneScreen } from "../room/scenes.tsx";
import { noteOnPage } from "../room/wording.ts";
import { useClips } from "../songs/use-clips.ts";
import styles from "./caller.module.css";
import { AfterTheGame, Controls, DuringAScene } from "./controls.tsx";
import { OpenDialog, QuestionDialog } from "./dialogs.tsx";
import { HostsHints } from "./hints.tsx";
import { HostsPart } from "./hosts-part.tsx";
import { AccountsPage, PlanPage, ReportPage } from "./pages.tsx";
import { PanelButton } from "./panel-button.tsx";
import { RecordButton } from "./record-download.tsx";
import { SongBar } from "./song-bar.tsx";
import { Toolbar } from "./toolbar.tsx";
import { useCallsAloud } from "./use-calls-aloud.ts";
import { useCommands } from "./use-commands.ts";
import { usePageAddress } from "./use-page-address.ts";

/** The host's screen. It shows nothing secret, so with one screen it is the room's too. */
export function CallerScreen(): ReactElement {
  const { view, ledger, variant, open, question, scene, refusal, unsaved } = useEvening();
  const { game } = view;
  const { host, showsNames, publicSite, invitation = null } = useHosting().room ?? {};
  const roomsView = useMemo(() => (showsNames ? view : withoutSeatNames(view, ledger)), [view, ledger, showsNames]);
  const [withHints, setWithHints] = useState(false);
  const [sealAskedIn, setSealAskedIn] = useState<number | null>(null);
  const asksWord = sealAskedIn === game.number;
  const askSeal = (): void => setSealAskedIn(game.number);
  const speech = useSpeech(view.settings);
  const { announcement, sayAgain } = useCallsAloud(speech);
  const main = useRef<HTMLElement>(null);
  const clips = useClips();
  const commands = useCommands(main, clips.hasFile ? clips.play : sayAgain, clips.stop);
  const drawn = useRaffleOnShow();
  const openRaffle = useOpenRaffle();
  useProjectors({
    view: roomsView,
    asksWord,
    scene,
    raffle: drawn?.view,
    raffleProof: drawn?.proof,
    invitation,
    publicSite,
  });
  useEffect(() => {
    if (asksWord) host?.askWord();
  }, [asksWord, host]);
  usePageAddress();
  useWakeLock(!view.over || drawn?.view.over === false);
  useEffect(askToKeepGames, []);

  const moment = open === null && question === null ? `${game.number} ${game.over} ${game.word} ${scene?.type}` : null;
  // This runs once a dialog has gone, and before the screen is seen. Any later, it could take the focus from a field
  // that the host has just chosen.
  useLayoutEffect(() => {
    if (moment !== null) main.current?.focus({ preventScroll: true });
  }, [moment]);

  if (open === "plan") return <PlanPage />;
  if (open === "report") return <ReportPage />;
  if (open === "accounts") return <AccountsPage />;
  if (openRaffle) return <RafflePage raffle={openRaffle} />;

  const isCalling = !game.over && !scene;
  const ball = game.calls.at(-1);
  const hasNicknames = speech.preferences.nicknames && speech.languages.includes("en");
  const pageNote = !game.begun && noteOnPage(view.settings, game.number);
  return (
    <div className={styles.caller}>
      <Toolbar commands={commands} withHints={withHints} onHints={setWithHints} />
      {unsaved && (
        <Notice tone="error" action={<RecordButton />}>
          {unsaved}, so the latest moves are not saved. The game goes on, but do not close or reload this page.
        </Notice>
      )}
      {speech.problem && open === null && (
        <Notice tone="error" action={<PanelButton panel="voice">Change the voice</PanelButton>}>
          {speech.problem}
        </Notice>
      )}
      {refusal && open === null && <Notice tone="error">{refusal}</Notice>}
      {pageNote && <Notice>{pageNote}</Notice>}
      {isCalling && <ShareNotice />}
      <DueRaffleNotice />
      <RoomNotices />
      {open === null && <ClaimsBar onGone={commands.refocus} />}
      {drawn ? (
        <RaffleScene key={drawn.number} raffle={drawn} main={main} speak={speech.say} />
      ) : (
        <InTheRoom
          room={view.settings}
          className={classes("on-felt", styles.table)}
          style={accentStyle(view.settings.branding)}
        >
          {scene ? (
            <SceneScreen scene={scene} view={roomsView} invitation={invitation} />
          ) : (
            <Room
              view={roomsView}
              invitation={invitation}
              asksWord={asksWord}
              caption={hasNicknames && ball ? variant.nicknames.at(ball - 1) : undefined}
            >
              <HostsPart asksWord={asksWord} onAsk={askSeal} />
            </Room>
          )}
        </InTheRoom>
      )}
      {isCalling && withHints && <HostsHints />}
      {isCalling && variant.playsSongs && <SongBar clips={clips} commands={commands} />}
      {isCalling && <Controls main={main} commands={commands} clips={clips} />}
      {scene
        ? !drawn && <DuringAScene main={main} />
        : game.over && <AfterTheGame main={main} offersProof={tellsOfSeals(view, asksWord)} />}
      <Announcer announcement={announcement} unseen />
      <OpenDialog speech={speech} onAskSeal={tellsOfSeals(view, asksWord) ? null : askSeal} />
      <QuestionDialog />
    </div>
  );
}
