import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { bingoForecast, describeLength } from "@fairdraw/core/bingo/forecast";
import { expect, test } from "vitest";
import { onlyRecord, showBingo, startCalling } from "../../../../test/caller.tsx";
import { fairdraw, fixture, scratch } from "../../../../test/command.ts";
import { KEY } from "../../../../test/screen.tsx";

const { enter, escape: esc, tab, down, up } = KEY;
const HOOK = "Hook: XXX../X..../X..../...../..... turn";

test("a ten-game evening is set up with stages, prizes, a grid, books and a tested card", async () => {
  const screen = await showBingo();
  await screen.choose("Options");
  await screen.press("Friday", tab, tab, "eur", tab, "perhaps", enter);
  expect(screen.text()).toContain("Answer yes or no");
  await screen.press(KEY.ctrlU, "no", enter);
  await screen.choose("Games and prizes");
  await screen.press(enter, enter, "1.500", enter);
  expect(screen.text()).toContain("✗");
  await screen.press(KEY.ctrlU, "12,50", enter, "s", down, enter, "a hamper", enter);
  await screen.press("g", "t", HOOK, enter, enter, "p", "c".repeat(9), "d", esc);
  await screen.choose("Cards");
  await screen.press("fall26", tab, "10", tab, "1-50", enter);
  expect(screen.text()).toContain("Are cards of set FALL26 out already");
  await screen.press("y", "417A", enter);
  expect(screen.text()).toContain("from another set");
  await screen.press(KEY.ctrlU, "417B", enter);
  expect(screen.text()).toContain("8 17 Free 54 67");
  await screen.press(enter);
  await screen.sees(/With 50 cards: about \d+ minutes of calling/);
  await screen.choose("Start calling");

  const stages = [
    { pattern: "line", prize: { cents: 1250 } },
    { pattern: "two-lines", prize: { words: "a hamper" } },
  ];
  expect(onlyRecord().settings).toEqual({
    ...{ title: "Friday", balls: 75, cage: false, currency: "EUR", lateClaims: false },
    ...{ set: "FALL26", cards: "1-50", bookPages: 10 },
    games: [
      { stages, passOver: false },
      ...Array(9).fill({ stages: [{ pattern: HOOK, prize: null }], passOver: true }),
    ],
  });
});

test("the set-up reads out the forecast, generates a board, and writes nothing while it is untouched", async () => {
  const screen = await showBingo();
  await screen.sees(describeLength(bingoForecast("line", 50)));
  await screen.choose("Generate a board");
  expect(screen.text()).toMatch(/B I N G O.*Free/);
  await screen.press(esc, esc);
  expect([screen.text().includes("Count Heads"), readdirSync(scratch(""))]).toEqual([true, []]);
});

test("cards are printed, given and taken back in the set-up, which resumes as it was left", async () => {
  const first = await showBingo();
  await first.choose("Cards");
  await first.press("fall26", enter, "n");
  await first.choose("Hand out cards");
  await first.press("p", "40", tab, scratch("cards.csv"), enter, "g", "Ann; Bo; Cy", enter, KEY.right);
  expect(first.text()).toMatch(/2 of 3.*Bo \(card 42\w\)/);
  await first.press(esc, "d", "y", "g", "Di", tab, tab, "40", enter);
  expect(first.text()).toContain("You have already put card 40 on paper");
  expect(readFileSync(scratch("cards.csv"), "utf8").trimEnd().split("\n")).toHaveLength(41);
  await first.quit();

  const screen = await startCalling();
  expect(screen.text()).toMatch(/Start calling.*Set FALL26, 1-42 in play.*3 hand-outs/);
  await screen.choose("Kind of bingo");
  await screen.choose("90 balls");
  expect(screen.text()).toContain("Cards of set FALL26 are out");
  await screen.quit();

  const [name] = readdirSync(scratch("fairdraw"));
  expect(fairdraw(["bingo", "--resume", scratch(`fairdraw/${name}`)], "call\ncards\n").lines).toContain(
    "In play: 1-42",
  );
});

test("flags that describe another evening leave Enter to start it", async () => {
  fairdraw("bingo --seed friday", "call\n");
  expect((await showBingo({ title: "Another" })).text()).toMatch(/› 1 Start calling.*2 Resume/);
});

test("a saved file is opened by its name", async () => {
  copyFileSync(fixture("v1-bingo-cage"), scratch("cage.json"));
  const screen = await showBingo();
  await screen.choose("Saved evenings");
  await screen.press("none.json", enter);
  expect(screen.text()).toContain("no such file");
  await screen.press(KEY.ctrlU, `'${scratch("cage.json")}' `, enter);
  expect(screen.text()).toContain("A real cage: no seal");
});

test("during an evening, games can be added, but one that has begun cannot change", async () => {
  const screen = await startCalling({ set: "FALL26", books: "1" });
  await screen.call();
  await screen.press("m");
  await screen.choose("Games and prizes");
  await screen.press("c");
  expect(screen.text()).toContain("Game 2 is played on page 1 of each book, as game 1 is.");
  await screen.press(up, "p");
  expect(screen.text()).toContain("A game that has begun cannot be changed");
  await screen.press(esc);
  expect(screen.text()).toContain("Game 1 of 2");
});

test("another kind of bingo and another currency wipe no pattern or prize", async () => {
  const screen = await showBingo({ game: ["x=12.50,coverall=a hamper"] });
  for (const kind of ["90 balls", "75 balls"]) {
    await screen.choose("Kind of bingo");
    await screen.choose(kind);
  }
  await screen.choose("Options");
  await screen.press(tab, tab, "gbp", enter);
  expect(screen.text()).toContain("Letter X for £12.50, then Coverall for a hamper");
  await screen.quit();

  const [name] = readdirSync(scratch("fairdraw"));
  expect(fairdraw(["bingo", "--resume", scratch(`fairdraw/${name}`), "--word", "owl"]).lines).toContain("Word: owl");
});

test("patterns are searched and games reordered, and the plan serves another evening with new cards", async () => {
  const first = await showBingo({ set: "FALL26" });
  await first.choose("Games and prizes");
  await first.press("g/juggle", enter);
  expect(first.text()).toContain('"juggle" is not a 75-ball pattern');
  await first.press(KEY.ctrlU, "hart");
  expect(first.text()).toContain("Did you mean Heart?");
  await first.press(KEY.ctrlU, "corner", down, down, enter, "5", enter, "e", esc);
  await first.choose("Plans");
  await first.press(enter, scratch("plan.json"), enter);
  await first.quit();

  const screen = await showBingo({ title: "Another" });
  await screen.choose("Plans");
  await screen.press("2", scratch("plan.json"), enter);
  expect(screen.text()).toContain("Play on the cards of set FALL26 again?");
  await screen.press("n");
  expect(screen.text()).toMatch(/Cards Set (?!FALL26)/);
  await screen.choose("Games and prizes");
  expect(screen.text()).toContain("Game 1 Inside corners for $5.00 Game 2 Any line");
});

test("during an evening, cards go on paper twice only when that is asked for", async () => {
  const screen = await startCalling();
  await screen.call();
  await screen.press("m");
  await screen.choose("Hand out cards");
  await screen.press("p", "4", tab, scratch("a.csv"), enter, "r", tab, scratch("b.csv"), enter);
  expect(readFileSync(scratch("b.csv"), "utf8")).toBe(readFileSync(scratch("a.csv"), "utf8"));
  await screen.press("p", "4", tab, scratch("c.csv"), tab, "3", enter);
  expect(screen.text()).toContain("already put cards 3 to 4 on paper");
  expect(readdirSync(scratch(""))).not.toContain("c.csv");
  await screen.press(enter);
  expect(onlyRecord().ledger.handOuts.map(({ from, again }) => [from, again])).toEqual([
    [1, undefined],
    [1, true],
    [3, true],
  ]);
});
