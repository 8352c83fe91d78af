import { range } from "@fairdraw/core/base";
import type { ShownCall } from "@fairdraw/core/bingo/evening";
import type { Variant } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import { Ball } from "@/drawings/ball.tsx";
import { useWords } from "@/language/words.tsx";
import { CallTile } from "../bingo/room/call-tile.tsx";
import styles from "./latest-calls.module.css";

/** The current call, large, and the few before it. */
export function LatestCalls({ calls, variant }: { calls: readonly ShownCall[]; variant: Variant }): ReactElement {
  const { say } = useWords();
  return (
    <ol className={classes(styles.calls, variant.showsText && styles.texts)} aria-label={say("phone-latest-calls")}>
      {range(1, variant.showsText ? 3 : 5).map((back) => {
        const call = calls.at(-back);
        return (
          <li key={back} aria-hidden={!call || undefined}>
            {variant.showsText ? (
              <CallTile call={call} />
            ) : (
              <Ball key={call?.item} number={call?.item ?? null} variant={variant} rolling={back === 1} />
            )}
          </li>
        );
      })}
    </ol>
  );
}
