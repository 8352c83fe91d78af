import fc from "fast-check";
import { expect, test } from "vitest";
import { CURRENCY_CODES, currencyOfLanguage, formatAmount, parseAmount, plainAmount, splitAmount } from "./index.ts";

test.each([
  [29, "USD", ["0.29"]],
  [1999, "USD", ["19.99", "$19.99", "19.99 $", "\ufeff$\u00a019.99\r\n", "USD 19.99", "19,99usd"]],
  [7843, "USD", ["78.43"]],
  [123450, "USD", ["$1,234.50", "1234.5", " 1 234,50 ", "1.234,50", "1\u202f234,50", "1'234.50"]],
  [123450, "EUR", ["1.234,50 €", "€1,234.50"]],
  [50, "USD", [".5", "0,50", "50¢", "50c"]],
  [50, "GBP", ["50p", "£0.50"]],
  [150, "USD", ["1,50"]],
  [150000, "USD", ["1,500"]],
  [150000, "GBP", ["1,500"]],
  [150000, "EUR", ["1 500", "1500", "1.500,00"]],
  [100_000_000, "EUR", ["1.000.000", "1,000,000.00"]],
  [500, "CAD", ["5", "5.", "C$5"]],
])("%d cents in %s", (cents, currency, texts) => {
  for (const text of texts) expect(parseAmount(text, currency), text).toBe(cents);
});

test.each([
  ["1.005", "USD", /fraction of a cent/],
  ["1.005", "GBP", /fraction of a penny/],
  ["0.5p", "GBP", /fraction of a penny. Give whole pence/],
  ["0,500", "USD", /fraction of a cent/],
  ["0.5c", "USD", /fraction of a cent/],
  ["1.500", "EUR", /€1,500\.00 or 1\.50/],
  ["1,500", "EUR", /€1,500\.00 or 1\.50/],
  ...["abc", "1e3", "1,2,3", "7 7", ".", "$", "1,23,456", "1.234.50", "5 apples"].map((text) => [
    text,
    "USD",
    /not an amount/,
  ]),
  ...["-5", "-$5", "$-5", "−5", "(5.00)"].map((text) => [text, "USD", /negative/]),
  ["", "USD", /No amount/],
  ["€5", "USD", /not written in US dollars/],
  ["50p", "USD", /not written in US dollars/],
  ["1000000.01", "USD", /limit of \$1,000,000\.00/],
  ["5", "YEN", /USD, EUR, GBP, CAD or AUD/],
])("%j in %s is refused", (text, currency, cause) => {
  expect(() => parseAmount(text, currency)).toThrow(cause);
});

test("whatever is shown can be typed back", () => {
  const anyLocale = fc.constantFrom("en", "de", "fr");
  fc.assert(
    fc.property(fc.nat(100_000_000), fc.constantFrom(...CURRENCY_CODES), anyLocale, (cents, currency, locale) => {
      expect(parseAmount(formatAmount(cents, currency, locale), currency)).toBe(cents);
      expect(parseAmount(plainAmount(cents), currency)).toBe(cents);
    }),
  );
});

test("a shortfall keeps its sign", () => {
  expect([formatAmount(-1), formatAmount(123450, "GBP"), plainAmount(-1)]).toEqual(["-$0.01", "£1,234.50", "-0.01"]);
});

test("a fraction of a cent cannot be shown", () => {
  expect(() => formatAmount(1.5)).toThrow("whole cents");
});

test("odd coins go to the first shares", () => {
  expect(splitAmount(10_000, 3)).toEqual([3334, 3333, 3333]);
  expect(splitAmount(1000, 3, "CAD")).toEqual([335, 335, 330]);
  expect(() => splitAmount(1002, 3, "AUD")).toThrow("$10.00 and $10.05");
});

test("shares add up, and differ by one coin at most", () => {
  fc.assert(
    fc.property(fc.nat(20_000_000), fc.integer({ min: 1, max: 200 }), (nickels, ways) => {
      const shares = splitAmount(5 * nickels, ways, "CAD");
      expect(shares.reduce((a, b) => a + b)).toBe(5 * nickels);
      expect([0, 5]).toContain(shares[0] - shares.at(-1));
    }),
  );
});

test.each([
  ["GBP", ["en-GB", "cy", "en-gb-oxendict"]],
  ["EUR", ["de", "en-IE", "fr-FR"]],
  ["CAD", ["fr-CA"]],
  ["AUD", ["en-AU"]],
  ["USD", ["en", "en-US@posix", "de-CH", "zh-Hant-TW", "C", ""]],
])("%s is the currency of %j", (currency, tags) => {
  for (const tag of tags) expect(currencyOfLanguage(tag), tag).toBe(currency);
});
