import { type AccountLine, LINE_KINDS, lineField } from "@fairdraw/core/bingo/evening";
import { type ReactElement, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/ui/button.tsx";
import { bindFields, Field, Select } from "@/ui/field.tsx";
import { Row, Stack } from "@/ui/layout.tsx";
import styles from "./accounts.module.css";
import { useAccounts } from "./use-accounts.ts";

const NAMES: Record<AccountLine["kind"], string> = {
  sales: "Cards at another price",
  donation: "Donation",
  income: "Other income",
  cost: "Cost, not from the box",
  "box-cost": "Cost, paid from the box",
};
const KINDS = LINE_KINDS.map((value) => ({ value, label: NAMES[value] }));

function Line({ place, onRemove }: { place: number; onRemove: () => void }): ReactElement {
  const { accounts, figures, change } = useAccounts();
  const [isTyping, setIsTyping] = useState(false);
  const line = accounts.lines[place];
  const bind = bindFields(line, (part) => change({ lines: accounts.lines.with(place, { ...line, ...part }) }));
  const mistakeIn = (part: "count" | "amount"): string | undefined => figures.mistakes[lineField(place, part)]?.message;
  return (
    <fieldset
      aria-label={`Line ${place + 1}`}
      className={styles.group}
      onFocus={() => setIsTyping(true)}
      onBlur={() => setIsTyping(false)}
    >
      <div className={styles.line}>
        <Select label="Kind" options={KINDS} {...bind("kind")} />
        <Field label="What" {...bind("what")} />
      </div>
      <div className={styles.figures}>
        <Field
          label={line.count.trim() === "" ? "Amount" : "Amount each"}
          inputMode="decimal"
          // An amount is not missing while the host is on the way to it.
          error={isTyping && line.amount === "" ? null : mistakeIn("amount")}
          {...bind("amount")}
        />
        <Field label="How many" inputMode="numeric" placeholder="1" error={mistakeIn("count")} {...bind("count")} />
        <Button tone="quiet" aria-label={`Remove line ${place + 1}`} onClick={onRemove}>
          Remove
        </Button>
      </div>
    </fieldset>
  );
}

/** Donations, other income and costs. */
export function OtherLines(): ReactElement {
  const { accounts, change } = useAccounts();
  const { lines } = accounts;
  const [list, addIncome] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];

  function add(kind: AccountLine["kind"]): void {
    flushSync(() => change({ lines: [...lines, { kind, what: "", count: "", amount: "" }] }));
    list.current?.querySelector<HTMLElement>("fieldset:last-of-type input")?.focus();
  }

  function remove(place: number): void {
    change({ lines: lines.toSpliced(place, 1) });
    addIncome.current?.focus({ preventScroll: true });
  }

  return (
    <Stack ref={list}>
      {[...lines.keys()].map((place) => (
        <Line key={place} place={place} onRemove={() => remove(place)} />
      ))}
      <Row>
        <Button ref={addIncome} onClick={() => add("donation")}>
          Add a donation or other income
        </Button>
        <Button onClick={() => add("cost")}>Add a cost</Button>
      </Row>
    </Stack>
  );
}
