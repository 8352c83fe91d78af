import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fairdraw, refusal, scratch } from "../../../test/command.ts";

test("plain lines run a share, a raffle and the accounts, through a resume, to the statement", () => {
  const [file, names, csv] = ["fair.json", "names.csv", "fair.csv"].map(scratch);
  writeFileSync(names, "Name,Tickets\nBar,7\n");
  const flags = ["--game", "line=50%", "--price", "2.50"];
  const planning = [
    "accounts sold 41",
    "raffle add",
    `raffle names ${names}`,
    "raffle prizes 50/50; Cake",
    "raffle price 1",
  ];
  const playing = [
    "accounts cost forty",
    "accounts cost 2 x 10 for the hall",
    "call",
    "award Kitchen",
    "accounts sold 40",
  ];
  const first = fairdraw(["bingo", ...flags, "--save", file], [...planning, ...playing].join("\n"));
  expect(first.stdout).toContain("$51.25");
  expect(first.stderr.match(/^error: .*/gm)).toEqual([expect.stringContaining('"forty"')]);

  expect(refusal(["bingo", "--resume", file, "--prize", "40%"])).toContain("--prize contradicts");
  const rest = "accounts reprice\nend\nraffle 1 seal\nraffle draw\nraffle draw\nraffle end\naccounts owed 2\n";
  const second = fairdraw(["bingo", "--resume", file, ...flags, "--prize", "50/50"], rest);
  expect(second.lines).toContain("Raffle is due. Type raffle 1 seal.");
  expect(second.stderr).toContain("may see the accounts and the name of every entrant");

  const statement = JSON.parse(fairdraw(["bingo", "statement", file, "--json", "--out", csv]).stdout);
  expect(statement).toMatchObject({ income: 10_700, prizes: 5_350, costs: 2_000, raised: 3_350 });
  expect(statement.box).toMatchObject({ paid: 5_000, owed: [{ cents: 350 }] });
  expect(readFileSync(csv, "utf8")).toMatch(/Raised,+33\.50/);
  expect(fairdraw(["verify", file]).stdout).toMatch(/Raffle: 2 of 2 prizes drawn.*2\. Cake: Bar/s);
});
