import type { AuditReport } from "@fairdraw/core/audit";
import { asSentence, formatP, VERDICT_NAMES } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { DataTable } from "@/ui/data-table.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import styles from "./lab.module.css";

const TONES = { pass: "good", fail: "warning", inconclusive: "info" } as const;

/** A verdict in words, for a screen reader. */
export function verdictInWords({ verdict, summary }: AuditReport): string {
  return `${VERDICT_NAMES[verdict]}. ${asSentence(summary)}`;
}

/** A verdict in a plain sentence, with the tests one step back. */
export function Verdict({ report, subject }: { report: AuditReport; subject: string }): ReactElement {
  const { verdict, summary, warnings, tests, leftOut, threshold } = report;
  return (
    <>
      <Notice tone={TONES[verdict]}>
        <strong className={styles[verdict]}>{VERDICT_NAMES[verdict]}.</strong> {asSentence(summary)}
      </Notice>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      <Folded title="The tests">
        <div className={styles.tests}>
          <DataTable
            label={`Tests of ${subject}`}
            columns={["Test", "p", "Result"]}
            rows={[
              ...tests.map(({ name, p, ok, finding }) => [name, formatP(p), ok ? "ok" : `Failed: ${finding}`] as const),
              ...leftOut.map(({ name, reason }) => [name, "", `Left out: ${reason}`] as const),
            ]}
          />
        </div>
        <Hint>
          p is how often unbiased draws look this uneven. A test fails at {formatP(threshold)} or less, so they fail at
          most one audit in 1,000. A pass is no proof: a small bias takes more draws to show.
        </Hint>
      </Folded>
    </>
  );
}
