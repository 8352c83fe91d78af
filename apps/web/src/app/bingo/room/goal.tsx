import { type EveningView, formatPrize } from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { formatCount, listInWords } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { examplesOf, PatternPicture } from "@/drawings/pattern-picture.tsx";
import styles from "./goal.module.css";
import { listWinners } from "./wording.ts";

/** The pattern and prize being played for, and who has won so far. */
export function Goal({ view }: { view: EveningView }): ReactElement {
  const { game, stage, settings } = view;
  const { pattern } = stage;
  const variant = variantOf(settings);
  const prize = formatPrize(stage.prize, settings.currency);
  const notes = [
    game.stages.length > 1 && `Stage ${game.stageNumber} of ${game.stages.length}`,
    pattern.shapes.length > 1 && `${formatCount(pattern.shapes.length)} ways to win`,
    game.passedOver.length > 0 && `No ${listInWords(game.passedOver, "or")} balls`,
  ];
  const won = game.stages.findLast((stage) => stage.won);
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
        {won && !game.over && (
          <p className={styles.won}>
            {won === stage ? "Won" : `${won.pattern.title} won`} by {listWinners(won, settings)}
          </p>
        )}
      </div>
    </section>
  );
}
