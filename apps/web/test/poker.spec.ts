import { pokerDeal } from "@fairdraw/core/poker";
import { ALL_CARDS, seededDeck } from "@fairdraw/core/poker/deck";
import { alerts, button, expect, expectAccessible, replayLink, test, typeSeed, visit } from "./helpers/index.ts";

const names = (cards) => cards.evaluateAll((all) => all.map((card) => card.ariaLabel.replace(", lit", "")));
const dealtCards = (page) => names(page.getByRole("list", { name: "Hands" }).getByRole("img"));
const nameOf = (code) => String(ALL_CARDS.find((card) => card.code === code));

test("a seed's deck is dealt, gone through card by card, and replayed by its link", async ({ page }) => {
  const seed = "Zoë & <b>co</b> #1";
  const { hands, winners, verdict } = pokerDeal(seed, 4);
  await visit(page, "/poker/");
  await typeSeed(page, seed);
  await button(page, "Deal").dblclick();
  await expect(page.getByRole("status")).toHaveText(verdict);
  await expect(page.getByText("32 cards left")).toBeVisible();
  expect(await dealtCards(page)).toEqual(hands.flatMap((hand) => hand.cards.map(nameOf)));
  expect(await names(page.getByRole("img", { name: ", lit" }))).toEqual(hands[winners[0]].cards.map(nameOf));
  const seats = page.getByRole("list", { name: "Hands" }).getByRole("listitem");
  await expect(seats.nth(winners[0])).toContainText(`Wins ${hands[winners[0]].name} 1 in`);

  const top = seededDeck(seed).remainingItems()[20];
  await button(page, "Peek").click();
  await expect(page.getByRole("img", { name: String(top) })).toBeVisible();
  await button(page, "Draw").click();
  await expect(page.getByRole("status")).toHaveText(`You drew the ${top}.`);
  await page.getByText("See what remains").click();
  await button(page, "Reset").click();
  expect(await names(page.getByRole("list", { name: "The cards that remain" }).getByRole("img"))).toEqual(
    ALL_CARDS.map(String),
  );

  for (const move of ["Mix", "Deal"]) await button(page, move).click();
  const cards = await dealtCards(page);
  await visit(page, await replayLink(page));
  await expect.poll(() => dealtCards(page)).toEqual(cards);
  await expect(page.getByText(`Seed: ${seed}`)).toBeVisible();
});

test("a bad link, a bad count and a short deck are explained, and a new deck deals to the players as typed", async ({
  page,
}) => {
  const players = page.getByLabel("Players");
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, "/poker/#seed=friday&moves=10.10&v=1");
  await expect(alerts(page)).toContainText("more cards than the deck has");
  await page.goto("poker/#seed=friday&moves=9&v=1");
  await players.fill("11");
  await button(page, "Deal").click();
  await expect(players).toHaveAccessibleDescription(/whole number from 1 to 10/);
  await expect(players).toBeFocused();
  await players.fill("2");
  await page.keyboard.press("Enter");
  await expect(alerts(page)).toHaveText("The deck is too short: 7 cards left, 10 needed.");
  await expect(alerts(page)).toBeInViewport({ ratio: 1 });
  await page.getByText("See what remains").click();
  await expectAccessible(page, "poker");
  await players.fill("3");
  await button(page, "Deal from a new deck").click();
  await expect(page.getByText("37 cards left")).toBeVisible();
});
