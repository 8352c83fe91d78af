import { reportCsv } from "@fairdraw/core/bingo/csv";
import {
  type EveningReport,
  type EveningView,
  formatWinnings,
  prizesOwed,
  reportIn,
} from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { formatAmount, formatPrize } from "@fairdraw/core/money";
import type { ReactElement } from "react";
import { downloadText, fileNameFor, formatWhen } from "@/browser/files.ts";
import { prizesPath } from "@/browser/prizes-link.ts";
import { useWords } from "@/language/words.tsx";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Hint, Panel, Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { nameWinner } from "../room/wording.ts";
import styles from "./report.module.css";
import { Seals } from "./seals.tsx";

function Wins({ view, rows }: { view: EveningView; rows: EveningReport["rows"] }): ReactElement {
  const [{ currency }, words] = [view.settings, useWords()];
  const { say, locale } = words;
  const numbered = rows.map((row, place) => {
    const { wins, prize, pattern } = view.games[row.game - 1].stages[row.stage - 1];
    const win = wins.at(place - rows.findIndex(({ game, stage }) => game === row.game && stage === row.stage));
    return {
      ...row,
      place,
      pattern: words.titleOf(pattern),
      prize: formatPrize(prize, currency, locale, words.tell),
      winner: win && nameWinner(win, variantOf(view.settings), words),
      paid: win && formatWinnings(win, prize, currency, locale),
    };
  });
  return (
    <table className={styles.wins}>
      <thead>
        <tr>
          {(["game", "played-for", "winner", "paid"] as const).map((heading) => (
            <th key={heading} scope="col">
              {say(`report-${heading}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {numbered.map(({ place, game, pattern, prize, winner, book, call, cents, paid, note }) => (
          <tr key={place}>
            <th scope="row">{game}</th>
            <td>
              {pattern} <small>{prize}</small>
            </td>
            <td>
              {winner}{" "}
              <small>
                {[book && say("book-number", { book }), call !== null && say("report-on-call", { call }), note]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </td>
            <td>{cents === null ? <span className={styles.words}>{paid}</span> : paid}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The way to the cash box, with the prizes that are to be paid. */
function PrizesLink({ report }: { report: EveningReport }): ReactElement {
  const { currency, totalCents } = report;
  const path = totalCents > 0 ? prizesPath({ currency, owed: prizesOwed(report) }) : "/cash/";
  return <ButtonLink path={path}>{useWords().say("report-cash-box")}</ButtonLink>;
}

interface ReportProps {
  view: EveningView;
  /** A verification's, which include the report's own. */
  notes?: string[];
  /** The way to the cash box, where more is known than the prizes. */
  cashBox?: ReactElement;
  /** Whether even a care home's are wanted. */
  showsSeals?: boolean;
}

/** An evening's winners and prizes, for the screen, the printer and a spreadsheet. It holds nothing secret. */
export function Report({ view, notes, cashBox, showsSeals = !view.settings.careHome }: ReportProps): ReactElement {
  const { say, tell, locale } = useWords();
  const report = reportIn(view, tell);
  const { title, currency, totalCents, startedAt } = report;
  const played = view.games.filter((game) => game.begun);
  return (
    <Panel title={title ? say("report-title-of", { title }) : say("report-title")} className={styles.report}>
      {startedAt && <p>{say("report-played-on", { when: formatWhen(startedAt, locale) })}</p>}
      {[...new Set(notes ?? report.notes)].map((note) => (
        <Notice key={note} tone="warning">
          {note}
        </Notice>
      ))}
      {played.length === 0 ? (
        <Hint>{say("report-no-game")}</Hint>
      ) : (
        <>
          <Wins view={view} rows={report.rows} />
          <p className={styles.total}>
            {say("report-total", { games: played.length, amount: formatAmount(totalCents, currency, locale) })}
          </p>
          <Row>
            <Button tone="primary" onClick={() => window.print()}>
              {say("report-print")}
            </Button>
            <Button onClick={() => downloadText(fileNameFor(title, "csv", startedAt), reportCsv(report))}>
              {say("report-csv")}
            </Button>
            {cashBox ?? <PrizesLink report={report} />}
          </Row>
        </>
      )}
      {!view.settings.cage &&
        (!showsSeals ? (
          <div className="screen-only">
            <Folded title="Show that the draws were fair">{() => <Seals view={view} />}</Folded>
          </div>
        ) : (
          <Seals view={view} />
        ))}
    </Panel>
  );
}
