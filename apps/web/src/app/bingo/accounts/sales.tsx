import { type Accounts, unitOf } from "@fairdraw/core/bingo/evening";
import { formatAmount, usualRounding } from "@fairdraw/core/money";
import { formatCount, say } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { Field, Select } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Pairs } from "@/ui/layout.tsx";
import { useAccounts } from "./use-accounts.ts";

const WAYS: { value: Accounts["rounding"]; label: string }[] = [
  { value: "down", label: "Down" },
  { value: "nearest", label: "To the nearest" },
  { value: "up", label: "Up" },
];

interface FigureProps {
  name: "float" | "price" | "sold" | "notCash" | "roundTo";
  label: string;
  hint?: string;
  placeholder?: string;
}

function Figure({ name, ...labels }: FigureProps): ReactElement {
  const { accounts, figures, change } = useAccounts();
  return (
    <Field
      {...labels}
      inputMode={name === "sold" ? "numeric" : "decimal"}
      value={accounts[name]}
      error={figures.mistakes[name]?.message}
      onChange={(text) => change({ [name]: text })}
    />
  );
}

/** What the cards brought, and the float. */
export function CardSales(): ReactElement {
  const { view, figures } = useAccounts();
  const [unit, out] = [unitOf(view.settings), formatCount(figures.out)];
  return (
    <Pairs>
      <Figure name="price" label={`Price of a ${unit}`} hint={`Amounts are in ${view.settings.currency}.`} />
      <Figure
        name="sold"
        label={say({ code: "units-sold", unit })}
        placeholder={out}
        hint={figures.out > 0 ? `If not the ${out} handed out.` : undefined}
      />
      <Figure name="float" label="Float" hint="The change that you start with." />
    </Pairs>
  );
}

/** What few evenings need: the income that is not in the box, and how shares become amounts. */
export function Settlement(): ReactElement {
  const { view, accounts, change } = useAccounts();
  const { currency } = view.settings;
  return (
    <Folded title="Card payments and rounding">
      <Figure name="notCash" label="Not in cash" hint="The part of all income that came by card or transfer." />
      <Pairs>
        <Select
          label="Round shares"
          options={WAYS}
          value={accounts.rounding}
          onChange={(rounding) => change({ rounding })}
        />
        <Figure name="roundTo" label="In steps of" placeholder={formatAmount(usualRounding(currency).step, currency)} />
      </Pairs>
    </Folded>
  );
}
