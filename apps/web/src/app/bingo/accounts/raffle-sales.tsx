import type { EveningRaffle } from "@fairdraw/core/bingo/caller";
import type { ReactElement } from "react";
import { SalesFields } from "@/raffle/fields.tsx";
import { useRaffle } from "@/raffle/use-raffle.ts";
import { Notice } from "@/ui/notice.tsx";
import styles from "./accounts.module.css";

/** What one raffle's tickets brought. It can be corrected after the seal, too. */
export function RaffleSales({ title, host }: EveningRaffle): ReactElement {
  const { refusal } = useRaffle(host);
  return (
    <fieldset className={styles.group}>
      <legend dir="auto">{title}</legend>
      <SalesFields host={host} />
      {refusal && <Notice tone="error">{refusal}</Notice>}
    </fieldset>
  );
}
