import type { ReactElement } from "react";
import styles from "./prize-name.module.css";

/** A prize after its place in a list. That is in a ring, since `1. 625,00 €` reads as one amount in much of Europe. */
export function PrizeName({ number, prize }: { number: number; prize: string }): ReactElement {
  return (
    <>
      <span className={styles.place}>{number}</span>
      <span className="unseen">:</span> <bdi>{prize}</bdi>
    </>
  );
}
