import type { EveningView } from "@fairdraw/core/bingo/evening";
import { drawProof, proofLink } from "@fairdraw/core/records";
import type { ReactElement } from "react";
import { sitePath } from "@/browser/site-path.ts";
import { sentence } from "@/language/sentence.tsx";
import { useWords } from "@/language/words.tsx";
import { Digits } from "@/ui/digits.tsx";
import styles from "./report.module.css";

/** Each game's seal and word, to compare with what the room saw, and the proof of each that is over. */
export function Seals({ view: { games, settings } }: { view: EveningView }): ReactElement {
  const { say, pieces } = useWords();
  return (
    <ul className={styles.seals} aria-label={say("report-seals")}>
      {games.map((game) => {
        const proof = drawProof(game, settings);
        const values = { game: <b>{say("game-number", { game: game.number })}</b>, sealed: game.sealed };
        return (
          <li key={game.number}>
            <p>
              {sentence(
                game.word
                  ? pieces("report-with-word", { ...values, word: <b>{game.word}</b> })
                  : pieces("report-without-word", values),
              )}
            </p>
            {game.sealed && game.seal && <Digits text={game.seal} isSeal />}
            {proof ? (
              <a href={proofLink(sitePath("/"), proof)} target="_blank" rel="noopener">
                {say("report-check-game", { game: game.number })}
              </a>
            ) : (
              <p>{say("report-game-open")}</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
