import type { ChartRow, LessonAction, LessonView } from "@fairdraw/core/count-heads";
import { answerLabel, countOf, formatChance, formatCount } from "@fairdraw/core/words";
import type { KeyboardEvent, ReactElement, ReactNode } from "react";
import { classes, variables } from "@/browser/styling.ts";
import { FittedText } from "@/drawings/face.tsx";
import { Button } from "@/ui/button.tsx";
import styles from "./chart.module.css";

interface SheetProps {
  view: LessonView;
  label: string;
  headings: ReactNode;
  cells: (row: ChartRow, place: number) => ReactNode;
}

/** A table with a row of bars for each answer. */
function Sheet({ view: { rows, scale, isVoting }, label, headings, cells }: SheetProps): ReactElement {
  const bar = (look: string, share: number): ReactElement => (
    <span className={look} style={variables({ "--length": `${(100 * share) / scale}%` })} />
  );
  return (
    <table
      className={classes(styles.sheet, isVoting && styles.voting, rows.length <= 3 && styles.few)}
      aria-label={label}
    >
      <thead>
        <tr>
          <th scope="col">
            <span className="unseen">Answer</span>
          </th>
          <td aria-hidden="true" className={styles.bars} />
          {headings}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={answerLabel(row.answer)} className={classes(row.isLatest && styles.latest)}>
            <th scope="row">
              <FittedText text={answerLabel(row.answer)} />
            </th>
            <td aria-hidden="true" className={styles.bars}>
              {bar(styles.votes, row.voteShare)}
              {!isVoting && bar(styles.games, row.gameShare)}
              {!isVoting && bar(styles.exact, row.chance)}
            </td>
            {cells(row, place)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Each answer's share of the votes and of the games so far, against its exact chance. */
export function Chart({ view }: { view: LessonView }): ReactElement {
  const heading = (look: string, text: string): ReactElement => (
    <th scope="col">
      <span className={classes(styles.key, look)} /> {text}
    </th>
  );
  const figure = (share: number, count: number): ReactElement => (
    <td>
      {formatChance(share)} <small>{formatCount(count)}</small>
    </td>
  );
  return (
    <Sheet
      view={view}
      label="The votes, the games and the exact chances"
      headings={
        <>
          {heading(styles.votes, countOf(view.votes, "vote"))}
          {heading(styles.games, countOf(view.played, "game"))}
          {heading(styles.exact, "Exact chance")}
        </>
      }
      cells={(row) => (
        <>
          {figure(row.voteShare, row.votes)}
          {figure(row.gameShare, row.games)}
          <td>{formatChance(row.chance)}</td>
        </>
      )}
    />
  );
}

/** Where raised hands are counted, by taps or by typing. The arrow keys step a count, and Enter goes on to the next. */
export function VoteSheet({
  view,
  dispatch,
}: {
  view: LessonView;
  dispatch: (action: LessonAction) => void;
}): ReactElement {
  function heed(event: KeyboardEvent<HTMLInputElement>, place: number): void {
    if (event.key === "Enter") event.currentTarget.closest("tr")?.nextElementSibling?.querySelector("input")?.focus();
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    dispatch({ type: "step", place, by: event.key === "ArrowUp" ? 1 : -1 });
  }

  function counter({ answer, typed, mistake }: ChartRow, place: number): ReactElement {
    const stepper = (by: 1 | -1): ReactElement => (
      <Button
        repeats
        tabIndex={-1}
        aria-label={`One ${by > 0 ? "more" : "fewer"} for ${answerLabel(answer)}`}
        onClick={() => dispatch({ type: "step", place, by })}
      >
        {by > 0 ? "+" : "−"}
      </Button>
    );
    return (
      <td className={styles.counter}>
        {stepper(-1)}
        <input
          aria-label={`Votes for ${answerLabel(answer)}`}
          aria-invalid={mistake ? true : undefined}
          inputMode="numeric"
          enterKeyHint="next"
          autoComplete="off"
          placeholder="0"
          value={typed}
          onFocus={(event) => event.target.select()}
          onKeyDown={(event) => heed(event, place)}
          onChange={(event) => dispatch({ type: "type", place, typed: event.target.value })}
        />
        {stepper(1)}
      </td>
    );
  }

  return (
    <Sheet
      view={view}
      label="The votes"
      headings={<th scope="col">{countOf(view.votes, "vote")}</th>}
      cells={counter}
    />
  );
}
