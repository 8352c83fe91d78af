import { attempt, InputError } from "@fairdraw/core/base";
import { type AccountLine, unitOf } from "@fairdraw/core/bingo/evening";
import { formatCount, say } from "@fairdraw/core/words";
import type { Question } from "../../../components/form.tsx";
import { changeAccounts, parseRounding } from "../../text/accounts.ts";
import type { CallerHandle } from "../common/use-caller.ts";

/** Asks for the sales, the float and the rounding of shares. */
export function salesQuestion({ view, accounts, figures, dispatch }: CallerHandle): Question {
  const fields = [
    { name: "price", label: `Price of a ${unitOf(view.settings)}` },
    { name: "sold", label: "How many sold", hint: `empty for the ${formatCount(figures.out)} handed out` },
    { name: "float", label: "Float", hint: "what the cash box starts with" },
    { name: "notCash", label: "Not in cash", hint: "income by card or transfer" },
    { name: "roundTo", label: "Round shares to", hint: "empty for the smallest coin" },
    { name: "rounding", label: "Which way", hint: "down, nearest or up" },
  ] as const;
  return {
    action: "keep",
    fields: fields.map((field) => ({ ...field, initial: accounts[field.name] })),
    onSubmit: (answers) => dispatch(changeAccounts({ ...answers, rounding: parseRounding(answers.rounding) })),
  };
}

/**
 * Asks for a line of income or cost.
 * @param place The line's, from 0. The one after the last adds it.
 */
export function lineQuestion({ accounts, dispatch }: CallerHandle, line: AccountLine, place: number): Question {
  return {
    title: say({ code: `line-${line.kind}` }),
    action: "keep",
    fields: [
      { name: "amount", label: "Amount", initial: line.amount },
      { name: "count", label: "Times", initial: line.count, hint: "empty for once" },
      { name: "what", label: "For what", initial: line.what, width: 40, freeText: true },
    ],
    onSubmit({ amount, count, what }) {
      if (amount.trim() === "") throw new InputError("Give an amount.", "amount");
      const lines = accounts.lines.toSpliced(place, 1, { kind: line.kind, what, count, amount });
      const kept = attempt(() => dispatch(changeAccounts({ lines })));
      if (kept.ok) return kept.value;
      // Core names a field with its line, as `line-3-amount`.
      throw kept.error.at(kept.error.field?.split("-").at(-1) ?? "amount");
    },
  };
}
