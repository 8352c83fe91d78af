import { bingoCard, bingoPatterns } from "@fairdraw/core/bingo/cards";
import { checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { describeEvening, eveningForecast } from "@fairdraw/core/bingo/forecast";
import { eveningFragment, parseEveningLink } from "@fairdraw/core/records";
import { callBalls, dialog, download, endGame, expectCalled, SET, startEvening } from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, test, visit } from "./helpers/index.ts";

const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
const game = (page, number) => page.getByRole("group", { name: `Game ${number}`, exact: true });
const linked = async (page, name) => parseEveningLink(await page.getByRole("link", { name }).getAttribute("href"));

async function pickPattern(page, number, title) {
  await button(game(page, number), /Change the pattern/).click();
  await button(dialog(page), title).click();
}

test("a first-time host is calling after one click and one key, with the seal shown in between", async ({ page }) => {
  await visit(page, "/bingo/");
  await expect(button(page, "Start calling")).toBeInViewport();
  await expectAccessible(page, "bingo-set-up");
  await button(page, "Start calling").click();
  await expect(page.getByRole("region", { name: "The seal" })).toContainText(/[0-9a-f]{64}/);
  await expect(page.getByRole("img", { name: "QR code of the seal" })).toBeVisible();
  await expectAccessible(page, "bingo-seal");
  await page.keyboard.press("Space");
  await expectCalled(page, 1);
  await expect(page.getByRole("status")).toHaveText(/^[BINGO]-\d+$/);
});

test("an evening is planned, outlives a reload, and is handed to the print and phone pages", async ({ page }) => {
  await visit(page, "/bingo/");
  await unfold(page, "Options");
  await page.getByLabel("Title").fill("Spring fair");
  await page.getByLabel("Currency").selectOption("GBP");
  await page.getByLabel("A claim still counts").uncheck();
  await unfold(page, "Patterns and prizes");
  await game(page, 1).getByLabel("Prize").fill("£12.50");
  await page.keyboard.press("Enter");
  await button(page, "Add a game").click();
  await button(game(page, 1), "Add a stage").click();
  await expect(dialog(page).getByRole("listitem")).toHaveCount(bingoPatterns().length);
  await expectAccessible(page, "bingo-patterns");
  await page.getByLabel("Find a pattern").fill("cover");
  await button(dialog(page), "Coverall").click();
  await game(page, 1).getByLabel("Prize 2").fill("a hamper");
  await pickPattern(page, 2, "Four corners");
  await page.getByLabel("Pass over the I, N and G balls").check();
  await button(game(page, 2), "Play earlier").click();
  await unfold(page, "Cards:");
  await page.getByLabel("Fairdraw's cards").check();
  await page.getByLabel("Set code").fill("fall26");
  await page.getByLabel("Players hold books").check();
  await page.getByLabel("Books in play").fill("1 to 40");
  await expectAccessible(page, "bingo-planned");
  await page.getByLabel("90 balls").check();
  await expect(page.getByText("One game, for One line, Two lines and Full house.")).toBeVisible();
  await page.getByLabel("75 balls").check();

  await page.reload();
  const prize = { cents: 1250 };
  const planned = checkEveningSettings({
    ...{ title: "Spring fair", currency: "GBP", lateClaims: false, set: SET, bookPages: 2, cards: "1-40" },
    games: [
      { stages: [{ pattern: "four-corners", prize }], passOver: true },
      {
        stages: [
          { pattern: "line", prize },
          { pattern: "coverall", prize: { words: "a hamper" } },
        ],
      },
    ],
  });
  expect(await linked(page, "Print cards")).toEqual(planned);
  expect(await linked(page, "Send to phones")).toEqual(planned);
  await unfold(page, "Options");
  await page.getByLabel("Currency").selectOption("EUR");
  await button(page, "Start the evening").click();
  await expect(page.getByRole("heading", { name: "Game 1 of 2 · Page 1 · Spring fair" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Playing for" })).toHaveText(/No I, N or G balls.*Four corners €12.50/);
  await expect(page.getByText("0 called, 30 left")).toBeVisible();
});

test("a prize that cannot be read is explained beside its field, which keeps its text", async ({ page }) => {
  await visit(page, "/bingo/");
  await unfold(page, "Patterns and prizes");
  await button(page, "Add a game").click();
  await game(page, 2).getByLabel("Prize").fill("1.005");
  await unfold(page, "Patterns and prizes");
  await button(page, "Start calling").click();
  await expect(game(page, 2).getByRole("alert")).toContainText("cent");
  await expect(game(page, 2).getByLabel("Prize")).toBeFocused();
  await expect(game(page, 2).getByLabel("Prize")).toHaveValue("1.005");
});

test("a pattern of the host's own is drawn, kept and forgotten", async ({ page }) => {
  await visit(page, "/bingo/");
  await unfold(page, "Patterns and prizes");
  await pickPattern(page, 1, "Draw your own");
  await button(page, "Free").click();
  await expect(button(page, "Keep and use it")).toBeDisabled();
  await button(page, "Free").click();
  for (const square of ["B, row 1", "I, row 1", "N, row 1", "B, row 2"]) await button(page, square).click();
  await page.getByLabel("Pattern's name").fill("Hook");
  await page.getByLabel("It may be turned").check();
  await page.getByLabel("It may be mirrored").check();
  await expect(dialog(page).getByRole("status")).toHaveText("8 ways to win");
  await expectAccessible(page, "bingo-drawing");
  await button(page, "Keep and use it").click();
  const { games } = await linked(page, "Print cards");
  expect(games[0].stages[0].pattern).toBe("Hook: XXX../X..../...../...../..... turn mirror");

  await page.reload();
  await unfold(page, "Patterns and prizes");
  await button(page, /Change the pattern/).click();
  await expect(button(dialog(page), "Hook 8 ways")).toBeVisible();
  await button(page, "Forget Hook").click();
  await expect(button(dialog(page), "Hook 8 ways")).toBeHidden();
});

test("testing one printed card shows it, or finds that the set is wrong", async ({ page }) => {
  await visit(page, `/bingo/${eveningFragment(checkEveningSettings({ set: SET }))}`);
  await unfold(page, "Cards:");
  await page.getByLabel("Test one printed card").fill("417b");
  await page.keyboard.press("Enter");
  const squares = bingoCard(SET, 417).rows.flatMap((row) => row.map((square) => String(square ?? "Free")));
  await expect(page.getByRole("table", { name: "Card 417B" }).getByRole("cell")).toHaveText(squares);
  await page.getByLabel("Set code").fill("FALL25");
  await expect(alerts(page)).toContainText("from another set than FALL25");
});

test("the set-up forecasts the evening at the pace that the caller then has", async ({ page }) => {
  await visit(page, "/bingo/");
  await unfold(page, "How long will it take?");
  await page.getByLabel("Seconds between calls").selectOption("20");
  const forecast = describeEvening(eveningForecast(checkEveningSettings({}), 60), 20);
  await expect(page.getByText(forecast)).toBeVisible();
  await expectAccessible(page, "bingo-forecast");
  await button(page, "Start calling").click();
  await expectCalled(page, 0);
  await expect(page.getByLabel("Seconds between calls")).toHaveValue("20");
});

test("a link that was cut short gets a message and the usual set-up", async ({ page }) => {
  await visit(page, `/bingo/${eveningFragment(checkEveningSettings({ title: "Fair" })).slice(0, -9)}`);
  await expect(alerts(page)).toContainText("cut off or damaged");
  await expect(button(page, "Start calling")).toBeVisible();
});

test("between games the plan changes, and a game that has begun is not offered", async ({ page }) => {
  await startEvening(page, { games: [{ stages: [{ pattern: "line" }] }, { stages: [{ pattern: "x" }] }] });
  await callBalls(page, 1);
  await endGame(page);
  await button(page, "Change the plan").click();
  await expect(game(page, 1)).toBeHidden();
  await pickPattern(page, 2, "Coverall");
  await page.getByLabel("Prize").fill("50");
  await button(page, "Add a game").click();
  await expectAccessible(page, "bingo-plan");
  await button(page, "Save the plan").click();
  await button(page, "Next game").click();
  await expect(page.getByRole("heading", { name: "Game 2 of 3" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Playing for" })).toContainText("Coverall $50.00");
  await button(page, "More").click();
  expect(JSON.parse((await download(page, /record$/)).text).settings.games[0].stages[0].pattern).toBe("line");
});

test("a board has 24 numbers under their letters, and marks itself while all 75 balls are called", async ({ page }) => {
  await page.clock.install();
  await visit(page, "/bingo/");
  await button(page, "Generate a board").click();
  const squares = await page.getByRole("table", { name: "Your board" }).getByRole("cell").allTextContents();
  expect(new Set(squares).size).toBe(25);
  for (const [place, square] of squares.entries()) {
    if (place === 12) expect(square).toBe("Free");
    else expect(Math.floor((Number(square) - 1) / 15)).toBe(place % 5);
  }
  await button(page, "Start calling").click();
  await callBalls(page, 75);
  await expect(page.getByRole("status")).toContainText("the last ball");
  await expect(button(page, "Call a ball")).toBeDisabled();
  await button(page, "More").click();
  await button(page, "Play along").click();
  await expect(page.getByRole("cell", { name: /marked/ })).toHaveCount(24);
});
