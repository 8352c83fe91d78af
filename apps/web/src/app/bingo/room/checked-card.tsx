import { cardHeading } from "@fairdraw/core/bingo/cards";
import { type Check, describeCheck } from "@fairdraw/core/bingo/evening";
import type { BallCount } from "@fairdraw/core/bingo/variants";
import { variantOf } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import { Ball } from "@/drawings/ball.tsx";
import { BingoCard } from "@/drawings/bingo-card.tsx";
import styles from "./checked-card.module.css";

const HEADLINES = {
  win: "Bingo!",
  "no-win": "Not yet",
  late: "Too late",
  "already-won": "Already a winner",
  withdrawn: "Withdrawn",
  "not-in-play": "Not in play",
  "wrong-page": "Wrong page",
};

function judge(check: Check): { headline: string; isGood: boolean } {
  if (check.type === "card") {
    if (check.missedThePrize) return { headline: "The prize has gone", isGood: false };
    return { headline: HEADLINES[check.verdict], isGood: check.verdict === "win" };
  }
  if (check.notCalled.length > 0) return { headline: "Not yet", isGood: false };
  const isGood = check.numbers.length >= check.needed;
  return { headline: isGood ? "All called" : "Too few numbers", isGood };
}

/** The outcome of a check, as a headline and a sentence. */
export function Verdict({ check, balls }: { check: Check; balls: BallCount }): ReactElement {
  const { headline, isGood } = judge(check);
  return (
    <div className={styles.verdict}>
      <p className={classes(styles.headline, isGood && styles.good)}>{headline}</p>
      <p>{describeCheck(check, balls)}</p>
    </div>
  );
}

/** The card that was checked, with its called numbers and its shape, or the numbers that were read back. */
export function CheckedCard(props: { check: Check; calls: readonly number[]; balls: BallCount }): ReactElement {
  const { check, calls, balls } = props;
  if (check.type === "read-back") {
    return (
      <ul className={classes(styles.numbers, check.numbers.length > 10 && styles.many)} aria-label="Numbers read back">
        {check.numbers.map((number) => (
          <li key={number} className={check.notCalled.includes(number) ? styles.notCalled : undefined}>
            <Ball number={number} variant={variantOf({ balls })} />
            {check.notCalled.includes(number) && "not called"}
          </li>
        ))}
      </ul>
    );
  }
  const { card, squares, wins, missing } = check;
  const name = `${cardHeading(balls)} ${card.id}`;
  const numbers = card.rows.flat();
  return (
    <BingoCard
      variant={variantOf({ balls })}
      rows={card.rows}
      label={name}
      footer={name}
      marked={new Set(calls)}
      winning={new Set(wins ? squares.flatMap((square) => numbers[square] ?? []) : [])}
      missing={new Set(missing)}
    />
  );
}
