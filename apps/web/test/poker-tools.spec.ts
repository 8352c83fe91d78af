import { parseCards } from "@fairdraw/core/poker/deck";
import { holdemOdds } from "@fairdraw/core/poker/odds";
import { SUIT_NAMES } from "@fairdraw/core/words";
import { alerts, button, expect, expectAccessible, replayLink, test, typeSeed, visit } from "./helpers/index.ts";

const field = (page, label) => page.getByRole("textbox", { name: label, exact: true });
const counts = (page) => page.getByRole("region", { name: "The counts" });
const verdict = (page) => page.getByRole("status").first();

async function pick(page, cards) {
  for (const card of parseCards(cards)) {
    const suit = button(page, SUIT_NAMES[card.suit]);
    if (await suit.isVisible()) await suit.click();
    await button(page, String(card)).click();
  }
}

test("picked and typed cards are settled, with the winner's five lit and a link that repeats them", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, "/poker/showdown/");
  const { width, height } = await button(page, "Ace of Spades").boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  await button(page, "Ace of Spades").focus();
  for (const key of ["ArrowDown", "Enter", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect(field(page, "Player 1")).toHaveValue("Ah Kh");
  await field(page, "Player 2").fill("Ad J");
  await page.keyboard.press("Tab");
  await expect(field(page, "Player 2")).toHaveAccessibleDescription(/"J" is not a card/);
  await field(page, "Player 2").fill("Ad Jh");
  await pick(page, "As 9d 7c");
  await expect(verdict(page)).toHaveText("So far: Player 1 wins with a pair of aces. The king kicker beats the jack.");
  const lit = await page.locator("[aria-label$=', lit']").evaluateAll((all) => all.map((card) => card.ariaLabel));
  expect(lit).toEqual(parseCards("Ah Kh As 9d 7c").map((card) => `${card}, lit`));

  const link = await replayLink(page);
  await button(page, "Clear the table").click();
  await page.getByLabel("Kind of poker").selectOption("Five-card draw");
  await expect(field(page, "Board")).toHaveCount(0);
  await page.goto(link.replace("AdJh", "AhJh"));
  await expect(alerts(page)).toContainText("Ace of Hearts");
  await page.goto(link);
  await expect(verdict(page)).toContainText("Player 1 wins");
  await expect(page.getByText('"1 in 2.4" is how often')).toBeVisible();
  await page.getByLabel("Kind of poker").selectOption("Seven-card stud");
  await expect(page).not.toHaveURL(/#/);
  await field(page, "Player 2").fill("Ad Jh Jc");
  await expect(page.getByText("The hands are unequal")).toBeVisible();

  await page.getByLabel("Kind of poker").selectOption("Omaha");
  await field(page, "Player 1").fill("AhKh2c2d");
  await field(page, "Player 2").fill("AdJhJc3s");
  await button(page, "Add a player").click();
  await button(page, "Add the stakes").click();
  await page.getByLabel("Player 3 folded").check();
  for (const [seat, chips] of ["50", "200", "80"].entries()) await field(page, `Player ${seat + 1} put in`).fill(chips);
  await page.reload();
  const pots = /Main pot: 150 chips.*Side pot: 60 chips.*Player 2 takes back 120 chips/;
  await expect(page.getByRole("region", { name: "The pots" })).toContainText(pots);
  expect(await replayLink(page)).toContain("AdJhJc3s.fold&board=As9d7c&dead=&game=omaha&stakes=50.200.80");
  await expectAccessible(page, "showdown");
});

test("a range is painted by mouse and keys, in step with its text, and its link repeats it", async ({ page }) => {
  await visit(page, "/poker/odds/#hands=AA%3A0_5%2CKK.&board=Ah7d2c&dead=&seed=a&v=1");
  await expect(verdict(page)).toContainText("can expect");
  await page
    .getByText(/^Range/)
    .last()
    .click();
  const grid = page.getByRole("toolbar", { name: "Starting hands of Player 2" });
  const cell = (name) => grid.getByRole("button", { name: new RegExp(`^${name}\\b`) });
  await cell("22").scrollIntoViewIfNeeded();
  await cell("AA").hover();
  await page.mouse.down();
  await cell("JJ").hover();
  await page.mouse.up();
  await expect(field(page, "Player 2")).toHaveValue("JJ+");
  await cell("AA").focus();
  for (const key of ["ArrowRight", "Space", "Shift+ArrowRight"]) await page.keyboard.press(key);
  await expect(field(page, "Player 2")).toHaveValue("JJ+, AQs+");
  await field(page, "Player 2").fill("AKs QQ");
  await expect(grid.getByRole("button", { pressed: true })).toHaveCount(2);
  await expect(page.getByText("Range: 9 combinations", { exact: true })).toBeVisible();
  await expect(counts(page)).toContainText(/54,945 deals.*43,380/);
  await expect(cell("QQ")).toHaveText(/^QQ \d+$/);
  expect(await replayLink(page)).toContain("#hands=AA%3A0_5%2CKK.AKs%2CQQ&");
});

test("only the odds' worker loads the rank tables, and its answers follow the cards, the seats and the seed", async ({
  page,
  context,
}) => {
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
  await visit(page, "/poker/");
  await page.getByRole("link", { name: "Who won?" }).click();
  await expect(page).toHaveTitle(/Who won/);
  expect(held).toBe(0);
  await visit(page, "/poker/odds/");
  await expect.poll(() => held).toBeGreaterThan(0);
  await pick(page, "2s 7s 9d");
  await expect(verdict(page)).toHaveText("Counting…");
  release();
  await expect(verdict(page)).toHaveText("Player 1 can expect 54.14% of the pot.");
  await context.unrouteAll({ behavior: "ignoreErrors" });
  await expect(page.getByRole("list", { name: "Outs of Player 1" }).getByRole("img")).toHaveCount(15);
  await page.getByText("Next card", { exact: true }).first().click();
  await expect(page.getByRole("list", { name: "Next cards for Player 1" })).toContainText("3♠ 100% +46");
  await page.getByText("Range", { exact: true }).last().click();
  await expect(page.getByRole("button", { name: "QQ 46" })).toHaveAttribute("aria-pressed", "mixed");
  await expectAccessible(page, "odds");

  const { wins } = holdemOdds(["AsKs", "QhQd", "random", "random", "random"], { seed: "friday" }).hands[0];
  await page.goto(await replayLink(page));
  await typeSeed(page, "friday");
  await expect(page).not.toHaveURL(/#/);
  for (let seat = 3; seat <= 5; seat++) await button(page, "Add a player").click();
  await field(page, "Board").fill("");
  await expect(counts(page)).toContainText(new RegExp(`Simulated.*${wins.toLocaleString("en")}.*Seed: friday`));
  expect(await replayLink(page)).toContain("#hands=AsKs.QhQd...&board=&dead=&seed=friday");
  await button(page, "Count exactly").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(counts(page)).toContainText("Simulated");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  for (const seat of [5, 4, 3]) await button(page, `Remove Player ${seat}`).click();
  await expect(counts(page)).toContainText("787,966");
  await field(page, "Player 2").fill("Qh Qd Qc");
  await expect(alerts(page)).toContainText("Hand 2 has 3 cards");
  await expect(counts(page)).not.toContainText("787,966");

  await field(page, "Player 2").fill("Qh Qd");
  await button(page, "Add a player").click();
  const figures = page.getByText(/^\d+\.\d+%$/).filter({ visible: true });
  await expect(figures).toHaveCount(6);
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await button(page, "Remove Player 1").click();
  await expect(figures).toHaveCount(0);
});
