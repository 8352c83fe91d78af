import { readFileSync } from "node:fs";
import { bingoCalls, bingoCard, formatBall } from "@fairdraw/core/bingo/cards";
import { expect, test } from "vitest";
import { CALLS, callLines, callsIn, saved, tieOn } from "../../test/bingo.ts";
import { fairdraw, refusal, scratch, startFairdraw } from "../../test/command.ts";

/** Runs the caller on some lines, and gives its record too. */
function host(flags, lines) {
  const path = scratch("night.json");
  const args = typeof flags === "string" ? flags.split(" ") : flags;
  const result = fairdraw(["bingo", ...args, "--save", path, "--force"], `${lines.flat().join("\n")}\n`);
  return { ...result, path, record: saved(path) };
}

const calls = (count) => Array(count).fill("call");
const FRIDAY = "--seed friday --set FALL26";

test("the seal comes first, then the seed's order, and the seed only at the end", () => {
  const { status, lines } = host("--seed friday", ["", "call", "end", "call"]);
  expect([status, lines[0]]).toEqual([0, `Seal: ${bingoCalls("friday").seal}`]);
  expect(callsIn(lines)).toEqual(callLines(2));
  expect(lines.findIndex((line) => line.includes("friday"))).toBeGreaterThan(lines.indexOf(callLines(2)[1]));
  expect(lines).toContain("Seed: friday");
});

test("no line gives away the seed of an open game", () => {
  const { stdout, stderr, record } = host("--set A", [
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

test("a lucky word changes the order", () => {
  const [first] = bingoCalls("friday", { word: "four leaves" }).calls;
  expect(callsIn(host("--seed friday", ["word Four Leaves", ""]).lines)).toEqual([`1. ${formatBall(first, 75)}`]);
});

test("after an undo the same ball comes, the log keeps both moves, and a word is too late", () => {
  const { lines, stderr, status, record } = host("--seed friday", ["call", "undo", "word clover", "call"]);
  expect(callsIn(lines)).toEqual([...callLines(1), ...callLines(1)]);
  expect(record.games[0].moves.map(({ type }) => type)).toEqual(["call", "undo", "call"]);
  expect([status, stderr]).toEqual([0, expect.stringContaining("even one that was undone")]);
});

test("a cage's ball that is repeated, mislettered or impossible is refused", () => {
  const { lines, stderr, record } = host("--cage", ["7", "B7", "B40", "76", "", "i 27", "call G-54"]);
  expect(callsIn(lines)).toEqual(["1. B-7", "2. I-27", "3. G-54"]);
  expect(stderr).toMatch(/already call 1.*\n.*under N.*\n.*1 to 75.*\n$/);
  expect(record.games[0].results.calls).toEqual([7, 27, 54]);
});

test("a claim is judged on the corrected calls", () => {
  const { stdout } = host("--cage --set FALL26", [8, 18, 54, 67, "check 417B", "correct 2 I17", "check 417B"]);
  expect(stdout).toMatch(/It needs I-17\..*Call 2 is now I-17\..*wins: it was complete on call 4/s);
});

test("an id with swapped digits or no letter is refused, and one in lower case is the card", () => {
  const { stdout, stderr } = host(FRIDAY, ["check 471B", "check 417", "check 417b"]);
  expect(stderr.match(/mistyped, or from another set/g)).toHaveLength(2);
  expect(stdout).toContain("Card 417B does not win yet");
});

test("a card that is not in play wins only when the host overrules the warning, or lists it", () => {
  const start = [8, 17, 54, 67, "check 417B"];
  const wins = (lines) =>
    host("--cage --set FALL26 --cards 1-200", [start, lines].flat()).record.games[0].results.wins[0];
  expect(wins([])).toEqual([]);
  expect(wins(["overrule"])).toMatchObject([{ card: "417B", byHand: false }]);
  expect(wins(["cards 1-500", "check 417B"])).toHaveLength(1);
});

test("two cards that complete on one ball share the prize to the cent", () => {
  const [first, second] = tieOn(25);
  const { stdout } = host(`${FRIDAY} --prize 10.01`, [
    calls(25),
    `check ${first}`,
    `check ${second}`,
    "name 2 Bo Li",
    "end",
  ]);
  expect(stdout).toContain("Any other claims? If not, type end.");
  expect(stdout).toContain(
    `  card ${first}, call 25, $5.01\n  Bo Li, card ${second}, call 25, $5.00\nPaid out: $10.01`,
  );
});

test("hints name a missed winner, whose late claim a hall may refuse", () => {
  const [id] = tieOn(25);
  const { stdout } = host(`${FRIDAY} --no-late-claims --cards ${Number.parseInt(id, 10)}`, [
    calls(26),
    "hints",
    `check ${id}`,
  ]);
  expect(stdout).toContain(`1 winner not claimed: ${id}`);
  expect(stdout).toContain("late claims do not count here");
});

test("shop-bought cards are read back, and wins are awarded and withdrawn by hand", () => {
  const { stdout } = host("--cage --prize hamper", [
    1,
    2,
    "read 1, 2 3",
    "award 2B Ann",
    "award Bo",
    "withdraw 2",
    "report",
  ]);
  expect(stdout).toContain("B-3 was not called.");
  expect(stdout).toContain("Game 1: Any line for hamper\n  2B Ann, call 2, Awarded by hand\n  Bo, call 2, Withdrawn");
});

test("an evening goes through its stages and games, each with a fresh seal and its own page", () => {
  const flags =
    "--set FALL26 --books 2 --currency gbp --game line=5,coverall --game four-corners --prize 1,000 --pass-over";
  const pageOne = bingoCard("FALL26", 1).id;
  const lines = ["next", "back", "next", "end", "next", `check ${pageOne}`, calls(30), "game x", "end", "next", "end"];
  const { stdout, status, record } = host(flags, lines);
  expect(status).toBe(0);
  expect(stdout).toContain("Game 1 of 2, stage 2 of 2, page 1: Coverall for £1,000.00");
  expect(stdout).toContain("Game 2 of 2, page 2: Four corners for £1,000.00. No balls under I, N or G");
  expect(stdout).toContain("not this game's page");
  expect(new Set(stdout.match(/^Seal: .*/gm)).size).toBe(3);
  expect(record.games[1].results.calls.filter((ball) => ball <= 15 || ball > 60)).toHaveLength(30);
});

test("90-ball bingo calls every ball once, and then no more", () => {
  const { lines, stderr } = host("--balls 90 --seed friday", calls(91));
  expect(callsIn(lines)).toEqual(
    bingoCalls("friday", { balls: 90 }).calls.map((ball, place) => `${place + 1}. ${ball}`),
  );
  expect(stderr).toContain("Every ball has been called");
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
  ["--cage --seed a", "takes no seed"],
  ["--cards 1-200", "set's code"],
  ["--pattern line --game x", "cannot be used with"],
  ["--balls 90 --pattern x", "not a 90-ball pattern"],
  ["--prize 1.005", "cent"],
  ["--pace 61", "1 to 60"],
  ["--site ftp://example.org", "https://"],
])("bingo %s is refused before anything is shown", (flags, cause) => {
  expect(refusal(`bingo ${flags}`)).toContain(cause);
});

test("an earlier game's winners are put right by game and number", () => {
  const lines = ["award Table 1", "end", "next", "withdraw 1.1", "award 1.1 Table 2", "name 1.2 Table 3", "winners"];
  expect(host("--game line=50 --game x", lines).lines.slice(-2)).toEqual([
    expect.stringMatching(/^Win 1\.1 .*Table 1.*[Ww]ithdrawn/),
    expect.stringMatching(/^Win 1\.2 .*Table 3.*\$50\.00/),
  ]);
});

test("starts that were never played do not hide an open game", () => {
  fairdraw("bingo", "call\n");
  for (let start = 0; start < 11; start++) expect(fairdraw("bingo").stderr).toContain("--resume");
});
