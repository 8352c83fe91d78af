import { bingoCalls } from "@fairdraw/core/bingo/cards";
import { bingoRecord, formatRecord } from "@fairdraw/core/records";
import {
  afterAMoment,
  callBalls,
  callButton,
  chooseFile,
  claim,
  confirm,
  dialog,
  eveningAt,
  openProjector,
  SEALED_SEED,
  SET,
  winnersOf,
} from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, test, visit } from "./helpers/index.ts";
import { speechStandIn } from "./helpers/stand-ins.ts";

const ENGLISH = /\b(the|of|and|is|to|game|card|called|seal|word|line|won|playing|free|next|stage)\b/i;

/** All that a window shows or tells a screen reader, but for what says that it is English. */
const roomText = (page) =>
  page.getByRole("main").evaluate((main) => {
    const copy = main.cloneNode(true);
    for (const english of copy.querySelectorAll("[lang=en]")) english.remove();
    const labels = [...copy.querySelectorAll("[aria-label]")].map((it) => it.ariaLabel);
    return [copy.innerHTML.replace(/<[^>]*>/g, " "), ...labels].join(" ");
  });

test("a Spanish room sees no English, and hears each call from a Spanish voice and then an English one", async ({
  page,
  context,
}) => {
  const scripts = [];
  context.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text().catch(String)));
  const { calls } = bingoCalls(SEALED_SEED);
  const [winner] = winnersOf("line", calls);
  const stages = [{ pattern: "line", prize: { cents: 1250 } }, { pattern: "heart" }];
  const choices = { language: "es", currency: "EUR", set: SET, games: [{ stages }, { stages }] };
  await page.addInitScript(speechStandIn);
  await page.clock.install();
  await visit(page, "/bingo/");
  await chooseFile(page, { text: formatRecord(bingoRecord(eveningAt(winner.completedOnCall - 1, choices))) });
  const projector = await openProjector(page);
  async function expectShown(text) {
    await expect(projector.getByRole("main")).toContainText(text);
    expect(await roomText(projector)).not.toMatch(ENGLISH);
  }
  await expectShown("Una línea 12,50 €");
  await expect(projector.getByRole("main")).toHaveAttribute("lang", "es");

  await button(page, "Voice").click();
  await page.getByLabel("Say each call aloud").check();
  await page.getByLabel("And again in").selectOption("German");
  await expect(dialog(page)).toContainText("This browser has no German voice");
  await page.getByLabel("And again in").selectOption("English");
  await page.getByLabel("Speed of speech").selectOption("Quick");
  await button(page, "Close").click();
  await callButton(page).click();
  const ball = calls[winner.completedOnCall - 1];
  await expect
    .poll(() => page.evaluate("[rate, ...said]").catch(String))
    .toEqual([
      1.1,
      expect.stringMatching(`^Jorge: [a-z]+, ${ball}$`),
      expect.stringMatching(/^Samantha: [BINGO], \D+$/),
    ]);

  await claim(page, winner.id);
  await expectShown(`El cartón ${winner.id} gana`);
  await button(page, /^No more claims/).click();
  await expectShown("Corazón");
  await button(page, "End game").click();
  await confirm(page);
  await expectShown("Fin de la partida");
  await button(page, "Interval").click();
  await button(page, /^Start/).click();
  await expectShown("A continuación: partida 2");
  expect((await Promise.all(scripts)).filter((script) => script.includes("Cerf-volant"))).toEqual([]);
});

test("one choice sets a care home up, and its seal stays out of sight until the host asks", async ({ page }) => {
  await page.addInitScript(speechStandIn);
  await page.clock.install();
  await visit(page, "/bingo/");
  await page.getByLabel("For a care home").check();
  await page.getByLabel("The room's language").selectOption("French");
  await expect(alerts(page).or(page.getByText("This browser has no French voice"))).toBeVisible();
  await page.getByLabel("The room's language").selectOption("English");
  await expect(page.getByRole("radio", { name: /^30 balls/ })).toBeChecked();
  await button(page, "Start calling").click();
  await expect(page.getByLabel("Seconds between calls")).toHaveValue("15");
  await expect(page.getByRole("main")).not.toContainText(/seal|seed|lucky/i);
  await afterAMoment(page);
  await callBalls(page, 1);
  await expect.poll(() => page.evaluate("said.length")).toBe(2);
  const [first, second] = await page.evaluate("said");
  expect([second, await page.evaluate("rate")]).toEqual([first, 0.75]);
  expect(first).toMatch(/^Samantha: (on its own|\w+ and \w+), /);
  await expect
    .poll(() => page.evaluate(() => [...document.fonts].find((it) => it.family.includes("Plain")).status))
    .toBe("loaded");
  await expectAccessible(page, "bingo-care-home");

  const projector = await openProjector(page);
  await button(page, "End game").click();
  await confirm(page);
  await expect(projector.getByRole("main")).toContainText("Game 1 is over");
  for (const window of [page, projector]) await expect(window.getByRole("main")).not.toContainText(/seal|seed|proof/i);
  await button(page, "More").click();
  await button(page, "Show that the draw is fair").click();
  await expect(projector.getByRole("main")).toContainText(/Seal \w{8}.*Its seed was/s);
});
