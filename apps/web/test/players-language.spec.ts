import { readFileSync } from "node:fs";
import { cardLink } from "@fairdraw/core/bingo/phones";
import { LANGUAGES } from "@fairdraw/core/languages";
import { playLink } from "@fairdraw/core/live";
import { callerRecord, drawProof, proofLink } from "@fairdraw/core/records";
import { fixture, SET } from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, visit } from "./helpers/index.ts";
import { marks, newEvening, news, squares, test } from "./helpers/players.ts";
import { speechStandIn } from "./helpers/stand-ins.ts";

const CARDS = { title: "", balls: 75, set: SET, cards: "1", bookPages: 2, language: "es" };
const wordsIn = (text) => text.match(/\p{L}{3,}/gu) ?? [];
const catalogue = Object.values(await LANGUAGES.de.load()).join(" ");
const GERMAN = new Set(
  wordsIn(`${catalogue.replace(/\{\w+[,}]/g, " ")} English Español Français Deutsch Ute owl json`),
);

/** Fails on any word, seen or only announced, that the German catalogue lacks. Seals, codes and ids are no words. */
async function expectGerman(page) {
  const text = await page.evaluate(() => {
    const body = document.body.cloneNode(true);
    for (const part of body.querySelectorAll("script, noscript, [lang=en]")) part.remove();
    for (const part of body.querySelectorAll("*")) part.append(` ${part.ariaLabel ?? ""} ${part.alt ?? ""} `);
    return `${document.title} ${body.textContent}`.replace(/\b([0-9a-f]{8,}|[A-Z0-9]{3,6})\b/g, " ");
  });
  expect(wordsIn(text).filter((word) => !GERMAN.has(word))).toEqual([]);
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
}

test.describe("a German phone", () => {
  test.use({ locale: "de-AT" });

  test("reads no English, from a Spanish evening's cards to its proof", async ({ page, goLive, relay }) => {
    const games = [{ stages: [{ pattern: "line", prize: { cents: 1050 } }] }];
    const { code, act, caller, host } = await goLive(newEvening({ language: "es", currency: "EUR", games }));
    const shows = async (part, text) => {
      await expect(part).toContainText(text);
      await expectGerman(page);
    };
    await visit(page, cardLink("/", CARDS));
    await shows(page.getByRole("main"), "Seite 1 von 2");

    await visit(page, playLink(relay.url, { code }).slice(0, -2));
    await shows(alerts(page), "unvollständig");
    await page.getByLabel("Raumcode").fill(code);
    await page.keyboard.press("Enter");
    await button(page, "Beitreten").click();
    await shows(alerts(page), "Namen mit 1 bis 24 Zeichen");
    await page.getByLabel("Ihr Name").fill("Ute");
    await page.keyboard.press("Enter");
    await expect.poll(() => caller.snapshot().ledger.handOuts[0].seats.length).toBe(1);
    await act({ type: "word", word: "owl" }, "call");
    await expect(button(page, "Bingo!")).toBeEnabled();
    await button(page, "Bingo!").click();
    await button(page, "Optionen").click();
    await page.getByText("Ist die Ziehung fair?").click();
    await shows(page.getByRole("dialog"), "Wort owl");
    await shows(news(page), "Noch nicht");
    await button(page, "Schließen").click();
    await act(
      { type: "award", card: (await page.getByRole("table").first().getAttribute("aria-label")).split(" ")[1] },
      "end",
    );
    await host.close();
    await shows(news(page), /Sie haben gewonnen: €\s10,50.*geschlossen/);

    const { game, settings } = caller.snapshot().view;
    await visit(page, proofLink("/", drawProof(game, settings)));
    await shows(alerts(page), "Die Aufrufe passen zum Siegel");
    const choose = (text) =>
      page.locator("[type=file]").setInputFiles({ name: "Ute.json", mimeType: "", buffer: Buffer.from(text) });
    const saved = readFileSync(fixture("bingo-evening"), "utf8");
    await choose(saved.replace('"ball": 27', '"ball": 28'));
    await shows(alerts(page).locator("[lang=en]"), "Game 1, move 6");
    await choose(saved.slice(0, 500));
    await shows(alerts(page), "beschädigt");
    await choose(JSON.stringify(callerRecord(...caller.saved())));
    await shows(page.getByRole("table"), "Von der Spielleitung zuerkannt");
  });

  test("reads a Spanish evening's list with a Spanish voice", async ({ page, goLive, relay }) => {
    const items = "sol luna mar río pan sal luz flor tren casa".split(" ").map((text) => ({ text }));
    const { code, act, caller } = await goLive(newEvening({ language: "es", list: { items, size: 3 } }));
    await page.addInitScript(speechStandIn);
    await visit(page, playLink(relay.url, { code }));
    await page.getByLabel("Ihr Name").fill("Ute");
    await page.keyboard.press("Enter");
    await button(page, "Optionen").click();
    await page.getByLabel("Jeden Aufruf vorlesen").check();
    await act("call");
    await expect.poll(() => page.evaluate("said")).toContain(`Jorge: ${caller.snapshot().calls[0].face.text}`);
  });
});

test.describe("a phone whose language is lacking", () => {
  test.use({ locale: "pl" });

  test("follows the evening's, until its player chooses another, which comes after a dead spot", async ({
    page,
    problems,
  }) => {
    await visit(page, cardLink("/", { ...CARDS, balls: 30, careHome: true }));
    await expect(page).toHaveTitle("Su cartón de bingo · Fairdraw");
    await squares(page).first().click();
    await expectAccessible(page, "card-care-home");
    await page.clock.install();
    await page.context().setOffline(true);
    await page.getByLabel("Idioma").selectOption("Français");
    await expect(button(page, "Clear marks")).toBeEnabled();
    expect(problems.splice(0).filter((problem) => !problem.includes("DISCONNECTED"))).toEqual([]);
    await page.context().setOffline(false);
    await page.clock.fastForward(5_000);
    await expect(button(page, "Effacer les marques")).toBeEnabled();
    await expect(marks(page)).toHaveCount(1);
    await visit(page, "/verify/");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Vérifier un tirage");
  });
});
