import type { EveningView } from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { formatCount, listInWords } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { showPrize } from "@/browser/amounts.ts";
import { variables } from "@/browser/styling.ts";
import { examplesOf, PatternPicture } from "@/drawings/pattern-picture.tsx";
import styles from "./goal.module.css";
import { listWinners, shrinkToFit } from "./wording.ts";

/** How much fits in the two lines that the winners have at full size. */
const LETTERS = 70;

/** The pattern and prize being played for, and who has won so far. */
export function Goal({ view }: { view: EveningView }): ReactElement {
  const { game, stage, settings } = view;
  const { pattern } = stage;
  const variant = variantOf(settings);
  const prize = showPrize(stage.prize, settings.currency);
  const notes = [
    game.stages.length > 1 && `Stage ${game.stageNumber} of ${game.stages.length}`,
    pattern.shapes.length > 1 && `${formatCount(pattern.shapes.length)} ways to win`,
    game.passedOver.length > 0 && `No ${listInWords(game.passedOver, "or")} balls`,
  ];
  const won = game.stages.findLast((stage) => stage.won);
  const winners = won && `${won === stage ? "Won" : `${won.pattern.title} won`} by ${listWinners(won, settings)}`;
  return (
    <section className={styles.goal} aria-label="Playing for">
      <div className={styles.pictures}>
        {examplesOf(pattern, variant.grid.columns > variant.grid.rows ? 1 : 2).map((shape) => (
          <PatternPicture key={shape} pattern={pattern} variant={variant} shape={shape} />
        ))}
      </div>
      <div className={styles.words}>
        <p className={styles.notes}>{notes.filter(Boolean).join(" · ") || "Playing for"}</p>
        <p className={styles.title}>
          {pattern.title} {prize && <strong>{prize}</strong>}
        </p>
        {winners && !game.over && (
          <p className={styles.won} style={variables({ "--scale": shrinkToFit(winners.length, LETTERS) })}>
            {winners}
          </p>
        )}
      </div>
    </section>
  );
}
