import {
  type CountHeadsLesson,
  LESSON_QUESTIONS,
  type LessonAction,
  type LessonView,
} from "@fairdraw/core/count-heads";
import { countOf, QUESTION_NAMES } from "@fairdraw/core/words";
import { type ReactElement, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { flushSync } from "react-dom";
import { classes } from "@/browser/styling.ts";
import { Button } from "@/ui/button.tsx";
import { ConfirmDialog, Dialog } from "@/ui/dialog.tsx";
import { FullScreenButton } from "@/ui/full-screen-button.tsx";
import { Felt, Row } from "@/ui/layout.tsx";
import { ReplayLink } from "@/ui/replay-link.tsx";
import { GameTable } from "../game-table.tsx";
import { Board } from "./board.tsx";
import styles from "./stage.module.css";

const BEAT_MS = 90;

interface WaysProps {
  view: LessonView;
  dispatch: (action: LessonAction) => void;
  onNewPrediction: () => void;
}

/** Where the lesson can go from here. */
function Ways({ view: { watched, isVoting, question }, dispatch, onNewPrediction }: WaysProps): ReactElement {
  if (watched) {
    return (
      <Button key="leave" onClick={() => dispatch({ type: "leave" })}>
        Back to the {isVoting ? "votes" : "chart"}
      </Button>
    );
  }
  if (!isVoting) return <Button onClick={onNewPrediction}>New prediction</Button>;
  return (
    <Row role="group" aria-label="Question">
      {LESSON_QUESTIONS.map((name) => (
        <Button key={name} aria-pressed={name === question} onClick={() => dispatch({ type: "ask", question: name })}>
          {QUESTION_NAMES[name]}
        </Button>
      ))}
    </Row>
  );
}

/** A lesson, for the teacher's hand and the class's eyes at once. It grows with its window. */
export function Stage({ lesson, onSetUp }: { lesson: CountHeadsLesson; onSetUp: () => void }): ReactElement {
  const view = useSyncExternalStore(lesson.subscribe, lesson.snapshot);
  const [open, setOpen] = useState<"more" | "new-prediction" | null>(null);
  const frame = useRef<HTMLDivElement>(null);
  const { dispatch } = lesson;
  const close = (): void => setOpen(null);

  useEffect(() => {
    if (view.waiting === 0) return;
    const pause = window.matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : BEAT_MS;
    const timer = setTimeout(dispatch, pause, { type: "beat" });
    return () => clearTimeout(timer);
  }, [view, dispatch]);

  function predictAgain(): void {
    // The question cannot take the focus while a dialog covers it.
    flushSync(close);
    dispatch({ type: "ask", question: view.question });
  }

  return (
    <div ref={frame} className={styles.frame}>
      <Felt className={classes(styles.stage, view.watched && styles.watching)}>
        <Row className={styles.tools}>
          <Ways view={view} dispatch={dispatch} onNewPrediction={() => setOpen("new-prediction")} />
          <Row>
            <FullScreenButton onClick={() => frame.current?.requestFullscreen()} />
            <Button onClick={() => setOpen("more")}>More</Button>
          </Row>
        </Row>
        {view.watched ? (
          <GameTable playback={view.watched} after="See the chart" onAfter={() => dispatch({ type: "leave" })} />
        ) : (
          <Board view={view} dispatch={dispatch} />
        )}
      </Felt>
      <ConfirmDialog
        open={open === "new-prediction"}
        title="Start a new prediction?"
        confirmLabel="Clear the chart"
        onConfirm={predictAgain}
        onCancel={close}
      >
        This clears {countOf(view.votes, "vote")} and {countOf(view.played, "game")}. The next games will be new ones.
      </ConfirmDialog>
      <Dialog open={open === "more"} title="This lesson" onClose={close}>
        <ReplayLink what="lesson" values={view.fields} seed={view.seed} />
        <Row>
          <Button onClick={onSetUp}>Other teams or settings</Button>
          <Button onClick={close}>Close</Button>
        </Row>
      </Dialog>
    </div>
  );
}
