"use client";

import type { ReactElement } from "react";
import { useCode } from "@/browser/use-code.ts";
import { useLink } from "@/browser/use-link.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useCallersShow, useSetUpsGreeting } from "../room/projector-channel.ts";
import { Screen } from "./screen.tsx";

const loadLive = (): Promise<typeof import("./live-projector.tsx")> => import("./live-projector.tsx");

function ByCode(): ReactElement | null {
  const live = useCode(loadLive);
  return live && live !== "missing" ? <live.RoomChooser /> : null;
}

function ByLink({ fragment }: { fragment: string }): ReactElement {
  const live = useCode(loadLive);
  if (live && live !== "missing") return <live.LiveProjector fragment={fragment} />;
  return <Screen>{live && <Notice tone="error">This page did not load in full. Reload it.</Notice>}</Screen>;
}

function InThisBrowser(): ReactElement {
  return (
    <Screen show={useCallersShow()} greeting={useSetUpsGreeting()}>
      <p>This window follows the game that is called in another window of the same browser.</p>
      <ButtonLink path="/bingo/" target="_blank">
        Open the caller
      </ButtonLink>
      <p>On another device, it follows a live room.</p>
      <ByCode />
    </Screen>
  );
}

/** Follows the caller, or the live room in its link. It never opens the stored evenings, and is told only what the room may see. */
export function Projector(): ReactElement {
  const { fragment } = useLink();
  if (fragment === null) return <Screen />;
  return fragment ? <ByLink key={fragment} fragment={fragment} /> : <InThisBrowser />;
}
