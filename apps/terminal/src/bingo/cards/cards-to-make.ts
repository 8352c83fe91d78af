import type { CardRun, EveningSettings } from "@fairdraw/core/bingo/evening";

/** A run of an evening's cards or books. */
export interface CardsToMake extends CardRun {
  evening: EveningSettings & { set: string };
}

/** How a file of cards is written, as typed. All but `force` and `plain` are for a PDF. */
export interface FileOptions {
  paper?: string;
  perPage?: string;
  look?: string;
  hostPage?: boolean;
  site?: string;
  force?: boolean;
  plain?: boolean;
}
