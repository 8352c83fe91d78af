import { verdictOf } from "@fairdraw/core/bingo/evening";
import { BALLS_75 } from "@fairdraw/core/bingo/variants";
import type { ReactElement, ReactNode } from "react";
import { RoomAddress } from "@/browser/public-address.ts";
import { useWakeLock } from "@/browser/use-wake-lock.ts";
import { Ball } from "@/drawings/ball.tsx";
import { InLanguage, useWords } from "@/language/words.tsx";
import type { Trouble } from "@/live/trouble.ts";
import { RoomsRaffle } from "@/raffle/stage.tsx";
import { accentStyle } from "../room/accent.ts";
import type { Greeting, OnShow } from "../room/projector-channel.ts";
import { Room } from "../room/room.tsx";
import { SceneScreen, WelcomeScreen } from "../room/scenes.tsx";
import { describeRoom } from "../room/wording.ts";
import { ProjectorFrame } from "./frame.tsx";
import styles from "./projector.module.css";

function Waiting({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className={styles.waiting}>
      <div aria-hidden="true">
        {[7, 22, 41, 53, 68].map((number) => (
          <Ball variant={BALLS_75} key={number} number={number} />
        ))}
      </div>
      <h2>Waiting for the caller</h2>
      {children}
    </div>
  );
}

interface ScreenProps {
  show?: OnShow | null;
  greeting?: Greeting | null;
  /** Why the show may be out of date. */
  trouble?: Trouble | null;
  /** What to do while there is nothing to show. */
  children?: ReactNode;
}

/** What the room sees, wherever it comes from. */
export function Screen(props: ScreenProps): ReactElement {
  return (
    <InLanguage language={(props.show?.view.settings ?? props.greeting)?.language}>
      <WordedScreen {...props} />
    </InLanguage>
  );
}

function WordedScreen({ show, greeting, trouble, children }: ScreenProps): ReactElement {
  const words = useWords();
  const evening = show?.view.settings ?? greeting;
  useWakeLock(Boolean(evening));

  function content(): ReactElement {
    if (!show) return greeting ? <WelcomeScreen {...greeting} /> : <Waiting>{children}</Waiting>;
    const { view, scene, asksWord, invitation, raffle, raffleProof } = show;
    if (raffle) return <RoomsRaffle view={raffle} proof={raffleProof} />;
    if (scene) return <SceneScreen scene={scene} view={view} invitation={invitation} />;
    return <Room view={view} invitation={invitation} asksWord={asksWord} verdict={verdictOf(view)} />;
  }

  return (
    <ProjectorFrame
      name="Bingo projector"
      lang={words.language}
      className={evening?.careHome ? "care-home" : undefined}
      style={accentStyle(evening?.branding)}
    >
      <RoomAddress value={show?.publicSite}>{content()}</RoomAddress>
      {trouble && (
        <p className={styles.trouble} role="alert">
          {words.say(trouble)}
        </p>
      )}
      <p className="unseen" role="status">
        {show && describeRoom(show.view, show.scene, words)}
      </p>
    </ProjectorFrame>
  );
}
