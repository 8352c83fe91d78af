import { readFileSync } from "node:fs";

import { bingoCalls, bingoCard } from "@fairdraw/core/bingo/cards";
import { checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { eveningFragment } from "@fairdraw/core/records";
import { cardsOn, readPdf } from "@fairdraw/print/read-pdf";
import type { Page } from "@playwright/test";
import { alerts, button, expect, expectAccessible, test, visit } from "./helpers/index.ts";
import { goOffline, offlineTest } from "./helpers/offline.ts";

const evening = checkEveningSettings({
  title: "Большой вечер in Łódź",
  set: "FALL26",
  language: "fr",
  cards: "1-4",
  bookPages: 2,
  games: [{ stages: [{ pattern: "line" }, { pattern: "coverall" }] }, { stages: [{ pattern: "heart" }] }],
});

const preview = (page: Page) => page.getByRole("img", { name: "Preview of the page" }).locator("image");

const unfoldLayout = (page: Page) => page.getByText("paper, layout and host’s page").click();

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
}

test("the preview follows the options, mistakes are explained, and the PDF has the cards that were asked for", async ({
  page,
}) => {
  const downloads: string[] = [];
  page.on("download", (file) => downloads.push(file.suggestedFilename()));
  await visit(page, `/bingo/print/${eveningFragment(checkEveningSettings({ set: "FALL26" }))}`);
  await page.getByLabel("Title").fill("Party \u0378");
  await expect(alerts(page)).toContainText("U+0378, for which this device has no font");
  await page.getByLabel("Title").fill("<b>=1+1</b>");
  await page.getByLabel("How many cards").fill("20001");
  await expect(page.getByLabel("How many cards")).toHaveAccessibleDescription(/at most 20,000/);
  await page.getByLabel("How many cards").fill("20000");
  await unfoldLayout(page);
  await page.getByLabel("On each page").selectOption("1 card");
  await expect(alerts(page)).toBeHidden();
  await button(page, "Download the PDF").click();
  await expect(page.getByText(/^Making the file: [\d,]+ of 20,000$/)).toBeVisible();
  await button(page, "Cancel").click();

  for (const change of [
    () => page.getByLabel("Kind of bingo").selectOption("90 balls"),
    () => page.getByLabel("On each page").selectOption("A strip of 6"),
    () => page.getByLabel("Look").selectOption("Ink-saving"),
    () => page.getByLabel("Paper").selectOption("A4"),
    async () => {
      await button(page, "Next page").dblclick();
      await expect(page.getByText(/^Page 3 of/)).toBeVisible();
    },
    () => page.getByLabel("How many tickets").fill("7"),
  ]) {
    const before = await preview(page).getAttribute("href");
    await change();
    await expect.poll(async () => (await preview(page).getAttribute("href")) === before).toBe(false);
  }
  await expect(page.getByText("7 tickets from set FALL26, on 2 sheets.")).toBeVisible();
  const { content } = await download(page, "Download the PDF");
  const pages = await readPdf(content);
  expect([downloads, pages[0].width]).toEqual([["bingo-FALL26-1-7.pdf"], 595.28]);
  expect(pages[0].words).toContain("<b>=1+1</b>");
  expect(pages.flatMap(cardsOn).map(({ id, rows }) => [id, rows.flat()])).toEqual(
    [1, 2, 3, 4, 5, 6, 7]
      .map((number) => bingoCard("FALL26", number, { balls: 90 }))
      .map(({ id, rows }) => [id, rows.flat().filter(Boolean)]),
  );

  await expect(page.getByLabel("First ticket")).toHaveValue("13");
  await page.getByLabel("First ticket").fill("1");
  await expect(page.getByText("You have already put tickets 1 to 7 on paper")).toBeVisible();
  await expectAccessible(page, "print");
  expect((await download(page, "Download the PDF")).content.equals(content)).toBe(true);

  await visit(page, "/");
  await visit(page, `/bingo/print/${eveningFragment(checkEveningSettings({ set: "HOME", careHome: true }))}`);
  await page.getByLabel("How many cards").fill("8");
  await expect(page.getByText("8 cards from set HOME, on 8 sheets.")).toBeVisible();
  await unfoldLayout(page);
  await page.getByLabel("On each page").selectOption("2 cards");
  await expect(page.getByText("on 4 sheets.")).toBeVisible();
  await expect(page.getByLabel("Look").locator(":checked")).toHaveText("High contrast, large print");
});

offlineTest(
  "with no network, an evening's link gives its books in its language, a host's page and a mail merge",
  async ({ page, site }) => {
    const fonts: string[] = [];
    page.on("request", (request) => fonts.push(...(request.url().match(/NotoSans|twemoji/) ?? [])));
    await visit(page, "/bingo/");
    await goOffline(page);
    const kept = await page.evaluate(async () => {
      const files = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return files.flat().flatMap(({ url }) => url.match(/NotoSans|twemoji/) ?? []);
    });
    expect(kept).toEqual(["NotoSans"]);
    expect(fonts).toEqual([]);
    site.close();
    await visit(page, `/bingo/print/${eveningFragment(evening)}`);
    await expect(page.getByLabel("How many books")).toHaveValue("4");
    await unfoldLayout(page);
    await page.getByLabel("Begin with a host’s page").check();
    await expect(page.getByText("only this computer can open")).toBeVisible();
    const pages = await readPdf((await download(page, "Download the PDF")).content);
    expect(pages).toHaveLength(3);
    expect(pages[0].words).toContain("Scan to set up this evening");
    expect(pages[2].words).toContain(`${evening.title} Partie 2 Cœur`);
    await expect(page.getByLabel("First book")).toHaveValue("5");
    await page.getByText("A design of your own").click();
    const csv = String((await download(page, "Download CSV for a mail merge")).content).split("\r\n");
    expect(csv[2]).toContain(",5,2,Cœur,");
  },
);

test("a list's long word is named, its call sheet follows a seed, and the browser prints a script that the PDF lacks", async ({
  page,
}) => {
  const items = ["Donaudampfschifffahrtskapitäns", "🐶", "ant", "bee", "cat", "eel", "fox", "gnu", "hen"];
  const { list, ...settings } = checkEveningSettings({ set: "FALL26", list: { items, size: 3 } });
  await page.addInitScript(() => {
    window.print = () => document.body.setAttribute("data-printed", "");
  });
  await visit(page, `/bingo/print/${eveningFragment({ ...settings, list })}`);
  await page.getByLabel("How many cards").fill("7");
  await unfoldLayout(page);
  await page.getByLabel("On each page").selectOption("6 cards");
  await expect(page.getByText(/split over lines in "Donau.+ print 2 on a page/)).toBeVisible();

  await page.getByText("Call sheets, to call").click();
  await page.getByText("Use a seed of your own").click();
  await page.getByLabel("Seed").fill("friday");
  const [sheet] = await readPdf((await download(page, "Download the call sheets")).content);
  expect(sheet.words).toContain(`Seal: ${bingoCalls("friday", { list }).seal}`);

  await page.getByLabel("Title").fill("<i>שלום</i> ערב טוב");
  await button(page, "Print with the browser").click();
  await expect(page.locator("body")).toHaveAttribute("data-printed");
  await expect(page.getByLabel("First card")).toHaveValue("8");
  await expect(page.locator("svg text").first()).toHaveText("<i>שלום</i> ערב טוב");
  await expect(page).toHaveTitle("<i>שלום</i> ערב טוב");
  const printed = await readPdf(await page.pdf({ preferCSSPageSize: true }));
  expect(printed.map(({ words }) => words.match(/ש/g).length)).toEqual([6, 1]);
  await expect(page).toHaveTitle(/^Print bingo cards/);
});
