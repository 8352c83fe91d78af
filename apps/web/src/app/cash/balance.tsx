import { type CurrencyCode, formatAmount } from "@fairdraw/core/money";
import { describeDifference, describeNearest, type SheetReading, type TypedTargets } from "@fairdraw/core/money/cash";
import type { ReactElement } from "react";
import { Field } from "@/ui/field.tsx";
import { Hint, Panel, Stack } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import styles from "./cash.module.css";
import { PieceList } from "./piece-list.tsx";

interface BalanceProps {
  currency: CurrencyCode;
  typed: TypedTargets;
  reading: SheetReading;
  onChange: (changes: Partial<TypedTargets>) => void;
}

function KeepAndBank({ currency, reading }: Pick<BalanceProps, "currency" | "reading">): ReactElement | null {
  const { count, float } = reading;
  if (!count || float === null) return null;
  if (!count.keep) {
    return <Notice tone="warning">No float can be kept. {describeNearest(float, count.nearest, currency)}</Notice>;
  }
  return (
    <>
      <h3>Keep {formatAmount(float, currency)} for next time</h3>
      <PieceList pieces={count.keep} currency={currency} />
      <h3>Bank {formatAmount(count.total - float, currency)}</h3>
      <PieceList pieces={count.deposit} currency={currency} />
    </>
  );
}

/** What the box should hold, whether it does, and what to keep and to bank. */
export function Balance({ currency, typed, reading, onChange }: BalanceProps): ReactElement {
  const { count, expected, mistakes } = reading;
  const field = (name: keyof TypedTargets, label: string): ReactElement => (
    <Field
      label={label}
      inputMode={name === "sold" ? "numeric" : "decimal"}
      value={typed[name]}
      error={mistakes[name]}
      onChange={(text) => onChange({ [name]: text })}
    />
  );
  return (
    <Panel title="Is the box right?">
      <div className={styles.pair}>
        {field("float", "Float")}
        {field("expected", "Takings")}
      </div>
      <Hint>The float is the change that you started with. Type the takings, or give the sales:</Hint>
      <div className={styles.pair}>
        {field("sold", "Cards sold")}
        {field("price", "Price of one")}
      </div>
      {field("paid", "Prizes already paid")}
      <Stack role="status" className={styles.answer}>
        {count && expected !== null && (
          <Notice tone={count.difference === 0 ? "good" : "warning"}>
            <strong>{describeDifference(count.difference, currency)}</strong> It should hold{" "}
            {formatAmount(count.total - count.difference, currency)}.
          </Notice>
        )}
      </Stack>
      <KeepAndBank currency={currency} reading={reading} />
    </Panel>
  );
}
