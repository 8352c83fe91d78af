import { expect, test } from "vitest";
import { audit, fairDraws } from "../../../test/logs.ts";
import { range } from "../../base/index.ts";
import { BALLS_75 } from "../../bingo/variants/index.ts";
import { ALL_CARDS } from "../../poker/deck/index.ts";
import { auditDraws } from "../index.ts";

const DRAWS = fairDraws(100);
const EXPECTED = auditDraws(
  DRAWS.map(({ balls }) => balls),
  { lowest: 1, highest: 49 },
);
const HEADER = "date,n1,n2,n3,n4,n5,n6";
const log = (header, row, draws = DRAWS) => [...(header ? [header] : []), ...draws.map(row)].join("\n");
const CLEAN = log(HEADER, ({ iso, balls }) => `${iso},${balls}`);
const padded = (balls) => balls.map((ball) => String(ball).padStart(2, "0"));

test.each(
  Object.entries({
    commas: CLEAN,
    semicolons: CLEAN.replaceAll(",", ";"),
    tabs: CLEAN.replaceAll(",", "\t"),
    bars: CLEAN.replaceAll(",", " | "),
    "padded cells": CLEAN.replaceAll(",", " ,\u00a0 "),
    "every cell in quotes": CLEAN.replace(/[^,\n]+/g, '"$&"'),
    "a separator at each end of a line": CLEAN.replace(/^|$/gm, ","),
    "CRLF and a byte-order mark": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}\r\n`,
    "CR alone": CLEAN.replaceAll("\n", "\r"),
    "UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le"),
    "UTF-16, big end first and unmarked": Buffer.from(CLEAN, "utf16le").swap16(),
    "Windows-1252": Buffer.from(`Résultats\n${CLEAN.replaceAll(",", ";\u00a0")}`, "latin1"),
    "titles and empty rows": `sep=,\nLotto 6 aus 49,,,,,,\n,,,,,,\n${CLEAN.replaceAll("\n", "\n\n")}`,
    "a pasted code block": `\`\`\`csv\n${CLEAN}\n\`\`\``,
    "a Markdown table's rule": log(`Date|A|B|C|D|E|F|Bonus\n${"---|".repeat(7)}---`, (row) =>
      [row.iso, ...row.balls, row.bonus].join("|"),
    ),
    "more tiers of winners than balls": log(
      `${HEADER},${range(1, 7).map((tier) => `Winners ${tier}`)}`,
      (row) => `${row.iso},${row.balls},${range(1, 7).map((tier) => tier * row.bonus)}`,
    ),
    "more tiers than balls, in German": log(
      `${range(1, 6).map((ball) => `Zahl ${ball}`)},${range(1, 7).map((tier) => `Anzahl Klasse ${tier}`)}`,
      (row) => `${row.balls},${range(1, 7).map((tier) => tier * row.bonus)}`,
    ),
    "a count of players after the balls": log(
      `${HEADER},Players`,
      (row) => `${row.iso},${row.balls},${48 + row.bonus}`,
    ),
    "two files joined": CLEAN.replace("\n2020-03-01", `\n${HEADER}$&`),
    "newest first": log(HEADER, ({ iso, balls }) => `${iso},${balls}`, DRAWS.toReversed()),
    "in no order": log(
      HEADER,
      ({ iso, balls }) => `${iso},${balls}`,
      DRAWS.toSorted((a, b) => a.bonus - b.bonus),
    ),
    "no header": log("", ({ iso, balls }) => `${iso},${balls}`),
    "numbers as headings": CLEAN.replace(HEADER, "Date,1,2,3,4,5,6"),
    "numbers as headings and a counter": log("Draw,1,2,3,4,5,6", ({ number, balls }) => `${number},${balls}`),
    "the header and index of pandas": log(",0,1,2,3,4,5", ({ number, balls }) => `${number - 1},${balls}`),
    "headings like bingo calls": CLEAN.replace(HEADER, "Date,B1,B2,B3,B4,B5,B6"),
    "headings with spaces": log("Ball 1,Ball 2,Ball 3,Ball 4,Ball 5,Ball 6", ({ balls }) => `${balls}`),
    "plain lines": log("", ({ balls }) => balls.join(" ")),
    "plain lines under a title": log("Club draws 2020", ({ balls }) => balls.join("  ")),
    "a title with a word for each ball": log("Lotto 6 from 49 club results", ({ balls }) => balls.join(" ")),
    "a machine named like a call": log(`${HEADER},machine`, (row) => `${row.iso},${row.balls},B${row.bonus}`),
    "plain lines with dates": log("", ({ iso, balls }) => `${iso}: ${balls.join(", ")}`),
    "plain lines with labels": log("", ({ number, balls }) => `Draw ${number}: ${balls}`),
    "printed lists": log("", ({ balls }) => `[${balls.join(", ")}]`),
    hyphens: log("date,result", ({ iso, balls }) => `${iso},${padded(balls).join("-")}`),
    decimals: log("", ({ balls }) => balls.map((ball) => ball.toFixed(1)).join()),
    "NumPy's exponents": log("", ({ balls }) => balls.map((ball) => ball.toExponential(18)).join(" ")),
    "a list in quotes": log("no,numbers,jackpot", ({ number, balls }) => `${number},"${balls}","1,500,000"`),
    "a list among semicolons": log("Datum;Zahlen", ({ iso, balls }) => `${iso};${balls}`),
    "notes over two lines": log(`${HEADER},note`, ({ iso, balls }) => `${iso},${balls},"said ""hi"",\nthen left"`),
    "a counter with no heading": log("", ({ number, balls }) => `${number},${balls}`),
    "a spreadsheet's total and average": `${CLEAN}\nTotal,700,1400,2100,2800,3500,4200\nAverage,7.1,14,21,28,35,42`,
    "a game's name with a number in it": log("", ({ iso, balls }) => `Lotto 6 Night,${iso},${balls}`),
    "a bonus column": log(`Draw,${HEADER},Bonus`, (row) => `${row.number},${row.iso},${row.balls},${row.bonus}`),
    "a bonus with no heading": log("", ({ balls, bonus }) => `${balls},${bonus}`),
    "a bonus that starts late": log("", ({ number, balls, bonus }) => `${balls},${number > 66 ? bonus : ""}`),
    "a bonus in the list": log(
      "Draw Date,Winning Numbers,Multiplier",
      ({ iso, balls, bonus }) => `${iso},${padded([...balls, bonus]).join(" ")},2`,
    ),
    "a bonus after a plus and commas": log("", ({ balls, bonus }) => `${balls}+${bonus}`),
    "a bonus after a plus": log("date,balls", ({ iso, balls, bonus }) => `${iso},${balls.join(" ")} + ${bonus}`),
  }),
)("a log with %s gives the result of its draws", async (_, content) => {
  const { report } = await audit(content);
  expect([report.verdict, report.draws, report.tests]).toEqual(["pass", 100, EXPECTED.tests]);
});

test("it says how it read the log", async () => {
  const { reading } = await audit(
    `Club lottery\n${log(`${HEADER},bonus`, (row) => `${row.iso},${row.balls},${row.bonus}`)}`,
    { since: "2020-02-01" },
  );
  expect(reading).toEqual([
    "Cells are separated by commas, with a header.",
    'Passed over as a title: line 1 ("Club lottery").',
    'The draw is the numbers in columns "n1" to "n6".',
    'Dates are in column "date".',
    'Not part of the draw: column "bonus".',
    "Each row is a draw of 6 from 1-49, as no higher number came (--pool sets it).",
    "The draws run from 2020-02-01 to 2020-04-09.",
    "Outside the dates asked for: 31 rows.",
  ]);
});

test.each(["main", " MAIN ", "B", "2"])("two lists are ambiguous until --columns says %j", async (columns) => {
  const text = log("date,main,second", ({ iso, balls }) => `${iso},${balls.join(" ")},1 2 3`);
  await expect(audit(text)).rejects.toThrow(/"main" and "second".*--columns/);
  expect((await audit(text, { columns })).report.tests).toEqual(EXPECTED.tests);
});

test.each(["2-7", "B:G", "2,3,4,5,6,7"])("a column of years is ambiguous until --columns says %s", async (columns) => {
  const text = log("", ({ balls }) => `2020,${balls}`);
  await expect(audit(text)).rejects.toThrow("--columns");
  expect((await audit(text, { columns })).report.tests).toEqual(EXPECTED.tests);
});

test.each(["date,n1,n2,n3,n4,n5,last", "date,first,n2,n3,n4,n5,n6"])(
  "a sorted draw under %s does not lose a ball and look biased",
  async (header) => {
    const text = CLEAN.replace(HEADER, header);
    await expect(audit(text)).rejects.toThrow("--columns");
    expect((await audit(text, { columns: "2-7" })).report.tests).toEqual(EXPECTED.tests);
  },
);

const shuffles = (items) => fairDraws(40, { pick: items, pool: () => items, sorted: false });
const card = (ball) => ALL_CARDS[ball - 1];

test.each([
  ["numbers from 0", 52, (balls) => balls.map((ball) => ball - 1).join(" ")],
  ["three numbers", 3, (balls) => balls.join(",")],
  ["a counter in front", 10, (balls, number) => `${number},${balls}`],
  ["card codes", 52, (balls) => balls.map((ball) => card(ball).code).join(" ")],
  ["cards run together", 52, (balls) => balls.map((ball) => card(ball).code).join("")],
  ["names of cards", 52, (balls) => balls.map(card).join(", ")],
  ["a short deck", 32, (balls) => balls.map((ball) => card(ball < 17 ? ball : ball + 20).code).join(";")],
  ["bingo calls", 75, (balls) => balls.map((ball) => BALLS_75.nameOf(ball)).join(",")],
  ["bingo calls with spaces", 75, (balls) => balls.map((ball) => BALLS_75.nameOf(ball).replace("-", " ")).join(" ")],
])("shuffles written as %s are tested as shuffles", async (_, items, write) => {
  const rows = shuffles(items);
  const expected = auditDraws(
    rows.map(({ balls }) => balls),
    { lowest: 1, highest: items },
  );
  expect((await audit(log("", ({ balls, number }) => write(balls, number), rows))).report).toEqual(expected);
});

test("a pipe that never shuffles fails, although its rows are sorted", async () => {
  expect((await audit("1 2 3 4 5\n".repeat(100))).report.summary).toContain("nothing is shuffled");
});

test("bingo games of unequal length need --pick", async () => {
  const text = log(
    "",
    ({ balls, bonus }) =>
      balls
        .slice(0, 30 + bonus)
        .map((ball) => BALLS_75.nameOf(ball))
        .join(" "),
    shuffles(75),
  );
  await expect(audit(text)).rejects.toThrow("--pick");
  const { report, reading } = await audit(text, { pick: "30" });
  expect([report.verdict, reading.at(-1)]).toEqual(["pass", "Each row is a draw of 30 from 1-75."]);
});

test("one number a row is a draw of one, and a zero that comes as often as the others is in the pool", async () => {
  const text = log("spin", ({ balls }) => balls[0] - 1, fairDraws(400, { pick: 1, pool: () => 37 }));
  expect((await audit(text)).reading.at(-1)).toMatch(/37 outcomes .*: 0-36/);
  await expect(audit(text.replace(/^0$/gm, "5").replace("\n", "\n0\n"))).rejects.toThrow("--pool 0-36");
  expect((await audit(text, { pool: "0-36" })).report).toMatchObject({ verdict: "pass", draws: 400 });
});

const hands = (pick) => fairDraws(260, { pick, pool: () => 52, sorted: false }).map(({ balls }) => balls.map(card));
const handLog = (rows) => rows.map((hand) => hand.map(({ code }) => code).join(" ")).join("\n");

test.each([
  ["by suit", 13, (a, b) => b.suit - a.suit || b.face - a.face],
  ["with the high card first", 2, (a, b) => b.face - a.face],
  ["with the ace low", 3, (a, b) => ((a.face + 1) % 13) - ((b.face + 1) % 13)],
])("hands written %s pass, without the tests of order", async (_, pick, order) => {
  const dealt = (await audit(handLog(hands(pick)))).report;
  const arranged = (await audit(handLog(hands(pick).map((hand) => hand.toSorted(order))))).report;
  const isOfOrder = ({ name }) => name === "position" || name === "descents";
  expect(dealt.tests.filter(isOfOrder)).toHaveLength(2);
  expect([arranged.verdict, arranged.tests]).toEqual(["pass", dealt.tests.filter((one) => !isOfOrder(one))]);
});

test.each([
  ["date,ball", ({ iso }, ball) => `${iso},${ball}`],
  ["date,number", ({ iso }, ball, place) => `${place === 0 ? iso : ""},${ball}`],
  ["game,call,ball", ({ number }, ball, place) => `${number},${place + 1},${BALLS_75.nameOf(ball)}`],
])("a row for each ball of a draw, as %s, is refused and not called biased", async (header, write) => {
  const draws = fairDraws(100, { pick: 12, pool: () => 75, sorted: false });
  const text = log(header, (draw) => draw.balls.map((ball, place) => write(draw, ball, place)).join("\n"), draws);
  await expect(audit(text)).rejects.toThrow(`column "${header.split(",")[0]}" never repeat a ball`);
});

test("spins that share a date are draws of one", async () => {
  const spins = fairDraws(400, { pick: 1, pool: () => 36 });
  const text = log("date,spin", ({ number, balls }) => `${spins[Math.floor(number / 20)].iso},${balls}`, spins);
  expect((await audit(text)).report).toMatchObject({ verdict: "pass", draws: 400 });
});

test("a column of cards is the draw, although more columns hold numbers", async () => {
  const cuts = fairDraws(400, { pick: 1, pool: () => 52 });
  const text = log(
    "table,seat,cut",
    ({ number, bonus, balls }) => `${bonus},${number % 7},${card(balls[0]).code}`,
    cuts,
  );
  expect((await audit(text)).reading).toContain('The draw is the cards in column "cut".');
});
