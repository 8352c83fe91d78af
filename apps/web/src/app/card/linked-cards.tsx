"use client";

import { attempt } from "@fairdraw/core/base";
import { parseCardLink } from "@fairdraw/core/bingo/phones";
import type { ReactElement } from "react";
import { useLink } from "@/browser/use-link.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { Stack } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import styles from "./card.module.css";
import { PlayerScreen } from "./player-screen.tsx";

/** The cards that the page's link holds, or why there are none. */
export function LinkedCards(): ReactElement | null {
  const { fragment } = useLink();
  if (fragment === null) return null;
  const player = attempt(() => parseCardLink(fragment));
  if (player.ok) return <PlayerScreen key={fragment} player={player.value} />;
  return (
    <Stack centred className={styles.empty}>
      <h1>Your bingo card</h1>
      {fragment === "" ? (
        <>
          <p>Scan your host's QR code, or open the link that they sent you.</p>
          <ButtonLink path="/bingo/phones/">I am the host: hand out cards</ButtonLink>
        </>
      ) : (
        <Notice tone="error">{player.error.message}</Notice>
      )}
    </Stack>
  );
}
