import type { Check, ShownVerdict } from "@fairdraw/core/bingo/evening";
import type { Variant } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import { Ball } from "@/drawings/ball.tsx";
import { BingoCard } from "@/drawings/bingo-card.tsx";
import { sentence } from "@/language/sentence.tsx";
import { useWords } from "@/language/words.tsx";
import { CallTile } from "./call-tile.tsx";
import styles from "./checked-card.module.css";
import { nameReadBack } from "./wording.ts";

/** The outcome of a check, as a headline and a sentence, with the card's holder if that is known. */
export function Verdict({ verdict: { check, headline, reason, tone } }: { verdict: ShownVerdict }): ReactElement {
  const { tell, pieces } = useWords();
  return (
    <div className={styles.verdict}>
      <p className={classes(styles.headline, styles[tone])}>{tell(headline)}</p>
      {check.type === "card" && check.holder && (
        <p className={styles.holder}>{sentence(pieces("held-by", { holder: <bdi>{check.holder}</bdi> }))}</p>
      )}
      <p>{tell(reason)}</p>
    </div>
  );
}

/** The card that was checked, with its called numbers and its shape, or the numbers that were read back. */
export function CheckedCard(props: { check: Check; calls: readonly number[]; variant: Variant }): ReactElement {
  const { check, calls, variant } = props;
  const words = useWords();
  if (check.type === "read-back") {
    return (
      <ul
        className={classes(styles.numbers, check.numbers.length > 10 && styles.many, variant.showsText && styles.texts)}
        aria-label={nameReadBack(variant, words)}
      >
        {check.numbers.map((number) => (
          <li key={number} className={check.notCalled.includes(number) ? styles.notCalled : undefined}>
            {variant.showsText ? (
              <CallTile call={{ face: variant.faceOf(number), answer: null }} />
            ) : (
              <Ball number={number} variant={variant} />
            )}
            {check.notCalled.includes(number) && words.say("was-not-called")}
          </li>
        ))}
      </ul>
    );
  }
  const { card, squares, wins, missing } = check;
  const name = words.say("card-with-id", { noun: variant.noun, card: card.id });
  const numbers = card.rows.flat();
  return (
    <BingoCard
      variant={variant}
      rows={card.rows}
      label={name}
      footer={name}
      marked={new Set(calls)}
      winning={new Set(wins ? squares.flatMap((square) => numbers[square] ?? []) : [])}
      missing={new Set(missing)}
    />
  );
}
