import fc from "fast-check";
import { expect, test } from "vitest";
import {
  CURRENCY_CODES,
  currencyOfLanguage,
  formatAmount,
  KNOWN_CODES,
  parseAmount,
  parsePrize,
  parseShares,
  plainAmount,
  splitAmount,
} from "./index.ts";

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
  [12345650, "INR", ["1,23,456.50", "₹1,23,456.50", "Rs. 123,456.5"]],
  [5000, "INR", ["Rs.50", "50/-"]],
  [1500, "JPY", ["1,500", "1.500 ¥", "￥１，５００", "1500円", "1500.00"]],
  [1005, "KWD", ["1.005", "KWD 1.005"]],
  [1_005_250, "KWD", ["1,005.25", "1.005,250"]],
  [12345, "CLF", ["1.2345"]],
  [123450, "CHF", ["1'234.50", "CHF 1’234.50"]],
  [500, "CHF", ["Fr. 5.–", "500 Rp."]],
  [5_000_000, "IDR", ["Rp 50.000", "Rp50.000,00"]],
  [150000, "DKK", ["1.500 kr.", "1500,-"]],
  [10 ** 12, "USD", ["10,000,000,000.00"]],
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
  ["10000000000.01", "USD", /limit of \$10,000,000,000\.00/],
  ["1.5", "JPY", /fraction of a yen. Give no decimals/],
  ["1.0005", "KWD", /at most three decimals/],
  ["1,005", "KWD", /Write 1005, or 1\.005/],
  ["1.500", "PEN", /could mean/],
  ["1,500", "BRL", /fraction of a centavo/],
  ["¥5", "MXN", /not written in Mexican pesos/],
  ["x", "JPY", /like 1250\./],
  ["5", "YEN", /ISO 4217.*Did you mean JPY/],
  ["5", "XXX", /ISO 4217/],
])("%j in %s is refused", (text, currency, cause) => {
  expect(() => parseAmount(text, currency)).toThrow(cause);
});

test("whatever is shown can be typed back", () => {
  const anyLocale = fc.constantFrom("en", "de", "fr");
  fc.assert(
    fc.property(fc.nat(100_000_000), fc.constantFrom(...KNOWN_CODES), anyLocale, (cents, currency, locale) => {
      expect(parseAmount(formatAmount(cents, currency, locale), currency)).toBe(cents);
    }),
  );
});

test("in every currency, English and bare digits hold exactly the minor units, and read back", () => {
  for (const currency of CURRENCY_CODES) {
    for (const cents of [0, 7, 1500, 150_000, 10 ** 12 - 1]) {
      for (const text of [formatAmount(cents, currency), plainAmount(cents, currency)]) {
        expect([Number(text.replace(/\D/g, "")), parseAmount(text, currency)], text).toEqual([cents, cents]);
      }
    }
  }
});

test("decimals are ISO's, and not Intl's", () => {
  expect(["HUF", "IDR", "IQD", "ISK", "UYW"].map((code) => plainAmount(12345, code)).join(" ")).toBe(
    "123.45 123.45 12.345 12345 1.2345",
  );
  expect(formatAmount(12345650, "INR", "en-IN")).toBe("₹1,23,456.50");
});

test("a prize is in words unless it is in the evening's currency, and coins must make it", () => {
  expect(["1 cup", "2 pen", "5 kr"].map((text) => parsePrize(text, "USD").words)).toEqual(["1 cup", "2 pen", "5 kr"]);
  expect([parsePrize("1,23,456.50", "INR"), parsePrize("1.001", "KWD")]).toEqual([
    { cents: 12345650 },
    { cents: 1001 },
  ]);
  expect(() => parsePrize("5.02", "CHF")).toThrow("Coins cannot make");
  expect(() => parsePrize("1.5 yen", "JPY")).toThrow("fraction");
});

test("a shortfall keeps its sign", () => {
  expect([formatAmount(-1), formatAmount(123450, "GBP"), plainAmount(-1, "USD")]).toEqual([
    "-$0.01",
    "£1,234.50",
    "-0.01",
  ]);
});

test("a fraction of a cent cannot be shown", () => {
  expect(() => formatAmount(1.5)).toThrow("whole cents");
});

test("odd coins go to the first shares", () => {
  expect(splitAmount(10_000, 3)).toEqual([3334, 3333, 3333]);
  expect(splitAmount(1000, 3, "CAD")).toEqual([335, 335, 330]);
  expect(() => splitAmount(1002, 3, "AUD")).toThrow("$10.00 and $10.05");
});

test.each([
  [100, 3, "JPY", [34, 33, 33]],
  [5, [0, 1, 1], "USD", [0, 3, 2]],
  [10_000, [1, 2, 4], "USD", [1429, 2857, 5714]],
  [1000, [33.3, 33.3, 33.4], "CHF", [335, 330, 335]],
  [100_000, 3, "HUF", [33_500, 33_500, 33_000]],
  [10 ** 12, [999_999_999, 999_999_998], "USD", [500_000_000_250, 499_999_999_750]],
])("%d shared %j in %s is %j", (cents, ways, currency, shares) => {
  expect(splitAmount(cents, ways, currency)).toEqual(shares);
});

test("the host's own pieces set the smallest coin", () => {
  expect([splitAmount(10_000, 3, "THB"), splitAmount(10_000, 3, "THB", [100, 500])]).toEqual([
    [3334, 3333, 3333],
    [3400, 3300, 3300],
  ]);
});

test.each(["50,30,20", "50, 30, 20", "5:3:2", "50/30/20", "50 % 30 % 20 %", "0.5;0.3;0.2"])("shares %j", (shares) => {
  expect(parseShares({ amount: "10", shares }, "USD")).toEqual([500, 300, 200]);
});

test.each([
  ["", "nothing was given"],
  ["0,0", "more than 0"],
  ["5,-1", "Share 2 must be"],
  ["5,,1", "Share 2 must be"],
  ["60%,50%", "come to 110%"],
  ["50%,30", "a list like"],
  ["33,5 66,5", "a list like"],
  ["1/2,1/2", "a list like"],
])("shares %j are refused", (shares, cause) => {
  expect(() => parseShares({ amount: "10", shares }, "USD")).toThrow(cause);
});

test("unequal shares add up, and each is within a coin of its proportion", () => {
  const weights = fc.array(fc.nat(1000), { minLength: 1 }).filter((all) => all.some(Boolean));
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 2 * 10 ** 11 }), weights, (nickels, ways) => {
      const [shares, whole] = [splitAmount(5 * nickels, ways, "CHF"), ways.reduce((a, b) => a + b)];
      expect(shares.reduce((a, b) => a + b)).toBe(5 * nickels);
      for (const [place, share] of shares.entries()) {
        expect(Math.abs((share / 5) * whole - nickels * ways[place])).toBeLessThan(whole);
      }
    }),
  );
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
  ["CHF", ["de-CH", "de-LI"]],
  ["MXN", ["es-MX"]],
  ["CLP", ["es-CL"]],
  ["TWD", ["zh-Hant-TW"]],
  ["XOF", ["fr-SN"]],
  ["USD", ["en", "en-US@posix", "es-419", "es-EC", "es-PR", "C", ""]],
])("%s is the currency of %j", (currency, tags) => {
  for (const tag of tags) expect(currencyOfLanguage(tag), tag).toBe(currency);
});
