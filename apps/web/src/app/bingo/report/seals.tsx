import type { EveningView } from "@fairdraw/core/bingo/evening";
import { drawProof, proofLink } from "@fairdraw/core/records";
import type { ReactElement } from "react";
import { sitePath } from "@/browser/site-path.ts";
import { Digits } from "@/ui/digits.tsx";
import styles from "./report.module.css";

/** Each game's seal and word, to compare with what the room saw, and the proof of each that is over. */
export function Seals({ view: { games, settings } }: { view: EveningView }): ReactElement {
  return (
    <ul className={styles.seals} aria-label="Seals and words">
      {games.map((game) => {
        const proof = drawProof(game, settings);
        return (
          <li key={game.number}>
            <p>
              <b>Game {game.number}</b>,{" "}
              {game.word ? (
                <>
                  word <b>{game.word}</b>
                </>
              ) : (
                "no word"
              )}
              , {game.sealed ? "seal:" : "typed seed."}
            </p>
            {game.sealed && game.seal && <Digits text={game.seal} isSeal />}
            {proof ? (
              <a href={proofLink(sitePath("/"), proof)} target="_blank" rel="noopener">
                Check the draw of game {game.number}
              </a>
            ) : (
              <p>It is still open, so its seed is not shown.</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
