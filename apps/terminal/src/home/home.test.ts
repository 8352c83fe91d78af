import { expect, test } from "vitest";
import { fairdraw, refusal, startFairdraw } from "../../test/command.ts";
import { JOBS } from "./jobs.ts";

const listedCommands = () => [...fairdraw("").stdout.matchAll(/^ {2}fairdraw (.+?) {2}/gm)].map(([, name]) => name);

test("with no terminal, fairdraw lists its commands and does not wait for input", async () => {
  expect(await startFairdraw("").ended).toEqual({ status: 0, stderr: "" });
  expect(listedCommands()).toEqual(expect.arrayContaining(["heads odds", "bag", "poker deal", "bingo calls", "web"]));
});

test("every command has help with an example", () => {
  for (const name of ["", ...listedCommands()]) {
    const { status, stdout } = fairdraw(`${name} --help`);
    expect([status, stdout]).toEqual([0, expect.stringMatching(new RegExp(`Examples?:.*fairdraw ${name}`, "s"))]);
  }
});

test("the help and the list of commands are grouped by the menu's jobs", () => {
  for (const args of ["", "--help"]) {
    const headings = fairdraw(args).stdout.match(/^[\w ]+(?=:$)/gm);
    expect(headings).toEqual(expect.arrayContaining(Object.values(JOBS)));
  }
});

test("--version prints the version", () => {
  expect(fairdraw("--version").stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each([
  ["pokr", 'fairdraw has no command "pokr". Use '],
  ["poker deel", 'fairdraw poker has no command "deel"'],
  ["bag --loud", "unknown option '--loud'"],
  ["bag --json", "fairdraw bag takes no --json"],
  ["heads odds --seed a", "fairdraw heads odds takes no --seed"],
  ["--json", "needs a command"],
])("%s is refused", (args, message) => {
  expect(refusal(args)).toContain(message);
});
