import { type CurrencyCode, parseAmount, parseShares } from "@fairdraw/core/money";
import { type CashBox, payExactly, shareOut } from "@fairdraw/core/money/cash";
import { type ReactElement, useMemo, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { bindFields, Field } from "@/ui/field.tsx";
import { Form } from "@/ui/form.tsx";
import { Pairs, Panel, Status } from "@/ui/layout.tsx";
import { PayoutList } from "./piece-list.tsx";

interface FromTheBox {
  currency: CurrencyCode;
  /** `null` while nothing is counted. */
  box: CashBox | null;
}

/** Finds the fewest pieces for an amount. The answer follows the count, and goes when the amount is retyped. */
export function Pay({ currency, box }: FromTheBox): ReactElement {
  const [amount, setAmount] = useState("");
  const [cents, setCents] = useState<number | null>(null);
  return (
    <Panel title="Pay exactly">
      <Form onSubmit={() => setCents(parseAmount(amount, currency))}>
        <Field
          label="Amount to pay"
          inputMode="decimal"
          value={amount}
          name="amount"
          onChange={(text) => {
            setAmount(text);
            setCents(null);
          }}
          action={<Button type="submit">Find the pieces</Button>}
        />
      </Form>
      <Status>{cents !== null && <PayoutList {...payExactly(cents, box, currency)} currency={currency} />}</Status>
    </Panel>
  );
}

/** Shares a prize among tied winners. */
export function Share({ currency, box }: FromTheBox): ReactElement {
  const [typed, setTyped] = useState({ amount: "", ways: "2" });
  const [shares, setShares] = useState<number[] | null>(null);
  const payouts = useMemo(() => shares && shareOut(shares, box), [shares, box]);
  const bind = bindFields(typed, (changes) => {
    setTyped({ ...typed, ...changes });
    setShares(null);
  });
  return (
    <Panel title="Share a prize">
      <Form onSubmit={() => setShares(parseShares(typed.amount, typed.ways, currency))}>
        <Pairs>
          <Field label="Prize" inputMode="decimal" {...bind("amount")} />
          <Field label="Winners" inputMode="numeric" {...bind("ways")} action={<Button type="submit">Share</Button>} />
        </Pairs>
      </Form>
      <Status>{payouts && <PayoutList {...payouts} currency={currency} />}</Status>
    </Panel>
  );
}
