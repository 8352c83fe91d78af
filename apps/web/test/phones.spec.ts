import { bingoCard } from "@fairdraw/core/bingo/cards";
import { checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { cardLink, parseCardLink } from "@fairdraw/core/bingo/phones";
import { eveningFragment, parseEveningLink } from "@fairdraw/core/records";
import type { Locator, Page } from "@playwright/test";
import { encode } from "uqr";
import { alerts, button, expect, expectAccessible, ready, test, visit } from "./helpers/index.ts";

const EVENING = checkEveningSettings({ title: "Fête <b>", set: "FALL26", cards: "11-14" });
const idOf = (number: number) => bingoCard("FALL26", number).id;
const linkOn = (page: Page) => page.getByLabel("Link for this player");

async function setAddress(page: Page, address: string) {
  const field = page.getByLabel("Public address");
  if (!(await field.isVisible())) await page.getByText("Change the address in links").click();
  await field.fill(address);
  await field.press("Enter");
}

/** Fails unless the picture has just the dark squares of this text's code. */
async function expectCodeOf(picture: Locator, text: string) {
  const { data } = encode(text, { border: 4, boostEcc: true });
  const drawn = await picture
    .locator("path")
    .evaluate(
      (path: SVGPathElement, squares) =>
        squares.map((row, y) => row.map((_, x) => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5)))),
      data,
    );
  expect(drawn).toEqual(data);
}

test("an evening fills the page in, and each player gets the next card, also after a reload", async ({ page }) => {
  await visit(page, `/bingo/phones/${eveningFragment(EVENING)}`);
  await expect(page.getByText(`Scan for card ${idOf(11)}`)).toBeVisible();
  await button(page, "Next player").click();
  await page.reload();
  await ready(page);
  const link = await linkOn(page).inputValue();
  expect(parseCardLink(link)).toEqual({ title: "Fête <b>", set: "FALL26", balls: 75, cards: "12", bookPages: null });
  await expectCodeOf(page.getByRole("img", { name: `QR code for card ${idOf(12)}` }), link);
  await expectAccessible(page, "phones-one");

  const toCaller = await page.getByRole("link", { name: "Set up the caller for this set" }).getAttribute("href");
  expect(parseEveningLink(toCaller as string)).toEqual(EVENING);
  await page.getByLabel("Number of cards for each player").fill("4");
  await expect(page.getByText("cards in play are 11-14, which leaves some of these out")).toBeVisible();
});

test("links that point at this computer bring a warning, until a public address is set", async ({ page }) => {
  await visit(page, "/bingo/phones/");
  const warning = page.getByText("which only this computer can open");
  await expect(warning).toBeVisible();
  await setAddress(page, "my laptop");
  await expect(alerts(page)).toContainText("is not a web address");
  await setAddress(page, "example.org/games");
  await page.reload();
  await expect(linkOn(page)).toHaveValue(/^https:\/\/example\.org\/games\/card\/#set=/);
  await expect(warning).toBeHidden();
  await setAddress(page, "");
  await expect(warning).toBeVisible();
});

test("a list of names becomes one message, which is copied even without the clipboard", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await visit(page, `/bingo/phones/${eveningFragment({ ...EVENING, bookPages: 3, cards: "" })}`);
  await page.getByLabel("List of names").check();
  const names = page.getByLabel("Names", { exact: true });
  await names.fill("Ann\n\n=1+1 <i>\n");
  const message = await page.getByLabel("Message for everyone").inputValue();
  expect(message).toMatch(/\n\nAnn \(book 1\)\nhttp\S+\n\n=1\+1 <i> \(book 2\)\nhttp\S+books=2&pages=3\S+$/);
  await button(page, "Copy the message").click();
  await expect(page.getByText("Copied. Paste it")).toBeVisible();
  await expectAccessible(page, "phones-names");

  await button(page, "Go on from book 3").click();
  await expect(page.getByLabel("Start at book")).toHaveValue("3");
  await names.press("ControlOrMeta+v");
  await expect(names).toHaveValue(message);
});

test("a sheet prints twelve codes a page, on A4 and on Letter", async ({ page }) => {
  await visit(page, `/bingo/phones/${eveningFragment({ ...EVENING, balls: 90, cards: "" })}`);
  await page.getByLabel("Sheet of codes").check();
  await page.getByLabel("Players", { exact: true }).fill("36");
  await expect(page.getByText("36 codes on 3 pages")).toBeVisible();
  await expect(button(page, "Go on from ticket 217")).toBeVisible();
  await expectAccessible(page, "phones-sheet");
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "15mm", right: "15mm", bottom: "15mm", left: "15mm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(3);
  }
});

test("a long sheet shows its progress, can be cancelled, and then prints every code", async ({ page }) => {
  await page.addInitScript(() => {
    window.printed = [];
    window.print = () => {
      window.dispatchEvent(new Event("beforeprint"));
      window.printed.push(document.querySelectorAll("[aria-label='Sheet of codes'] svg").length);
    };
    // Holds back the end of the work, so that a fast machine cannot finish before Cancel is pressed.
    const { set, get } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    Object.defineProperty(Worker.prototype, "onmessage", {
      get,
      set(listener) {
        set.call(this, listener && ((event) => (event.data.type !== "done" || window.mayFinish) && listener(event)));
      },
    });
  });
  await visit(page, `/bingo/phones/${eveningFragment(EVENING)}`);
  await page.getByLabel("Sheet of codes").check();
  await page.getByLabel("Players", { exact: true }).fill("1000");
  await button(page, "Print the codes").click();
  await expect(page.getByText(/^Drawing the codes: [\d,]+ of 1,000/)).toBeVisible();
  await button(page, "Cancel").click();
  await page.evaluate("window.mayFinish = true");
  await button(page, "Print the codes").click();
  await page.waitForFunction("window.printed.length > 0");
  expect(await page.evaluate("window.printed")).toEqual([1000]);
  const last = page.getByRole("img", { name: `QR code for card ${idOf(1010)}` });
  const player = { title: EVENING.title, set: "FALL26", balls: 75, cards: "1010", bookPages: null };
  await expectCodeOf(last, cardLink(new URL("/", page.url()).href, player));
});

test("cards that were printed are not handed to phones without a warning", async ({ page }) => {
  const evening = eveningFragment({ ...EVENING, cards: "" });
  await visit(page, `/bingo/print/${evening}`);
  await Promise.all([page.waitForEvent("download"), button(page, "Download the PDF").click()]);
  await visit(page, `/bingo/phones/${evening}`);
  const warning = page.getByText("You have printed cards 1 to 60 of this set");
  await expect(warning).toBeVisible();
  await expectAccessible(page, "phones-printed");
  await page.getByLabel("Set code").fill("SPRING");
  await expect(warning).toBeHidden();
  await page.getByLabel("Set code").fill("fall26");
  await button(page, "Skip to card 61").click();
  await expect(page.getByText(`Scan for card ${idOf(61)}`)).toBeVisible();
  await expect(warning).toBeHidden();
});

test("a mistake is explained beside its field, and no link is given meanwhile", async ({ page }) => {
  await visit(page, "/bingo/phones/#evening=1.cut");
  await expect(alerts(page)).toContainText("cut off or damaged");
  await page.getByLabel("Number of cards for each player").fill("37");
  await expect(alerts(page)).toContainText("from 1 to 36");
  await expect(linkOn(page)).toBeHidden();
});
