import type { FoldedShowdown } from "@fairdraw/core/poker";
import { formatRarity } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import styles from "./hand-name.module.css";

/** What one seat shows at a showdown: the hand's name, how rare its kind is, and whether it wins. */
export function HandName({
  result: { hands, winners },
  seat,
}: {
  result: FoldedShowdown;
  seat: number;
}): ReactElement | null {
  const hand = hands[seat];
  if (hand === null) return null;
  return (
    <p className={styles.name}>
      {winners.includes(seat) && hands.length > 1 && (
        <b className={styles.badge}>{winners.length > 1 ? "Splits" : "Wins"}</b>
      )}{" "}
      <strong>{hand.name}</strong> <small>{formatRarity(hand.chance)} hands</small>
    </p>
  );
}
