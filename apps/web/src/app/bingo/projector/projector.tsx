"use client";

import { verdictOf } from "@fairdraw/core/bingo/evening";
import { BALLS_75 } from "@fairdraw/core/bingo/variants";
import { type ReactElement, useEffect, useState } from "react";
import { classes } from "@/browser/styling.ts";
import { useWakeLock } from "@/browser/use-wake-lock.ts";
import { Ball } from "@/drawings/ball.tsx";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { accentStyle } from "../room/accent.ts";
import { useCallersShow, useSetUpsGreeting } from "../room/projector-channel.ts";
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

function Waiting(): ReactElement {
  return (
    <div className={styles.waiting}>
      <div aria-hidden="true">
        {[7, 22, 41, 53, 68].map((number) => (
          <Ball variant={BALLS_75} key={number} number={number} />
        ))}
      </div>
      <h2>Waiting for the caller</h2>
      <p>This window follows the game that is called in another window of the same browser.</p>
      <ButtonLink path="/bingo/" target="_blank">
        Open the caller
      </ButtonLink>
    </div>
  );
}

/** Follows the caller. It never opens the stored evenings, and is told only what the room may see. */
export function Projector(): ReactElement {
  const show = useCallersShow();
  const greeting = useSetUpsGreeting();
  const evening = show?.view.settings ?? greeting;
  useWakeLock(evening !== null);

  function screen(): ReactElement {
    if (!show) return greeting ? <WelcomeScreen {...greeting} /> : <Waiting />;
    const { view, scene, asksWord, invitation } = show;
    if (scene) return <SceneScreen scene={scene} view={view} invitation={invitation} />;
    return <Room view={view} invitation={invitation} asksWord={asksWord} verdict={verdictOf(view)} />;
  }

  return (
    <main className={classes("on-felt", styles.projector)} style={accentStyle(evening?.branding)}>
      <h1 className="unseen">Bingo projector</h1>
      {screen()}
      <p className="unseen" role="status">
        {show && describeRoom(show.view, show.scene)}
      </p>
      <FullScreenButton />
    </main>
  );
}
