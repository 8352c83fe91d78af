import type { ReactElement } from "react";
import { Bill, Coin } from "@/drawings/money.tsx";
import { Picture, Placed } from "./pictures.tsx";

/** An open tin, with notes standing in it and coins beside. */
export function CashPicture(): ReactElement {
  return (
    <Picture>
      <Placed at={[36, 25, 38]} turn={-14}>
        <Bill cents={2000} heads />
      </Placed>
      <Placed at={[54, 27, 38]} turn={9}>
        <Bill cents={500} />
      </Placed>
      <Placed at={[45, 48, 64]}>
        <svg viewBox="0 0 128 60" aria-hidden="true">
          <rect x="4" y="4" width="120" height="54" rx="7" fill="var(--paper-red)" />
          <rect width="128" height="12" rx="5" fill="var(--column-1)" />
          <circle cx="64" cy="34" r="11" fill="var(--accent)" stroke="var(--accent-shade)" strokeWidth="2" />
          <path d="M64 31v9m0-10a1 1 0 1 0 .01 0" stroke="var(--paper-ink)" strokeWidth="4" strokeLinecap="round" />
        </svg>
      </Placed>
      <Placed at={[82, 54, 18]} turn={10}>
        <Coin cents={25} />
      </Placed>
    </Picture>
  );
}
