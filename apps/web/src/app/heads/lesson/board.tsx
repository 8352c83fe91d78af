import { attempt } from "@fairdraw/core/base";
import { LESSON_BATCHES, type LessonAction, type LessonView } from "@fairdraw/core/count-heads";
import { countOf, formatCount, say } from "@fairdraw/core/words";
import { type ReactElement, useLayoutEffect, useRef, useState } from "react";
import { classes } from "@/browser/styling.ts";
import { FittedText } from "@/drawings/face.tsx";
import { Button } from "@/ui/button.tsx";
import { Row } from "@/ui/layout.tsx";
import { Banner } from "../scoreboard.tsx";
import { Chart, VoteSheet } from "./chart.tsx";
import styles from "./stage.module.css";

function Teams({ view: { teams, wins, isVoting } }: { view: LessonView }): ReactElement {
  return (
    <ul className={styles.teams} aria-label="Teams">
      {(["user", "computer"] as const).map((side) => (
        <li key={side} className={styles[side]}>
          <Banner text={teams[side]} />
          {!isVoting && (
            <span>
              {" "}
              <strong>{formatCount(wins[side])}</strong> {wins[side] === 1 ? "win" : "wins"}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

function line(text: string, className?: string): ReactElement {
  return (
    <p className={className}>
      <FittedText text={text} />
    </p>
  );
}

interface BoardProps {
  view: LessonView;
  dispatch: (action: LessonAction) => void;
}

/** The teams and the question, over the votes and later the chart, with the buttons that play games. */
export function Board({ view, dispatch }: BoardProps): ReactElement {
  const { isVoting, waiting, news, reading, rows } = view;
  const question = useRef<HTMLHeadingElement>(null);
  const [refused, setRefused] = useState<{ view: LessonView; message: string } | null>(null);
  const problem = rows.find(({ mistake }) => mistake)?.mistake ?? (refused?.view === view && refused.message);

  useLayoutEffect(() => {
    if (isVoting) question.current?.focus();
  }, [isVoting]);

  function tryTo(action: LessonAction): void {
    const outcome = attempt(() => dispatch(action));
    if (outcome.ok) return;
    setRefused({ view, message: outcome.error.message });
    document.querySelector<HTMLElement>("input[aria-invalid]")?.focus();
  }

  return (
    <>
      <Teams view={view} />
      <h2 ref={question} className={styles.question} tabIndex={-1}>
        {say(view.asked)}
      </h2>
      {isVoting ? <VoteSheet key={view.question} view={view} dispatch={dispatch} /> : <Chart view={view} />}
      {/* A screen reader hears only where the chart comes to rest. */}
      <div className={styles.reading} role="status" aria-busy={waiting > 0}>
        {!problem && news && line(say(news), styles.news)}
        {problem ? line(problem, styles.problem) : line(say(reading))}
      </div>
      <Row centred>
        <Button tone="primary" autoFocus={!isVoting} onClick={() => tryTo({ type: "watch" })}>
          Watch a game
        </Button>
        {LESSON_BATCHES.map((games) => (
          <Button key={games} repeats={!isVoting} onClick={() => tryTo({ type: "play", games })}>
            +{countOf(games, "game")}
          </Button>
        ))}
        <Button
          className={classes(isVoting && styles.absent)}
          disabled={waiting === 0}
          onClick={() => dispatch({ type: "stop" })}
        >
          Stop
        </Button>
      </Row>
    </>
  );
}
