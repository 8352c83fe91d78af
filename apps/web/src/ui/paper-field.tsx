import type { Paper } from "@fairdraw/print";
import type { ReactElement } from "react";
import { Select } from "./field.tsx";

/** Where Letter is the usual paper. */
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|CR|GT|PA|PR|VE)\b/i;

const OPTIONS: { value: Paper; label: string }[] = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
];

/** The paper of this browser's region. */
export function usualPaper(): Paper {
  return LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";
}

/** The choice of A4 or Letter. */
export function PaperField(props: { value: Paper; onChange: (paper: Paper) => void }): ReactElement {
  return <Select label="Paper" options={OPTIONS} {...props} />;
}
