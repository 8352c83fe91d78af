import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { bingoCard } from "@fairdraw/core/bingo/cards";
import { BingoEvening, checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { bingoRecord, eveningLink, formatRecord } from "@fairdraw/core/records";
import { cardsOn, readPdf } from "@fairdraw/print/read-pdf";
import { afterEach, beforeEach, expect, test } from "vitest";
import { saved } from "../../../test/bingo.ts";
import { BUNDLE, fairdraw, fixture, refusal, startFairdraw } from "../../../test/command.ts";
import { makeCards } from "../make-cards.ts";

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "fairdraw-cards-"));
});
afterEach(() => rmSync(folder, { recursive: true, force: true }));

const cards = (flags, ...more) => fairdraw(["bingo", "cards", ...flags.split(" "), ...more], "", { cwd: folder });
const contentOf = (name) => readFileSync(join(folder, name));

test("cards are listed as text, under their ids", () => {
  const { lines, stderr } = cards("--set fall26 --from 417 --count 2 --title", "Fair\u001b[31m");
  const { id, rows } = bingoCard("FALL26", 417);
  expect(lines.slice(0, 3)).toEqual(["Fair\\u001b[31m", `Card ${id}, set FALL26`, "   B    I    N    G    O"]);
  expect(lines[3].trim().split(/ +/).map(Number)).toEqual(rows[0]);
  expect([lines.length, stderr]).toEqual([15, ""]);
});

test.each([75, 90])("--json gives the library's %i-ball cards", (balls) => {
  expect(JSON.parse(cards(`--set FALL26 --from 6 --count 2 --balls ${balls} --json`).stdout)).toEqual({
    set: "FALL26",
    cards: [6, 7].map((number) => bingoCard("FALL26", number, { balls })),
  });
});

test("a set's code that was made up is told, and a seed repeats it", () => {
  const { stdout, stderr } = cards("--count 1");
  const [, set] = /^Set: (\w+)/.exec(stderr);
  expect(cards(`--count 1 --set ${set}`).stdout).toBe(stdout);
  const setOf = (seed) => JSON.parse(cards(`--count 1 --json --seed ${seed}`).stdout).set;
  expect([setOf("friday"), setOf("friday") === setOf("monday")]).toEqual(["RFM9MC", false]);
});

test("a listing ends at the set's last card, and a closed pipe ends it quietly", async () => {
  const listed = JSON.parse(cards("--set A --from 999001 --count 1000 --json").stdout).cards;
  expect([listed.length, listed.at(-1).number]).toEqual([1000, 1_000_000]);
  const { child, nextLine, ended } = startFairdraw("bingo cards --set A --count 100000");
  await nextLine();
  child.stdout.destroy();
  expect(await ended).toEqual({ status: 0, stderr: "" });
});

test.each([
  [75, "coverall"],
  [90, "full-house"],
])("bingo check knows the %i-ball cards in a PDF", async (balls, pattern) => {
  const { stdout } = cards(`--set FALL26 --balls ${balls} --from 415 --count 3 --paper letter --out cards.pdf`);
  expect(stdout).toMatch(/^Wrote 3 (cards|tickets) from set FALL26 to cards.pdf: 1 sheet of Letter.\n$/);
  const printed = (await readPdf(contentOf("cards.pdf"))).flatMap(cardsOn);
  expect(printed).toHaveLength(3);
  const { id, rows } = printed[2];
  const numbers = rows.flat();
  const check = `bingo check ${id} --set FALL26 --balls ${balls} --pattern ${pattern} --json --called ${numbers}`;
  expect(JSON.parse(fairdraw(check).stdout)).toMatchObject({ wins: true, completedOnCall: numbers.length });
});

test("flags, a saved evening and its link give the same books, byte for byte", async () => {
  const games = [{ stages: [{ pattern: "line" }, { pattern: "x" }] }, { stages: [{ pattern: "heart" }] }];
  const evening = checkEveningSettings({ title: "Łódź", set: "FALL26", cards: "3-5", bookPages: 2, games });
  writeFileSync(join(folder, "night.json"), formatRecord(bingoRecord(new BingoEvening(evening))));
  cards("--set FALL26 --title Łódź --books 2 --game line,x --game heart --from 3 --count 3 --out flags.pdf");
  cards("--evening night.json --out file.pdf");
  cards("--out link.pdf --evening", eveningLink("https://example.org", evening));
  expect(contentOf("file.pdf").equals(contentOf("flags.pdf"))).toBe(true);
  expect(contentOf("link.pdf").equals(contentOf("flags.pdf"))).toBe(true);
  expect((await readPdf(contentOf("flags.pdf")))[1].words).toMatch(/^Łódź Game 2 Heart .* Card 6\w Book 3 /);
  expect(JSON.parse(cards("--evening night.json --json").stdout).cards[1]).toMatchObject({
    number: 6,
    book: 3,
    page: 2,
  });
});

test("an open evening's cards start at its next free one and enter its ledger, or the host is told why not", async () => {
  const path = join(folder, "night.json");
  const runs = () => saved(path).ledger.handOuts.map(({ from, count }) => [from, count]);
  const print = (flags) => cards(`--evening night.json --out cards.csv --force ${flags}`);
  const { child, nextLine, ended } = startFairdraw([
    "bingo",
    "--set",
    "A",
    "--cards",
    "1-9",
    "--seed",
    "a",
    "--save",
    path,
  ]);
  await nextLine();
  expect(print("--count 2")).toMatchObject({ status: 0, stderr: expect.stringMatching(/not entered.*in use.*at 10/) });
  child.stdin.end();
  await ended;
  expect([print("--count 2").stderr, print("--count 3").stderr]).toEqual(["", ""]);
  expect(String(contentOf("cards.csv")).split("\r\n")[1]).toMatch(/^,A,12,/);
  expect(print("--count 1 --from 11")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/already put card 11.*--from 15/),
  });
  expect(print("--count 1 --set B").stderr).toBe("");
  expect(JSON.parse(cards("--evening night.json --count 1 --json").stdout).cards[0].number).toBe(15);
  expect(runs()).toEqual([
    [10, 2],
    [12, 3],
  ]);
});

test("a file of version 1 has no ledger, so its cards start at 1 and it is left alone", () => {
  const text = readFileSync(fixture("../release-1/records/open-90-books"), "utf8");
  writeFileSync(join(folder, "night.json"), text);
  expect(JSON.parse(cards("--evening night.json --count 1 --out cards.csv --json").stdout).cards[0].number).toBe(1);
  expect(String(contentOf("night.json"))).toBe(text);
});

test("the host is told when the QR code is missing, or leads nowhere", () => {
  const notesFor = (...site) => cards("--set A --count 1 --host-page --force --out host.pdf", ...site).stderr;
  expect(notesFor()).toContain("add --site");
  expect(notesFor("--site", "localhost:3000")).toContain("no other device");
  expect(notesFor("--site", "example.org")).toBe("");
});

test("a CSV file has a line for each card, and replaces another only with --force", () => {
  writeFileSync(join(folder, "cards.CSV"), "mine");
  const flags = "--set FALL26 --count 601 --title =1+1 --out cards.CSV";
  expect(cards(flags)).toMatchObject({ status: 2, stderr: expect.stringContaining("--force") });
  expect(String(contentOf("cards.CSV"))).toBe("mine");
  expect(cards(`${flags} --force`).status).toBe(0);
  const lines = String(contentOf("cards.CSV")).trimEnd().split("\r\n");
  expect([lines.length, lines[601].split(",").slice(0, 3)]).toEqual([602, ["'=1+1", "FALL26", "601"]]);
});

test("a title that the font cannot print is refused by its character, and no file is made", () => {
  expect(cards("--count 1 --out cards.pdf --title", "Bingo 夜")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"夜" (U+591C)'),
  });
  expect(readdirSync(folder)).toEqual([]);
});

test("a job that is stopped leaves no half file, and the old one whole", async () => {
  writeFileSync(join(folder, "cards.pdf"), "mine");
  const watcher = watch(folder);
  const { child, ended } = startFairdraw("bingo cards --count 20000 --out cards.pdf --force", { cwd: folder });
  await once(watcher, "change");
  watcher.close();
  child.kill("SIGINT");
  await ended;
  expect([child.signalCode, readdirSync(folder), String(contentOf("cards.pdf"))]).toEqual([
    "SIGINT",
    ["cards.pdf"],
    "mine",
  ]);
});

test("the built command makes a PDF far from any node_modules, and carries its font's licence", async () => {
  cpSync(dirname(BUNDLE), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  const options = { bundle: join(folder, "fairdraw.js"), cwd: folder };
  const { ended } = startFairdraw("bingo cards --set A --count 1 --title Вечер --out cards.pdf", options);
  expect(await ended).toEqual({ status: 0, stderr: "" });
  expect((await readPdf(contentOf("cards.pdf")))[0].words).toContain("Вечер");
  expect(String(contentOf("fonts/OFL.txt"))).toContain("SIL Open Font License");
});

test.each([
  ["--count 1 --out no/cards.pdf", "no such file or folder"],
  ["--count 1 --per-page 3 --out no/cards.pdf", "1, 2, 4 or 6"],
])("bingo cards %s is refused", (flags, words) => {
  expect(refusal(`bingo cards ${flags}`)).toContain(words);
});

test.each([
  [{ count: undefined }, "--count is missing"],
  [{ count: "100001" }, "100,000"],
  [{ count: "2", from: "1000000" }, "A set ends at card 1,000,000"],
  [{ out: "cards.txt" }, ".pdf or .csv"],
  [{ paper: "a4" }, "--paper is for a PDF"],
  [{ site: "example.org" }, "Add --host-page"],
  [{ game: ["line", "x"] }, "Add --books 2"],
  [{ evening: "no-such.json" }, "no such file"],
  [{ evening: "#evening=1.AAAA" }, "cut off"],
])("bingo cards refuses %j", async (flags, words) => {
  await expect(makeCards({ set: "A", count: "1", ...flags })).rejects.toThrow(words);
});
