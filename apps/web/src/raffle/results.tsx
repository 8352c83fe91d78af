import { describeDrum, type RaffleView, ticketFact } from "@fairdraw/core/raffle";
import type { ReactElement } from "react";
import { useWords } from "@/language/words.tsx";
import { Digits } from "@/ui/digits.tsx";
import { PrizeName } from "./prize-name.tsx";
import styles from "./results.module.css";

/** Every prize with all that was drawn for it, and the seal, word and seed to compare. An open raffle has no seed here. */
export function Results({ view }: { view: RaffleView }): ReactElement {
  const { say, tell, list } = useWords();
  const { sealed, seal, word, seed } = view;
  const prizes = view.prizes.map((prize, place) => ({ ...prize, number: place + 1 }));
  return (
    <>
      <p>{say("raffle-drawn-from", { drum: tell(describeDrum(view)) })}</p>
      <ol className={styles.winners} aria-label={say("certificate-winners")}>
        {prizes.map(({ number, prize, winner, absent }) => (
          <li key={number}>
            <span>
              <PrizeName number={number} prize={prize} />
            </span>{" "}
            {winner ? <b dir="auto">{tell(ticketFact(winner))}</b> : <span>{say("certificate-not-drawn")}</span>}{" "}
            {absent.length > 0 && (
              <small>{say("raffle-absent-before", { tickets: list(absent.map(ticketFact).map(tell)) })}</small>
            )}
          </li>
        ))}
      </ol>
      <dl className={styles.facts}>
        <div>
          <dt>{say("certificate-seal")}</dt>
          <dd>
            <Digits text={seal} isSeal />
          </dd>
        </div>
        <div>
          <dt>{say("certificate-word")}</dt>
          <dd>{word ? <b>{word}</b> : say("no-word-badge")}</dd>
        </div>
        <div>
          <dt>{say(sealed ? "certificate-seed" : "raffle-seed-was-typed")}</dt>
          <dd>{seed === null ? say("raffle-seed-hidden") : <Digits text={seed} />}</dd>
        </div>
      </dl>
    </>
  );
}
