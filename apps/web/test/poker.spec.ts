import { pokerDeal } from "@fairdraw/core/poker";
import { ALL_CARDS, seededDeck } from "@fairdraw/core/poker/deck";
import { alerts, button, expect, expectAccessible, replayLink, tabTo, test, typeSeed, visit } from "./helpers/index.ts";

const names = (cards) => cards.evaluateAll((all) => all.map((card) => card.ariaLabel.replace(", lit", "")));
const dealtCards = (page) => names(page.getByRole("list", { name: "Hands" }).getByRole("img"));
const nameOf = (code) => String(ALL_CARDS.find((card) => card.code === code));

async function openDeck(page, seed) {
  await visit(page, "/poker/");
  await typeSeed(page, seed);
  await button(page, "New deck from this seed").click();
}

async function deal(page, players) {
  await page.getByLabel("Players").fill(players);
  await button(page, "Deal").click();
}

test("a seed deals the hands that the library deals", async ({ page }) => {
  await visit(page, "/poker/");
  await typeSeed(page, "friday");
  await deal(page, "4");
  expect(await dealtCards(page)).toEqual(pokerDeal("friday", 4).hands.flatMap((hand) => hand.cards.map(nameOf)));
  await expect(page.getByText("32 cards left")).toBeVisible();
  await page.getByText("See what remains").click();
  await expectAccessible(page, "poker-dealt");
});

test("a deal ends in a showdown, with each hand named and the winner's cards lit", async ({ page }) => {
  const { hands, winners, verdict } = pokerDeal("friday", 4);
  await visit(page, "/poker/#seed=friday&moves=4&v=1");
  await expect(page.getByRole("status")).toContainText(verdict);
  const seats = page.getByRole("list", { name: "Hands" }).getByRole("listitem");
  await expect(seats).toContainText(hands.map(({ name }) => new RegExp(`${name} 1 in [\\d.]+ hands`)));
  await expect(seats.nth(winners[0])).toContainText("Wins");
  expect(await names(page.getByRole("img", { name: ", lit" }))).toEqual(hands[winners[0]].cards.map(nameOf));
});

test("peek shows the card that is drawn next, and reset puts the deck in order", async ({ page }) => {
  const top = seededDeck("friday").peek();
  await openDeck(page, "friday");
  await button(page, "Peek").click();
  await expect(page.getByRole("status")).toHaveText(`The next card is the ${top}.`);
  await expect(page.getByText("52 cards left")).toBeVisible();
  await button(page, "Draw").click();
  await expect(page.getByRole("status")).toHaveText(`You drew the ${top}.`);
  await expect(page.getByText("51 cards left")).toBeVisible();

  await page.getByText("See what remains").click();
  await button(page, "Reset").click();
  const remaining = page.getByRole("list", { name: "The cards that remain" }).getByRole("img");
  await expect.poll(() => names(remaining)).toEqual(ALL_CARDS.map(String));
  await button(page, "Mix").click();
  expect(await names(remaining)).not.toEqual(ALL_CARDS.map(String));
});

test("a deck that is too short says so, takes no card and offers a new one", async ({ page }) => {
  await visit(page, "/poker/");
  await deal(page, "10");
  await deal(page, "1");
  await expect(alerts(page)).toHaveText("The deck is too short: it has 2 cards left, and this deal takes 5.");
  await expectAccessible(page, "poker-short");
  await button(page, "Deal from a new deck").click();
  await expect(page.getByText("47 cards left")).toBeVisible();
});

test("a bad number of players is explained beside the field, and stays there", async ({ page }) => {
  await visit(page, "/poker/");
  for (const typed of ["11", "0", "-1", "2.5", "four", ""]) {
    await deal(page, typed);
    await expect(page.getByLabel("Players")).toHaveAccessibleDescription(/whole number from 1 to 10/);
    await expect(page.getByLabel("Players")).toHaveValue(typed);
    await expect(page.getByLabel("Players")).toBeFocused();
  }
  await expect(page.getByText("52 cards left")).toBeVisible();
  await expectAccessible(page, "poker-refused");
});

test("the link replays a deal, whatever was done to the deck before it", async ({ page }) => {
  await openDeck(page, "Zoë & <b>co</b> #1");
  for (const move of ["Draw", "Reset", "Mix", "Deal", "Draw", "Deal"]) await button(page, move).click();
  const cards = await dealtCards(page);
  await visit(page, await replayLink(page));
  await expect.poll(() => dealtCards(page)).toEqual(cards);
  await expect(page.getByText("Seed: Zoë & <b>co</b> #1")).toBeVisible();
});

test("a damaged link gets a message, and the table still works", async ({ page }) => {
  for (const [fragment, cause] of [
    ["seed=friday&moves=1", "Its end is missing"],
    ["seed=friday&moves=4&v=2", "newer Fairdraw"],
    ["moves=4&v=1", '"seed" is missing'],
    ["seed=friday&moves=11&v=1", "from 1 to 10"],
    ["seed=friday&moves=juggle&v=1", "not a move"],
    ["seed=friday&moves=10.10&v=1", "more cards than the deck has"],
  ]) {
    await visit(page, `/poker/#${fragment}`);
    await expect(alerts(page)).toContainText(cause);
  }
  await deal(page, "2");
  await expect(alerts(page)).toHaveCount(0);
});

test("hands can be dealt by keyboard alone", async ({ page }) => {
  await visit(page, "/poker/");
  await tabTo(page, page.getByLabel("Players"));
  await page.keyboard.type("3");
  await page.keyboard.press("Enter");
  expect(await dealtCards(page)).toHaveLength(15);
});

test("a double tap deals once", async ({ page }) => {
  await visit(page, "/poker/");
  await button(page, "Deal").dblclick();
  await expect(page.getByText("32 cards left")).toBeVisible();
});
