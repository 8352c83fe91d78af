import { parseWholeNumber, tidy } from "@fairdraw/core/base";
import { makeFragment } from "@fairdraw/core/links";
import { AMOUNT_IN_CENTS, type CurrencyCode, parseCurrency } from "@fairdraw/core/money";
import type { Owed } from "@fairdraw/core/money/cash";

/** The prizes of a bingo evening, to be paid from the box. */
export interface Prizes {
  currency: CurrencyCode;
  owed: Owed[];
}

/** The path that opens the cash box with these prizes: one a line, as its cents, a space and who gets it. */
export function prizesPath({ currency, owed }: Prizes): string {
  const prizes = owed.map(({ cents, who }) => `${cents} ${tidy(who)}`).join("\n");
  return `/cash/${makeFragment({ currency, prizes })}`;
}

/** Reads what {@link prizesPath} wrote. */
export function readPrizes({ currency, prizes }: Record<"currency" | "prizes", string>): Prizes {
  const lines = prizes.split("\n").filter(Boolean);
  const owed = lines.map((line) => {
    const [cents, ...words] = line.split(" ");
    return { who: words.join(" "), cents: parseWholeNumber(cents, AMOUNT_IN_CENTS) };
  });
  return { currency: parseCurrency(currency), owed };
}
