import type { Variant } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { Ball } from "@/drawings/ball.tsx";
import styles from "./call-list.module.css";

interface CallListProps {
  calls: readonly number[];
  variant: Variant;
  /** The call that is picked, from 1. */
  picked?: number | null;
  /** Makes each call a button. */
  onPick?: (call: number) => void;
}

/** A game's balls in the order of calling, each over its number in that order. */
export function CallList({ calls, variant, picked, onPick }: CallListProps): ReactElement {
  const numbered = calls.map((ball, place) => ({ ball, call: place + 1 }));
  return (
    <ol className={styles.calls} aria-label="The calls in order">
      {numbered.map(({ ball, call }) => {
        const content = (
          <>
            <Ball number={ball} variant={variant} />
            <span>
              <span className="unseen">call </span>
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
          </li>
        );
      })}
    </ol>
  );
}
