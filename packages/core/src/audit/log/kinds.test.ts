import { expect, test } from "vitest";
import { audit, fairDraws } from "../../../test/logs.ts";
import { range } from "../../base/index.ts";
import { createRandom, shuffle } from "../../random/index.ts";
import { auditDraws } from "../index.ts";
import { chiSquareTail } from "../tails.ts";
import { auditLogText, LogQuestion } from "./index.ts";

const random = createRandom("kinds");
const between = (lowest, highest) => lowest + random.below(highest - lowest + 1);
const throws = (count, faces) => range(1, count).map(() => faces[random.below(faces.length)]);
const log = (header, items, row = String) => [...(header ? [header] : []), ...items.map(row)].join("\n");
const failed = ({ tests }) => tests.filter(({ ok }) => !ok).map(({ name }) => name);

/** Pearson's test, the slow and obvious way. */
function frequencyP(outcomes, weights) {
  const total = Object.values(weights).reduce((a, b) => a + b);
  const terms = Object.entries(weights).map(([name, weight]) => {
    const expected = (outcomes.length * weight) / total;
    return (outcomes.filter((outcome) => String(outcome) === name).length - expected) ** 2 / expected;
  });
  return chiSquareTail(
    terms.reduce((a, b) => a + b),
    terms.length - 1,
  );
}
const even = (faces) => Object.fromEntries(faces.map((face) => [face, 1]));

/** The report on a log, which must first ask and offer `answer`, if there is one. */
async function answered(text, answer) {
  if (answer) {
    const question = await audit(text).catch((error) => error);
    expect(question).toBeInstanceOf(LogQuestion);
    expect(question.choices).toContainEqual(answer);
  }
  return auditLogText(text, answer);
}

const DRAWS = fairDraws(120, { pick: 5, pool: () => 40, sorted: false });
const sorted = (balls) => balls.toSorted((a, b) => a - b);
const LOTTERY_P = auditDraws(
  DRAWS.map(({ balls }) => balls),
  { lowest: 1, highest: 40 },
).tests[0].p;
const draws = (header, row) => log(header, DRAWS, row);
const records = DRAWS.map(({ iso, number, balls }) => ({ day: iso, draw: String(number), balls: sorted(balls) }));
const winners = (row) => (draw) =>
  range(1, draw.bonus > 8 ? 3 : 1)
    .map((town) => row(draw, town))
    .join("\n");
const ORDINALS = "First,Second,Third,Fourth,Fifth";

test.each([
  [
    "entries after the balls",
    draws(`Date,${ORDINALS},Entries`, (d) => `${d.iso},${d.balls},${between(41, 49)}`),
    "2-6",
  ],
  ["entries after sorted balls", draws("", (d) => `${sorted(d.balls)},${between(41, 49)}`), "1-5"],
  ["a number like the balls", draws("", (d) => `${d.balls},${between(1, 40)}`), "1-5"],
  ["a drum before them, in Greek", draws("κάλπη,α,β,γ,δ,ε", (d) => `${between(1, 3)},${sorted(d.balls)}`), "2-6"],
  ["a sum with no heading", draws("", (d) => `${d.balls},${d.balls.reduce((a, b) => a + b)}`), "1-5"],
  [
    "numbered prizes",
    draws(`${ORDINALS},Rang 1,Rang 2`, (d) => `${d.balls},${between(0, 3)},${between(5, 90)}`),
    "1-5",
  ],
  [
    "decimal commas",
    draws("Tirage;B1;B2;B3;B4;B5;Gain", (d) => `${d.number};${d.balls.join(";")};${between(1, 900)},5`),
  ],
  ["numbered lines", draws("", (d) => `${d.number}. ${d.iso.split("-").reverse().join(".")} ${sorted(d.balls)}`)],
  ["labels joined to the balls", draws("", (d) => `balls=[${sorted(d.balls)}]`)],
  [
    "quoted labels",
    draws('"Draw name" "Ball 1" "Ball 2" "Ball 3" "Ball 4" "Ball 5"', (d) => `"Week ${d.number}" ${d.balls.join(" ")}`),
  ],
  [
    "comments",
    draws("# 5 from 40, since 2020", (d) => `${d.balls}${d.bonus > 8 ? "\n# drum 2, 3 balls changed" : ""}`),
  ],
  ["a date in three columns", draws("日,月,年,甲,乙,丙,丁,戊", (d) => `${d.iso.split("-").reverse()},${d.balls}`)],
  ["several draws a day", draws("date,balls", (d) => `${DRAWS[d.number >> 2].iso},${d.balls.join(" ")}`)],
  [
    "a row for each winner",
    draws(
      `Nummer,${ORDINALS},Ort`,
      winners((d, town) => `${d.number},${d.balls},Ort ${"ABC"[town - 1]}`),
    ),
  ],
  [
    "a row for each winner of two draws a day",
    draws(
      "Date,Show,Numbers,Town",
      winners(
        (d, town) =>
          `${DRAWS[d.number >> 1].iso},${d.number % 2 ? "Midday" : "Evening"},${d.balls.join(" ")},Town ${"ABC"[town - 1]}`,
      ),
    ),
  ],
  [
    "a row for each winner of a week",
    draws(
      "Week,Numbers",
      winners((d) => `Week no. ${d.number},${d.balls.join(" ")}`),
    ),
  ],
  ["JSON Lines", log("", records, (record) => JSON.stringify(record))],
  ["a JSON array", JSON.stringify(records)],
  ["wrapped JSON", JSON.stringify({ game: "Lotto", data: { draws: records } }, null, 2)],
  ["JSON arrays", JSON.stringify(DRAWS.map(({ balls }) => balls))],
  ["JSON by date", JSON.stringify(Object.fromEntries(DRAWS.map(({ iso, balls }) => [iso, balls])))],
  ["two lists in JSON", JSON.stringify(records.map((record) => ({ ...record, seats: [1, 2, 3] }))), "balls"],
])("a lottery with %s gives the result of its draws", async (_, text, columns) => {
  const report = await answered(text, columns && { columns });
  expect([report.verdict, report.draws, report.tests[0].p]).toEqual(["pass", 120, LOTTERY_P]);
});

test("rows of one draw are merged aloud, but a draw that comes again under a new number fails", async () => {
  const { reading } = await audit(
    draws(
      `Draw,${ORDINALS}`,
      winners((d) => `${d.number},${d.balls}`),
    ),
  );
  expect(reading.at(-1)).toMatch(/column "Draw" are one draw, so \d+ rows were merged/);
  const stuck = draws(`Draw,${ORDINALS}`, (d) => `${d.number},${DRAWS[d.number >> 1].balls}`);
  expect(failed((await audit(stuck)).report)).toContain("repeats");
});

test("rows that share only a day with other draws are not merged, and the report says how to", async () => {
  const { report } = await audit(
    draws(
      "Date,Numbers",
      winners((d) => `${DRAWS[d.number >> 1].iso},${d.balls.join(" ")}`),
    ),
  );
  expect([report.verdict, report.warnings]).toEqual(["fail", [expect.stringContaining("each draw's number")]]);
});

test("a count that is always just above the balls is not one of them", async () => {
  const text = log("", DRAWS.slice(0, 50), (d) => `${sorted(d.balls)},${41 + (d.bonus % 8)}`);
  expect((await answered(text, { columns: "1-5" })).draws).toBe(50);
});

test("a date in three columns serves --since", async () => {
  const text = draws("Jahr;Monat;Tag;Zahlen", (d) => `${d.iso.replaceAll("-", ";")};${d.balls}`);
  expect((await audit(text, { since: "2020-02-01" })).report.draws).toBe(89);
});

const TOSSES = throws(300, ["H", "T"]);
const spelled = (heads, tails) => TOSSES.map((side) => (side === "H" ? heads : tails));
const inRows = (items, length) =>
  range(0, items.length / length - 1).map((i) => items.slice(i * length, (i + 1) * length));
const ROLLS = throws(300, range(1, 6));
const DIGITS = throws(300, range(0, 9));
const POCKETS = ["00", ...range(0, 36)];
const SPINS = throws(600, POCKETS);
const COLOURS = SPINS.map((pocket) => (Number(pocket) === 0 ? "green" : pocket % 2 ? "red" : "black"));
const SUMS = inRows(throws(1_200, range(1, 6)), 2).map(([a, b]) => a + b);
const SUM_WEIGHTS = Object.fromEntries(range(2, 12).map((total) => [total, 6 - Math.abs(total - 7)]));
const SIGNS = throws(300, ["dark red", "sky blue", "yellow"]);
const WINNERS = throws(300, range(1, 30));
const COIN = [TOSSES, even(["H", "T"])];
const DIE = [ROLLS, even(range(1, 6))];

test.each([
  ["numbered tosses", COIN, 300, log("Toss,Result", spelled("Heads", "tails"), (side, i) => `${i + 1},${side}`)],
  ["tosses spelled two ways", COIN, 300, log("Result", spelled("heads", "T"), (side, i) => (i % 2 ? side[0] : side))],
  ["tosses in Japanese", COIN, 300, log("結果", spelled("表", "裏"))],
  ["tosses as signs", COIN, 300, log("", spelled("+", "-"))],
  ["tosses on one line", COIN, 300, TOSSES.join("")],
  ["tosses with commas", COIN, 300, TOSSES.join(", ")],
  ["tosses that wrap", COIN, 300, TOSSES.join("").replace(/.{70}/g, "$&\n")],
  ["tosses in JSON", COIN, 300, JSON.stringify(TOSSES)],
  ["tosses as 0 and 1", COIN, 300, log("", spelled(0, 1))],
  ["two coins a row", COIN, 150, log("", inRows(TOSSES, 2), (row) => row.join(""))],
  ["three coins in columns", COIN, 100, log("Coin 1,Coin 2,Coin 3", inRows(TOSSES, 3))],
  [
    "tosses beside desks",
    COIN,
    300,
    log("Desk,Result", TOSSES, (side) => `${between(1, 4)},${side}`),
    { columns: "2" },
  ],
  [
    "a tally of tosses",
    COIN,
    300,
    log("Side;Times", ["H", "T"], (side) => `${side};${TOSSES.filter((own) => own === side).length}`),
    { counts: true },
  ],
  [
    "a tally of tosses that runs across",
    COIN,
    300,
    `Heads,Tails\n${["H", "T"].map((side) => TOSSES.filter((own) => own === side).length)}`,
    { counts: true },
  ],
  ["rolls on one line", DIE, 300, ROLLS.join(" ")],
  ["rolls run together", DIE, 300, ROLLS.join("")],
  ["dice that are added", DIE, 150, log("", inRows(ROLLS, 2), ([a, b]) => `${a}+${b}`)],
  ["dice with their sum", DIE, 150, log("Roll", inRows(ROLLS, 2), ([a, b]) => `${a}+${b}=${a + b}`)],
  ["sorted dice", DIE, 100, log("Die 1,Die 2,Die 3", inRows(ROLLS, 3).map(sorted))],
  ["six dice", DIE, 50, log("", inRows(ROLLS, 6)), { repeats: true }],
  ["a die beside a desk", DIE, 300, log("Tisch,Wurf", ROLLS, (roll) => `${between(1, 6)},${roll}`), { columns: "2" }],
  [
    "digits and their sum",
    [DIGITS, even(range(0, 9))],
    100,
    log(
      "Date,First,Second,Third,Sum",
      inRows(DIGITS, 3),
      (row, i) => `${DRAWS[i].iso},${row},${row[0] + row[1] + row[2]}`,
    ),
    { columns: "2-4", repeats: true },
  ],
  ["a wheel with 00", [SPINS, even(POCKETS)], 600, log("", SPINS)],
  [
    "a wheel with its colours",
    [SPINS, even(POCKETS)],
    600,
    log("Number,Colour", SPINS, (pocket, i) => `${pocket},${COLOURS[i]}`),
  ],
  [
    "colours",
    [COLOURS, { red: 18, black: 18, green: 2 }],
    600,
    log("", COLOURS),
    { weights: "red=18,black=18,green=2" },
  ],
  [
    "labels of two words",
    [SIGNS, even(["dark red", "sky blue", "yellow"])],
    300,
    log("Spinner", SIGNS),
    { weights: "equal" },
  ],
  [
    "sums of two dice",
    [SUMS, SUM_WEIGHTS],
    600,
    log("Total", SUMS),
    {
      weights: Object.entries(SUM_WEIGHTS)
        .map((pair) => pair.join("="))
        .join(),
    },
  ],
  [
    "a number beside the tickets sold",
    [WINNERS, even(range(1, 30))],
    300,
    log("Tickets sold,Number drawn", WINNERS, (ball) => `${between(12, 26)},${ball}`),
    { columns: "2" },
  ],
])("%s pass, with Pearson's p", async (_, [outcomes, weights], count, text, answer) => {
  const report = await answered(text, answer);
  expect([report.verdict, report.draws, report.tests[0].name]).toEqual(["pass", count, "frequency"]);
  expect(report.tests[0].p).toBeCloseTo(frequencyP(outcomes, weights), 9);
});

test("a coin that is all heads fails, whatever stands beside it", async () => {
  const text = log("Desk,Result", range(1, 200), () => `${between(1, 4)},H`);
  expect((await answered(text, { columns: "2" })).summary).toContain("heads comes up 100% too often");
});

test.each([
  ["a streaky coin", ["H", "T"], (last) => (random.below(2) ? last : random.below(2)), "the same as the one before"],
  ["a coin that alternates", ["H", "T"], (last) => (random.below(2) ? 1 - last : random.below(2)), "too seldom"],
  [
    "a die that rolls on",
    range(0, 5),
    (last) => (random.below(3) ? random.below(6) : (last + 1) % 6),
    "is followed by",
  ],
])("%s fails on runs", async (_, faces, next, finding) => {
  const places = [0];
  for (const i of range(1, 599)) places.push(next(places[i - 1]));
  const { report, chart } = await audit(log("", places, (place) => faces[place]));
  expect([failed(report), report.summary]).toEqual([["runs"], expect.stringContaining(finding)]);
  expect(chart.title).toContain("came after");
});

test("a die that is logged one roll a row is told as a die too", async () => {
  const { report, chart } = await audit(log("", ROLLS, (roll, i) => (i % 4 ? roll : 6)));
  expect(report.summary).toMatch(/6 comes up .* Luck alone .* die or wheel that is loaded/);
  expect(chart.bars).toHaveLength(6);
});

test("a loaded second die is named, and charted alone", async () => {
  const { report, chart } = await audit(log("", ROLLS, (roll) => `${roll}+${Math.min(6, between(1, 9))}`));
  expect(report.summary).toMatch(/in the second place of a row, 6 comes up \d+% too often .* once in 1,000,000 audits/);
  expect(failed(report)).not.toContain("runs");
  expect(chart.bars.filter(({ count, high }) => count > high).map(({ name }) => name)).toEqual(["6"]);
});

test.each([
  "Face,Count\n1,950\n2,950\n3,950\n4,950\n5,950\n6,1250",
  'Augen;Würfe\n1;950\n2;950\n3;950\n4;950\n5;950\n6;"1.250"\nInsgesamt;6.000',
  "Count,Face\n950.0,1\n950.0,2\n950.0,3\n950.0,4\n950.0,5\n1250.0,6",
  "6: 1250\n1: 950\n2: 950\n3: 950\n4: 950\n5: 950",
  "1,2,3,4,5,6\n950,950,950,950,950,1250",
  "Face;1;2;3;4;5;6\nCount;950;950;950;950;950;1250",
  '{"1":950,"2":950,"3":950,"4":950,"5":950,"6":1250}',
])("the tally %j has too many sixes", async (text) => {
  expect((await answered(text, { counts: true })).summary).toContain(
    "in 6,000 draws: 6 comes up 25% too often (1,250 times, against 1,000 expected)",
  );
});

test("one long order is tested by Spearman's correlation", async () => {
  const text = (places) => log("Applicant,Place", places, (place, i) => `${i + 1},${place}`);
  const answer = { order: true, columns: "2" };
  expect(await answered(text(shuffle(range(1, 100), random)), answer)).toMatchObject({ verdict: "pass", draws: 100 });
  // Reversing each half of 1 to 100 gives squared distances of 2 × 50 × (50² − 1)/3, so the correlation is 0.50015.
  const [trend] = (await answered(text([...range(1, 50).reverse(), ...range(51, 100).reverse()]), answer)).tests;
  expect(trend).toMatchObject({ name: "trend", ok: false, finding: expect.stringContaining("0.50") });
  expect(trend.p / chiSquareTail(99 * 0.50015 ** 2, 1)).toBeCloseTo(1, 3);
});

test("a column beside an order, or beside names, is not taken for the draw", async () => {
  const text = log(
    "Applicant,Age,Place",
    shuffle(range(1, 50), random),
    (place, i) => `${i + 1},${between(1, 9)},${place}`,
  );
  expect((await answered(text, { order: true, columns: "3" })).verdict).toBe("pass");
  const sales = draws("Date,Entrants,Won by", (d) => `${d.iso},${between(20, 44)},Member ${d.number}`);
  await expect(audit(sales)).rejects.toThrow(LogQuestion);
});

test("--repeats reads numbers of one width as their digits", async () => {
  const { tests } = await auditLogText(
    log("Number", inRows(DIGITS, 3), (row) => row.join("")),
    { repeats: true },
  );
  expect(tests[0].p).toBeCloseTo(frequencyP(DIGITS, even(range(0, 9))), 9);
});

test("names that never repeat in a row are shuffles, and not dice", async () => {
  const text = log("", range(1, 100), () => shuffle(["north", "east", "south", "west"], random).join());
  const { verdict, reading } = await auditLogText(text);
  expect([verdict, reading.at(-1)]).toEqual(["pass", expect.stringContaining("a shuffle of 4 words")]);
});

test.each([
  [log("", TOSSES.with(50, "Haeds")), {}, 'Line 51: "haeds" is not among heads and tails'],
  [log("", COLOURS), { weights: "red=1,black=1" }, '"green" is not among red and black'],
  ["1,10\n2,many", { counts: true }, 'Line 2: "many" is not a count'],
  ["Face,Count\n1,n/a\n2,10\n3,12", { counts: true }, 'Line 2: "n/a" is not a count'],
  ["Face,Count\n#REF!,9\n2,10\n3,12", { counts: true }, "#ref"],
  ["1,n/a\n2,10\n3,12", { counts: true }, '"n/a" is not a count'],
  ["3\n1\n3", { order: true }, "Line 3: 3 has come before"],
  ['[{"balls":[1,2]},', {}, "not valid JSON"],
  ["H", { weights: "H=1,T=0" }, '"T=0" will not do'],
  ["H", { order: true, counts: true }, "do not go together"],
  ["H", { colums: "2" }, '"colums" is not an option'],
  [undefined, {}, "A log"],
])("case %# is refused with its cause", async (text, options, message) => {
  await expect(auditLogText(text, options)).rejects.toThrow(message);
});

const pickOf = (...words) => words[random.below(words.length)];
const beside = (header, row) => log(header, ROLLS.slice(0, 120), row);
const ANIMALS = ["cat", "dog", "pig", "hen", "cow", "fox"];

test.each([
  ["Value,Die", (roll) => `${roll},${pickOf("red", "blue")}`],
  ["Player,Die,Result", (roll) => `${pickOf("Ann", "Bo")},d6,${roll}`],
  ["Student,Points", (roll) => `${pickOf("Ann", "Bo")},${roll}`],
  ["Roll,Outcome", (roll) => `${roll},${roll > 4 ? "hit" : "miss"}`],
  ["Tag,Zufall", (roll, i) => `${i % 2 ? "Mi" : "Sa"},${roll}`],
  ["", (roll, i) => `${i % 2 ? "Wed" : "Sat"} ${roll}`],
  ['"x"', (roll, i) => `"${i + 1}" ${roll}`],
])("a die under %j is read unasked", async (header, row) => {
  const { tests } = await auditLogText(beside(header, row));
  expect(tests[0].p).toBeCloseTo(frequencyP(ROLLS.slice(0, 120), even(range(1, 6))), 9);
});

test.each([
  ["Members paid,Bonus ball", (roll) => `${between(1, 9)},${roll}`, { columns: "2" }],
  ["Desk,Total", (roll) => `${between(1, 4)},${roll + between(1, 6)}`, { columns: "2" }],
  ["Desk,Animal", () => `${between(1, 4)},${pickOf(...ANIMALS, "owl", "ram")}`, { columns: "2" }],
  ["Desk number,Animal", (roll) => `${between(1, 4)},${ANIMALS[roll - 1]}`, { columns: "2" }],
  ["Desk,Result", () => `${between(1, 4)},`, { columns: "1" }],
  ["Period,Student", () => `${between(1, 4)},${pickOf("Ann", "Bo", "Cy")}`, { columns: "2" }],
  ["Applicant,Grade,Place", (roll, i) => `${i + 1},${roll},${i + 1}`, { order: true, columns: "3" }],
  ["Kuka,Ryhmä,Tulos", () => `${pickOf("Ann", "Bo")},x,kruuna`, { columns: "3" }],
  ["Call,Result", (_, i) => `${pickOf("H", "H", "T")},${TOSSES[i]}`, { columns: "2" }],
  ["Bet,Result", (_, i) => `${pickOf("red", "black")},${COLOURS[i]}`, { columns: "2" }],
  ["d4,d6,d8", (roll) => `${between(1, 4)},${roll},${between(1, 8)}`, { columns: "2" }],
  ["", (roll) => `${random.below(2) ? 1 : between(1, 6)},${roll},${between(1, 6)}`, { columns: "2-3", repeats: true }],
  ["Number of heads", () => between(0, 1) + between(0, 1) + between(0, 1), { weights: "0=1,1=3,2=3,3=1" }],
])("a log under %j gets a question, and no verdict on the wrong thing", async (header, row, choice) => {
  await expect(audit(beside(header, row))).rejects.toMatchObject({ choices: expect.arrayContaining([choice]) });
});

test("rolls of different dice are refused", async () => {
  const text = beside("Die,Result", (roll, i) => (i % 3 ? `d6,${roll}` : `d20,${between(1, 20)}`));
  await expect(audit(text)).rejects.toThrow('different dice, going by column "Die"');
});

test("a modifier is no second die", async () => {
  const { reading } = await auditLogText(beside("Roll", () => `${between(1, 20)}+${between(1, 4)}`));
  expect(reading.at(-1)).toContain("a draw of 1 from 1-20");
});

test("numbered headings after a name are no row of rolls", async () => {
  const text = log(`Name,${range(1, 10)}`, inRows(ROLLS, 10), (row) => `Ann,${row}`);
  expect(await auditLogText(text)).toMatchObject({ verdict: "pass", draws: 30 });
});

test("numbers that may be digits get a warning", async () => {
  const { warnings } = await auditLogText(log("Number", inRows(DIGITS, 3), (row) => row.join("")));
  expect(warnings).toContainEqual(expect.stringContaining("give --repeats"));
});

test.each([
  ["Face,Expected count,Actual", (face, count) => `${face},8,${count}`, { counts: true }],
  ["Rank,Face,Count", (face, count) => `${7 - face},${face},${count}`, { counts: true, columns: "2-3" }],
  ["Face,Rolls", (face, count) => `${face},${count}`, { counts: true }],
  ["", (face, count) => `    ${count} ${face}`, { counts: true }],
])("a tally under %j has its faces and counts found", async (header, row, answer) => {
  const text = log(header, range(1, 6), (face) => row(face, face === 6 ? 130 : 50));
  expect((await answered(text, answer)).summary).toMatch(/in 380 draws: 6 comes up .* \(130 times/);
});
