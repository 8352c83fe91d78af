import { parseWholeNumber } from "@fairdraw/core/base";
import { type CurrencyCode, parseAmount, splitAmount, WAYS } from "@fairdraw/core/money";
import { type CashBox, countPieces, describeNearest, listShares } from "@fairdraw/core/money/cash";
import { type ReactElement, useMemo, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Form } from "@/ui/form.tsx";
import { Hint, Panel, Stack } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import styles from "./cash.module.css";
import { Payouts } from "./payouts.tsx";

interface FromTheBox {
  currency: CurrencyCode;
  /** `null` while nothing is counted. */
  box: CashBox | null;
}

function Payment({ cents, currency, box }: FromTheBox & { cents: number }): ReactElement {
  if (!box) return <Hint>Count the box first, so that the pieces are ones that you have.</Hint>;
  const payment = box.pay(cents);
  if (!payment.pieces) return <Notice tone="warning">{describeNearest(cents, payment.nearest, currency)}</Notice>;
  const payout = { who: `Hand over ${countPieces(payment.pieces)}`, cents, pieces: payment.pieces };
  return <Payouts payouts={[payout]} currency={currency} isCounted />;
}

/** Finds the fewest pieces for an amount. The answer follows the count, and goes when the amount is retyped. */
export function Pay({ currency, box }: FromTheBox): ReactElement {
  const [amount, setAmount] = useState("");
  const [cents, setCents] = useState<number | null>(null);
  return (
    <Panel title="Pay exactly">
      <Form onSubmit={() => setCents(parseAmount(amount, currency))}>
        {(errorFor) => (
          <Field
            label="Amount to pay"
            inputMode="decimal"
            value={amount}
            error={errorFor("amount")}
            onChange={(text) => {
              setAmount(text);
              setCents(null);
            }}
            action={<Button type="submit">Find the pieces</Button>}
          />
        )}
      </Form>
      <Stack role="status" className={styles.answer}>
        {cents !== null && <Payment cents={cents} currency={currency} box={box} />}
      </Stack>
    </Panel>
  );
}

/** Shares a prize among tied winners. */
export function Share({ currency, box }: FromTheBox): ReactElement {
  const [typed, setTyped] = useState({ amount: "", ways: "2" });
  const [shares, setShares] = useState<number[] | null>(null);
  const payouts = useMemo(() => shares && listShares(shares, box?.payEach(shares) ?? null), [shares, box]);
  const retype = (changes: Partial<typeof typed>): void => {
    setTyped({ ...typed, ...changes });
    setShares(null);
  };
  const share = (): void =>
    setShares(splitAmount(parseAmount(typed.amount, currency), parseWholeNumber(typed.ways, WAYS), currency));
  return (
    <Panel title="Share a prize">
      <Form onSubmit={share}>
        {(errorFor) => (
          <div className={styles.pair}>
            <Field
              label="Prize"
              inputMode="decimal"
              value={typed.amount}
              error={errorFor("amount")}
              onChange={(amount) => retype({ amount })}
            />
            <Field
              label="Winners"
              inputMode="numeric"
              value={typed.ways}
              error={errorFor("ways")}
              onChange={(ways) => retype({ ways })}
              action={<Button type="submit">Share</Button>}
            />
          </div>
        )}
      </Form>
      <Stack role="status" className={styles.answer}>
        {payouts && <Payouts payouts={payouts} currency={currency} isCounted={box !== null} />}
      </Stack>
    </Panel>
  );
}
