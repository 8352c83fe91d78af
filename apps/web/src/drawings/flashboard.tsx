import type { Variant } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { classes, variables } from "@/browser/styling.ts";
import { useWords } from "@/language/words.tsx";
import { columnColour } from "./ball-colour.ts";
import styles from "./flashboard.module.css";

/** On a phone, a row with more lamps than this is folded. */
const MOST_ACROSS_A_PHONE = 10;
/** The same for any other screen. */
const MOST_ACROSS = 15;

interface FlashboardProps {
  /** In the order of calling. The last one is ringed. */
  called: readonly number[];
  variant: Variant;
}

/** Every number of the game, with the called ones lit. It fills its parent, whose height must be definite. */
export function Flashboard({ called, variant }: FlashboardProps): ReactElement {
  const { board, letters, nameOf } = variant;
  const { say } = useWords();
  const lit = new Set(called);
  const inWords = called.toSorted((a, b) => a - b).map(nameOf);
  const folds = Math.ceil(board[0].length / MOST_ACROSS_A_PHONE);
  const wideFolds = Math.ceil(board[0].length / MOST_ACROSS);
  const across = (lines: number): number => Math.ceil(board[0].length / lines) + Math.sign(letters.length);
  return (
    <div
      className={styles.board}
      style={variables({
        "--rows": board.length,
        "--folds": folds,
        "--wide-folds": wideFolds,
        "--wide": across(wideFolds),
        "--narrow": across(folds),
      })}
      role="img"
      aria-label={say("flashboard", { count: called.length, called: inWords.join(", ") })}
    >
      <div className={styles.rows}>
        {board.map((balls, row) => (
          <div
            key={balls[0]}
            className={styles.row}
            style={variables({ "--colour": columnColour(row, variant.colours) })}
          >
            {letters.length > 0 && <span className={styles.letter}>{letters[row]}</span>}
            {balls.map((ball) => (
              <span
                key={ball}
                className={classes(styles.lamp, lit.has(ball) && styles.lit, ball === called.at(-1) && styles.latest)}
              >
                {ball}
              </span>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
