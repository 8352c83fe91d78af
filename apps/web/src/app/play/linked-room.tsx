"use client";

import { attempt } from "@fairdraw/core/base";
import { parseRoomLink, playLink } from "@fairdraw/core/live";
import type { ReactElement } from "react";
import { ownAddress } from "@/browser/public-address.ts";
import { useLink } from "@/browser/use-link.ts";
import { CodeForm, RelayCheck } from "@/live/way-in.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Door, TO_PLAY } from "./door.tsx";
import { lastRoom } from "./kept-seats.ts";
import { Phone } from "./phone.tsx";

/** The room that the page's link names, or else the ways to find one. */
export function LinkedRoom(): ReactElement {
  const { fragment } = useLink();
  if (fragment === null) return <Door />;
  const link = attempt(() => parseRoomLink(fragment));
  if (link.ok) return <Phone key={fragment} link={link.value} />;
  const last = lastRoom();
  return (
    <Door>
      {fragment !== "" && <Notice tone="error">{link.error.message}</Notice>}
      {last && (
        <ButtonLink path={`/play/${new URL(playLink(ownAddress(), { code: last })).hash}`} tone="primary" large>
          Back to room {last}
        </ButtonLink>
      )}
      <CodeForm {...TO_PLAY} isSecondary={last !== undefined} />
      <RelayCheck />
      <ButtonLink path="/bingo/" tone="quiet">
        I am the host: call a game
      </ButtonLink>
    </Door>
  );
}
