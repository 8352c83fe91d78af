import { expect, test } from "vitest";
import { audit, fairDraws } from "../../../test/logs.ts";
import { range } from "../../base/index.ts";
import { auditLog, parseLogFlags } from "./index.ts";
import { formatDay, readDate } from "./table/index.ts";

const lines = (draws) => ["date,n1,n2,n3,n4,n5,n6", ...draws.map(({ iso, balls }) => `${iso},${balls}`)];
const GOOD = lines(fairDraws(1_500));

async function expectBadRow(rows, line, row, cause) {
  const text = rows.toSpliced(line - 1, 0, row).join("\r\n");
  await expect(audit(text, { pool: "1-49" })).rejects.toThrow(`Line ${line}: ${cause}`);
  const { report } = await audit(text, { pool: "1-49", skipBadRows: true });
  expect([report.draws, report.warnings]).toEqual([
    rows.length - 1,
    [expect.stringContaining(`1 bad row. Line ${line}:`)],
  ]);
}

test.each([
  ["2021-01-01,1,2,3,4,5,x", '"x" is not the number'],
  ["2021-01-01,1,2,3,4,5,-6", '"-6" is not the number'],
  ["2021-01-01,1,2,3,4,5,6.5", '"6.5" is not the number'],
  ["2021-01-01,1,2,,4,5,6", "A cell of the draw is empty"],
  ["2021-01-01,1,2,3,4,5", "It has 5 numbers, where the other rows have 6"],
  ["2021-01-01,1,2,3,4,5,6,7", "It has 7 numbers"],
  ["2021-01-01,1,2,3,4,5,5", "It has 5 twice"],
  ["2021-01-01,1,2,3,4,5,50", "50 is not in the pool of 1-49"],
  ["2021-02-30,1,2,3,4,5,6", '"2021-02-30" is not a date'],
  [",1,2,3,4,5,6", "It has no date"],
  ["2021-01-01,,,,,,", "It has no draw"],
  ["cancelled,,,,,,", '"cancelled" is not a date'],
  ["to come", '"to come" is not a date'],
  ["2021-01-01,cancelled", '"cancelled" is not'],
])("the row %s stops the audit with its line, or is skipped aloud", async (row, cause) => {
  for (const line of [2, 30]) await expectBadRow(GOOD.slice(0, 51), line, row, cause);
});

test("so does a row past those that the reading is worked out from", async () => {
  await expectBadRow(GOOD, 1_400, "to come", '"to come" is not a date');
  await expectBadRow(GOOD, 1_400, "2021-01-01,1,2,3,4,5,5", "It has 5 twice");
});

test.each([
  ["1 2 x 4 5\n1 2 3 4 6\n2 3 4 5 9\n1 3 5 7 9", /Line 1: "x"/],
  ["0 1 2 3\n3 2 1 0\n1 1 2 3", /Line 3: It repeats 1 and has lost 0/],
  ["B-1 I-16\nB-2 I-17\nB-40 I-18", /Line 3: .*40 is under N/],
  ["n1,n2,n3\n1,2.5,3\n4,5.5,6", /Line 2: "2.5"/],
  ["1,2.5,3\n4,5.5,6", /--columns/],
  ['1,2,3\n4,"5,6\n7,8,9', /Line 2 opens a quote/],
  ["?,?,13,40,?,?\n1,2,3,4,5,9\n7,8,11,20,31,44\n2,9,12,25,33,41", /Line 1: "\?"/],
  ["1,4\n6,2\n3,3", /Line 3: It has 3 twice. If they are dice/],
  ["", /empty/],
  ["date,n1,n2", /No draws/],
  ["PK\x03\x04abc", /Save a spreadsheet as CSV/],
])("%j is refused with its cause", async (text, message) => {
  await expect(audit(text)).rejects.toThrow(message);
});

test.each([1_001, 100_000])("a draw of %d items is refused", async (items) => {
  await expect(audit(range(1, items).join(" "))).rejects.toThrow("at most 1,000 items");
});

test("an endless line is refused without being read to its end", async () => {
  function* endless() {
    for (;;) yield Buffer.alloc(65_536, "1 ");
  }
  await expect(auditLog(endless())).rejects.toThrow("Line 1 is longer than 1 MB");
});

test.each([
  "2015-10-07",
  "2015/10/7",
  "2015.10.07",
  "20151007",
  "2015-10-07T23:30:00-05:00",
  "2015-10-07 8:00 PM",
  "7.10.2015",
  "07/10/15",
  "07-Oct-15",
  "7 October 2015",
  "7th of October, 2015",
  "Oct 7, 2015",
  "Oct. 7th 2015",
  "Wednesday, October 7, 2015",
  "Wed 7 Oct 2015",
  "Mi., 07.10.2015",
  "7. Oktober 2015",
  "7 de octubre de 2015",
  "07OCT2015",
  "2015年10月7日",
  "Wed Oct  7 20:30:00 UTC 2015",
  "Wed, 07 Oct 2015 20:30:00 GMT",
])("%s is a date", (text) => {
  expect(formatDay(readDate(text).dmy)).toBe("2015-10-07");
});

const withDates = (draws, write) =>
  ["date,balls", ...draws.map(({ date, balls }) => `${write(date)},${balls.join(" ")}`)].join("\n");
const inLocale = (locale) => (date) => date.toLocaleDateString(locale, { timeZone: "UTC" });

test.each([
  ["month first", inLocale("en-US")],
  ["day first", inLocale("en-GB")],
  ["a spreadsheet's numbers", (date) => date / 86_400_000 + 25_569],
  ["Unix seconds", (date) => date / 1_000],
])("--since and --until include their day, with dates as %s", async (_, write) => {
  const { report } = await audit(withDates(fairDraws(200), write), { since: "2020-02-01", until: "March 2, 2020" });
  expect(report.draws).toBe(31);
});

test("dates that could be either way round are never guessed", async () => {
  const text = withDates(
    fairDraws(366).filter(({ date }) => date.getUTCDate() <= 12),
    inLocale("en-US"),
  );
  expect((await audit(text)).report.warnings).toEqual([expect.stringContaining("--date-order")]);
  await expect(audit(text, { since: "2020-03-05" })).rejects.toThrow("--date-order");
  expect((await audit(text, { since: "2020-03-05", dateOrder: "mdy" })).report.draws).toBe(116);
});

test.each([
  [{ since: "01/02/2020" }, "2020-02-01 or 2020-01-02"],
  [{ since: "2021-01-01", until: "2020-01-01" }, "later than"],
  [{ pool: "9-1" }, "The highest number"],
  [{ pool: "many" }, "not a pool"],
  [{ pool: "1-5", pick: "6" }, "cannot give 6"],
  [{ dateOrder: "ymd" }, "dmy"],
])("the flags %j are refused", (flags, message) => {
  expect(() => parseLogFlags(flags)).toThrow(message);
});

test.each([
  ["grown", (day) => (day < 731 ? 39 : 49)],
  ["grown", (day) => (day < 300 ? 35 : day < 731 ? 42 : 49)],
  ["grown", (day) => (day > 300 && day < 731 ? 40 : 49)],
  ["shrunk", (day) => (day < 731 ? 49 : 42)],
  ["shrunk", (day) => (day < 300 ? 35 : day < 731 ? 49 : 44)],
])("a pool that has %s is inconclusive, and the date it suggests passes (%s)", async (change, pool) => {
  const text = lines(fairDraws(1_200, { pool }).reverse()).join("\n");
  const { verdict, warnings } = (await audit(text)).report;
  const [, since] = /--since ([\d-]+)/.exec(warnings[0]);
  expect([verdict, warnings[0]]).toEqual(["inconclusive", expect.stringContaining(change)]);
  expect(Math.abs(new Date(since) - new Date("2022-01-01")) / 86_400_000).toBeLessThan(10);
  expect((await audit(text, { since })).report.verdict).toBe("pass");
});

test("a highest ball that is rare or missing is bias, not a change of pool", async () => {
  const draws = fairDraws(4_000);
  const rare = draws.filter(({ balls, bonus }) => !balls.includes(49) || bonus <= 2);
  expect((await audit(lines(rare).join("\n"))).report.summary).toMatch(/^bias found.*ball 49/);
  expect((await audit(lines(draws).join("\n"), { pool: "1-50" })).report.summary).toMatch(/ball 50 comes up not once/);
});

test("one mistyped high number does not make a log look rigged", async () => {
  const { report } = await audit(GOOD.with(800, "2022-03-10,1,2,3,4,5,94").join("\n"));
  expect([report.verdict, report.warnings]).toEqual(["inconclusive", [expect.stringContaining("--pool 1-49")]]);
});

test("a --pick that cuts a sorted draw short is warned of", async () => {
  expect((await audit(GOOD.slice(0, 50).join("\n"), { pick: "5" })).report.warnings).toContainEqual(
    expect.stringContaining("--pick"),
  );
});
