import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { drawRaffle, parseEntrants } from "@fairdraw/core/raffle";
import { expect, test } from "vitest";
import { fairdraw, refusal, scratch, startFairdraw } from "../../test/command.ts";

const TICKETS = ["--tickets", "Blue 1-250, Red 301-420", "--seed", "42"];

test("raffle draw reads names from standard input, and keeps its notes out of the JSON", () => {
  const names = "Name,Tickets\nBar,3\nKitchen,1\nBar,2\n";
  const { stdout, stderr } = fairdraw("raffle draw - --winners 2 --once --word owl --seed 42 --json", names);
  const expected = drawRaffle(parseEntrants(names), { winners: 2, once: true, word: "owl", seed: "42" });
  expect(JSON.parse(stdout)).toEqual({ ...expected, people: 2, once: true });
  expect(stderr).toMatch(/one person.*"Bar"/);
});

test("a name stays text, after what was read", () => {
  const { lines } = fairdraw("raffle draw - --winners 1", "\u001b[2JBar\n");
  expect([lines[0], lines.at(-1)]).toEqual([
    expect.stringContaining("held by 1 person"),
    "1. \\u001b[2JBar (ticket 1)",
  ]);
});

test.each([
  ["raffle draw - --winners 1", "Bar,0\nKitchen,2\nStage,x\n", /Line 1: .*\n.*Line 3: /],
  ["raffle draw - --tickets 1-9 --winners 1", "Bar\n", /not both/],
  ["raffle - --prize Cake", "Bar\ndraw\nend\n", /all of standard input is names/],
  ["raffle --tickets 1 --prize Cake --prize Wine", "", /2 prizes, but only 1 ticket/],
])("%s is refused", (args, input, message) => {
  expect(refusal(args, input)).toMatch(message);
  expect(readdirSync(scratch(""))).toEqual([]);
});

test("a sealed raffle is saved before it is shown, held, resumed, verified and printed", async () => {
  const [file, pdf] = [scratch("spring.json"), scratch("spring.pdf")];
  const flags = [...TICKETS, "--prize", "Hamper", "--prize", "50/50", "--price", "2"];
  const first = startFairdraw(["raffle", ...flags, "--save", file]);
  first.child.stdin.write("draw\n");
  while ((await first.nextLine()) !== "1. Hamper: Blue 171");
  expect(JSON.parse(readFileSync(file, "utf8")).moves).toHaveLength(1);
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(refusal(["raffle", "--resume", file])).toContain("in use");
  first.child.kill("SIGKILL");
  await first.ended;

  expect(fairdraw(["verify", file, "--json"]).stdout).not.toContain('"42"');
  expect(refusal(["raffle", "--resume", file, "--prize", "Cake"])).toContain("--prize contradicts");
  const { status, lines } = fairdraw(["raffle", "--resume", file, ...flags], "redraw\ndraw\nend\n");
  expect(status).toBe(0);
  const told = ["1. Hamper: Blue 171", "1. Hamper, drawn again: Blue 173", "2. $370.00: Blue 57", "Seed: 42"];
  expect(lines).toEqual(expect.arrayContaining(told));

  const link = lines.find((line) => line.startsWith("Proof: ")).slice("Proof: ".length);
  expect(fairdraw(["verify", link]).lines).toContain("1. Hamper: Blue 173. Drawn again; absent: Blue 171");
  expect(fairdraw(["raffle", "certificate", file, "--out", pdf]).stdout).toContain("1 sheet of A4");
  writeFileSync(file, readFileSync(file, "utf8").replace("Hamper", "Cake"));
  const changed = fairdraw(["verify", file, "--json"]);
  expect([changed.status, JSON.parse(changed.stdout)]).toMatchObject([1, { valid: false, game: "raffle" }]);
});

test("names from standard input are sealed for a resume, which warns of them at the end", () => {
  const { stderr } = fairdraw("raffle - --prize Cake", "Bar\n");
  const [, file] = /To draw: fairdraw raffle --resume (.*)/.exec(stderr);
  const { stdout } = fairdraw(["raffle", "--resume", file], "word owl\ndraw\nend\n");
  expect(stdout).toMatch(/Word: owl\n1\. Cake: Bar \(ticket 1\).*holds the name of every entrant/s);
});
