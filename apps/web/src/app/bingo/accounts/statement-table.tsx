import { sum } from "@fairdraw/core/base";
import type { Statement, StatementLine } from "@fairdraw/core/bingo/evening";
import { formatCount } from "@fairdraw/core/words";
import type { ReactElement, ReactNode } from "react";
import { showAmount } from "@/browser/amounts.ts";
import { classes } from "@/browser/styling.ts";
import styles from "./statement.module.css";
import { useAccounts } from "./use-accounts.ts";

const SECTIONS = [
  { section: "income", total: "income", heading: "Taken" },
  { section: "prize", total: "prizes", heading: "Prizes" },
  { section: "cost", total: "costs", heading: "Costs" },
] as const;

interface EntryProps {
  what: ReactNode;
  /** Where the figure comes from. */
  source?: string;
  amount: string;
  /** Whether it heads the rows under it. */
  heads?: boolean;
  children?: ReactNode;
}

function Entry({ what, source, amount, heads, children }: EntryProps): ReactElement {
  return (
    <tr className={heads ? styles.heading : undefined}>
      <th scope={heads ? "rowgroup" : "row"}>
        {what} {source && <small>{source}</small>} {children}
      </th>
      <td>{amount}</td>
    </tr>
  );
}

function StillOwed({ name, of }: { name: string; of: string }): ReactElement {
  const { accounts, change } = useAccounts();
  const isOwed = accounts.owed.includes(name);
  const toggle = (): void =>
    change({ owed: isOwed ? accounts.owed.filter((it) => it !== name) : [...accounts.owed, name] });
  return (
    <label className={classes(styles.owed, !isOwed && "screen-only")}>
      <input type="checkbox" aria-label={`Still owed: ${of}`} checked={isOwed} onChange={toggle} />
      Still owed
    </label>
  );
}

/** Each total over the lines that it is the sum of, then what was raised, and what that means for the cash box. */
export function StatementTable({ statement }: { statement: Statement }): ReactElement {
  const { notCash } = useAccounts().figures;
  const { currency, lines, income, prizes, costs, raised, box } = statement;
  const show = (cents: number): string => showAmount(cents, currency);

  function entryOf({ what, who, count, each, cents, note, payment }: StatementLine, place: number): ReactElement {
    const sold = count !== null && (each === null ? formatCount(count) : `${formatCount(count)} × ${show(each)}`);
    const name = (
      <>
        {what}
        {who && " · "}
        {who && <bdi className={styles.who}>{who}</bdi>}
      </>
    );
    return (
      <Entry
        key={place}
        what={name}
        source={[sold, note].filter(Boolean).join(" · ")}
        amount={cents === null ? "–" : show(cents)}
      >
        {payment && <StillOwed name={payment.key} of={`${what}, ${who}`} />}
      </Entry>
    );
  }

  return (
    <table className={styles.table}>
      {SECTIONS.map(({ section, total, heading }) => (
        <tbody key={section}>
          <Entry heads what={heading} amount={show(statement[total])} />
          {lines.filter((line) => line.section === section).map(entryOf)}
        </tbody>
      ))}
      <tbody className={styles.raised}>
        <Entry heads what="Raised" source={[income, prizes, costs].map(show).join(" − ")} amount={show(raised)} />
      </tbody>
      {(income > 0 || box.float > 0) && (
        <tbody>
          <tr className={styles.heading}>
            <th scope="rowgroup" colSpan={2}>
              For the cash box
            </th>
          </tr>
          <Entry what="Float" amount={show(box.float)} />
          <Entry
            what="Taken in cash"
            source={notCash > 0 ? `${show(income)} − ${show(notCash)} by card or transfer` : ""}
            amount={show(box.expected)}
          />
          <Entry what="Paid out" source="Prizes handed over, and costs paid from the box" amount={show(box.paid)} />
          <Entry
            what="Still to pay"
            source="Prizes still owed"
            amount={show(sum(box.owed.map(({ cents }) => cents)))}
          />
        </tbody>
      )}
    </table>
  );
}
