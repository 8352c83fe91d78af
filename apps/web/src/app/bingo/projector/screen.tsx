import { verdictOf } from "@fairdraw/core/bingo/evening";
import { BALLS_75 } from "@fairdraw/core/bingo/variants";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { RoomAddress } from "@/browser/public-address.ts";
import { classes } from "@/browser/styling.ts";
import { useWakeLock } from "@/browser/use-wake-lock.ts";
import { Ball } from "@/drawings/ball.tsx";
import { Button } from "@/ui/button.tsx";
import { accentStyle } from "../room/accent.ts";
import type { Greeting, OnShow } from "../room/projector-channel.ts";
import { Room } from "../room/room.tsx";
import { SceneScreen, WelcomeScreen } from "../room/scenes.tsx";
import { describeRoom } from "../room/wording.ts";
import styles from "./projector.module.css";

function FullScreenButton(): ReactElement | null {
  const [isOffered, setIsOffered] = useState(false);
  useEffect(() => {
    const update = (): void => setIsOffered(document.fullscreenEnabled && !document.fullscreenElement);
    update();
    document.addEventListener("fullscreenchange", update);
    return () => document.removeEventListener("fullscreenchange", update);
  }, []);
  if (!isOffered) return null;
  return (
    <Button className={styles.fullScreen} onClick={() => document.documentElement.requestFullscreen()}>
      Full screen
    </Button>
  );
}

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
  trouble?: string | null;
  /** What to do while there is nothing to show. */
  children?: ReactNode;
}

/** What the room sees, wherever it comes from. */
export function Screen({ show, greeting, trouble, children }: ScreenProps): ReactElement {
  const evening = show?.view.settings ?? greeting;
  useWakeLock(Boolean(evening));

  function content(): ReactElement {
    if (!show) return greeting ? <WelcomeScreen {...greeting} /> : <Waiting>{children}</Waiting>;
    const { view, scene, asksWord, invitation } = show;
    if (scene) return <SceneScreen scene={scene} view={view} invitation={invitation} />;
    return <Room view={view} invitation={invitation} asksWord={asksWord} verdict={verdictOf(view)} />;
  }

  return (
    <main className={classes("on-felt", styles.projector)} style={accentStyle(evening?.branding)}>
      <h1 className="unseen">Bingo projector</h1>
      <RoomAddress value={show?.publicSite}>{content()}</RoomAddress>
      {trouble && (
        <p className={styles.trouble} role="alert">
          {trouble}
        </p>
      )}
      <p className="unseen" role="status">
        {show && describeRoom(show.view, show.scene)}
      </p>
      <FullScreenButton />
    </main>
  );
}
