import { bingoCard, bingoPatterns } from "@fairdraw/core/bingo/cards";
import { checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { describeEvening, eveningForecast } from "@fairdraw/core/bingo/forecast";
import { eveningFragment } from "@fairdraw/core/records";
import { callBalls, dialog, download, endGame, expectCalled, SET } from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, test, typeSeed, unfold, visit } from "./helpers/index.ts";
import { loadStorage, release1 } from "./helpers/storage.ts";

const game = (page, number) => page.getByRole("group", { name: `Game ${number}`, exact: true });
const ledger = (page) => page.getByRole("list", { name: "Cards that are out" }).locator("li > span");

async function pickPattern(page, number, title) {
  await button(game(page, number), /Change the pattern/)
    .first()
    .click();
  await button(dialog(page), title).click();
}

test("a first-time host is calling after one click and one key, on a board that marks itself", async ({ page }) => {
  await page.clock.install();
  await visit(page, `/bingo/${eveningFragment(checkEveningSettings({ title: "Fair" })).slice(0, -9)}`);
  await expect(alerts(page)).toContainText("cut off or damaged");
  await button(page, "Dismiss").click();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(button(page, "Start calling")).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1366, height: 768 });
  await expect(page.getByRole("main"), "the set-up is one screen").toBeInViewport({ ratio: 1 });
  await unfold(page, "Cards:", "Play along");
  await button(page, "Generate a board").click();
  const squares = await page.getByRole("table", { name: "Your board" }).getByRole("cell").allTextContents();
  expect(new Set(squares).size).toBe(25);
  await button(page, "Start calling").click();
  await expect(page.getByText(/^Seal [0-9a-f]{8} · No word$/)).toBeVisible();
  await expect(alerts(page)).toBeHidden();
  await page.keyboard.press("Space");
  await expectCalled(page, 1);
  await button(page, "Start auto-call").click();
  await page.clock.runFor(74 * 8000);
  await expectCalled(page, 75);
  await button(page, "More").click();
  await button(page, "Play along").click();
  await expect(page.getByRole("cell", { name: /marked/ })).toHaveCount(24);
});

test("an evening is planned with a mistake in it, outlives a reload, and is changed between games", async ({
  page,
}) => {
  await page.clock.install();
  await visit(page, "/bingo/");
  await typeSeed(page, "friday");
  await page.getByLabel("Title").fill("Spring fair");
  await page.getByLabel("A claim still counts").uncheck();
  await unfold(page, "Patterns and prizes");
  await game(page, 1).getByLabel("Prize").fill("£12.50");
  await page.keyboard.press("Enter");
  await button(page, "Add a game").click();
  await button(game(page, 1), "Add a stage").click();
  await expect(dialog(page).getByRole("listitem")).toHaveCount(bingoPatterns().length);
  await page.getByLabel("Find a pattern").fill("cover");
  await expectAccessible(page, "bingo-patterns");
  await button(dialog(page), "Coverall").click();
  await pickPattern(page, 2, "Draw your own");
  await button(page, "Free").click();
  await expect(button(page, "Keep and use it")).toBeDisabled();
  for (const square of ["Free", "B, row 1", "I, row 1", "B, row 2"]) await button(page, square).click();
  await page.getByLabel("Pattern's name").fill("Hook");
  await page.getByLabel("It may be mirrored").check();
  await expect(dialog(page).getByRole("status")).toHaveText("2 ways to win");
  await expectAccessible(page, "bingo-drawing");
  await button(page, "Keep and use it").click();
  await page.getByLabel("Pass over the N balls").check();
  await button(game(page, 2), "Play earlier").click();
  await unfold(page, "Cards:");
  await page.getByLabel("Fairdraw's cards").check();
  await page.getByLabel("Set code").fill("FALL25");
  await expect(page.getByRole("group", { name: /out already/ }).getByRole("radio", { checked: true })).toHaveCount(0);
  await page.getByLabel("Test one printed card").fill("417b");
  await page.keyboard.press("Enter");
  await expect(alerts(page)).toContainText("from another set than FALL25");
  await page.getByLabel("Set code").fill("fall26");
  const squares = bingoCard(SET, 417).rows.flatMap((row) => row.map((square) => String(square ?? "Free")));
  await expect(page.getByRole("table", { name: "Card 417B" }).getByRole("cell")).toHaveText(squares);
  await page.getByLabel("Yes, some are out").check();
  await page.getByLabel("Players hold books").check();
  await page.getByLabel("Books in play").fill("1 to 40");
  await expectAccessible(page, "bingo-set-up");

  await page.reload();
  await button(page, "Start calling").click();
  await expect(game(page, 1).getByRole("alert")).toContainText("£12.50");
  await expect(alerts(page), "a refusal is shown once").toHaveCount(1);
  await expect(game(page, 1).getByLabel("Prize")).toBeFocused();
  await unfold(page, "Options");
  await page.getByLabel("Currency").selectOption("GBP");
  await button(page, "Start calling").click();
  await expect(page.getByRole("heading", { name: "Game 1 of 2 · Page 1 · Spring fair" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Playing for" })).toHaveText(/No N balls.*Hook £12.50/);

  await callBalls(page, 1);
  await endGame(page);
  await button(page, "Change the plan").click();
  await expect(game(page, 1)).toBeHidden();
  await button(game(page, 2), /Any line Change/).click();
  await button(page, "Forget Hook").click();
  await expect(button(dialog(page), "Hook 2 ways")).toBeHidden();
  await button(dialog(page), "Letter X").click();
  await button(page, "Add a game").click();
  await expect(game(page, 3)).toContainText("The books have 2 pages, so game 3 is played on page 1 again.");
  await button(page, "Save the plan").click();
  await button(page, "Next game").click();
  await expect(page.getByRole("region", { name: "Playing for" })).toContainText("Letter X £12.50");
  await button(page, "More").click();
  const { settings } = JSON.parse((await download(page, /record$/)).text);
  expect(settings).toMatchObject({ lateClaims: false, set: SET, bookPages: 2, cards: "1-40" });
  expect(settings.games[0].stages[0].pattern).toBe("Hook: XX.../X..../...../...../..... mirror");
});

test("the set-up forecasts the evening at the pace that the caller then has", async ({ page }) => {
  const settings = checkEveningSettings({ games: ["line", "coverall"].map((pattern) => ({ stages: [{ pattern }] })) });
  await visit(page, `/bingo/${eveningFragment(settings)}`);
  await unfold(page, "Patterns and prizes", "How long will it take?");
  await page.getByLabel("Seconds between calls").selectOption("20");
  await expect(page.getByText(describeEvening(eveningForecast(settings, 50), 20))).toBeVisible();
  await page.getByText("The figures as a table").click();
  await expect(page.getByRole("row", { name: "20 66.4%" })).toBeVisible();
  await page.getByLabel("Game in the chart").selectOption("2. Coverall");
  await expect(page.getByRole("row", { name: /^Coverall 64.9 .* 19.7%/ })).toBeVisible();
  await page.getByLabel("Cards you expect in each game").fill("100001");
  await expect(alerts(page)).toContainText("from 1 to 100,000");
  await expect(page.getByText("2 games on")).toBeHidden();
  await page.reload();
  await unfold(page, "Patterns and prizes", "How long will it take?");
  await expect(page.getByLabel("Cards you expect in each game")).toHaveValue("100001");

  await page.getByLabel("90 balls").check();
  await unfold(page, "Cards:");
  await page.getByLabel("Fairdraw's cards").check();
  await page.getByLabel("Players hold books").check();
  await page.getByLabel("Pages in a book").fill("999999999");
  await button(page, "Start calling").click();
  await expect(page.getByLabel("Pages in a book")).toHaveAccessibleDescription(/from 1 to 100/);
  await page.getByLabel("Pages in a book").clear();
  await page.getByLabel("Books in play").fill("1-100");
  await expect(page.getByText("1 game on 600 tickets")).toBeVisible();
  await expect(page.getByText("Simulated: 10,000 games, good to ±1.0 points")).toBeVisible();
  await expect(page.locator("figure [aria-label=line] path")).toHaveCount(3);
  await expectAccessible(page, "bingo-forecast");
  await button(page, "Start calling").click();
  await expectCalled(page, 0);
  await expect(page.getByLabel("Seconds between calls")).toHaveValue("20");
});

test("what the first release stored opens: its game, its set-up, its forms and the cards that were out", async ({
  page,
  context,
}) => {
  const stored = release1("browser-storage");
  const { evenings } = stored.indexedDB["fairdraw-bingo"];
  const out = [
    /35 to 36 on the phone of Łucja/,
    /33 to 34 on the phone of Bob/,
    /31 to 32 on the phone of Ann/,
    /1 to 30 on paper/,
  ];
  await loadStorage(context, stored);
  await visit(page, "/bingo/");
  await expectCalled(page, JSON.parse(evenings[evenings.current].record).games.at(-1).results.calls.length);
  await expect(page.getByLabel("Seconds between calls")).toHaveValue("12");
  await visit(page, "/bingo/print/");
  await expect(ledger(page)).toHaveText(out);
  await expect(page.getByLabel("Look").locator(":checked")).toHaveText("Ink-saving");
  await expect(page.getByText("30 cards from set FALL26")).toBeVisible();
  await expect(page.getByLabel("First card")).toHaveValue("41");

  await page.evaluate(async () => {
    sessionStorage.clear();
    const { result } = await new Promise((onsuccess) =>
      Object.assign(indexedDB.open("fairdraw-bingo"), { onsuccess }),
    ).then((event) => event.target);
    await new Promise((onsuccess) =>
      Object.assign(result.transaction("evenings", "readwrite").objectStore("evenings").delete("current"), {
        onsuccess,
      }),
    );
  });
  await visit(page, "/bingo/");
  await expect(page.getByText(/^Spring fair\. /)).toBeVisible();
  await expect(ledger(page)).toHaveText(out);
  await unfold(page, "Saved evenings");
  await expect(page.getByRole("region", { name: "Saved evenings" }).locator("b")).toHaveText([
    "Spring fair",
    "Winter social",
  ]);
  await unfold(page, "Patterns and prizes");
  await pickPattern(page, 1, "Hook 4 ways");
});
