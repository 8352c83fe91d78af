import { CURRENCY_CODES, type CurrencyCode } from "@fairdraw/core/money";
import type { CashSheet } from "@fairdraw/core/money/cash";
import * as z from "zod/mini";
import type { StorageKey } from "@/browser/storage.ts";

const typed = z.catch(z.string(), "");
const counts = z.catch(z.record(z.string(), typed), {});
const sheet = z.object({
  counts,
  denominations: typed,
  float: typed,
  expected: typed,
  sold: typed,
  price: typed,
  paid: typed,
});

/** The count in each currency, as typed, and the currency on show once one was used. */
export const STORED_SHEETS: StorageKey<{ currency?: CurrencyCode; sheets: Partial<Record<CurrencyCode, CashSheet>> }> =
  {
    name: "fairdraw/cash/1",
    schema: z.object({
      currency: z.catch(z.optional(z.literal(CURRENCY_CODES)), undefined),
      sheets: z.catch(z.record(z.string(), z.catch(z.optional(sheet), undefined)), {}),
    }),
    fallback: { sheets: {} },
  };
