import { unitOf } from "@fairdraw/core/bingo/evening";
import { countOf } from "@fairdraw/core/words";
import { type Look, type Paper, PER_PAGE, usualPerPage } from "@fairdraw/print";
import type { ReactElement } from "react";
import { Checkbox, Field, Select } from "@/ui/field.tsx";
import { Hint, Pairs } from "@/ui/layout.tsx";
import { PublicAddress } from "@/ui/public-address.tsx";
import { useEvening } from "../evening/use-evening.ts";
import styles from "./print.module.css";
import type { PrintForm } from "./print-form.ts";

interface FieldsProps {
  form: PrintForm;
  change: (changes: Partial<PrintForm>) => void;
  errorFor: (field: string) => string | undefined;
}

const PAPERS: { value: Paper; label: string }[] = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
];
const LOOKS: { value: Look; label: string }[] = [
  { value: "colour", label: "Colour" },
  { value: "ink-saving", label: "Ink-saving" },
  { value: "high-contrast", label: "High contrast, large print" },
];

/** Which cards are printed, and how they look. */
export function OrderFields({ form, change, errorFor }: FieldsProps): ReactElement {
  const { stock, variant } = useEvening();
  const perPages = PER_PAGE.map((count) => ({
    value: String(count),
    label: count > 1 && count === variant.cardsPerStrip ? `A strip of ${count}` : countOf(count, variant.noun),
  }));
  return (
    <Pairs>
      <Field
        label={`How many ${unitOf(stock)}s`}
        inputMode="numeric"
        value={form.count}
        onChange={(count) => change({ count })}
        error={errorFor("count")}
      />
      <Field
        label={`First ${unitOf(stock)}`}
        inputMode="numeric"
        value={form.from}
        onChange={(from) => change({ from })}
        error={errorFor("from")}
      />
      <Select label="Paper" value={form.paper} options={PAPERS} onChange={(paper) => change({ paper })} />
      <Select
        label="On each page"
        value={String(form.perPage ?? usualPerPage(variant, form.look))}
        options={perPages}
        onChange={(chosen) => change({ perPage: PER_PAGE.find((count) => String(count) === chosen) })}
      />
      <Select
        className={styles.wide}
        label="Look"
        value={form.look}
        options={LOOKS}
        onChange={(look) => change({ look })}
      />
      <div className={styles.wide}>
        <Checkbox
          label="Begin with a host’s page"
          checked={form.hostPage}
          onChange={(hostPage) => change({ hostPage })}
        />
        {form.hostPage && (
          <Hint>It has the set’s code, a call sheet for a real cage, and a QR code that sets up this evening.</Hint>
        )}
        {form.hostPage && <PublicAddress />}
      </div>
    </Pairs>
  );
}
