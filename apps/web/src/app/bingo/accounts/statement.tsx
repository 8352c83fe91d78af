import { statementCsv } from "@fairdraw/core/bingo/csv";
import type { Statement } from "@fairdraw/core/bingo/evening";
import type { ReactElement } from "react";
import { readerLocale } from "@/browser/amounts.ts";
import { downloadText, fileNameFor, formatWhen } from "@/browser/files.ts";
import { classes, variables } from "@/browser/styling.ts";
import { Button } from "@/ui/button.tsx";
import { Panel, Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { CashBoxLink } from "../evening/cash-box-link.tsx";
import { useEvening } from "../evening/use-evening.ts";
import styles from "./statement.module.css";
import { StatementTable } from "./statement-table.tsx";

/** Past this many lines, paper has two columns. */
const ONE_COLUMN = 32;

/** What was taken, paid and raised, for the screen, a spreadsheet, and a page that two people sign. */
export function StatementSheet({ statement }: { statement: Statement }): ReactElement {
  const { canReprice, statementIn, press } = useEvening();
  const shown = statementIn(readerLocale()) ?? statement;
  const { title, startedAt, lines, notes } = shown;
  const rows = lines.length + 2 * notes.length;

  function download(): void {
    downloadText(fileNameFor(title, "statement.csv", startedAt), statementCsv(statement));
  }

  return (
    <Panel
      title={title ? `${title}: statement` : "The statement"}
      className={classes(styles.sheet, rows > ONE_COLUMN && styles.long)}
      style={variables({ "--lines": rows })}
    >
      {startedAt && <p>Played on {formatWhen(startedAt)}</p>}
      {notes.length > 0 && (
        <Notice tone="warning">
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
      {canReprice && <Button onClick={() => press({ type: "reprice" })}>Work the games' shares out again</Button>}
      <div className={styles.lines}>
        <StatementTable statement={shown} />
      </div>
      <Row className="screen-only">
        <Button tone="primary" onClick={() => window.print()}>
          Print
        </Button>
        <Button onClick={download}>Download CSV</Button>
        <CashBoxLink />
      </Row>
      {["Prepared by", "Checked by"].map((role) => (
        <div key={role} className={styles.signing}>
          <p>{role}</p>
          <p>Signature</p>
          <p>Date</p>
        </div>
      ))}
    </Panel>
  );
}
