import { alerts, button, expect, expectAccessible, ready, test, unfold, visit } from "./helpers/index.ts";

const field = (page, label) => page.getByLabel(label, { exact: true });
const panel = (page, name) => page.getByRole("region", { name });
const total = (page) => page.getByRole("status").filter({ hasText: "Total" });
const pieces = (within) => within.locator("li:has(> .unseen)");
const asShown = (...piles) => piles.map((pile) => new RegExp(`^${pile.replace("$", "\\$")}`));

async function count(page, counts) {
  for (const [piece, number] of Object.entries(counts)) await field(page, `${piece} pieces`).fill(number);
}

test("a count is totalled as it is typed, balanced, kept across a reload, and printed", async ({ page }) => {
  await visit(page, "/cash/");
  await field(page, "25¢ pieces").focus();
  await page.keyboard.type("8\n\n10\n\n4\n\n3");
  await expect(total(page)).toHaveText("Total $92.00");
  await field(page, "Float").fill("$20");
  await field(page, "Cards sold").fill("379");
  await field(page, "Price of one").fill("19c");

  await page.reload();
  await ready(page);
  const balance = panel(page, "Is the box right?");
  await expect(balance.getByRole("status")).toHaveText("The box is short: $0.01 is missing. It should hold $92.01.");
  await expect(pieces(balance)).toHaveText(asShown("2 × $5", "8 × $1", "8 × 25¢", "3 × $20", "2 × $5", "2 × $1"));

  await field(page, "Prizes already paid").fill("1c");
  await expect(balance.getByRole("status")).toHaveText("The box is exactly right. It should hold $92.00.");

  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Already paid out: $0.01.")).toBeVisible();
  await expect(field(page, "Float")).toBeHidden();
  await expect(page.getByText("Count what is in the box")).toBeHidden();
  await expect(page.getByRole("row", { name: "Total $92.00 $20.00 $72.00" })).toBeVisible();
  await expect(page.getByText("Signature", { exact: true })).toHaveCount(2);
});

test("an evening's prizes, a payment and shares are paid from what is really in the box", async ({ page }) => {
  await visit(page, "/cash/#currency=USD&prizes=35+Game+1%3A+%3Cb%3E%0A20+Game+2&v=1");
  const [prizes, pay, share] = ["The evening's prizes", "Pay exactly", "Share a prize"].map((name) =>
    panel(page, name),
  );
  await expect(prizes).toContainText("Game 1: <b>: $0.35Game 2: $0.20Count the box");
  await count(page, { "25¢": "3", "10¢": "3" });
  await expect(pieces(prizes)).toHaveText(asShown("1 × 25¢", "1 × 10¢", "2 × 10¢"));

  await count(page, { $1: "2", "25¢": "5", "10¢": "9" });
  await unfold(page, "Pay or share");
  await field(page, "Prize").fill("1");
  await field(page, "Winners").fill("3");
  await button(page, "Share").click();
  await expect(share).toContainText(/Winner 1: \$0.34No pieces are left.*Winners 2–3, each: \$0.33.*No way was found/);
  await expect(panel(page, "Is the box right?")).toContainText("still owed $1.00");
  await field(page, "Amount to pay").fill("1");
  await page.keyboard.press("Enter");
  await expect(pieces(pay)).toHaveText(asShown("1 × $1"));
  await field(page, "Float").fill("0.30");
  await field(page, "Takings").fill("1");
  await expectAccessible(page, "cash");
  await count(page, { "1¢": "20" });
  await expect(pieces(share)).toHaveText(asShown("3 × 10¢", "4 × 1¢", "3 × 10¢", "3 × 1¢", "1 × 25¢", "8 × 1¢"));
  await expect(panel(page, "Is the box right?")).toContainText(/Set \$2.55 aside.*Keep \$0.30.*Bank \$1.50/);
});

test.describe("in a British browser", () => {
  test.use({ locale: "en-GB" });

  test("the cash box and a first evening start in pounds", async ({ page }) => {
    for (const path of ["/cash/", "/bingo/"]) {
      await visit(page, path);
      await expect(page.getByLabel("Currency")).toHaveValue("GBP");
    }
  });
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-DE" });

  test("a currency's own pieces are entered, counted in the reader's way, and shared unequally", async ({ page }) => {
    await visit(page, "/cash/");
    await expect(total(page)).toHaveText("Total 0,00 €");
    await page.getByLabel("Currency").selectOption("THB");
    await field(page, "Coins and notes").fill("1 20 1000");
    await count(page, { "฿1": "40", "฿20": "3", "฿1000": "1" });
    await page.reload();
    await ready(page);
    await expect(total(page)).toHaveText("Total 1.100,00 ฿");
    await unfold(page, "Pay or share");
    await field(page, "Prize").fill("100");
    await field(page, "Or unequal shares").fill("1:2:4");
    await page.keyboard.press("Enter");
    await expect(panel(page, "Share a prize")).toContainText(/1: 14,00\s฿.*2: 29,00\s฿.*3: 57,00\s฿/);
  });
});

test("a damaged store opens, a full one is warned of, and each currency keeps what was typed", async ({ page }) => {
  const stored = { currency: "AUD", sheets: { AUD: { counts: { 200: "4", 5: 7 }, float: "2" }, USD: null } };
  await page.addInitScript((text) => {
    if (location.host) localStorage.setItem("fairdraw/cash/1", text);
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  }, JSON.stringify(stored));
  await visit(page, "/cash/");
  await expect(total(page)).toHaveText("Total $8.00");
  await count(page, { $5: "2.5" });
  await expect(alerts(page)).toHaveText([/cannot keep the count/, /from 0 to 1,000,000, not "2.5"/]);
  await expect(total(page)).toHaveText("Total ?");
  await expect(button(page, "Print the sheet")).toBeDisabled();

  await page.getByLabel("Currency").selectOption("EUR");
  await expect(total(page)).toHaveText("Total €0.00");
  await page.getByLabel("Currency").selectOption("AUD");
  await expect(field(page, "$5 pieces")).toHaveValue("2.5");
  await button(page, "New count").click();
  await button(page, "Clear the count").click();
  await expect(total(page)).toHaveText("Total $0.00");
});
