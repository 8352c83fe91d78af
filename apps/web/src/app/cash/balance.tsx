import { type CurrencyCode, formatAmount, totalOf } from "@fairdraw/core/money";
import type { SheetReading, TypedTargets } from "@fairdraw/core/money/cash";
import { say } from "@fairdraw/core/words";
import type { ReactElement } from "react";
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
  const { balance, mistakes } = reading;
  const isWaiting = reading.total === 0 && Boolean(filled.paid);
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
        {balance?.due && isWaiting && (
          <Notice>Count the box. It should hold {formatAmount(balance.due.cents, currency)}.</Notice>
        )}
        {balance?.due && !isWaiting && (
          <Notice tone={balance.count.difference === 0 ? "good" : "warning"}>
            <strong>{say(balance.due.verdict)}</strong> It should hold {formatAmount(balance.due.cents, currency)}.
          </Notice>
        )}
      </Status>
      {balance && totalOf(balance.handedOver) > 0 && (
        <h3>Set {formatAmount(totalOf(balance.handedOver), currency)} aside to hand over</h3>
      )}
      {reading.stillOwed && <Notice tone="warning">{say(reading.stillOwed)}</Notice>}
      {balance?.snag && !isWaiting && <Notice tone="warning">{say(balance.snag)}</Notice>}
      {balance?.count.keep && balance.float !== null && (
        <>
          <h3>Keep {formatAmount(balance.float, currency)} for next time</h3>
          <PieceList pieces={balance.count.keep} currency={currency} />
          <h3>Bank {formatAmount(totalOf(balance.count.deposit), currency)}</h3>
          <PieceList pieces={balance.count.deposit} currency={currency} />
        </>
      )}
    </Panel>
  );
}
