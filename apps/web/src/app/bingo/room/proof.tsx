import type { EveningView, GameView } from "@fairdraw/core/bingo/evening";
import { drawProof, proofLink } from "@fairdraw/core/records";
import { countOf } from "@fairdraw/core/words";
import type { ReactElement, ReactNode } from "react";
import { usePublicAddress } from "@/browser/public-address.ts";
import { Digits } from "./digits.tsx";
import styles from "./proof.module.css";
import { listWinners } from "./wording.ts";

/** The link that checks the current game's draw; `null` until it is over, and for a real cage. */
export function useProofLink({ game, settings }: EveningView): string | null {
  const proof = drawProof(game, settings.balls);
  const site = usePublicAddress();
  return proof && site && proofLink(site, proof);
}

/** What the room is shown before the first ball. */
export function Sealing({ game, children }: { game: GameView; children?: ReactNode }): ReactElement {
  return (
    <section className={styles.sheet} aria-label="The seal">
      <h3>{game.sealed ? "The draw is sealed" : "The draw follows a typed seed"}</h3>
      {game.sealed && game.seal ? (
        <>
          <p>Take a photo of this seal. After the game, it lets anyone check that no ball was changed.</p>
          <p className={styles.large}>
            <Digits text={game.seal} isSeal />
          </p>
        </>
      ) : (
        <p>Whoever knows the seed knows the order. That suits a replay or a lesson, and proves nothing.</p>
      )}
      {game.word ? (
        <p className={styles.word}>
          The lucky word is <b>{game.word}</b>
        </p>
      ) : (
        (children ?? <p>Anyone may now call out a lucky word, which changes the whole order.</p>)
      )}
    </section>
  );
}

/** What the room is shown after the game: the winners and the seed. */
export function Ending({ view, children }: { view: EveningView; children?: ReactNode }): ReactElement {
  const { game, settings } = view;
  const lines = game.stages.map((stage, place) => ({ place, stage, winners: listWinners(stage, settings) }));
  return (
    <section className={styles.sheet} aria-label="The result">
      <h3>
        Game {game.number} is over, after {countOf(game.calls.length, "ball")}
      </h3>
      <ul className={styles.winners}>
        {lines.map(({ place, stage, winners }) => (
          <li key={place}>
            {stage.pattern.title}: {winners ? <b>{winners}</b> : "no winner"}
          </li>
        ))}
      </ul>
      {game.seed !== null && (
        <p>
          Scan the code to check the draw. Its seed was
          <Digits text={game.seed} />
        </p>
      )}
      {children}
    </section>
  );
}
