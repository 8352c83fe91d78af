import { bingoCalls, bingoCard, CardSet, parsePattern, Room } from "@fairdraw/core/bingo/cards";
import { BingoEvening } from "@fairdraw/core/bingo/evening";
import { squaresOf } from "@fairdraw/core/bingo/variants";
import { claim, dialog, download, eveningAt, expectCalled, openEvening, SET, winnersOf } from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, test } from "./helpers/index.ts";

const ORDER = bingoCalls("friday").calls;
const TOP_ROW = bingoCard(SET, 417).rows[0];
const verdict = (page) => dialog(page).getByRole("status");
const forPrize = (pattern, cents) => [{ stages: [{ pattern, prize: { cents } }] }];

function fromCage(balls, choices = {}) {
  const evening = new BingoEvening({ cage: true, set: SET, ...choices });
  for (const ball of balls) evening.play({ type: "call", ball });
  return evening;
}

test("471B and 417 are refused, and 417b shows the card with what it lacks", async ({ page }) => {
  await openEvening(page, fromCage(TOP_ROW.slice(0, 4)));
  await page.keyboard.press("c");
  await expect(page.getByLabel("Card's id")).toBeFocused();
  await expect(page.getByLabel("Card's id")).toHaveValue("");
  await expectAccessible(page, "bingo-claim-empty");
  for (const id of ["471B", "417"]) {
    await claim(page, id);
    await expect(alerts(page)).toContainText(`"${id}" is mistyped, or from another set`);
  }
  await claim(page, "417b");
  await expect(verdict(page)).toContainText(`Card 417B does not win yet. It needs O-${TOP_ROW[4]}.`);
  await expect(page.getByRole("cell", { name: /marked/ })).toHaveCount(4);
  await expect(page.getByRole("cell", { name: /missing/ })).toHaveText(`${TOP_ROW[4]}, missing`);
  await expect(page.getByText("Any other claims?")).toBeHidden();
  await expectAccessible(page, "bingo-claim-missing");
});

test("a mistyped cage ball is corrected in place, and the claim is judged on the corrected list", async ({ page }) => {
  await openEvening(page, fromCage(TOP_ROW.with(1, 75)));
  await claim(page, "417B");
  await expect(verdict(page)).toContainText("does not win yet");
  await button(page, "Play on").click();
  await button(page, "History").click();
  await button(page, "O-75 call 2").click();
  await page.keyboard.type(`${TOP_ROW[1]}\n`);
  await expect(button(page, `I-${TOP_ROW[1]} call 2`)).toBeVisible();
  await expectAccessible(page, "bingo-correction");
  await button(page, "Close").click();
  await claim(page, "417B");
  await expect(verdict(page)).toContainText("Card 417B wins: it was complete on call 5.");
  await expect(page.getByRole("cell", { name: /winning/ })).toHaveCount(5);
});

test("a pattern that may be turned or mirrored wins in every orientation", async ({ page }) => {
  const pattern = "Hook: XXX../X..../...../...../..... turn mirror";
  const { shapes } = parsePattern(pattern);
  expect(shapes).toHaveLength(8);
  for (const shape of shapes) {
    const balls = squaresOf(shape).map((square) => bingoCard(SET, 417).rows.flat()[square]);
    await openEvening(page, fromCage(balls, { games: forPrize(pattern, 100) }));
    await claim(page, "417B");
    await expect(verdict(page)).toContainText("Card 417B wins");
    await page.keyboard.press("Escape");
    await button(page, "More").click();
    await button(page, "New evening").click();
    await expect(button(page, "Start calling")).toBeVisible();
  }
});

test("a true card that is not in play gets a warning, which the host can overrule", async ({ page }) => {
  await openEvening(page, fromCage(TOP_ROW, { cards: "1-200" }));
  await claim(page, "417B");
  await expect(verdict(page)).toContainText("it is not listed as in play");
  await expect(page.getByRole("list", { name: /^Winners/ })).toBeHidden();
  await button(page, "Overrule and accept it").click();
  await expect(page.getByRole("list", { name: /^Winners/ })).toContainText("Card 417B");
});

test("a late claim and one from another page of a book do not win", async ({ page }) => {
  const other = bingoCard(SET, 418);
  await openEvening(page, fromCage([...TOP_ROW, 75], { lateClaims: false, bookPages: 2 }));
  await claim(page, other.id);
  await expect(verdict(page)).toContainText("page 2 of book 209, which is not this game's page");
  await claim(page, "417B");
  await expect(verdict(page)).toContainText("late claims do not count here");
  await button(page, "Award it anyway").click();
  await expect(page.getByLabel("Card 417B · Awarded by hand")).toBeVisible();
});

test("two cards that complete on one ball both win, and the prize is split to the cent", async ({ page }) => {
  const winners = winnersOf("line", ORDER.slice(0, 30));
  const place = winners.findIndex((card, at) => card.completedOnCall === winners[at + 1].completedOnCall);
  const [first, second] = winners.slice(place);
  await openEvening(page, eveningAt(first.completedOnCall, { set: SET, games: forPrize("line", 2501) }, "friday"));
  await claim(page, first.id);
  await expect(page.getByRole("heading", { name: "Any other claims?" })).toBeVisible();
  await claim(page, second.id);
  await page.getByLabel(`Card ${first.id} · $12.51`).fill("Ann");
  await page.getByLabel(`Card ${second.id} · $12.50`).fill("Bo");
  await expectAccessible(page, "bingo-claim-tie");
  await page.keyboard.press("Escape");
  await expect(page.getByText(`Won by Ann (${first.id}) $12.51 and Bo (${second.id}) $12.50`)).toBeVisible();
});

test("a large tie tells the room how many won and what each gets, before the names", async ({ page }) => {
  const evening = fromCage(TOP_ROW, { games: forPrize("line", 10000) });
  evening.play({ type: "claim", card: "417B" });
  for (const name of ["Ann", "Bo", "Carmen", "Dimitri", "Eve", ""]) evening.play({ type: "award", name });
  await openEvening(page, evening);
  const tie = "7 players, $14.29 or $14.28 each: 417B, Ann, Bo, Carmen, Dimitri, Eve and others";
  await expect(page.getByText(`Won by ${tie}`)).toBeVisible();
  await expectAccessible(page, "bingo-large-tie");
});

test("a card that is complete only after the prize was won is not hailed as a winner", async ({ page }) => {
  const evening = fromCage(TOP_ROW, { games: forPrize("line", 1000) });
  evening.play({ type: "claim", card: "417B" });
  const other = bingoCard(SET, 418);
  for (const ball of other.rows[0]) if (!TOP_ROW.includes(ball)) evening.play({ type: "call", ball });
  await openEvening(page, evening);
  await claim(page, other.id);
  await expect(verdict(page)).toHaveText(/^The prize has gone.*after the prize was won\.$/);
});

test("shop-bought cards are read back, and a win is awarded and withdrawn by hand", async ({ page }) => {
  await openEvening(page, eveningAt(10, { games: forPrize("line", 1000) }, "friday"));
  await page.keyboard.press("c");
  await page.keyboard.type(`${ORDER.slice(7, 11).join(" ")}\n`);
  await expect(verdict(page)).toContainText(new RegExp(`-${ORDER[10]} was not called`));
  await expectAccessible(page, "bingo-read-back");
  await page.keyboard.type(`${ORDER.slice(0, 5).join(", ")}\n`);
  await button(page, /award the win/).dblclick();
  await expect(page.getByLabel("Win 1 · $10.00 · Awarded by hand")).toBeVisible();
  await button(page, "Play on").click();

  await button(page, "Winners").click();
  await button(page, "Withdraw Win 1").click();
  await page.getByText("Award a win by hand").click();
  await page.getByLabel("Name", { exact: true }).fill("Table 4");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Win 2 · $10.00 · Awarded by hand")).toHaveValue("Table 4");
  await expectAccessible(page, "bingo-winners");
  await button(page, "Close").click();
  await button(page, "More").click();
  const { games } = JSON.parse((await download(page, /record$/)).text);
  expect(games[0].results.wins[0]).toMatchObject([
    { status: "withdrawn", byHand: true },
    { status: "standing", byHand: true, name: "Table 4" },
  ]);
});

test("hints stay hidden until asked for, and follow the cards in play", async ({ page }) => {
  const [winner] = winnersOf("line", ORDER);
  const calls = ORDER.slice(0, winner.completedOnCall);
  await openEvening(page, eveningAt(calls.length, { set: SET }, "friday"));
  const hints = page.getByRole("region", { name: "Hints for the host" });
  await expect(hints).toBeHidden();
  await button(page, "Hints").click();
  await expect(hints).toContainText("List the cards in play");
  await button(page, "Cards in play").click();
  await page.keyboard.type("1-200\n");
  const numbers = Array.from({ length: 200 }, (_, place) => place + 1);
  const { oneAway } = new Room(new CardSet(SET), numbers).survey(parsePattern("line"), calls);
  await expect(hints).toContainText(`${oneAway.length} of 200 cards are one away. Not claimed: ${winner.id}`);
  expect(page.workers()).toHaveLength(1);
  await expectAccessible(page, "bingo-hints");
  await page.keyboard.press("u");
  await expectCalled(page, calls.length - 1);
  await expect(hints).toContainText("No winner has been missed.");
});
