import { readFileSync } from "node:fs";

import { bingoCard } from "@fairdraw/core/bingo/cards";
import { checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { eveningFragment, parseEveningLink } from "@fairdraw/core/records";
import { cardsOn, readPdf } from "@fairdraw/print/read-pdf";
import type { Page } from "@playwright/test";
import { alerts, button, expect, expectAccessible, test, visit } from "./helpers/index.ts";
import { goOffline, offlineTest } from "./helpers/offline.ts";

const evening = checkEveningSettings({
  title: "Большой вечер in Łódź",
  set: "FALL26",
  cards: "1-4",
  bookPages: 2,
  games: [{ stages: [{ pattern: "line" }, { pattern: "coverall" }] }, { stages: [{ pattern: "heart" }] }],
});

const preview = (page: Page) => page.getByRole("img", { name: "Preview of the page" }).locator("image");
const unfold = (page: Page) => page.getByText("Reprints, books and the host’s page").click();

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
}

test("the preview follows the options, and the PDF has the cards that were asked for", async ({ page }) => {
  await visit(page, "/bingo/print/");
  await expect(preview(page)).toBeVisible();
  await expectAccessible(page, "print");
  await unfold(page);
  for (const change of [
    () => page.getByLabel("Title").fill("<b>=1+1</b>"),
    () => page.getByLabel("Set code").fill("fall26"),
    () => page.getByLabel("Kind of bingo").selectOption("90 balls"),
    () => page.getByLabel("Look").selectOption("Ink-saving"),
    () => page.getByLabel("Paper").selectOption("A4"),
    () => button(page, "Next page").click(),
    () => page.getByLabel("How many tickets").fill("7"),
  ]) {
    const before = await preview(page).getAttribute("href");
    await change();
    await expect.poll(async () => (await preview(page).getAttribute("href")) === before).toBe(false);
  }
  await expect(page.getByText("7 tickets from set FALL26, on 2 sheets.")).toBeVisible();

  const { name, content } = await download(page, "Download the PDF");
  const pages = await readPdf(content);
  expect([name, pages[0].width]).toEqual(["bingo-FALL26-1-7.pdf", 595.28]);
  expect(pages[0].words).toContain("<b>=1+1</b>");
  expect(pages.flatMap(cardsOn).map(({ id, rows }) => [id, rows.flat()])).toEqual(
    [1, 2, 3, 4, 5, 6, 7]
      .map((number) => bingoCard("FALL26", number, { balls: 90 }))
      .map(({ id, rows }) => [id, rows.flat().filter(Boolean)]),
  );
  expect((await download(page, "Download the PDF")).content.equals(content)).toBe(true);
});

test("an evening's link fills the form in, and leads back to the caller", async ({ page }) => {
  await visit(page, `/bingo/print/${eveningFragment(evening)}`);
  await expect(page.getByLabel("How many books")).toHaveValue("4");
  await unfold(page);
  await page.getByLabel("Begin with a host’s page").check();
  await expect(page.getByText("only this computer can open")).toBeVisible();
  const pages = await readPdf((await download(page, "Download the PDF")).content);
  expect(pages).toHaveLength(3);
  expect(pages[0].words).toContain("Scan to set up this evening");
  expect(pages[2].words).toContain(`${evening.title} Game 2 Heart`);
  const onward = page.getByRole("link", { name: "Call bingo with these cards" });
  expect(parseEveningLink(await onward.getAttribute("href"))).toEqual(evening);
  await expectAccessible(page, "print-books");

  await button(page, "Add a game").click();
  await page.getByLabel("Game 3").selectOption("Four corners");
  await expect(page.getByText("does not use these cards")).toBeVisible();
  const csv = String((await download(page, "Download CSV for a mail merge")).content).split("\r\n");
  expect(csv[12]).toContain(",4,3,Four corners,");
});

test("a mistake is explained beside its field, and a cut-off link is not trusted", async ({ page }) => {
  await visit(page, `/bingo/print/${eveningFragment(evening).slice(0, -3)}`);
  await expect(alerts(page)).toContainText("cut off");
  await page.getByLabel("Title").fill("Party 🎉");
  await expect(page.getByLabel("Title")).toHaveAccessibleDescription(/"🎉" \(U\+1F389\)/);
  await button(page, "Download the PDF").click();
  await expect(page.getByLabel("Title")).toBeFocused();
  await page.getByLabel("Title").fill("Party");
  await page.getByLabel("How many cards").fill("20001");
  await expect(page.getByLabel("How many cards")).toHaveAccessibleDescription(/at most 20,000/);
  await expectAccessible(page, "print-mistake");
});

test("a reload keeps the form and its set, and another evening's link still fills it in", async ({ page }) => {
  await visit(page, "/bingo/print/");
  await page.getByLabel("Title").fill("Fair");
  await page.getByLabel("How many cards").fill("7");
  await page.getByLabel("Look").selectOption("Ink-saving");
  const summary = await page.getByText(/^7 cards from set/).textContent();
  await page.reload();
  await expect(page.getByText(summary)).toBeVisible();
  await expect(page.getByLabel("Title")).toHaveValue("Fair");
  await expect(page.getByLabel("Look").locator(":checked")).toHaveText("Ink-saving");

  await page.evaluate(() => {
    const kept = JSON.parse(localStorage.getItem("fairdraw/print/1"));
    localStorage.setItem("fairdraw/print/1", JSON.stringify({ ...kept, paper: "vellum" }));
  });
  await page.reload();
  await expect(page.getByText(/^60 cards from set/)).toBeVisible();
  await visit(page, `/bingo/print/${eveningFragment(evening)}`);
  await expect(page.getByText("4 books of 2 pages from set FALL26")).toBeVisible();
});

test("a long job shows its progress, and a cancelled one downloads nothing", async ({ page }) => {
  const downloads: string[] = [];
  page.on("download", (file) => downloads.push(file.suggestedFilename()));
  await visit(page, "/bingo/print/");
  await page.getByLabel("How many cards").fill("20000");
  await page.getByLabel("On each page").selectOption("1 card");
  await button(page, "Download the PDF").click();
  await expect(page.getByText(/^Making the file: [\d,]+ of 20,000$/)).toBeVisible();
  await button(page, "Cancel").click();
  await page.getByLabel("How many cards").fill("1");
  const { name } = await download(page, "Download the PDF");
  expect(downloads).toEqual([name]);
});

test("no other page loads the cards' font", async ({ page }) => {
  const fonts: string[] = [];
  page.context().on("request", (request) => fonts.push(...(request.url().match(/NotoSans/) ?? [])));
  await visit(page, "/bingo/");
  expect(fonts).toEqual([]);
  await visit(page, "/bingo/print/");
  await expect(preview(page)).toBeVisible();
  expect(fonts).not.toEqual([]);
});

test("the caller's evening comes here with its set, and the same set goes back", async ({ page }) => {
  await visit(page, `/bingo/${eveningFragment(evening)}`);
  await page.getByRole("link", { name: "Print cards" }).click();
  await expect(page.getByText("4 books of 2 pages from set FALL26")).toBeVisible();
  await unfold(page);
  await page.getByLabel("Set code").fill("spring");
  await download(page, "Download the PDF");
  await page.getByRole("link", { name: "Call bingo with these cards" }).click();
  const setInLink = async () =>
    parseEveningLink(await page.getByRole("link", { name: "Print cards" }).getAttribute("href")).set;
  await expect.poll(setInLink).toBe("SPRING");
});

offlineTest("after one visit to the site, a PDF is made with no network", async ({ page, site }) => {
  await visit(page, "/");
  await goOffline(page);
  site.close();
  await visit(page, "/bingo/print/");
  await expect(preview(page)).toBeVisible();
  expect(await readPdf((await download(page, "Download the PDF")).content)).toHaveLength(15);
});
