import { bingoCalls, bingoCard, checkCard, parsePattern } from "@fairdraw/core/bingo/cards";
import { checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { cardLink } from "@fairdraw/core/bingo/phones";
import { eveningFragment } from "@fairdraw/core/records";
import { readCodes } from "@fairdraw/print/read-codes";
import type { Locator, Page } from "@playwright/test";
import { callBalls, claim, dialog, expectCalled, SET } from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, test, typeSeed, visit } from "./helpers/index.ts";

const idOf = (number: number) => bingoCard(SET, number).id;
const ledger = (page: Page) => page.getByRole("list", { name: "Cards that are out" }).locator("li > span");
const follow = (page: Page, name: string | RegExp) => page.getByRole("link", { name }).click();

async function setAddress(page: Page, address: string) {
  const field = page.getByLabel("Public address");
  if (!(await field.isVisible())) await page.getByText("Change the address in links").click();
  await field.fill(address);
  await field.press("Enter");
}

/** Fails unless a reader gets this text from the picture as it shows on the screen. */
async function expectCodeOf(picture: Locator, text: string) {
  expect(await readCodes(await picture.screenshot())).toEqual([text]);
}

test("paper, five phones and a latecomer get different cards, through reloads, and a claim names its holder", async ({
  page,
  context,
}) => {
  await page.clock.install();
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await visit(page, "/bingo/");
  await typeSeed(page, "friday");
  await follow(page, "Print cards");
  await page.getByText(/^Set \w+, and books/).click();
  await page.getByLabel("Set code").fill("fall26");
  await page.getByLabel("No, none are out").check();
  await page.getByLabel("How many cards").fill("40");
  await page.reload();
  await Promise.all([page.waitForEvent("download"), button(page, "Download the PDF").click()]);
  await page.goBack();
  await expect(ledger(page)).toHaveText(["cards 1 to 40 on paper"]);

  await follow(page, "Send to phones");
  await page.getByLabel("List of names").check();
  const names = page.getByLabel("Names", { exact: true });
  await names.fill("Ann\n\n=1+1 <i>\nCy\nDi\nEd");
  await page.reload();
  await button(page, "Hand out").click();
  await expect(ledger(page)).toHaveCount(6);
  await page.reload();
  const message = await page.getByLabel("Message for everyone").inputValue();
  expect(message).toContain(`\n\n=1+1 <i> (card ${idOf(42)})\nhttp`);
  await button(page, "Copy the message").click();
  await expectAccessible(page, "phones-names");
  await names.press("ControlOrMeta+v");
  await expect(names).toHaveValue(message);

  await follow(page, /to start calling/);
  await button(page, "Start calling").click();
  await callBalls(page, 2);
  await button(page, /^Hand out/).click();
  await page.keyboard.type("Flo\n");
  await expect(page.getByText(`Flo: scan for card ${idOf(46)}`)).toBeVisible();
  const link = await page.getByLabel("Link for this player").inputValue();
  await expectCodeOf(page.getByRole("img", { name: `QR code for card ${idOf(46)}` }), link);
  await expectAccessible(page, "hand-out");
  await page.reload();
  await expectCalled(page, 2);

  const { calls } = bingoCalls("friday");
  const call = checkCard(bingoCard(SET, 46), parsePattern("line"), calls).completedOnCall;
  await button(page, /auto-call$/).click();
  await page.clock.runFor((call - 2) * 8000);
  await expectCalled(page, call);
  await claim(page, idOf(46));
  await expect(dialog(page).getByRole("status")).toContainText(
    `Card ${idOf(46)} wins: it was complete on call ${call}.`,
  );
  await expect(dialog(page).getByRole("status")).toContainText("Flo");
  const phone = await context.newPage();
  await phone.goto(link);
  await expect(phone.getByText(idOf(46), { exact: true })).toBeVisible();
});

test("a sheet has twelve codes a page at the public address, and can be cancelled or taken back", async ({ page }) => {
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
  const evening = checkEveningSettings({ title: "Fête <b>", set: SET });
  await visit(page, `/bingo/phones/${eveningFragment(evening)}`);
  await expect(page.getByText("which only this computer can open")).toBeVisible();
  await setAddress(page, "my laptop");
  await expect(alerts(page)).toContainText("is not a web address");
  await setAddress(page, "example.org/games");
  await expect(page.getByText("which only this computer can open")).toBeHidden();
  await page.getByLabel("Sheet of codes").check();
  await page.getByLabel("Players", { exact: true }).fill("36");
  await button(page, "Hand out").click();
  await expect(page.getByLabel("Start at card")).toBeFocused();
  await expect(alerts(page)).toContainText("Earlier cards of this set may be out");
  await page.keyboard.type("101\n");
  await expect(page.getByText("36 codes on 3 pages")).toBeVisible();

  await visit(page, `/bingo/phones/${eveningFragment(evening)}`);
  await expect(page.getByText("The next free card is 137")).toBeVisible();
  await expectAccessible(page, "phones-sheet");
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "15mm", right: "15mm", bottom: "15mm", left: "15mm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(3);
  }
  await button(page, "Print the codes").click();
  await expect(page.getByText(/^Drawing the codes: \d+ of 36/)).toBeVisible();
  await button(page, "Cancel").click();
  await page.evaluate("window.mayFinish = true");
  await button(page, "Print the codes").click();
  await page.waitForFunction(() => window.printed.length > 0);
  expect(await page.evaluate("window.printed")).toEqual([36]);
  const last = cardLink("https://example.org/games/", { ...evening, cards: "136" });
  await expectCodeOf(page.getByRole("img", { name: `QR code for card ${idOf(136)}` }), last);

  await button(page, "Take back cards 101 to 136 on a sheet of codes").click();
  await button(dialog(page), "Take back").click();
  await expect(page.getByText("No cards have been printed or handed out")).toBeVisible();
});

test("two tabs and the next night share one ledger", async ({ page, context }) => {
  await visit(page, "/bingo/");
  await button(page, "Start calling").waitFor();
  const other = await context.newPage();
  await visit(other, "/bingo/phones/");
  await other.getByLabel("Player's name").fill("Ann");
  for (const key of ["Enter", "Enter"]) await other.keyboard.press(key);
  await expect(ledger(page)).toHaveText(["card 1 on the phone of Ann"]);
  await button(page, "Start calling").click();
  await expect(alerts(other)).toContainText("Only one tab");
  await button(other, "Set up another evening").click();
  await button(other, "Hand out").click();
  await expect(ledger(other)).toHaveText(["card 1 on a phone"]);

  await page.reload();
  await button(page, "More").click();
  await button(page, "New evening").click();
  await page.getByLabel("90 balls").check();
  await expect(ledger(page)).toHaveText(["card 1 on the phone of Ann"]);
  await button(page, "Take them all back").click();
  await expect(alerts(page)).toBeHidden();
});
