import { type CurrencyCode, formatAmount, totalOf } from "@fairdraw/core/money";
import type { SheetReading, TypedTargets } from "@fairdraw/core/money/cash";
import { sayIn } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { useLocale } from "@/browser/amounts.ts";
import { Field } from "@/ui/field.tsx";
import { Hint, Pairs, Panel, Status } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { PieceList } from "./piece-list.tsx";

interface BalanceProps {
  currency: CurrencyCode;
  typed: TypedTargets;
  /** The fields that an evening's accounts give, which cannot be typed in. */
  filled: Partial<TypedTargets>;
  reading: SheetReading;
  onChange: (changes: Partial<TypedTargets>) => void;
}

/** What the box should hold, whether it does, and what to keep and to bank. */
export function BalancePanel({ currency, typed, filled, reading, onChange }: BalanceProps): ReactElement {
  const locale = useLocale();
  const { balance, mistakes } = reading;
  const isCounted = balance?.due?.verdict.code === "box-difference";
  const tone = balance?.count.difference === 0 ? "good" : "warning";
  const field = (name: keyof TypedTargets, label: string): ReactElement => (
    <Field
      label={label}
      inputMode={name === "sold" ? "numeric" : "decimal"}
      value={filled[name] ?? typed[name]}
      readOnly={name in filled}
      hint={name in filled ? "From the accounts" : undefined}
      error={mistakes[name]?.message}
      onChange={(text) => onChange({ [name]: text })}
    />
  );
  return (
    <Panel title="Is the box right?">
      <Pairs>
        {field("float", "Float")}
        {field("expected", "Takings")}
      </Pairs>
      {!filled.expected && (
        <>
          <Hint>The float is the change that you started with. Type the takings, or give the sales:</Hint>
          <Pairs>
            {field("sold", "Cards sold")}
            {field("price", "Price of one")}
          </Pairs>
        </>
      )}
      {field("paid", filled.paid ? "Prizes and costs already paid" : "Prizes already paid")}
      <Status>
        {balance?.due && (
          <Notice tone={isCounted ? tone : undefined}>
            <strong>{sayIn(locale, balance.due.verdict)}</strong> It should hold{" "}
            {formatAmount(balance.due.cents, currency, locale)}.
          </Notice>
        )}
      </Status>
      {balance && totalOf(balance.handedOver) > 0 && (
        <h3>Set {formatAmount(totalOf(balance.handedOver), currency, locale)} aside to hand over</h3>
      )}
      {reading.stillOwed && <Notice tone="warning">{sayIn(locale, reading.stillOwed)}</Notice>}
      {balance?.snag && <Notice tone="warning">{sayIn(locale, balance.snag)}</Notice>}
      {balance?.count.keep && balance.float !== null && (
        <>
          <h3>Keep {formatAmount(balance.float, currency, locale)} for next time</h3>
          <PieceList pieces={balance.count.keep} currency={currency} />
          <h3>Bank {formatAmount(totalOf(balance.count.deposit), currency, locale)}</h3>
          <PieceList pieces={balance.count.deposit} currency={currency} />
        </>
      )}
    </Panel>
  );
}
