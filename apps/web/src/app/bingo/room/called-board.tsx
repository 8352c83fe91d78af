import type { ShownCall } from "@fairdraw/core/bingo/evening";
import type { ReactElement } from "react";
import { variables } from "@/browser/styling.ts";
import { FittedText } from "@/drawings/face.tsx";
import { useWords } from "@/language/words.tsx";
import { CallTile } from "./call-tile.tsx";
import styles from "./called-board.module.css";

const SIDES = [3, 4, 5, 6, 7, 8, 9, 10];

/** How much a board holds that can still be read, if every tile were as full as its fullest. */
const LETTERS = 1200;

/** How many tiles there are along a side: enough for every call, as far as they stay readable. */
function sideFor(calls: readonly ShownCall[]): number {
  const isReadable = (side: number): boolean =>
    calls.slice(-(side ** 2)).every(({ face, answer }) => {
      const letters = face.text.length + (answer ? answer.text.length + 15 : 0);
      return letters * side ** 2 <= LETTERS;
    });
  return SIDES.find((side) => side ** 2 >= calls.length || !isReadable(side + 1)) ?? SIDES[SIDES.length - 1];
}

/** A list's calls in their order, or as many of the latest as fit. It knows nothing of what has not been called. */
export function CalledBoard({ calls }: { calls: readonly ShownCall[] }): ReactElement {
  const { say } = useWords();
  const side = sideFor(calls);
  // Whole rows give way, so that the rest stay in their columns. One tile tells of them.
  const earlier = calls.length <= side ** 2 ? 0 : side * Math.ceil((calls.length - side ** 2) / side) + 1;
  return (
    <ol className={styles.board} style={variables({ "--side": side })} aria-label={say("called-so-far")}>
      {earlier > 0 && (
        <li className={styles.earlier}>
          <FittedText text={say("earlier-calls", { count: earlier })} />
        </li>
      )}
      {calls.slice(earlier).map((call) => (
        <li key={call.item}>
          <CallTile call={call} className={call === calls.at(-1) ? styles.latest : undefined} />
        </li>
      ))}
    </ol>
  );
}
