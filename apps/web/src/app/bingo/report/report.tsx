import { reportCsv } from "@fairdraw/core/bingo/csv";
import {
  type EveningReport,
  type EveningView,
  eveningReport,
  formatWinnings,
  prizesOwed,
} from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { countOf } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { readerLocale, showAmount, showPrize } from "@/browser/amounts.ts";
import { downloadText, fileNameFor, formatWhen } from "@/browser/files.ts";
import { prizesPath } from "@/browser/prizes-link.ts";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Hint, Panel, Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { nameWinner } from "../room/wording.ts";
import styles from "./report.module.css";
import { Seals } from "./seals.tsx";

function Wins({ view, rows }: { view: EveningView; rows: EveningReport["rows"] }): ReactElement {
  const { currency } = view.settings;
  const numbered = rows.map((row, place) => {
    const { wins, prize } = view.games[row.game - 1].stages[row.stage - 1];
    const win = wins.at(place - rows.findIndex(({ game, stage }) => game === row.game && stage === row.stage));
    return {
      ...row,
      place,
      prize: showPrize(prize, currency),
      winner: win && nameWinner(win, variantOf(view.settings)),
      paid: win && formatWinnings(win, prize, currency, readerLocale()),
    };
  });
  return (
    <table className={styles.wins}>
      <thead>
        <tr>
          {["Game", "Played for", "Winner", "Paid"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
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
                {[book && `Book ${book}`, call !== null && `On call ${call}`, note].filter(Boolean).join(" · ")}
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
  return <ButtonLink path={path}>Open the cash box</ButtonLink>;
}

interface ReportProps {
  view: EveningView;
  /** A verification's, which include the report's own. */
  notes?: string[];
  /** The way to the cash box, where more is known than the prizes. */
  cashBox?: ReactElement;
}

/** An evening's winners and prizes, for the screen, the printer and a spreadsheet. It holds nothing secret. */
export function Report({ view, notes, cashBox }: ReportProps): ReactElement {
  const report = eveningReport(view);
  const { title, currency, totalCents, startedAt } = report;
  const played = view.games.filter((game) => game.begun);
  return (
    <Panel title={title ? `${title}: winners and prizes` : "Winners and prizes"} className={styles.report}>
      {startedAt && <p>Played on {formatWhen(startedAt)}</p>}
      {[...new Set(notes ?? report.notes)].map((note) => (
        <Notice key={note} tone="warning">
          {note}
        </Notice>
      ))}
      {played.length === 0 ? (
        <Hint>No game has begun yet.</Hint>
      ) : (
        <>
          <Wins view={view} rows={report.rows} />
          <p className={styles.total}>
            {countOf(played.length, "game")}, {showAmount(totalCents, currency)} paid out
          </p>
          <Row>
            <Button tone="primary" onClick={() => window.print()}>
              Print
            </Button>
            <Button onClick={() => downloadText(fileNameFor(title, "csv", startedAt), reportCsv(report))}>
              Download CSV
            </Button>
            {cashBox ?? <PrizesLink report={report} />}
          </Row>
        </>
      )}
      {!view.settings.cage &&
        (view.settings.careHome ? (
          <div className="screen-only">
            <Folded title="Show that the draws were fair">{() => <Seals view={view} />}</Folded>
          </div>
        ) : (
          <Seals view={view} />
        ))}
    </Panel>
  );
}
