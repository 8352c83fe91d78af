import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { saved } from "../../test/bingo.ts";
import { fairdraw, fixture, refusal, scratch } from "../../test/command.ts";

function verify(given) {
  const { status, stdout } = fairdraw(["verify", given, "--json"]);
  return { status, ...JSON.parse(stdout) };
}

test.each([
  ["v1-bingo-evening", "bingo"],
  ["v1-bingo-cage", "bingo"],
  ["v1-heads", "heads"],
  ["v1-poker", "poker"],
])("%s verifies", (name, game) => {
  expect(verify(fixture(name))).toMatchObject({ status: 0, valid: true, game });
});

test("an open game shows its seal and word, but not its seed", () => {
  const path = scratch("night.json");
  fairdraw(["bingo", "--save", path], "word clover\ncall\n");
  const { seal, seed } = saved(path).games[0];
  const { stdout } = fairdraw(["verify", path]);
  expect(stdout).toContain(`Game 1 (still open)\nSeal: ${seal}\nWord: clover`);
  expect(stdout + JSON.stringify(verify(path))).not.toContain(seed);
});

test("a changed call fails with its place, and a file that cannot be read is refused", () => {
  const path = scratch("night.json");
  fairdraw(["bingo", "--save", path], "call\ncall\nend\n");
  const record = saved(path);
  record.games[0].moves.reverse().push(record.games[0].moves.shift());
  writeFileSync(path, JSON.stringify(record));
  expect(verify(path)).toMatchObject({ status: 1, valid: false, reason: expect.stringContaining("Game 1, move 1") });
  writeFileSync(path, JSON.stringify(record).slice(0, -1));
  expect(refusal(["verify", path, "--json"])).toContain("cut off");
  expect(refusal(["verify", scratch("none.json")])).toContain("no such file");
  expect(refusal(["verify", scratch("")])).toContain("folder");
});

test("the link that ends a game verifies, unless it is changed or cut", () => {
  const link = /^Proof: (.*)/m.exec(
    fairdraw("bingo --site https://example.org/hall", `${"\n".repeat(9)}end\n`).stdout,
  )[1];
  expect(link).toMatch(/^https:\/\/example\.org\/hall\/verify\/#/);
  expect(verify(link)).toMatchObject({ status: 0, valid: true, sealed: true });
  expect(verify(link.replace("&calls", "&word=x&calls"))).toMatchObject({ status: 1, valid: false });
  expect(refusal(["verify", link.slice(0, -12)])).toContain("cut off");
});

test.each(["heads --capacity 10 --initial 9 --rounds 2", "poker deal --hands 4"])(
  "%s saves the game that it shows",
  (command) => {
    const path = scratch("game.json");
    const args = [...command.split(" "), "--json", "--save", path];
    const { seed } = JSON.parse(fairdraw(args).stdout);
    expect(verify(path)).toMatchObject({ valid: true, game: args[0], seed });
    expect(refusal(args)).toContain("--force");
    expect(readFileSync(path, "utf8")).toContain(seed);
    fairdraw([...args, "--force", "--seed", "other"]);
    expect(saved(path).seed).toBe("other");
  },
);
