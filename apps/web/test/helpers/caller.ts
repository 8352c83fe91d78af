import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { bingoCard, checkCard, parsePattern } from "@fairdraw/core/bingo/cards";
import { BingoEvening, checkEveningSettings, type EveningChoices } from "@fairdraw/core/bingo/evening";
import { bingoRecord, eveningFragment, formatRecord } from "@fairdraw/core/records";
import type { Locator, Page } from "@playwright/test";
import { button, expect, ready, typeSeed, visit } from "./index.ts";

export const SET = "FALL26";
export const SEALED_SEED = "5eed0123456789ab".repeat(4);

export const flashboard = (page: Page) => page.getByRole("img", { name: /^Flashboard/ });
export const calledBoard = (page: Page) => page.getByRole("list", { name: "Called so far" });
export const callButton = (page: Page) => button(page, /^Call a \w+$/);
export const dialog = (page: Page) => page.getByRole("dialog");
export const tally = (page: Page) => page.getByText(/^\d+ called, \d+ left$/);
export const expectCalled = (page: Page, count: number) => expect(tally(page)).toHaveText(new RegExp(`^${count} `));

/** The path of a saved game that core's own tests read too. */
export function fixture(name: string) {
  return fileURLToPath(new URL(`../../../../packages/core/fixtures/records/v1-${name}.json`, import.meta.url));
}

/** Opens the set-up of an evening by its link, and starts it. Playwright's clock is installed, and keeps running. */
export async function startEvening(page: Page, choices: EveningChoices = {}, seed = "") {
  await page.clock.install();
  await visit(page, `/bingo/${eveningFragment(checkEveningSettings(choices))}`);
  if (seed) {
    await button(page, "Start calling").waitFor();
    await typeSeed(page, seed);
  }
  await button(page, "Start calling").click();
  await expectCalled(page, 0);
}

/** An evening with some balls called, as core plays it. Without a typed seed, its first game is sealed. */
export function eveningAt(calls: number, choices: EveningChoices = {}, seed?: string) {
  const evening = new BingoEvening(choices, { seed, savedSeeds: [SEALED_SEED] });
  for (let call = 0; call < calls; call++) evening.play({ type: "call" });
  return evening;
}

/** Gives the page's file chooser a path, or a file with this text. */
export function chooseFile(page: Page, file: string | { text: string }) {
  const made = (text: string) => ({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(text) });
  return page.locator("input[type=file]").setInputFiles(typeof file === "string" ? file : made(file.text));
}

/** Opens an evening that core has played, as a saved file. Playwright's clock is installed, and keeps running. */
export async function openEvening(page: Page, evening: BingoEvening) {
  await page.clock.install();
  await visit(page, "/bingo/");
  await chooseFile(page, { text: formatRecord(bingoRecord(evening)) });
  await expectCalled(page, evening.view().game.calls.length);
}

/** Lets the time pass in which a second tap would count as a double tap. */
export const afterAMoment = (page: Page) => page.clock.fastForward(500);

/** Calls balls one by one. */
export async function callBalls(page: Page, count: number) {
  const before = Number.parseInt((await tally(page).textContent()) ?? "", 10);
  for (let call = 1; call <= count; call++) {
    await callButton(page).click();
    await expectCalled(page, before + call);
    await afterAMoment(page);
  }
}

/** Types a card's id into the claim dialog, which it opens if it must. */
export async function claim(page: Page, id: string) {
  if (!(await dialog(page).isVisible())) await button(page, "Check a claim").click();
  await page.getByLabel(/^(Card|Ticket)'s id$/).fill(id);
  await page.keyboard.press("Enter");
}

/** Says yes to the question that is on top, once it has shown these effects. */
export async function confirm(page: Page, effects: string[] = []) {
  const question = dialog(page)
    .filter({ has: button(page, "Cancel") })
    .last();
  for (const effect of effects) await expect(question).toContainText(effect);
  await afterAMoment(page);
  await question.getByRole("button").last().click();
  await expect(question).toBeHidden();
  await afterAMoment(page);
}

/** Opens the seal, and types the room's word. */
export async function typeWord(page: Page, keys: string) {
  await button(page, "Ask for a lucky word").click();
  await page.keyboard.type(keys);
}

/** Ends the game, and answers the question. */
export async function endGame(page: Page) {
  await button(page, "End game").click();
  await confirm(page);
  await expect(page.getByRole("region", { name: "The result" })).toBeVisible();
}

/** The balls in the order that the history lists them. */
export async function history(page: Page) {
  await button(page, "History").click();
  await expect(dialog(page)).toBeVisible();
  const names = await dialog(page)
    .getByRole("img")
    .evaluateAll((balls) => balls.map((ball) => ball.ariaLabel));
  await button(page, "Close").click();
  return names.map((name) => Number(name?.replace(/\D/g, "")));
}

/** Presses a button that saves a file, and gives its name and text. */
export async function download(page: Page, name: string | RegExp, within: Page | Locator = page) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(within, name).click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

/** The evening's record, as it is downloaded under More. */
export async function savedRecord(page: Page) {
  await button(page, "More").click();
  const { text } = await download(page, /record$/, dialog(page));
  await button(page, "Close").click();
  return JSON.parse(text);
}

/** Opens the projector's window from the caller, at 1080p. */
export async function openProjector(page: Page) {
  const [projector] = await Promise.all([page.context().waitForEvent("page"), button(page, "Projector").click()]);
  await projector.setViewportSize({ width: 1920, height: 1080 });
  await ready(projector);
  return projector;
}

/** Those of the set's cards 1 to 200 that show a pattern, the earliest first. */
export function winnersOf(pattern: string, calls: number[], balls: 75 | 90 = 75) {
  const parsed = parsePattern(pattern, balls);
  return Array.from({ length: 200 }, (_, place) => bingoCard(SET, place + 1, { balls }))
    .map((card) => ({ ...card, ...checkCard(card, parsed, calls) }))
    .filter((card) => card.wins)
    .sort((a, b) => Number(a.completedOnCall) - Number(b.completedOnCall));
}
