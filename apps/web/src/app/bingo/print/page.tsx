import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OpenEvening } from "../evening/open-evening.tsx";
import { PrintShop } from "./print-shop.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Print bingo cards" };

/** Bingo cards as a PDF, with a preview. */
export default function PrintPage(): ReactElement {
  return (
    <OpenEvening
      page="print"
      title="Print bingo cards"
      lead="Each card has an id, so the caller can check a claim at once. The PDF is made on this device."
    >
      <PrintShop />
    </OpenEvening>
  );
}
