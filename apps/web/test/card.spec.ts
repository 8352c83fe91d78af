import { bingoCard } from "@fairdraw/core/bingo/cards";
import type { Page } from "@playwright/test";
import { alerts, button, expect, expectAccessible, tabTo, test, visit } from "./helpers/index.ts";
import { wakeLockStandIn } from "./helpers/stand-ins.ts";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const CARDS = "/card/#set=FALL26&balls=75&cards=417-418&title=%3Cb%3EF%C3%AAte&v=1";
const BOOK = "/card/#set=FALL26&balls=90&books=2&pages=3&v=1";
const card = bingoCard("FALL26", 417);
const marks = (page: Page) => page.getByRole("button", { pressed: true });
const square = (page: Page, place: number) => page.getByRole("cell").getByRole("button").nth(place);

test("a player opens their link, daubs by tap or key, and loses no mark to a reload or to clearing", async ({
  page,
}) => {
  // What a browser withholds on a plain-http address in a hall.
  await page.addInitScript(() => {
    for (const name of ["clipboard", "locks", "serviceWorker", "storage", "wakeLock"]) {
      Reflect.deleteProperty(Navigator.prototype, name);
    }
    for (const name of ["subtle", "randomUUID"]) Reflect.deleteProperty(Crypto.prototype, name);
  });
  await visit(page, "/card/");
  await expect(page.getByText("Scan your host’s QR code")).toBeVisible();
  await expect(page.getByText("too old")).toHaveCount(0);
  await expectAccessible(page, "card-none");
  await page.goto(`.${CARDS.slice(0, 35)}`);
  await expect(alerts(page)).toContainText("Ask your host for it again");
  await page.goto(`.${CARDS}`);
  await expect(page.getByRole("heading")).toHaveText("<b>Fête");
  const table = page.getByRole("table", { name: `Card ${card.id}` });
  await expect(table.getByRole("cell")).toHaveText(card.rows.flat().map((number) => String(number ?? "Free")));
  await expect(page.getByText(card.id, { exact: true })).toBeInViewport({ ratio: 1 });

  for (const place of [0, 1, 1]) await square(page, place).tap();
  await tabTo(page, square(page, 2));
  await page.keyboard.press("Space");
  await expectAccessible(page, "card-75");
  await button(page, "Clear marks").dblclick();
  await expect(marks(page)).toHaveCount(0);
  await page.reload();
  await button(page, "Bring them back").tap();
  await expect(marks(page)).toHaveText([0, 2].map((column) => String(card.rows[0][column])));
});

test("a book has a strip and marks for each game, keeps the screen awake, and plays on when storage is full", async ({
  page,
}) => {
  const ticket = (number: number) => page.getByText(bingoCard("FALL26", number, { balls: 90 }).id, { exact: true });
  await page.addInitScript(wakeLockStandIn);
  await visit(page, BOOK);
  await expect(page.getByRole("table")).toHaveCount(6);
  await expect(ticket(19)).toBeVisible();
  await expect(page.locator("link[rel=manifest]")).toHaveCount(0);
  expect(await page.evaluate("locks")).toBe(0);
  await square(page, 3).tap();
  expect(await page.evaluate("locks")).toBe(1);
  await page.evaluate("hideAndShow()");
  expect(await page.evaluate("locks")).toBe(1);
  await expectAccessible(page, "card-90");
  await button(page, "Next game").dblclick();
  await page.reload();
  await expect(ticket(31)).toBeVisible();
  await expect(marks(page)).toHaveCount(0);
  await button(page, "Back").dblclick();
  await expect(marks(page)).toHaveCount(1);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await square(page, 0).tap();
  await square(page, 1).tap();
  await expect(marks(page)).toHaveCount(3);
  await expect(alerts(page)).toContainText("cannot keep your marks");
  await expect(alerts(page)).toBeInViewport();
});

test("a browser that is too old to run the bundles is told so", async ({ page }) => {
  await page.addInitScript("delete String.prototype.isWellFormed");
  await page.route("**/*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.goto(`.${CARDS}`);
  await expect(page.getByRole("alert")).toContainText("too old for Fairdraw, which needs Safari or iOS 16.4");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
});
