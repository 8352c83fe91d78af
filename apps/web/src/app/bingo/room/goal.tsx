import type { EveningView } from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { formatPrize } from "@fairdraw/core/money";
import type { ReactElement } from "react";
import { variables } from "@/browser/styling.ts";
import { examplesOf, PatternPicture } from "@/drawings/pattern-picture.tsx";
import { useWords } from "@/language/words.tsx";
import styles from "./goal.module.css";
import { listWinners, shrinkToFit } from "./wording.ts";

/** How much fits in the two lines that the winners have at full size. */
const LETTERS = 70;

/** The pattern and prize being played for, and who has won so far. */
export function Goal({ view }: { view: EveningView }): ReactElement {
  const { game, stage, settings } = view;
  const { pattern } = stage;
  const variant = variantOf(settings);
  const words = useWords();
  const { say, titleOf } = words;
  const prize = formatPrize(stage.prize, settings.currency, words.locale, words.tell);
  const notes = [
    game.stages.length > 1 && say("stage-of-stages", { stage: game.stageNumber, stages: game.stages.length }),
    pattern.shapes.length > 1 && !settings.careHome && say("ways-to-win", { count: pattern.shapes.length }),
    game.passedOver.length > 0 && say("letters-passed-over", { letters: words.list(game.passedOver, "or") }),
  ];
  const won = game.stages.findLast((stage) => stage.won);
  const wonBy = won && { pattern: titleOf(won.pattern), winners: listWinners(won, settings, words) };
  const winners = wonBy && say(won === stage ? "won-by" : "pattern-won-by", wonBy);
  return (
    <section className={styles.goal} aria-label={say("playing-for")}>
      <div className={styles.pictures}>
        {examplesOf(pattern, settings.careHome || variant.grid.columns > variant.grid.rows ? 1 : 2).map((shape) => (
          <PatternPicture key={shape} pattern={pattern} variant={variant} shape={shape} />
        ))}
      </div>
      <div className={styles.words}>
        <p className={styles.notes}>{notes.filter(Boolean).join(" · ") || say("playing-for")}</p>
        <p className={styles.title}>
          {titleOf(pattern)} {prize && <strong>{prize}</strong>}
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
