import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { bingoCalls } from "@fairdraw/core/bingo/cards";
import { cardsOn, readPdf } from "@fairdraw/print/read-pdf";
import { expect, test } from "vitest";
import { CALLS, callLines, callsIn, SCRIPT, saved } from "../../../test/bingo.ts";
import { fairdraw, linesOf, refusal, scratch, startFairdraw } from "../../../test/command.ts";
import { callBingo } from "../call-bingo.ts";

/** Runs the caller on some lines, and gives its record too. */
function host(flags, lines) {
  const path = scratch("night.json");
  const args = typeof flags === "string" ? flags.split(" ") : flags;
  const result = fairdraw(["bingo", ...args, "--save", path, "--force"], `${lines.flat().join("\n")}\n`);
  return { ...result, path, record: saved(path) };
}

test("the seal comes first, then the seed's order, and the seed only at the end", () => {
  const { status, lines } = host("--seed friday", ["", "call", "end", "call"]);
  expect([status, lines[0]]).toEqual([0, `Seal: ${bingoCalls("friday").seal}`]);
  expect(callsIn(lines)).toEqual(callLines(2));
  expect(lines.findIndex((line) => line.includes("friday"))).toBeGreaterThan(lines.indexOf(callLines(2)[1]));
  expect(lines).toContain("Seed: friday");
});

test("no line gives away the seed of an open game", () => {
  const { stdout, stderr, record } = host("--set A", [
    "give Ann",
    "ledger",
    "call",
    "board",
    "history",
    "report",
    "hints",
    "qr",
    "save",
    "help",
  ]);
  expect(stdout + stderr).not.toContain(record.games[0].seed);
  expect(stdout).toMatch(/B +I +N +G +O\n.*Free/s);
  expect(record.private).toBe(true);
});

test("a typed ball is refused where Fairdraw draws, even if it is the next one", () => {
  const { stderr, record } = host("--seed friday", [`call ${CALLS[0]}`, CALLS[0]]);
  expect(stderr.match(/--cage/g)).toHaveLength(2);
  expect(record.games[0].moves).toEqual([]);
});

test("a cage's ball that is repeated, mislettered or impossible is refused", () => {
  const { lines, stderr, record } = host("--cage", ["7", "B7", "B40", "76", "", "i 27", "call G-54"]);
  expect(callsIn(lines)).toEqual(["1. B-7", "2. I-27", "3. G-54"]);
  expect(stderr).toMatch(/already call 1.*\n.*under N.*\n.*1 to 75.*\n$/);
  expect(record.games[0].results.calls).toEqual([7, 27, 54]);
});

test("a title or a name stays text in the terminal and the CSV", () => {
  const { stdout, path } = host(["--title", '<b>"\u001b[2J'], ["award =1+1", "name 1 =1+1\u001b[31m", "end"]);
  expect(stdout).not.toContain("\u001b");
  expect(stdout).toContain('Report: <b>"\\u001b[2J');
  const csv = scratch("winners.csv");
  expect(fairdraw(["bingo", "report", path, "--out", path, "--force"]).status).toBe(2);
  expect(fairdraw(["bingo", "report", path, "--out", csv]).status).toBe(0);
  expect(readFileSync(csv, "utf8")).toContain(",'=1+1");
  expect(refusal(["bingo", "report", path, "--out", csv])).toContain("--force");
});

test("auto-call calls by itself until a line pauses it, and that line calls nothing", async () => {
  const path = scratch("auto.json");
  const { child, nextLine, ended } = startFairdraw(["bingo", "--seed", "friday", "--pace", "1", "--save", path]);
  const lines = [];
  const readUntil = async (last) => {
    while (lines.at(-1) !== last) lines.push((await nextLine()) ?? expect.unreachable(lines.join("\n")));
  };
  child.stdin.write("auto\n");
  await readUntil(callLines(1)[0]);
  child.stdin.end("\n");
  await readUntil("Auto-call is paused.");
  expect([await nextLine(), (await ended).status]).toEqual([undefined, 0]);
  expect(saved(path).games[0].results.calls).toHaveLength(callsIn(lines).length);
});

test.each([
  [{ cage: true, seed: "a" }, "takes no seed"],
  [{ balls: "90", pattern: "x" }, "not a 90-ball pattern"],
  [{ prize: "1.005" }, "cent"],
  [{ pace: "61" }, "1 to 60"],
  [{ site: "ftp://example.org" }, "https://"],
])("bingo refuses %j before anything is saved", async (flags, cause) => {
  await expect(callBingo(flags)).rejects.toThrow(cause);
  expect(readdirSync(scratch(""))).toEqual([]);
});

test("--pattern and --game exclude each other", () => {
  expect(refusal("bingo --pattern line --game x")).toContain("cannot be used with");
});

test("an earlier game's winners are put right by game and number", () => {
  const lines = ["award Table 1", "end", "next", "withdraw 1.1", "award 1.1 Table 2", "name 1.2 Table 3", "winners"];
  expect(host("--game line=50 --game x", lines).lines.slice(-2)).toEqual([
    expect.stringMatching(/^Win 1\.1 .*Table 1.*[Ww]ithdrawn/),
    expect.stringMatching(/^Win 1\.2 .*Table 3.*\$50\.00/),
  ]);
});

test("the scripted evening gives its verdicts and its record", () => {
  const typed = {
    word: ({ word }) => `word ${word}`,
    call: ({ times }) => Array(times).fill("call"),
    claim: ({ card }) => `check ${card}`,
    "play-on": () => [],
    "close-stage": () => "next",
    award: ({ name }) => `award ${name}`,
  };
  const { lines, stderr, record } = host(
    SCRIPT.FLAGS,
    SCRIPT.STEPS.map((step) => typed[step.type]?.(step) ?? step.type),
  );
  expect(lines.filter((line) => line.startsWith("Card "))).toEqual(SCRIPT.STEPS.flatMap(({ reason }) => reason ?? []));
  expect(record).toEqual(SCRIPT.RECORD);
  expect(linesOf(stderr)).toEqual([
    ...SCRIPT.STEPS.flatMap(({ effects = [] }) => effects.map((effect) => `warning: ${effect}`)),
    expect.stringMatching(/^warning: Phones cannot open the proof link.*night\.json$/),
  ]);
});

test("award straight after read obeys the rules of a claim, and share overrides them", () => {
  const lines = ["1", "read 1", "award Ann", "2", "read 2", "award Bo", "share 2", "read 3", "award Cy"];
  const { stdout, stderr, record } = host("--cage --prize 10", lines);
  expect(stdout).toContain("Ann, $10.00\nWin 2 (Any line): Bo, Completed after the prize was won");
  expect(stderr).toMatch(/^warning: Any line: Ann goes from \$10.00 to \$5.00.*error: B-3 was not called/s);
  expect(record.games[0].results.wins[0]).toMatchObject([{ cents: 500 }, { cents: 500 }]);
  const late = host("--cage --no-late-claims", ["1", "2", "read 1", "award Ann", "award 1.1 Bo"]);
  expect(late.stderr).toMatch(/late claims do not count.*award 1\.1 NAME/);
  expect(late.record.games[0].results.wins[0]).toMatchObject([{ name: "Bo", byHand: true }]);
});

test.each(["award 417b", "restore 1"])("%s gives a withdrawn win back whole", (line) => {
  const { record } = host("--set FALL26 --prize 10", ["award 417B Ann", "withdraw 1", line]);
  expect(record.games[0].results.wins[0]).toMatchObject([{ name: "Ann", status: "standing", cents: 1000 }]);
});

test("a cage's history is mended, and an added game names its page and can be removed", () => {
  const lines = ["1", "2", "3", "insert 2 9", "remove 1", "swap 1 3", "game x", "end", "next", "remove-game"];
  const { stdout, stderr, record } = host("--cage --set A --books 1", lines);
  expect(record.games).toMatchObject([{ results: { calls: [3, 2, 9] } }]);
  expect(stdout).toMatch(/Took out call 1, B-1.*Removed game 2/s);
  expect(stderr).toBe("warning: Game 2 is played on page 1 of each book, as game 1 is.\n");
});

test("a line that is too long is refused, and the next is read", () => {
  const { status, lines, stderr } = host("--seed friday", ["x".repeat(200_000), "call"]);
  expect([status, callsIn(lines), linesOf(stderr)]).toEqual([0, callLines(1), [expect.stringContaining("at most")]]);
});

test("the report and the verifier give the date, the books and changes after the word", () => {
  const { path, stderr, record } = host("--set FALL26 --books 2 --cards 1", ["word owl", "cards 1-300", "award 417B"]);
  const note = /^warning: (.*after the lucky word.*)/.exec(stderr)[1];
  for (const command of [["bingo", "report"], ["verify"]]) {
    const { stdout } = fairdraw([...command, path]);
    expect(stdout).toMatch(/Played on \d{4}-\d\d-\d\d\n.*card 417B, book 209/s);
    expect(stdout).toContain(note);
    const json = JSON.parse(fairdraw([...command, path, "--json"]).stdout);
    expect(json).toMatchObject({ startedAt: record.startedAt, notes: [note] });
    expect((json.report ?? json).rows).toMatchObject([{ book: 209 }]);
  }
});

test("cards go to paper and to phones before and during a game, and a claim names its holder", async () => {
  const [pdf, site] = [scratch("my cards.pdf"), "https://example.org/"];
  const { stdout, stderr, record } = host(`--set FALL26 --seed friday --site ${site}`, [
    ["give Ann", `print from 1 4 letter ${pdf}`, "give Ann; Bo Li", "call", "give from 6 Cy", "give from 417 Cy"],
    ["check 417B", "take-back 2", "take-back 4", "ledger", "ledger 3"],
  ]);
  expect(stderr).toMatch(
    /Earlier cards of this set may be out.*\n.*card 6 on the phone of Bo Li.*\n.*from 1 to 3.*\n$/,
  );
  expect(stdout).toContain("4 cards from set FALL26");
  expect(stdout).toContain("It needs B-8, I-17, G-54 and O-67.\nHeld by Cy.");
  expect(stdout).toContain("Took back card 5 on the phone of Ann.");
  expect(stdout).toContain(
    "Hand-out 2: card 6 on the phone of Bo Li\nHand-out 3: card 417 on the phone of Cy\nIn play: all. The next free card is 418.",
  );
  expect(stdout.split(`Cy (card 417B)\n${site}card/#`)).toHaveLength(3);
  expect(record.ledger.handOuts[0]).toMatchObject({ to: "paper", from: 1, count: 4, layout: { paper: "letter" } });
  expect((await readPdf(readFileSync(pdf))).flatMap(cardsOn).map(({ id }) => Number.parseInt(id, 10))).toEqual([
    1, 2, 3, 4,
  ]);
});

test("cards whose file cannot be written stay free, and links to this computer are warned of", () => {
  writeFileSync(scratch("mine.csv"), "mine");
  const prints = ["mine.csv", "cards.txt", "cards.csv"].map((name) => `print 9 ${scratch(name)}`);
  const { stdout, stderr } = host("--seed friday", ["print 9", ...prints, "give Ann", "cards", "cards all"]);
  expect(stderr).toMatch(
    /as in print 40.*\n.*already exists. Choose another name.\n.*\.pdf or \.csv.*\nNo other device can open/,
  );
  expect(stdout).toContain("In play: 1-10\nIn play: all");
});

test("the pace is saved, and --pace overrides it", () => {
  const { path } = host("--seed friday", ["auto 60"]);
  expect(fairdraw(["bingo", "--resume", path], "auto\n").stdout).toContain("every 60 s");
  expect(fairdraw(["bingo", "--resume", path, "--pace", "50"], "auto\n").stdout).toContain("every 50 s");
});

test("a script reorders games, reprints, saves its plan, and starts anew from that", () => {
  const [plan, cards] = [scratch("plan.json"), scratch("cards.csv")];
  const input = [
    "move-game 2 1",
    "call",
    "move-game 2 1",
    "board",
    `print from 1 6 ${cards}`,
    `reprint 1 ${cards}.csv`,
    "raffle add",
    `save-plan ${plan}`,
  ];
  const first = fairdraw(
    "bingo --balls 90 --set A --game line --game house=9 --price 2 --seed friday",
    input.join("\n"),
  );
  expect(first.stderr).toContain("A game that has begun cannot be changed");
  // As in the first release, whatever the number of balls.
  expect(first.stdout).toMatch(/B +I +N +G +O\n/);
  expect(first.lines.filter((line) => line.startsWith("Wrote 6 tickets"))).toHaveLength(2);

  const next = fairdraw(["bingo", "--plan", plan], "raffle\nledger\n");
  expect(next.lines[0]).not.toBe(first.lines[0]);
  expect(next.lines.slice(1)).toEqual([
    "Game 1 of 2: Full house for $9.00",
    expect.stringContaining("1: Raffle"),
    "In play: all. Earlier tickets of the set may be out.",
  ]);
  expect(fairdraw(["bingo", "cards", "--evening", plan, "--count", "1"]).stdout).toContain("Ticket 1");
  expect(fairdraw(["bingo", "--plan", plan, "--care-home"], "auto\n").stdout).toContain("every 15 s");
});
