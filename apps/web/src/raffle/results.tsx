import { describeDrum, describeTicket, type RaffleView } from "@fairdraw/core/raffle";
import { say } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { Digits } from "@/ui/digits.tsx";
import styles from "./results.module.css";

/** Every prize with all that was drawn for it, and the seal, word and seed to compare. An open raffle has no seed here. */
export function Results({ view }: { view: RaffleView }): ReactElement {
  const { sealed, seal, word, seed } = view;
  const prizes = view.prizes.map((prize, place) => ({ ...prize, number: place + 1 }));
  return (
    <>
      <p>Drawn from {say(describeDrum(view))}</p>
      <ol className={styles.winners} aria-label="Winners">
        {prizes.map(({ number, prize, winner, absent }) => (
          <li key={number}>
            <span>
              {number}. <bdi>{prize}</bdi>
            </span>{" "}
            {winner ? <b dir="auto">{describeTicket(winner)}</b> : <span>Not drawn</span>}{" "}
            {absent.length > 0 && <small>Drawn before, and absent: {absent.map(describeTicket).join(", ")}</small>}
          </li>
        ))}
      </ol>
      <dl className={styles.facts}>
        <div>
          <dt>Seal</dt>
          <dd>
            <Digits text={seal} isSeal />
          </dd>
        </div>
        <div>
          <dt>Lucky word</dt>
          <dd>{word ? <b>{word}</b> : "No word"}</dd>
        </div>
        <div>
          <dt>{sealed ? "Seed" : "Seed, typed by the host"}</dt>
          <dd>{seed === null ? "Not shown while the raffle is open" : <Digits text={seed} />}</dd>
        </div>
      </dl>
    </>
  );
}
