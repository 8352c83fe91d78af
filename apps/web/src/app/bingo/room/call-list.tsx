import type { ShownCall } from "@fairdraw/core/bingo/evening";
import type { SquareFace, Variant } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import { Ball } from "@/drawings/ball.tsx";
import { useWords } from "@/language/words.tsx";
import { Button } from "@/ui/button.tsx";
import "@/drawings/emoji-font.css";
import styles from "./call-list.module.css";

interface CallListProps {
  calls: readonly ShownCall[];
  variant: Variant;
  /** The call that is picked, from 1. */
  picked?: number | null;
  /** Makes each call a button. */
  onPick?: (call: number) => void;
  /** Gives each call that has an answer a button that reveals it. */
  onReveal?: (call: number) => void;
}

function InLine({ face: { text, picture } }: { face: SquareFace }): ReactElement {
  return (
    <>
      {picture && <img src={picture} alt="" />}
      <bdi>{text}</bdi>
    </>
  );
}

/** A game's calls in their order, each with its number in that order. */
export function CallList({ calls, variant, picked, onPick, onReveal }: CallListProps): ReactElement {
  const { say } = useWords();
  const numbered = calls.map((shown, place) => ({ ...shown, call: place + 1 }));
  return (
    <ol className={classes(styles.calls, variant.showsText && styles.texts)} aria-label={say("calls-in-order")}>
      {numbered.map(({ item, face, answer, isHidden, call }) => {
        const content = (
          <>
            {variant.showsText ? (
              <span>
                <InLine face={face} />
                {answer && (
                  <b>
                    {" → "}
                    <InLine face={answer} />
                  </b>
                )}
              </span>
            ) : (
              <Ball number={item} variant={variant} />
            )}
            <span className={styles.number}>
              <span className="unseen">{say("call-before-number")} </span>
              {call}
            </span>
          </>
        );
        return (
          <li key={call}>
            {onPick ? (
              <button type="button" className={styles.call} aria-pressed={call === picked} onClick={() => onPick(call)}>
                {content}
              </button>
            ) : (
              <span className={styles.call}>{content}</span>
            )}
            {onReveal && (isHidden || answer) && (
              <Button
                tone="quiet"
                aria-label={`Reveal call ${call}`}
                disabled={!isHidden}
                onClick={() => onReveal(call)}
              >
                Reveal
              </Button>
            )}
          </li>
        );
      })}
    </ol>
  );
}
