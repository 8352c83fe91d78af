import { type CurrencyCode, parseAmount, parseShares } from "@fairdraw/core/money";
import type { Payouts } from "@fairdraw/core/money/cash";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { bindFields, Field } from "@/ui/field.tsx";
import { Form } from "@/ui/form.tsx";
import { Pairs, Panel, Status } from "@/ui/layout.tsx";
import { PayoutList } from "./piece-list.tsx";

interface FromTheBox<Question> {
  currency: CurrencyCode;
  /** The answer, if something was asked. */
  payouts?: Payouts;
  /** Called with nothing to take the question back. */
  onAsk: (question?: Question) => void;
}

/** Finds the fewest pieces for an amount. The answer follows the count, and goes when the amount is retyped. */
export function Pay({ currency, payouts, onAsk }: FromTheBox<number>): ReactElement {
  const [amount, setAmount] = useState("");
  return (
    <Panel title="Pay exactly">
      <Form onSubmit={() => onAsk(parseAmount(amount, currency))}>
        <Field
          label="Amount to pay"
          inputMode="decimal"
          value={amount}
          name="amount"
          onChange={(text) => {
            setAmount(text);
            onAsk();
          }}
          action={<Button type="submit">Find the pieces</Button>}
        />
      </Form>
      <Status>{payouts && <PayoutList {...payouts} currency={currency} />}</Status>
    </Panel>
  );
}

/** Shares a prize among tied winners, or in proportions. */
export function Share({
  currency,
  denominations,
  payouts,
  onAsk,
}: FromTheBox<number[]> & { denominations: number[] }): ReactElement {
  const [typed, setTyped] = useState({ amount: "", ways: "2", shares: "" });
  const bind = bindFields(typed, (changes) => {
    setTyped({ ...typed, ...changes });
    onAsk();
  });
  const shares = typed.shares.trim() || undefined;
  return (
    <Panel title="Share a prize">
      <Form onSubmit={() => onAsk(parseShares({ ...typed, shares }, currency, denominations))}>
        <Pairs>
          <Field label="Prize" inputMode="decimal" {...bind("amount")} />
          <Field label="Winners" inputMode="numeric" {...bind("ways")} disabled={Boolean(shares)} />
        </Pairs>
        <Field
          label="Or unequal shares"
          hint="Such as 50,30,20 or 2:1."
          {...bind("shares")}
          action={<Button type="submit">Share</Button>}
        />
      </Form>
      <Status>{payouts && <PayoutList {...payouts} currency={currency} />}</Status>
    </Panel>
  );
}
