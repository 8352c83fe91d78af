import { readFileSync } from "node:fs";
import { checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { eveningFragment } from "@fairdraw/core/records";
import { readPdf } from "@fairdraw/print/read-pdf";
import type { Page } from "@playwright/test";
import { dialog, download, expectCalled } from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, ready, test, unfold, visit } from "./helpers/index.ts";

const WORDS =
  "because friend their enough through people school should answer believe caught different early favourite guard heart island knowledge library minute".split(
    " ",
  );

const items = (page: Page) => page.getByLabel("Items, one on each line");
const preview = (page: Page) => page.getByRole("table", { name: "Preview of a card" });
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const textFile = (name: string, text: string) => ({ name, mimeType: "", buffer: Buffer.from(text) });

async function choose(page: Page, name: string, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(files);
}

/** A coloured disc on nothing, which the browser draws. */
async function image(page: Page, name: string, hue: number, [width, height] = [80, 80]) {
  const mimeType = name.endsWith(".png") ? "image/png" : "image/jpeg";
  const address = await page.evaluate(
    ({ hue, width, height, mimeType }) => {
      const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
      pen.fillStyle = `hsl(${hue} 80% 45%)`;
      pen.arc(width / 2, height / 2, height / 2, 0, 7);
      pen.fill();
      return pen.canvas.toDataURL(mimeType);
    },
    { hue, width, height, mimeType },
  );
  return { name, mimeType, buffer: Buffer.from(address.split(",")[1], "base64") };
}

/** A JPEG file with the note by which a camera says that it was held on its side. */
function turned(file) {
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  return { ...file, buffer: Buffer.concat([file.buffer.subarray(0, 2), exif, file.buffer.subarray(2)]) };
}

test("a teacher pastes a spelling list, prints 30 cards and calls a word, and next week does so with another", async ({
  page,
}) => {
  await visit(page, "/");
  await link(page, "Call bingo").last().click();
  await page.getByLabel("Your own list").check();
  await items(page).fill(WORDS.map((word, place) => `${place + 1}. ${word}`).join("\n"));
  await button(page, "Remove the numbers").click();
  await expect(page.getByText("Add 4 more")).toBeVisible();
  await expect(preview(page)).toContainText("because");
  await button(page, "Start calling").click();
  await expect(items(page)).toBeFocused();
  await expectAccessible(page, "list-too-short");
  await button(page, "Use 4×4 cards").click();
  await expect(alerts(page)).toBeHidden();
  const previewed = await preview(page).getByRole("cell").allTextContents();

  await link(page, "Print cards").first().click();
  await page.getByLabel("How many cards").fill("30");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download the PDF").click()]);
  const printed = JSON.stringify(await readPdf(readFileSync(await file.path())));
  expect(previewed.filter((word) => WORDS.includes(word) && printed.includes(word))).toHaveLength(16);
  await link(page, "Go to the set-up, to start calling").click();
  await expect(page.getByRole("list", { name: "Cards that are out" })).toContainText("cards 1 to 30 on paper");

  await items(page).fill(WORDS.slice(1).join("\n"));
  await expect(alerts(page)).toContainText("would stop working");
  await button(page, "Undo the change").click();
  await expect(items(page)).toHaveValue(WORDS.join("\n"));
  await button(page, "Start calling").click();
  await button(page, /^Call a/).click();
  await expectCalled(page, 1);

  await button(page, "More").click();
  await button(page, "New evening").click();
  const nextWeek = WORDS.map((word) => `${word}s`)
    .slice(0, 16)
    .join("\n");
  await items(page).fill(nextWeek);
  await expect(alerts(page)).toContainText("would stop working");
  await button(page, "Go on with a copy").click();
  await expect(alerts(page)).toBeHidden();
  await expect(items(page)).toHaveValue(nextWeek);
  await expect(page.getByRole("list", { name: "Cards that are out" })).toBeHidden();
  await unfold(page, "Saved evenings");
  await expect(page.getByRole("region", { name: "Saved evenings" })).toContainText(/Word bingo .*Game 1 of 1, 1 word/);

  await unfold(page, "Patterns and prizes");
  await button(page, /Change the pattern/).click();
  await button(dialog(page), /^Coverall/).click();
  await expect(page.getByText("every card will tie")).toBeVisible();
  await unfold(page, "How long will it take?");
  await expect(page.getByRole("row", { name: /^Coverall/ })).toContainText("16.0");
});

test("pictures are scaled, captioned and kept, and no other list, kind or reload loses them", async ({ page }) => {
  await visit(page, "/bingo/");
  await page.getByLabel("Your own list").check();
  await button(page, "3×3").click();
  const discs = await Promise.all([0, 1, 2, 3, 4, 5].map((place) => image(page, `disc.png`, 50 * place)));
  const photo = turned(await image(page, "photo.jpg", 20, [1600, 1200]));
  const poster = textFile("poster.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="9000" height="9000"/>');
  await choose(page, "Add pictures", [
    photo,
    textFile("broken.png", "no"),
    { ...poster, mimeType: "image/svg+xml" },
    ...discs,
  ]);
  await expect(alerts(page)).toHaveText(/"broken.png" cannot be read.*"poster.svg" is too large/);
  const pictures = page.getByRole("list", { name: "Pictures" }).locator("img");
  await expect(pictures).toHaveCount(7);
  await expect(pictures.first()).toHaveJSProperty("naturalWidth", 450);
  await expect(pictures.first()).toHaveJSProperty("naturalHeight", 600);
  await expect(page.getByLabel("Caption of picture 3")).toHaveValue("disc 2");
  await page.getByLabel("Caption of picture 1").fill("<b>Sun");
  await button(page, "Remove picture 7").click();
  await items(page).fill("🐘\n👩🏽‍🚀");
  await unfold(page, "Clues");
  await page.getByLabel("What is called").pressSequentially("7 × 8\n");
  await page.keyboard.type("56\n");
  const typed = "🐘\n👩🏽‍🚀\n7 × 8\t56\n";
  await expect(items(page)).toHaveValue(typed);
  await expect(preview(page)).toContainText("<b>Sun");
  await unfold(page, "Options", "Logo, sponsor and colour");
  await choose(page, "Choose a logo", discs[0]);
  await expect(page.getByAltText("The logo")).toBeVisible();
  await page.getByLabel("Sponsor's line").fill("The bakery");
  await page.getByLabel("Accent colour").fill("#aa00cc");
  await unfold(page, "keep and share");
  await page.getByLabel("Name of the list").fill("Discs");
  await expect(page.getByText("Pictures do not travel in a link")).toBeVisible();
  const address = await page.getByLabel("Link to this list").inputValue();
  const saved = await download(page, "Download the list");
  await expectAccessible(page, "list-pictures");

  await page.getByLabel("80 balls").check();
  await page.getByLabel("Your own list").check();
  await button(page, "Ready-made lists").click();
  await expectAccessible(page, "list-ready-made");
  await button(dialog(page), /^Times tables/).click();
  await expect(pictures).toHaveCount(0);
  await choose(page, "Open a file", textFile("sun.csv", "Word,Translation\nel sol,sun"));
  await button(page, "It is a heading").click();
  await expect(items(page)).toHaveValue("el sol\tsun");
  await choose(page, "Open a file", textFile("party.m3u", "#EXTM3U\n#EXTINF:1,First dance\none.mp3"));
  await expect(items(page)).toHaveValue("First dance");
  await expect(page.getByText("No audio is uploaded or saved")).toBeVisible();
  await choose(page, "Open a file", [textFile("scratched.mp3", "no")]);
  await expect(alerts(page).first()).toContainText("scratched.mp3");

  await page.reload();
  await ready(page);
  await button(page, "Kept lists").click();
  await button(dialog(page), /^Discs 9 items/).click();
  await expect(items(page)).toHaveValue(typed);
  await expect(pictures).toHaveCount(6);
  await button(page, "Kept lists").click();
  await expectAccessible(page, "list-kept");
  await button(page, "Delete party").click();
  await button(page, "Delete it").click();
  await expect(dialog(page).getByRole("listitem")).toHaveText([/^sun/, /^sun/, /^Discs/]);

  await visit(page, address);
  await expect(preview(page)).toContainText("<b>Sun");
  await unfold(page, "Saved evenings");
  await expect(page.getByRole("region", { name: "Saved evenings" })).toContainText("Discs");
  await visit(page, "/bingo/phones/");
  await button(page, "Edit the list").click();
  await items(page).fill("");
  const dataTransfer = await page.evaluateHandle(({ name, text }) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], name));
    return dragged;
  }, saved);
  await items(page).dispatchEvent("drop", { dataTransfer });
  await expect(preview(page).locator("img")).toHaveCount(6);
  await expectAccessible(page, "list-in-a-dialog");
  await button(page, "Done").click();
  await expect(page.getByText("Discs: 9 items on 3×3 cards")).toBeVisible();
});

test("a list from a link may have cards out, which are not the first release's, and a copy has none", async ({
  page,
}) => {
  const printed = JSON.stringify([{ kind: "WEEK3/75/", first: 1, last: 60 }]);
  await page.addInitScript((runs) => localStorage.setItem("fairdraw/printed/1", runs), printed);
  await visit(
    page,
    `/bingo/${eveningFragment(checkEveningSettings({ set: "WEEK3", list: { size: 4, items: WORDS } }))}`,
  );
  const warning = page.getByText("Cards of set WEEK3 may be out already");
  await expect(warning).toBeVisible();
  await expect(page.getByRole("list", { name: "Cards that are out" })).toBeHidden();
  await button(page, "Edit a copy").click();
  await expect(warning).toBeHidden();
  await expect(items(page)).toHaveValue(WORDS.toSorted().join("\n"));
  await unfold(page, "Saved evenings");
  await expect(page.getByRole("region", { name: "Saved evenings" })).toContainText("Word bingo");
});
