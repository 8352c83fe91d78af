import type { EveningRaffle } from "@fairdraw/core/bingo/caller";
import { countOf } from "@fairdraw/core/words";
import { type ReactElement, useSyncExternalStore } from "react";
import { bindFields, Field } from "@/ui/field.tsx";
import { Pairs } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import styles from "./accounts.module.css";

/** What one raffle's tickets brought. It can be corrected after the seal, too. */
export function RaffleSales({ title, host }: EveningRaffle): ReactElement {
  const { draft, reading, refusal } = useSyncExternalStore(host.subscribe, host.snapshot);
  const bind = bindFields(draft, (changes) => host.press({ type: "edit", changes }));
  const { tickets, mistakes } = reading;
  return (
    <fieldset className={styles.group}>
      <legend>{title}</legend>
      <Pairs>
        <Field
          label="Price of a ticket"
          inputMode="decimal"
          hint={`It has ${countOf(tickets, "ticket")}.`}
          error={mistakes.price?.message}
          {...bind("price")}
        />
        <Field
          label="Takings"
          inputMode="decimal"
          hint="If not all went at that price."
          error={mistakes.takings?.message}
          {...bind("takings")}
        />
      </Pairs>
      {refusal && <Notice tone="error">{refusal}</Notice>}
    </fieldset>
  );
}
