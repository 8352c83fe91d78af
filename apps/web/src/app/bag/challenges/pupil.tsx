import { sum } from "@fairdraw/core/base";
import {
  actOnSheet,
  OUTCOME_MARKS,
  type PupilAction,
  type PupilView,
  pupilView,
  questionOf,
  SHEET_LENGTH,
  type Sheet,
  sheetAfter,
  startSheet,
} from "@fairdraw/core/money/challenges";
import { type Fact, say } from "@fairdraw/core/words";
import { Fragment, type ReactElement, useLayoutEffect, useRef, useState } from "react";
import { useStored } from "@/browser/storage.ts";
import { Sack } from "@/drawings/sack.tsx";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/dialog.tsx";
import { Felt, Hint, Row, Stack } from "@/ui/layout.tsx";
import styles from "./challenges.module.css";
import { Coins } from "./coins.tsx";
import { changeProgress, KEPT_PROGRESS, progressOn } from "./kept-progress.ts";
import { goToSheet } from "./sheet-link.ts";

function Sentences({ facts }: { facts: readonly Fact[] }): ReactElement[] {
  const sentences = facts.flatMap((fact) => say(fact).split(/(?<=\.) /));
  return sentences.map((sentence) => (
    <Fragment key={sentence}>
      <span className={styles.sentence}>{sentence}</span>{" "}
    </Fragment>
  ));
}

function Marks({ outcomes, challenge }: PupilView): ReactElement {
  return (
    <ol className={styles.marks} aria-label="Your marks">
      {outcomes.map((outcome, place) => (
        <li key={String(place)} data-outcome={outcome} aria-current={challenge?.number === place + 1 && "step"}>
          <span aria-hidden="true">{outcome ? OUTCOME_MARKS[outcome] : place + 1}</span>
          <span className="unseen">{outcome ? say({ code: "challenge-outcome", outcome }) : "to do"}</span>
        </li>
      ))}
    </ol>
  );
}

/** One sheet of challenges, from the first to the score. */
export function Pupil({ sheet }: { sheet: Sheet }): ReactElement {
  const progress = progressOn(sheet, useStored(KEPT_PROGRESS).value);
  const view = pupilView(progress);
  const { challenge, outcome, news, canShow } = view;
  const [isAsking, setIsAsking] = useState(false);
  const question = useRef<HTMLHeadingElement>(null);
  const next = sheetAfter(sheet);
  const act = (action: PupilAction): void => changeProgress(sheet, (before) => actOnSheet(before, action));

  // Each new question is read out, and the coins are the next stop for Tab.
  useLayoutEffect(() => question.current?.focus(), [challenge?.number]);

  function startAgain(): void {
    setIsAsking(false);
    changeProgress(sheet, startSheet);
  }

  return (
    <Stack className={styles.pupil}>
      <Felt className={styles.table}>
        <h1>{say({ code: "challenge-level", level: sheet.level })}</h1>
        <Marks {...view} />
        <h2 ref={question} tabIndex={-1}>
          {challenge && <span className="unseen">{`Challenge ${challenge.number} of ${SHEET_LENGTH}: `}</span>}
          <Sentences facts={challenge ? [questionOf(challenge)] : news} />
        </h2>
        {challenge ? (
          <>
            <Coins coins={progress.coins} isOpen={outcome === null} act={act} />
            <p className={styles.news} role="status" data-outcome={outcome}>
              <span>
                <Sentences facts={news} />
              </span>
            </p>
            <div className={styles.actions}>
              <Button tone="primary" large onClick={() => act({ type: outcome ? "next" : "check" })}>
                {outcome ? "Next" : "Check"}
              </Button>
              <Button disabled={outcome !== null || sum(progress.coins) === 0} onClick={() => act({ type: "clear" })}>
                Clear
              </Button>
              <Button disabled={!canShow} onClick={() => act({ type: "show" })}>
                Show me
              </Button>
            </div>
          </>
        ) : (
          <Stack centred>
            <div className={styles.sack}>
              <Sack mark="★" />
            </div>
            <Row centred>
              {next && (
                <Button tone="primary" large onClick={() => goToSheet(next)}>
                  Go on to level {next.level}
                </Button>
              )}
              <ButtonLink tone={next ? "plain" : "primary"} large path="/bag/challenges/">
                New challenges
              </ButtonLink>
            </Row>
          </Stack>
        )}
      </Felt>
      <Row centred>
        <Hint className={styles.seed}>Seed: {sheet.seed}</Hint>
        <Button tone="quiet" onClick={() => setIsAsking(true)}>
          Start again
        </Button>
        <ButtonLink tone="quiet" path="/bag/challenges/">
          Levels
        </ButtonLink>
      </Row>
      <ConfirmDialog
        open={isAsking}
        title="Start again?"
        confirmLabel="Start again"
        onConfirm={startAgain}
        onCancel={() => setIsAsking(false)}
      >
        Your marks are rubbed out, and the same challenges begin again.
      </ConfirmDialog>
    </Stack>
  );
}
