import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { LIMITS } from "@fairdraw/core/base";
import { BingoEvening } from "@fairdraw/core/bingo/evening";
import { expect, test } from "vitest";
import { CALLS, callLines, callsIn, saved } from "../../test/bingo.ts";
import { BUNDLE, fairdraw, fixture, linesOf, refusal, scratch, startFairdraw } from "../../test/command.ts";
import { refuseContradictions } from "../bingo/read-flags.ts";
import { isWorthResuming, recentEvenings } from "./data-folder.ts";
import { HostedEvening } from "./hosted-evening.ts";
import { readEvening } from "./read-record.ts";

const isWindows = process.platform === "win32";

/** A caller that is left running after some balls. */
async function calling(path, balls) {
  const caller = startFairdraw(["bingo", "--seed", "friday", "--save", path]);
  caller.child.stdin.write("\n".repeat(balls));
  const last = callLines(balls).at(-1);
  while (((await caller.nextLine()) ?? expect.unreachable()) !== last);
  return caller;
}

test("a caller that is killed at ball 20 resumes at once with all 20, and leaves no lock", async () => {
  const path = scratch("night.json");
  const { child, ended } = await calling(path, 20);
  child.kill("SIGKILL");
  await ended;
  const { status, lines } = fairdraw(["bingo", "--resume", path], "call\n");
  expect([status, callsIn(lines)]).toEqual([0, callLines(21)]);
  expect(readdirSync(scratch(""))).toEqual(["night.json"]);
});

test("a caller that is killed amid its saves has saved every ball that it showed", async () => {
  const path = scratch("night.json");
  const { child, nextLine, ended } = await calling(path, 1);
  child.stdin.write("\n".repeat(74));
  const shown = [await nextLine()];
  child.kill("SIGKILL");
  for (let line = await nextLine(); line !== undefined; line = await nextLine()) shown.push(line);
  await ended;
  expect(fairdraw(["bingo", "--resume", path]).lines).toEqual(expect.arrayContaining(shown));
});

test.runIf(!isWindows).each(["SIGTERM", "SIGINT"])(
  "%s amid the saves ends the caller, with every ball saved and no lock left",
  async (signal) => {
    const path = scratch("night.json");
    const { child, nextLine, ended } = await calling(path, 1);
    child.stdin.end(`call\n${"undo\ncall\n".repeat(2000)}`);
    let last = await nextLine();
    child.kill(signal);
    for (let line = last; line !== undefined; line = await nextLine()) last = line;
    await ended;
    expect([child.signalCode, readdirSync(scratch(""))]).toEqual([signal, ["night.json"]]);
    expect(saved(path).games[0].results.calls).toHaveLength(last === callLines(2)[1] ? 2 : 1);
  },
);

test("starts that were never played do not hide an open game", async () => {
  for (const type of ["call", ...Array(11).fill("save")]) {
    const hosted = new HostedEvening(new BingoEvening({}, { seed: "friday" }), { asks: false });
    await hosted.caller.dispatch({ type });
    await hosted.close();
  }
  expect(recentEvenings().find(isWorthResuming).view.game.calls).toEqual([CALLS[0]]);
});

test("nothing else can call or replace a game that is being called, by any name", async () => {
  const path = scratch("night.json");
  const { child, ended } = await calling(path, 2);
  const before = readFileSync(path, "utf8");
  symlinkSync(scratch(""), scratch("folder"), "junction");
  if (!isWindows) symlinkSync(path, scratch("link.json"));
  const names = [
    path,
    `${scratch("")}/./night.json`,
    scratch("folder/night.json"),
    ...(isWindows ? [] : [scratch("link.json")]),
  ];
  for (const name of names) expect(refusal(["bingo", "--resume", name], "call\n")).toContain(`process ${child.pid}`);
  for (const command of ["bingo --save", "poker deal --hands 2 --save", "heads --save"]) {
    expect(refusal([...command.split(" "), names.at(-1), "--force"])).toContain("in use");
  }
  fairdraw(["bingo", "--save", scratch("other.json")]);
  expect(refusal(["bingo", "report", scratch("other.json"), "--out", path, "--force"])).toContain("in use");
  expect(readFileSync(path, "utf8")).toBe(before);
  child.stdin.end();
  await ended;
  expect(fairdraw(["bingo", "--resume", path]).status).toBe(0);
});

test.runIf(process.platform === "linux")("a lock is dead if its process id has passed to another program", () => {
  copyFileSync(fixture("v1-bingo-cage"), scratch("night.json"));
  writeFileSync(scratch(`.night.json.${process.pid}.lock`), "1");
  expect(fairdraw(["bingo", "--resume", scratch("night.json")]).status).toBe(0);
});

test("a file is replaced only with --force, and an open game's is for its owner alone", () => {
  const path = scratch("night.json");
  writeFileSync(path, "mine", { mode: 0o644 });
  expect(refusal(["bingo", "--save", path])).toContain("--force");
  expect(readFileSync(path, "utf8")).toBe("mine");
  expect(fairdraw(["bingo", "--save", path, "--force"]).status).toBe(0);
  expect(saved(path).private).toBe(true);
  if (!isWindows) expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("without --save a game goes to the data folder, and the next caller mentions it until it is over", () => {
  const path = /--resume ['"]?(.*\.json)/.exec(fairdraw("bingo --seed friday", "\n\n").stderr)[1];
  expect(path.startsWith(scratch("fairdraw"))).toBe(true);
  const second = fairdraw("bingo", "end\n");
  expect(second.stderr).toMatch(/still open \(game 1 of 1, 2 balls called\)/);
  expect(callsIn(second.lines)).toEqual([]);
  expect(callsIn(fairdraw(["bingo", "--resume", path], "end\n").lines)).toEqual(callLines(2));
  expect(fairdraw("bingo").stderr).not.toContain("still open");
});

test("a data folder that cannot be made is reported, and the game goes on", () => {
  writeFileSync(scratch("fairdraw"), "");
  const { lines, stderr, status } = fairdraw("bingo --seed friday", "call\n");
  expect([status, callsIn(lines)]).toEqual([2, callLines(1)]);
  expect(stderr).toContain("The game goes on unsaved");
});

test.runIf(!isWindows)("when the disk takes only part of a save, the last good file stays whole", () => {
  const path = scratch("night.json");
  const command = [
    "-c",
    'ulimit -f 4; exec "$@"',
    "sh",
    process.execPath,
    BUNDLE,
    "bingo",
    "--seed",
    "friday",
    "--save",
    path,
  ];
  const { stdout, stderr } = spawnSync("sh", command, { input: "\n".repeat(75), encoding: "utf8" });
  expect(callsIn(linesOf(stdout))).toEqual(callLines(75));
  expect(stderr).toContain("Cannot save");
  const kept = callsIn(fairdraw(["bingo", "--resume", path]).lines);
  expect(kept).toEqual(callLines(75 - stderr.match(/Cannot save/g).length));
  expect(readdirSync(scratch(""))).toEqual(["night.json"]);
});

test("a game whose folder has gone can be saved elsewhere with every ball", async () => {
  mkdirSync(scratch("stick"));
  const { child, ended } = await calling(scratch("stick/night.json"), 1);
  rmSync(scratch("stick"), { recursive: true });
  child.stdin.end(`call\nsave ${scratch("rescued.json")}\ncall\n`);
  expect(await ended).toEqual({ status: 0, stderr: expect.stringMatching(/Cannot save.*\n.*saved again/) });
  expect(saved(scratch("rescued.json")).games[0].results.calls).toEqual(CALLS.slice(0, 3));
});

const EVENING = readFileSync(fixture("v1-bingo-evening"), "utf8");

test.each(
  [
    ["cut off", EVENING.slice(0, 900), "cut off"],
    ["damaged", EVENING.replace('"moves"', '"mvoes"'), "damaged"],
    ["oversized", EVENING + " ".repeat(LIMITS.savedGameBytes), " MB"],
    ["newer", EVENING.replace('"version": 1', '"version": 99'), "newer Fairdraw"],
    ["at odds with its seal", EVENING.replace('"seed": "', '"seed": "x'), "does not match the seal"],
    ["of another game", readFileSync(fixture("v1-poker"), "utf8"), "not bingo"],
  ].map(([kind, text, cause]) => ({ kind, text, cause })),
)("a file that is $kind is refused and left untouched", ({ text, cause }) => {
  const path = scratch("night.json");
  writeFileSync(path, text);
  expect(refusal(["bingo", "--resume", path], "call\n")).toContain(cause);
  expect(readFileSync(path, "utf8") === text).toBe(true);
});

test.each(["v1-bingo-evening", "v1-bingo-cage"])("%s resumes with its calls", (name) => {
  copyFileSync(fixture(name), scratch("night.json"));
  const { lines } = fairdraw(["bingo", "--resume", scratch("night.json")]);
  const balls = callsIn(lines).map((line) => Number(/\d+$/.exec(line)[0]));
  expect(balls).toEqual(saved(fixture(name)).games.at(-1).results.calls);
});

test("--resume takes the flags that the game began with, and refuses any that contradict it", () => {
  const path = scratch("night.json");
  const flags = "--balls 75 --set fall26 --cards 1-9 --pattern x --prize 5 --seed friday --word Clover".split(" ");
  fairdraw(["bingo", ...flags, "--save", path], "call\n");
  expect(fairdraw(["bingo", ...flags, "--resume", path, "--pace", "3", "--plain"]).status).toBe(0);
  expect(refusal(["bingo", "--resume", path, "--no-late-claims"])).toContain("--no-late-claims contradicts");
  const snapshot = { view: readEvening(path).evening.view() };
  const others = {
    balls: "90",
    set: "B",
    cards: "1",
    pattern: "line",
    game: ["x=6"],
    prize: "6",
    seed: "b",
    word: "b",
    cage: true,
    passOver: true,
  };
  for (const [name, value] of Object.entries(others)) {
    expect(() => refuseContradictions({ [name]: value }, snapshot)).toThrow(`--${name.replace("O", "-o")} contradicts`);
  }
});
