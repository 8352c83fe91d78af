import { unitOf } from "@fairdraw/core/bingo/evening";
import { countOf } from "@fairdraw/core/words";
import { type Look, PER_PAGE, usualPerPage } from "@fairdraw/print";
import type { ReactElement } from "react";
import { bindFields, Checkbox, Field, Select } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Hint, Pairs } from "@/ui/layout.tsx";
import { PaperField } from "@/ui/paper-field.tsx";
import { PublicAddress } from "@/ui/public-address.tsx";
import { useEvening } from "../evening/use-evening.ts";
import styles from "./print.module.css";
import type { PrintForm } from "./print-form.ts";

interface FieldsProps {
  form: PrintForm;
  change: (changes: Partial<PrintForm>) => void;
}

const LOOKS: { value: Look; label: string }[] = [
  { value: "colour", label: "Colour" },
  { value: "ink-saving", label: "Ink-saving" },
  { value: "high-contrast", label: "High contrast, large print" },
];

/** Which cards are printed, and how they look. */
export function OrderFields({ form, change }: FieldsProps): ReactElement {
  const { stock, variant } = useEvening();
  const bind = bindFields(form, change);
  const perPages = PER_PAGE.map((count) => ({
    value: count,
    label: count > 1 && count === variant.cardsPerStrip ? `A strip of ${count}` : countOf(count, variant.noun),
  }));
  return (
    <>
      <Pairs>
        <Field label={`How many ${unitOf(stock)}s`} inputMode="numeric" {...bind("count")} />
        <Field label={`First ${unitOf(stock)}`} inputMode="numeric" {...bind("from")} />
      </Pairs>
      <Folded title={`${form.paper === "a4" ? "A4" : "Letter"} paper, layout and host’s page`}>
        <Pairs>
          <PaperField {...bind("paper")} />
          <Select
            label="On each page"
            value={form.perPage ?? usualPerPage(variant, form.look)}
            options={perPages}
            onChange={(perPage) => change({ perPage })}
          />
          <Select className={styles.wide} label="Look" options={LOOKS} {...bind("look")} />
          <div className={styles.wide}>
            <Checkbox label="Begin with a host’s page" {...bind("hostPage")} />
            {form.hostPage && (
              <Hint>
                It has the set’s code, a tally sheet for calls from a cage or a hat, and a QR code that sets up this
                evening.
              </Hint>
            )}
            {form.hostPage && <PublicAddress />}
          </div>
        </Pairs>
      </Folded>
    </>
  );
}
