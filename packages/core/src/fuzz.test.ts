import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture } from "../test/helpers.ts";
import { auditLog, parseLogFlags } from "./audit/log/index.ts";
import { InputError, parseSiteAddress, parseWholeNumber, range } from "./base/index.ts";
import { CardSet, parseCardRanges, parsePattern, parseSetCode } from "./bingo/cards/index.ts";
import { checkEveningSettings, EMPTY_LIST, readList } from "./bingo/evening/index.ts";
import { parseCardLink, parseNames } from "./bingo/phones/index.ts";
import { BALLS_75, parseBalls } from "./bingo/variants/index.ts";
import { readListFile } from "./lists/index.ts";
import { parsePieces } from "./money/cash/index.ts";
import { parseAmount, parsePrize } from "./money/index.ts";
import { parseCards } from "./poker/deck/index.ts";
import { readRange } from "./poker/ranges/index.ts";
import {
  eveningFragment,
  parseEveningLink,
  parseProofLink,
  readRecord,
  verifyProof,
  verifyRecord,
} from "./records/index.ts";

const RUNS = Number(process.env.FAIRDRAW_FUZZ_RUNS ?? 200);
const TROUBLE = [
  ..."0 1 9 00 76 -1 1e9 99999999999999999999 . , ; : / - + x X # & = % %E0 $ € ¢ p ♠ 🂡 é \ud83c ٣ ½ ( ) [ ] { }".split(
    " ",
  ),
  ...['"', "\\", " ", "\t", "\n", "\r", "\0", "\u001b[2J", "\ufeff", "null", "NaN", "constructor", "__proto__"],
];

/** Good inputs with a few stretches cut, replaced or repeated: these get much further into a parser than noise does. */
function near(samples) {
  const edit = fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom("", ...TROUBLE), fc.constantFrom(1, 1, 1, 2, 400));
  const apply = (text, [at, cut, insert, times]) => {
    const start = at % (text.length + 1);
    return text.slice(0, start) + insert.repeat(times) + text.slice(start + cut);
  };
  const edited = fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 3 }))
    .map(([text, edits]) => edits.reduce(apply, text));
  return fc.oneof({ arbitrary: edited, weight: 9 }, fc.string({ unit: "binary" }));
}

/** Runs a parser on many inputs. Each must give a value or a clear refusal, and both must occur. */
async function expectValueOrRefusal(inputs, parse) {
  const outcomes = new Set();
  const holds = async (input) => {
    try {
      JSON.stringify(await parse(input), (_, value) => {
        expect(Number.isNaN(value)).toBe(false);
        return value;
      });
      outcomes.add("value");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toMatch(/^\P{Cc}{10,500}$/u);
      outcomes.add("refusal");
    }
  };
  await fc.assert(fc.asyncProperty(inputs, holds), { numRuns: RUNS });
  expect([...outcomes].sort()).toEqual(["refusal", "value"]);
}

const set = new CardSet("FALL26");
const log = (text) => auditLog([Buffer.from(text)]).then(({ report, reading }) => ({ report, reading }));
const list = (text) => readListFile("a.csv", Buffer.from(text)).then(({ list }) => readList({ ...list, size: 3 }));
const rows = (row) => range(1, 9).map(row).join("\n");

test.each([
  ["whole numbers", (text) => parseWholeNumber(text, { name: "It", min: 1, max: 1e6 }), ["12", "10,000"]],
  ["cards", parseCards, ["10s Js Qs", "tsjsqs", "♠A ♠K, 10♥", "🂡🂮"]],
  ["ranges", (text) => readRange(text).text, ["QQ+, A5s-A2s:0.5", "AsKs 2%"]],
  ["dollars", parseAmount, ["$1,234.50", "50¢", ".5"]],
  ["euros", (text) => parseAmount(text, "EUR"), ["1.234,50 €", "1 500"]],
  ["prizes", (text) => parsePrize(text, "CAD"), ["12.50", "a hamper"]],
  ["pieces", parsePieces, ["3x0.25 2x5", "3 quarters, 2 $5 bills and 1 dime"]],
  ["balls", (text) => parseBalls(text, BALLS_75), ["27 O-71, b 9"]],
  ["set codes", parseSetCode, ["FALL26"]],
  ["card ids", (text) => set.cardById(text), ["417B", "#1 r"]],
  ["lists of cards", parseCardRanges, ["1-200, 250, 301 to 320"]],
  ["patterns", parsePattern, ["two-lines", "Hook: XXX../X..../...../...../..... turn move"]],
  ["names", (text) => parseNames(text.repeat(3)), ["Table 1\nTable 2"]],
  ["addresses", parseSiteAddress, ["https://example.org/games/", "localhost:7590"]],
  [
    "card links",
    parseCardLink,
    ["#set=K-9&balls=75&cards=4-6&title=F%C3%AAte&v=1", "#set=A&balls=90&books=2&pages=9&v=1"],
  ],
  ["proof links", (text) => verifyProof(parseProofLink(text)), ["#v=1&seed=42&word=owl&skip=N&calls=277109&balls=75"]],
  ["pasted lists", (text) => readList({ ...EMPTY_LIST, size: 3, text }), [rows((row) => `${row} × 2\t${2 * row}`)]],
  ["lists as CSV", list, [`Clue;Answer\r\n${rows((row) => `"${row}, twice";${2 * row}`)}`]],
  ["evening links", parseEveningLink, [eveningFragment(checkEveningSettings({ set: "A", cards: "1-9" }))]],
  [
    "a log's flags",
    (text) => parseLogFlags({ pool: text.split("|")[0], since: text.split("|")[1] }),
    ["1-69|2015-10-07"],
  ],
  [
    "draw logs",
    log,
    [
      `date,n1,n2,n3,bonus\n${rows((day) => `2021-01-0${day},${day},${day + 10},${day + 20},1`)}`,
      `Draw Date;Numbers\r\n${rows((day) => `01/2${day}/2021;"0${day} 1${day} 2${day}"`)}`,
      rows((turn) => (turn % 2 ? "As Kd 2c" : "2c As Kd")),
      rows((turn) => `B-${turn} I-2${turn}`),
    ],
  ],
])("%s give a value or a clear refusal", async (_, parse, samples) => {
  await expectValueOrRefusal(near(samples), parse);
});

function placesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

test.each(["v1-bingo-evening.json", "v1-bingo-cage.json", "v2-bingo-list.json", "v1-heads.json", "v1-poker.json"])(
  "%s, damaged in its text or its values, is judged or clearly refused",
  async (name) => {
    const text = fixture(`records/${name}`);
    const anyValue = fc.constantFrom(
      undefined,
      null,
      true,
      -1,
      0,
      1,
      2,
      76,
      0.5,
      2 ** 53,
      [],
      {},
      "",
      "undo",
      ...TROUBLE,
    );
    const withValues = fc.array(fc.tuple(fc.nat(), anyValue), { minLength: 1, maxLength: 2 }).map((changes) => {
      const record = JSON.parse(text);
      const places = placesIn(record);
      for (const [place, value] of changes) Reflect.set(...places[place % places.length], value);
      return JSON.stringify(record);
    });
    await expectValueOrRefusal(fc.oneof(near([text]), withValues), (file) => {
      const verification = verifyRecord(readRecord(file));
      expect(verification.reason ?? verification.summary).toMatch(/^\P{Cc}{10,500}$/u);
      return verification;
    });
  },
);
