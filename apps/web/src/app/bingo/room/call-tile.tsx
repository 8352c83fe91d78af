import type { ShownCall } from "@fairdraw/core/bingo/evening";
import { isEmoji, type SquareFace } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import { Face } from "@/drawings/face.tsx";
import styles from "./call-tile.module.css";

/** A picture gets the room of so many letters. */
const LETTERS_IN_A_PICTURE = 30;

function shareOf({ text, picture }: SquareFace): { flexGrow: number } {
  return { flexGrow: Math.sqrt(picture || isEmoji(text) ? LETTERS_IN_A_PICTURE : text.length + 10) };
}

interface CallTileProps {
  /** `undefined` leaves an empty place for one. */
  call: Pick<ShownCall, "face" | "answer"> | undefined;
  className?: string;
}

/** A call from a list on a slip of paper, with its answer once that may be seen. It fills its parent. */
export function CallTile({ call, className }: CallTileProps): ReactElement {
  if (!call) return <span className={styles.place} aria-hidden="true" />;
  const { face, answer } = call;
  return (
    <span className={classes(styles.tile, className)}>
      <span style={shareOf(face)}>
        <Face face={face} />
      </span>
      {answer && (
        <span className={styles.answer} style={shareOf(answer)}>
          <span className="unseen">: </span>
          <Face face={answer} />
        </span>
      )}
    </span>
  );
}
