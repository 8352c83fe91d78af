import { parseWholeNumber } from "@fairdraw/core/base";
import { CURRENCY_CODES, type CurrencyCode, parseAmount, parseCurrency, splitAmount, WAYS } from "@fairdraw/core/money";
import { parseTargets, type TypedTargets } from "@fairdraw/core/money/cash";
import { listInWords } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { Form } from "../components/form.tsx";

interface CashFormProps<Answer> {
  currency: CurrencyCode;
  onDone: (answer: Answer) => void;
  onCancel: () => void;
}

/** Asks what the box should hold. */
export function TargetsForm(props: CashFormProps<TypedTargets> & { typed: TypedTargets }): ReactElement {
  const { currency, typed, onDone, onCancel } = props;
  return (
    <Form
      title="What should the box hold?"
      fields={[
        { name: "float", label: "Float", initial: typed.float },
        { name: "expected", label: "Takings", initial: typed.expected },
        { name: "sold", label: "or cards sold", initial: typed.sold },
        { name: "price", label: "at a price of", initial: typed.price },
        { name: "paid", label: "Prizes paid", initial: typed.paid },
      ]}
      action="done"
      onSubmit={(answers) => {
        parseTargets(answers, currency);
        onDone(answers);
      }}
      onCancel={onCancel}
    />
  );
}

/** Asks for an amount to pay. */
export function PayForm({ currency, onDone, onCancel }: CashFormProps<number>): ReactElement {
  return (
    <Form
      title="Pay exactly"
      fields={[{ name: "amount", label: "Amount" }]}
      action="find the pieces"
      onSubmit={({ amount }) => onDone(parseAmount(amount, currency))}
      onCancel={onCancel}
    />
  );
}

/** Asks for a prize and its winners, and gives their shares. */
export function ShareForm({ currency, onDone, onCancel }: CashFormProps<number[]>): ReactElement {
  return (
    <Form
      title="Share a prize"
      fields={[
        { name: "amount", label: "Prize" },
        { name: "ways", label: "Winners", initial: "2" },
      ]}
      action="share"
      onSubmit={({ amount, ways }) => {
        onDone(splitAmount(parseAmount(amount, currency), parseWholeNumber(ways, WAYS), currency));
      }}
      onCancel={onCancel}
    />
  );
}

/** Asks for another currency. */
export function CurrencyForm({ currency, onDone, onCancel }: CashFormProps<CurrencyCode>): ReactElement {
  return (
    <Form
      title={listInWords(CURRENCY_CODES, "or")}
      fields={[{ name: "currency", label: "Currency", initial: currency }]}
      action="change"
      onSubmit={(answers) => onDone(parseCurrency(answers.currency))}
      onCancel={onCancel}
    />
  );
}
