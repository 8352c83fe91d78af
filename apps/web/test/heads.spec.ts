import { range } from "@fairdraw/core/base";
import { countHeads, countHeadsOdds, DEFAULT_SETTINGS, simulateGame } from "@fairdraw/core/count-heads";
import { countOf, formatChance, formatCount } from "@fairdraw/core/words";
import { alerts, button, expect, expectAccessible, replayLink, tabTo, test, typeSeed, visit } from "./helpers/index.ts";

const PIGGY = { capacity: 10, initial: 9, rounds: 2 };
const LABELS = { capacity: "Capacity", initial: "Pieces", rounds: "Rounds" };

const commentary = (page) => page.getByRole("status").first();
const landed = (page) => page.getByRole("list", { name: "Tossed in this round" }).getByRole("listitem");
const chances = (page) => page.getByRole("list", { name: "Exact chances from here" }).getByRole("listitem");

async function typeSettings(page, settings) {
  for (const [name, value] of Object.entries(settings)) await page.getByLabel(LABELS[name]).fill(String(value));
}

async function start(page, seed, settings) {
  await visit(page, "/heads/");
  await typeSettings(page, settings);
  await typeSeed(page, seed);
  await button(page, "Start the game").click();
}

async function expectResult(page, seed, settings) {
  const { userHeads, computerHeads, winner } = countHeads(seed, settings);
  const verdict = { user: "You win!", computer: "The computer wins.", tie: "It's a tie!" }[winner];
  await expect(commentary(page)).toHaveText(
    `${verdict} You have ${countOf(userHeads, "head")}, and the computer has ${formatCount(computerHeads)}.`,
  );
}

test("a seed plays the library's game, by keyboard alone", async ({ page }) => {
  await visit(page, "/heads/");
  await expectAccessible(page, "heads-setup");
  await typeSettings(page, PIGGY);
  await typeSeed(page, "piggy");
  await page.keyboard.press("Enter");
  const turn = ["Fill the bank", "Shake it", "Empty it"];
  for (const action of [...turn, "Next round", ...turn]) {
    await expect(button(page, action)).toBeFocused();
    if (action === "Shake it") await expect(commentary(page)).toHaveText(/No more room/);
    await page.keyboard.press("Enter");
  }
  await expectResult(page, "piggy", PIGGY);
  await expectAccessible(page, "heads-over");

  await tabTo(page, button(page, "Change the settings"));
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Capacity")).toBeFocused();
  await expect(page.getByLabel("Pieces")).toHaveValue("9");
});

test("the chances start at the exact odds and move as each piece lands", async ({ page }) => {
  await start(page, "piggy", DEFAULT_SETTINGS);
  const before = ["You win 43.0%", "Tie 14.0%", "Computer wins 43.0%"];
  await expect(chances(page)).toHaveText(before);
  await button(page, "One piece").click();
  await expect(page.getByText("1 of 10 pieces")).toBeVisible();
  for (const action of ["Fill the bank", "Shake it", "One piece"]) await button(page, action).click();
  await expect(landed(page)).toHaveCount(1);
  await expect(chances(page)).not.toHaveText(before);
  for (let piece = 0; piece < 2; piece++) await button(page, "One piece").click();
  await expectAccessible(page, "heads-playing");
  await button(page, "Whole round").click();
  await expect(landed(page)).toHaveCount(8);
  const heads = await landed(page).getByText("Heads").count();
  await expect(commentary(page)).toContainText(`${heads} of 8 landed heads`);
});

test("with motion, pieces come one by one, and can be hurried", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install({ time: 0 });
  await start(page, "piggy", DEFAULT_SETTINGS);
  await page.clock.pauseAt(3_600_000);
  await button(page, "Fill the bank").click();
  await expect(page.getByText("1 of 10 pieces")).toBeVisible();
  await page.clock.runFor(10_000);
  await expect(page.getByText("8 of 10 pieces")).toBeVisible();
  for (const action of ["Shake it", "Empty it"]) await button(page, action).click();
  await expect(landed(page)).toHaveCount(1);
  await button(page, "All at once").click();
  await page.clock.runFor(10_000);
  await expect(landed(page)).toHaveCount(8);
  await expect(button(page, "Next round")).toBeVisible();
});

test("a double click on the last action leaves the result on show", async ({ page }) => {
  await start(page, "piggy", PIGGY);
  for (const action of ["Whole round", "Next round", "Fill the bank", "Shake it"]) await button(page, action).click();
  await button(page, "Empty it").dblclick();
  await expectResult(page, "piggy", PIGGY);
});

test("a bad setting is explained beside its field, and what was typed stays", async ({ page }) => {
  await visit(page, "/heads/");
  for (const [name, typed, message] of [
    ["capacity", "ten", "from 1 to 10,000"],
    ["capacity", "10001", "from 1 to 10,000"],
    ["capacity", "", "nothing was given"],
    ["initial", "11", "from 1 to 10,"],
    ["initial", "2.5", "whole number"],
    ["rounds", "-1", "from 1 to 1,000"],
  ]) {
    await typeSettings(page, { ...DEFAULT_SETTINGS, [name]: typed });
    await button(page, "Start the game").click();
    await expect(page.getByLabel(LABELS[name])).toHaveAccessibleDescription(new RegExp(message));
    await expect(page.getByLabel(LABELS[name])).toHaveValue(typed);
    await expect(page.getByLabel(LABELS[name])).toBeFocused();
  }
  await typeSettings(page, { capacity: "10,000", rounds: 101 });
  await button(page, "Start the game").click();
  await expect(alerts(page)).toContainText("play up to 100 rounds");
  await expectAccessible(page, "heads-refused");
});

test("a seed that is too long unfolds the options to say so", async ({ page }) => {
  await visit(page, "/heads/");
  await typeSeed(page, "x".repeat(1001));
  await page.getByText("Options").click();
  await button(page, "Start the game").click();
  await expect(alerts(page)).toContainText("at most 1,000 characters");
  await expect(page.getByLabel("Seed")).toBeFocused();
});

test("an odd number of rounds is allowed, with a warning", async ({ page }) => {
  await visit(page, "/heads/");
  await typeSettings(page, { rounds: 3 });
  await expect(page.getByText("has an extra turn and wins 92% of games")).toBeVisible();
  await button(page, "Start the game").click();
  await expect(page.getByText("Round 1 of 3")).toBeVisible();
});

test("a finished game's link replays it, and playing again gives a new game", async ({ page }) => {
  await start(page, "", DEFAULT_SETTINGS);
  await button(page, "Skip to the result").click();
  const link = await replayLink(page);
  const seed = /#seed=([0-9a-f]{64})&/.exec(link)?.[1] as string;
  await expectResult(page, seed, DEFAULT_SETTINGS);

  await visit(page, link);
  await button(page, "Skip to the result").click();
  await expectResult(page, seed, DEFAULT_SETTINGS);
  await button(page, "Play again").click();
  await expect(page).toHaveURL(/\/heads\/$/);
  await button(page, "Skip to the result").click();
  expect(await replayLink(page)).not.toContain(seed);
});

test("a damaged link gets a message, and one pasted over it opens", async ({ page }) => {
  await visit(page, "/heads/#seed=piggy&capacity=10&initial=9&rounds=2");
  await expect(alerts(page)).toContainText("Its end is missing");
  await page.goto("heads/#seed=piggy&capacity=10&initial=9&rounds=1001&v=1");
  await expect(alerts(page)).toContainText("from 1 to 1,000");
  await page.goto("heads/#seed=piggy&capacity=10&initial=9&rounds=2&v=1");
  await button(page, "Skip to the result").click();
  await expectResult(page, "piggy", PIGGY);
  await expect(alerts(page)).toHaveCount(0);
});

test("the link is copied, or selected where the browser has no clipboard", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await start(page, "piggy", PIGGY);
  await button(page, "Skip to the result").click();
  await button(page, "Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await replayLink(page));
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Copy").click();
  await expect(page.getByText("It is selected")).toBeVisible();
  await expect(page.getByLabel("Link that replays")).toBeFocused();
});

test("the lesson adds up the library's games, and charts them beside the exact odds", async ({ page }) => {
  await start(page, "piggy", DEFAULT_SETTINGS);
  for (const [batch, total] of [
    ["1 more game", "1 game"],
    ["100 more games", "101 games"],
    ["10,000 more games", "10,101 games"],
  ]) {
    await button(page, batch).click();
    await expect(page.getByRole("status").last()).toContainText(`After ${total},`);
  }
  const outcomes = range(1, 10_101).map((number) => simulateGame("piggy", DEFAULT_SETTINGS, number));
  const exact = countHeadsOdds(DEFAULT_SETTINGS);
  await expect(page.getByRole("list", { name: "Outcomes" }).getByRole("listitem")).toContainText(
    ["first", "second", "tie"].map((outcome) => {
      const games = outcomes.filter((other) => other === outcome).length;
      return `${formatCount(games)} games; exact chance ${formatChance(exact[outcome])}`;
    }),
  );
  await expect(page.getByRole("img", { name: "The share of each outcome" }).locator("[aria-label=line]")).toHaveCount(
    3,
  );
  await page.getByText("The figures as a table").click();
  await expect(page.getByRole("row", { name: "Exact" })).toHaveText("Exact43.0%43.0%14.0%");
  await expectAccessible(page, "heads-lesson");
});

for (const settings of [
  { capacity: 10_000, initial: 10_000, rounds: 100 },
  { capacity: 1_000, initial: 1_000, rounds: 1_000 },
]) {
  test(`${settings.capacity} pieces for ${settings.rounds} rounds can be played, and a lesson cancelled`, async ({
    page,
  }) => {
    await start(page, "big", settings);
    await button(page, "Whole round").click();
    await expect(landed(page)).toHaveCount(24);
    if (settings.rounds === 100) await expectAccessible(page, "heads-largest");
    await button(page, "Skip to the result").click();
    await button(page, "Play again").waitFor();
    await expectResult(page, "big", settings);

    await button(page, "10,000 more games").click();
    await expect(page.getByText(/^Playing games: \d+ of 10,000/)).toBeVisible();
    await button(page, "Cancel").click();
    const reading = await page.getByText(/^After \d+ games?,/).textContent();
    await button(page, "1 more game").click();
    await expect(page.getByRole("status").last()).toContainText(`After ${Number(/\d+/.exec(reading)) + 1} games`);
  });
}
