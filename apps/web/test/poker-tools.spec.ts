import { holdemOdds } from "@fairdraw/core/poker";
import { parseCards } from "@fairdraw/core/poker/deck";
import {
  alerts,
  button,
  expect,
  expectAccessible,
  ready,
  replayLink,
  tabTo,
  test,
  typeSeed,
  visit,
} from "./helpers/index.ts";

const field = (page, label) => page.getByRole("textbox", { name: label, exact: true });
const counts = (page) => page.getByRole("region", { name: "The counts" });
const verdict = (page) => page.getByRole("status");

async function pick(page, cards) {
  for (const card of parseCards(cards)) await button(page, String(card)).click();
}

test("picked cards fill the hands and then the board, and the winner's five are lit", async ({ page }) => {
  await visit(page, "/poker/");
  await page.getByRole("link", { name: "Who won?" }).click();
  await expect(page).toHaveTitle(/Who won/);
  await ready(page);
  await expectAccessible(page, "showdown-empty");
  await pick(page, "Ac Qd Ad Jh As 9d 7c");
  await expect(verdict(page)).toContainText("So far: Player 1 wins");
  await pick(page, "4h 2s");
  await expect(verdict(page)).toHaveText("Player 1 wins with a pair of aces. The queen kicker beats the jack.");
  const lit = await page.locator("[aria-label$=', lit']").evaluateAll((all) => all.map((card) => card.ariaLabel));
  expect(lit).toEqual(parseCards("Ac Qd As 9d 7c").map((card) => `${card}, lit`));
  await expect(page.getByText("1 in 2.3 hands")).toHaveCount(2);
  await expectAccessible(page, "showdown-settled");

  await pick(page, "Jh Qs");
  await expect(verdict(page)).toHaveText("Players 1 and 2 split the pot with a pair of aces.");
  await visit(page, await replayLink(page));
  await expect(field(page, "Player 2")).toHaveValue("Ad Qs");
});

test("typed cards are settled too, and a mistake is named beside its field", async ({ page }) => {
  await visit(page, "/poker/showdown/");
  await page.getByLabel("Kind of poker").selectOption("Five-card draw");
  await field(page, "Player 1").fill("A♦,2♠,3♣,4♥,5♦");
  await field(page, "Player 2").fill("2H3D4S5C6");
  await expect(alerts(page)).toHaveCount(0);
  await expect(verdict(page)).toContainText("Hand 2 has 4 cards");
  await page.keyboard.press("Tab");
  await expect(alerts(page)).toContainText('"6" in "2H3D4S5C6" is not a card');
  await field(page, "Player 2").fill("2H3D4S5CAD");
  await expect(field(page, "Player 2")).toHaveAccessibleDescription(/Ace of Diamonds\) is in both hand 1 and hand 2/);
  await expectAccessible(page, "showdown-mistake");
  await field(page, "Player 2").fill("2H3D4S5C6H7H8H9H");
  await expect(alerts(page)).toContainText("Hand 2 has 8 cards");
  await field(page, "Player 2").fill("2H3D4S5C6H");
  await expect(verdict(page)).toHaveText("Player 2 wins with a straight, six high.");
});

test("the odds follow each click, with their counts and the outs", async ({ page }) => {
  await visit(page, "/poker/odds/");
  await expect(counts(page)).toContainText(/all 1,712,304 deals.*787,966.*6,732.*46\.21%.*917,606/);
  await pick(page, "2s");
  await expect(counts(page)).toContainText("all 178,365 deals");
  await pick(page, "7s 9d");
  await expect(verdict(page)).toHaveText("Player 1 can expect 54.14% of the pot.");
  await expect(page.getByRole("list", { name: "Outs of Player 1" }).getByRole("img")).toHaveCount(15);
  await expectAccessible(page, "odds-flop");
  await button(page, "Pick cards for Dead cards").click();
  await pick(page, "3s 4s");
  await expect(page.getByText("Behind now, 13 outs")).toBeVisible();
  await expect(counts(page)).toContainText("all 903 deals");
});

test("an empty hand is random, and its simulation has a seed and a link that repeat it", async ({ page }) => {
  const { wins } = holdemOdds([parseCards("AsKs"), parseCards("QhQd"), "random"], { seed: "friday" }).hands[0];
  const expected = new RegExp(`Simulated.*±0\\.2 points.*${wins.toLocaleString("en")}.*Seed: friday`);
  await visit(page, "/poker/odds/");
  await button(page, "Add a player").click();
  await expect(counts(page)).toContainText(/Seed: [0-9a-f]{64}/);
  await expectAccessible(page, "odds-simulated");
  await typeSeed(page, "friday");
  await expect(counts(page)).toContainText(expected);
  await visit(page, await replayLink(page));
  await expect(counts(page)).toContainText(expected);
  await button(page, "Remove Player 3").click();
  await expect(counts(page)).toContainText("787,966");
});

test("no odds are shown for a table that cannot be dealt", async ({ page }) => {
  await visit(page, "/poker/odds/");
  await expect(counts(page)).toContainText("787,966");
  await field(page, "Player 2").fill("Qh Qd Qc");
  await expect(alerts(page)).toContainText("Hand 2 has 3 cards");
  await expect(page.getByText("46.21%")).toHaveCount(0);
  for (const [hands, cause] of [
    ["AsKs", "from 2 to 10"],
    ["AsKs.AsQd", "Ace of Spades"],
    ["AsKs.Zz", "not a card"],
  ]) {
    await visit(page, `/poker/odds/#hands=${hands}&board=&dead=&seed=a&v=1`);
    await expect(alerts(page)).toContainText(cause);
  }
});

test("cards can be picked by keyboard alone", async ({ page }) => {
  await visit(page, "/poker/odds/");
  await tabTo(page, button(page, "Ace of Spades"));
  for (const key of ["ArrowDown", "Enter", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect(field(page, "Board")).toHaveValue("Ah Kh");
});

test("clicks are answered while the odds are not, since only a worker has the tables", async ({ page, context }) => {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  let held = 0;
  await context.route("**/*.js", async (route) => {
    const response = await route.fetch();
    // The weight of an ace, which only the tables know.
    if ((await response.text()).includes("1479181")) {
      held++;
      await released;
    }
    await route.fulfill({ response });
  });
  for (const path of ["/poker/", "/poker/showdown/"]) await visit(page, path);
  expect(held).toBe(0);
  await visit(page, "/poker/odds/");
  await expect.poll(() => held).toBeGreaterThan(0);
  await pick(page, "2s 7s 9d");
  await expect(field(page, "Board")).toHaveValue("2s 7s 9d");
  await expect(verdict(page)).toHaveText("Counting…");
  release();
  await expect(verdict(page)).toContainText("54.14%");
  await context.unrouteAll({ behavior: "ignoreErrors" });
});
