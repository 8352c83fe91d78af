import { checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { eveningFragment } from "@fairdraw/core/records";
import { afterAMoment, callBalls, confirm, dialog, download, endGame, openProjector, SET } from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, ready, test, unfold, visit } from "./helpers/index.ts";

// The night's figures, in cents.
const CARDS = 117 * 250;
const FIFTY_FIFTY = 101 * 101;
const DRAW = 4500;
const DONATION = 2005;
const TAKEN = CARDS + FIFTY_FIFTY + DRAW + DONATION;
const [QUARTER, HALF] = [Math.floor(CARDS / 4), Math.floor(FIFTY_FIFTY / 2)];
const [TIE, DRAW_PRIZES] = [
  [501, 500],
  [2500, null, 1000],
];
const PRIZES = QUARTER + 1001 + HALF + 2500 + 1000;
const [HALL, TEA] = [6000, 3 * 415];
const RAISED = TAKEN - PRIZES - HALL - TEA;
const [FLOAT, NOT_CASH, OWED] = [5000, 3000, 2500];
const PAID = PRIZES - OWED + TEA;
const IN_THE_BOX = FLOAT + TAKEN - NOT_CASH - PAID;

const plain = (cents) => (cents / 100).toFixed(2);
const dollars = (cents) => (cents === null ? "–" : `$${plain(cents)}`);
const field = (within, label) => within.getByLabel(label, { exact: true });
const group = (page, name) => page.getByRole("group", { name, exact: true });
const region = (page, name) => page.getByRole("region", { name });

async function fill(within, values) {
  for (const [label, text] of Object.entries(values)) await field(within, label).fill(text);
}

/** Presses buttons, each too long after the last to be half of a double tap. */
async function press(page, ...names) {
  for (const name of names) {
    await expect(button(page, name)).toBeEnabled();
    await afterAMoment(page);
    await button(page, name).press("Enter");
  }
}

async function reload(page) {
  await page.reload();
  await ready(page);
}

async function award(page, ...names) {
  await press(page, "Winners");
  await dialog(page).getByText("Award a win by hand").click();
  for (const [place, name] of names.entries()) {
    await fill(page, { Name: name });
    await page.keyboard.press("Enter");
    if (place > 0) await confirm(page);
    await expect(field(page, "Name")).toBeEmpty();
  }
  await press(page, "Close");
}

test("the statement, the CSV and the cash box agree on two games, a 50/50 and a raffle", async ({ page, context }) => {
  test.slow();
  await page.clock.install();
  const till = await context.newPage();
  await visit(till, "/cash/");
  await fill(till, { "$20 pieces": "14", "$5 pieces": "8", Takings: "1" });

  await test.step("the night is planned", async () => {
    const settings = checkEveningSettings({ title: "Spring fair", set: SET, cards: "1-120" });
    await visit(page, `/bingo/${eveningFragment(settings)}`);
    await unfold(page, "Patterns and prizes");
    await fill(page, { Prize: "25%" });
    await press(page, "Add a game");
    await fill(group(page, "Game 2"), { Prize: "10.01" });

    await unfold(page, "Raffles and accounts");
    await press(page, "Add a raffle");
    await fill(page, {
      "Title (optional)": "50/50",
      "Ticket numbers": "Red 1-101",
      "Prizes, one on each line": "50/50",
    });
    await fill(page, { "Price of a ticket": "1.01" });
    await field(page, "When it is drawn").selectOption("After game 1");
    await press(page, "Back to the set-up");
    await unfold(page, "Raffles and accounts: 1 raffle");
    await press(page, "Add a raffle");
    await fill(page, {
      "Title (optional)": "Draw",
      "Ticket numbers": "Blue 1-50",
      "Prizes, one on each line": "25\nA hamper\n10",
    });
    await press(page, "Back to the set-up", "Start calling");
  });

  await test.step("a share of no sales is warned of, and then the room sees its amount", async () => {
    const warning = page.getByText("there are none yet");
    await expect(warning).toBeVisible();
    const projector = await openProjector(page);
    await press(page, "Accounts");
    await fill(page, { "Price of a card": "2.50", Float: "50" });
    await expect(region(projector, "Playing for")).toContainText(dollars((120 * 250) / 4));
    await projector.close();
    await press(page, "Back to the game");
    await expect(region(page, "Playing for")).toContainText("$75.00");
    await expect(warning).toBeHidden();
  });

  await test.step("the games and the raffles are played", async () => {
    await callBalls(page, 1);
    await award(page, "=Table 4");
    await endGame(page);
    await press(page, "Next: 50/50", "Seal the raffle", "Draw the winner", "End the raffle");
    await confirm(page);
    await press(page, "Back to the game", "Next game");
    await expect(region(page, "Playing for")).toContainText("$10.01");
    await award(page, "Bar", "Stage");
    await endGame(page);
    await press(page, "Next: Draw", "Seal the raffle", "Draw prize 1", "Absent: draw again");
    await confirm(page);
    await expect(page.getByRole("heading", { name: "drawn again" })).toBeVisible();
    await reload(page);
    await press(page, "Draw prize 2", "Draw prize 3", "End the raffle");
    await confirm(page);
  });
  const [winner, absent] = (await page.getByRole("list", { name: "Prizes" }).innerText()).match(/Blue \d+/g);

  const statement = region(page, "Spring fair: statement");
  await test.step("the accounts are made up, with a mistake and a reload", async () => {
    await press(page, "Back to the game", "Accounts");
    await fill(page, { "Cards sold": "117" });
    await expect(statement).toContainText(`announced as $75.00. 25% of the takings is now ${dollars(QUARTER)}`);
    await press(page, "Work the games' shares out again");
    await confirm(page, [dollars(QUARTER)]);
    await fill(group(page, "Draw"), { "Price of a ticket": "1", "Or the takings": "45" });
    await statement.getByLabel(`Still owed: Draw: prize 1, ${winner}`).check();
    await press(page, "Add a donation or other income", "Add a cost", "Add a cost");
    await fill(group(page, "Line 1"), { Amount: "20.05" });
    await fill(group(page, "Line 2"), { What: "Hall", Amount: "60" });
    await field(group(page, "Line 3"), "Kind").selectOption("Cost, paid from the box");
    await fill(group(page, "Line 3"), { What: "Tea", Amount: "4.15", "How many": "3" });
    await page.getByText("Card payments and rounding").click();
    await fill(page, { "Not in cash": "3000" });
    await expect(alerts(page)).toHaveText(`That is more than all that was taken, which is ${dollars(TAKEN)}.`);
    await reload(page);
    await expect(statement).toBeHidden();
    await press(page, "Show the mistake");
    await expect(field(page, "Not in cash")).toBeFocused();
    await expect(field(page, "Not in cash")).toHaveValue("3000");
    await fill(page, { "Not in cash": "30" });
  });

  const [income, prizes, costs] = [
    [CARDS, FIFTY_FIFTY, DRAW, DONATION],
    [QUARTER, ...TIE, HALF, ...DRAW_PRIZES],
    [HALL, TEA],
  ];
  await test.step("the statement, on screen and on one page", async () => {
    const box = [FLOAT, TAKEN - NOT_CASH, PAID, OWED];
    await expect(statement.getByRole("cell")).toHaveText(
      [TAKEN, ...income, PRIZES, ...prizes, HALL + TEA, ...costs, RAISED, ...box].map(dollars),
    );
    await expect(statement).toContainText(`Draw: prize 1 · ${winner} Drawn again; absent: ${absent}`);
    await expectAccessible(page, "bingo-accounts");
    await page.emulateMedia({ media: "print" });
    await expect(page.getByText(/^(Signature|Still owed)$/).filter({ visible: true })).toHaveCount(3);
    expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(1);
    await page.emulateMedia({ media: "screen" });
  });

  await test.step("the CSV", async () => {
    const { text } = await download(page, "Download CSV");
    const amounts = [...income, ...prizes, ...costs, TAKEN, PRIZES, HALL + TEA, RAISED];
    const rows = text.trim().split("\r\n").slice(1);
    expect(rows.map((row) => row.split(",")[6])).toEqual(amounts.map((cents) => (cents === null ? "" : plain(cents))));
    expect(text).toContain(",'=Table 4,");
    expect(text).toContain(`,${winner},,,25.00,USD,yes,`);
  });

  await test.step("the cash box keeps its count, and follows the accounts", async () => {
    const link = await page.getByRole("link", { name: "Open the cash box" }).getAttribute("href");
    await visit(till, link);
    const balance = region(till, "Is the box right?");
    await expect(field(till, "Float")).toHaveValue(plain(FLOAT));
    await expect(field(till, "Takings")).toHaveValue(plain(TAKEN - NOT_CASH));
    await expect(field(till, "Prizes and costs already paid")).toHaveValue(plain(PAID));
    await fill(till, { "1¢ pieces": String(IN_THE_BOX - 14 * 2000 - 8 * 500) });
    await expect(balance).toContainText(`exactly right. It should hold ${dollars(IN_THE_BOX)}.`);
    await expect(region(till, "Prizes still owed")).toContainText(`${winner}, Draw: prize 1: ${dollars(OWED)}`);
    await expect(balance).toContainText(`Bank ${dollars(RAISED + HALL - NOT_CASH)}`);

    await statement.getByRole("checkbox", { checked: true }).click();
    await expect(balance).toContainText(`It should hold ${dollars(IN_THE_BOX - OWED)}.`);
    await reload(till);
    await expect(region(till, "Prizes still owed")).toContainText("None.");
    await visit(till, link.replace("evening=", "evening=elsewhere"));
    await expect(balance).toContainText(`It should hold ${dollars(IN_THE_BOX)}.`);
    await expect(region(till, "Prizes still owed")).toContainText("as the accounts stood when this link was made");
    await visit(till, "/cash/");
    await expect(field(till, "Takings")).toHaveValue("1");
  });
});
