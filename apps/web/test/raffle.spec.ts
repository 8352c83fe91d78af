import { LANGUAGES } from "@fairdraw/core/languages";
import { playLink, projectorLink } from "@fairdraw/core/live";
import { describeTicket, drawRaffle, parseEntrants, parseTickets } from "@fairdraw/core/raffle";
import { chooseFile, download } from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, ready, test, unfold, visit } from "./helpers/index.ts";
import { goLive, serveLive } from "./helpers/live.ts";
import { takeSeat } from "./helpers/players.ts";
import { speechStandIn } from "./helpers/stand-ins.ts";

const NAMES = 'Name,Tickets\n"Hall, east door",3\n<b>Kitchen,2\nTable 1,1\ntable 1,1\n';

const stage = (page) => page.getByRole("region", { name: "The raffle" });
const told = (page) => stage(page).getByRole("status");

/** Presses a button of the draw, later than the second half of a double tap would come. */
async function press(page, name) {
  await page.clock.fastForward(500);
  await button(page, name).click();
}

async function confirm(page, name) {
  await button(page.getByRole("dialog"), name).click();
}

async function reload(page) {
  await page.reload();
  await ready(page);
}

test("a raffle is set up, sealed, drawn through a reload and a second tab, and proved", async ({ page, context }) => {
  await page.clock.install();
  await page.addInitScript(speechStandIn);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await visit(page, "/raffle/");
  const read = page.getByRole("region", { name: "What was read" });
  await page.getByLabel("Title").fill("Spring fair");
  await page.getByLabel("Ticket numbers").fill("Blue 001-250, Blue 240-260");
  await button(page, "Seal the raffle").click();
  await expect(alerts(page)).toContainText("240–250 would be in the drum twice");
  await expect(page.getByLabel("Ticket numbers")).toBeFocused();
  await page.getByLabel("Ticket numbers").fill("Blue 001-250, Red 301-420");
  await page.getByText("Strike out what was not sold").click();
  await page.getByLabel("Unsold tickets").fill("Blue 41-44");
  await page.getByLabel("Prizes, one on each line").fill("50/50\nA hamper");
  await page.getByLabel("Price of a ticket").fill("2");
  await expect(read).toContainText("366 tickets.Blue 001-040 Blue 045-250 Red 301-420");
  await expect(read.getByRole("listitem")).toHaveText(["$366.00 (50%)", "A hamper"]);
  await expectAccessible(page, "raffle-set-up");
  await reload(page);
  await expect(page.getByLabel("Unsold tickets")).toHaveValue("Blue 41-44");

  const [projector] = await Promise.all([context.waitForEvent("page"), button(page, "Projector").click()]);
  await projector.emulateMedia({ reducedMotion: "no-preference" });
  await expect(projector.getByText("Have your tickets ready")).toBeVisible();
  await button(page, "Seal the raffle").click();
  await page.getByLabel("Say each winner aloud").check();
  await page.getByLabel("A lucky word").fill("owl");
  await expectAccessible(page, "raffle-sealed");
  await button(page, "Save or start another").click();
  const early = await download(page, "Download the raffle’s private record");
  await confirm(page, "Close");
  const { seed, seal } = JSON.parse(early.text);
  await expect(stage(projector)).toContainText(seal);
  const entries = parseTickets("Blue 001-250, Red 301-420", "Blue 41-44");
  const [first, second, third] = drawRaffle(entries, { seed, word: "owl", winners: 3 }).winners.map(describeTicket);

  await page.clock.pauseAt(Date.now() + 600_000);
  await press(page, "Draw prize 1");
  for (const screen of [page, projector]) {
    await expect(told(screen)).toHaveText("Drawing…");
    await expect(stage(screen)).not.toContainText(first);
  }
  await page.clock.resume();
  await reload(page);
  await expect(told(page)).toHaveText(`$366.00: ${first}`);
  await page.clock.pauseAt(Date.now() + 900_000);
  await press(page, "Draw prize 2");
  await expect(told(page)).toHaveText("Drawing…");
  await page.clock.fastForward(2000);
  await page.clock.resume();
  await expect(told(projector)).toHaveText(`A hamper: ${second}`);
  await expect.poll(() => page.evaluate("said")).toEqual([`Samantha: A hamper: ${second}`]);
  expect(await projector.content()).not.toContain(seed.slice(0, 8));

  const other = await context.newPage();
  await visit(other, "/raffle/");
  await button(other, "Go on here").click();
  await expect(alerts(page)).toContainText("Only one tab can run a raffle");
  await button(other, "Earlier prizes").click();
  await button(other, "Draw again for prize 1").click();
  await expect(other.getByRole("dialog")).toContainText(`${first} is recorded as absent`);
  await confirm(other, "Draw again");
  await expect(told(other)).toHaveText(`$366.00, drawn again: ${third}`);
  await button(page, "Go on here").click();
  await other.close();
  await expect(stage(page)).toContainText(`Absent: ${first}`);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expectAccessible(page, "raffle-winner");

  await press(page, "End the raffle");
  await confirm(page, "End the raffle");
  await expect(stage(projector)).toContainText(seed);
  await expectAccessible(projector, "raffle-projector");
  await button(page, "Certificate and proof").click();
  await page.getByText("Change the address in links").click();
  await page.getByLabel("Public address").fill("https://fair.example/");
  await page.keyboard.press("Enter");
  await expect(projector.getByRole("img", { name: "QR code that checks this raffle" })).toBeVisible();
  await projector.close();
  await expect(page.getByRole("definition")).toHaveText([seal, "owl", seed]);
  await expectAccessible(page, "raffle-certificate");
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  const link = await page.getByLabel("Link that checks this raffle").inputValue();

  await button(page, "New raffle").click();
  await page.getByRole("radio", { name: /^Names/ }).check();
  await page
    .locator("input[accept]")
    .setInputFiles({ name: "sold.csv", mimeType: "text/csv", buffer: Buffer.from(NAMES) });
  await page.getByLabel("Each person can win only once").check();
  await page.getByLabel("Prizes, one on each line").fill("A\nB\nC\nD\nE");
  await expect(read).toContainText(/7 tickets, held by 4 people.*differ only in their capitals/);
  await expect(alerts(page)).toContainText("only 4 people");
  await page.getByLabel("Prizes, one on each line").fill("A cake");
  await button(page, "Seal the raffle").click();
  // With reduced motion the winner comes although no time passes.
  await page.clock.pauseAt(Date.now() + 1_200_000);
  await press(page, "Draw the winner");
  await expect(told(page)).toContainText("A cake: ");
  await page.clock.resume();
  await button(page, "Save or start another").click();
  await expect(page.getByRole("dialog")).toContainText("holds the name of every entrant");
  const named = await download(page, "Download the raffle’s private record");
  const [winner] = drawRaffle(parseEntrants(NAMES), { seed: JSON.parse(named.text).seed }).winners;
  await expect(page.getByRole("dialog").getByRole("listitem")).toContainText(/Spring fair.*Over/);
  // An earlier copy of a raffle cannot take its draws back.
  await chooseFile(page, early);
  await expect(stage(page)).toContainText("The raffle is over");

  await visit(page, link.replace("https://fair.example", ""));
  await expect(alerts(page)).toContainText("The winners match the seal");
  await expect(page.getByRole("list", { name: "Winners" })).toContainText(
    `${third} Drawn before, and absent: ${first}`,
  );
  await chooseFile(page, named);
  await expect(page.getByRole("list", { name: "Winners" })).toContainText(describeTicket(winner));
  await expect(page.getByText("keep it private")).toBeVisible();
  await page.getByText("The entries under the seal").click();
  await expect(page.getByRole("row", { name: /Kitchen/ })).toHaveText("4-5<b>Kitchen2");
  await expectAccessible(page, "verify-raffle");
  await chooseFile(page, { text: named.text.replace('"A cake"', '"A car"') });
  await expect(alerts(page)).toContainText("do not match the seal");
});

test("no English is left on a French raffle's projector", async ({ page, context }) => {
  const typed = { "Ticket numbers": "de 1 à 20", "Prizes, one on each line": "Panier\n".repeat(6) };
  const wordsIn = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const syntax = /\{\w+(, \w+)?|(?<=[,}] )\w+(?= \{)/g;
  const messages = Object.values(await LANGUAGES.fr.load()).map((message) => message.replace(syntax, " "));
  const french = new Set(wordsIn(`${messages} Panier hibou`));

  /** Waits for a step, and then reads all that is shown or labelled but for the host's own button. */
  async function expectFrench(step) {
    await expect(projector.getByRole("main")).toContainText(step);
    const texts = await projector
      .locator("main :lang(fr)")
      .evaluateAll((all) => all.flatMap((it) => [it.ariaLabel, ...[...it.childNodes].map(({ data }) => data)]));
    const shown = wordsIn(texts.join(" ").replace(/\b[0-9a-f]{8}\b/g, ""));
    expect(shown.filter((word) => !french.has(word))).toEqual([]);
    await expect(projector.locator("main :not(:lang(fr))")).toHaveText(["Raffle projector", "Full screen"]);
  }

  await page.clock.install();
  await visit(page, "/raffle/");
  for (const [label, text] of Object.entries(typed)) await page.getByLabel(label).fill(text);
  await page.getByLabel("The room's language").selectOption("French");
  const [projector] = await Promise.all([context.waitForEvent("page"), button(page, "Projector").click()]);
  await expectFrench("Préparez vos billets");
  await button(page, "Seal the raffle").click();
  await expectFrench("La tombola est scellée");
  await page.getByLabel("A lucky word").fill("hibou");
  await press(page, "Draw prize 1");
  await expectFrench(/Panier\s: Billet \d+/);
  await press(page, "Absent: draw again");
  await confirm(page, "Draw again");
  await expectFrench("Lot 1 sur 6, nouveau tirage");
  await press(page, "End early");
  await confirm(page, "End the raffle");
  await expectFrench("La tombola est terminée");
});

const withRelay = test.extend({
  baseURL: async ({ browserName: _ }, use) => {
    const relay = await serveLive();
    await use(relay.url);
    await relay.close();
  },
});

withRelay(
  "an evening's raffle is offered in its turn, and reaches every screen of a live room",
  async ({ page, context, baseURL }) => {
    await visit(page, "/bingo/");
    await unfold(page, "Raffles and accounts");
    await button(page, "Add a raffle").click();
    await page.getByLabel("Prizes, one on each line").fill("A hamper");
    await page.getByLabel("When it is drawn").selectOption("Before the first game");
    await button(page, "Back to the set-up").click();
    await unfold(page, "Live room");
    const code = await goLive(page);
    const [phone, far, near] = [await context.newPage(), await context.newPage(), await context.newPage()];
    await visit(phone, playLink(baseURL, { code }));
    await takeSeat(phone, "Table 1");
    await visit(far, projectorLink(baseURL, code));
    await visit(near, "/bingo/projector/");

    await button(page, "Draw it now").click();
    await expect(phone.getByText("Have your tickets ready")).toBeVisible();
    await page.getByLabel("Ticket numbers").fill("Green 7");
    await button(page, "Seal the raffle").click();
    await button(page, "Draw the winner").click();
    for (const screen of [page, phone, far, near]) await expect(told(screen)).toHaveText("A hamper: Green 7");
    await button(page, "Back to the game").click();
    await expect(stage(phone)).toBeHidden();
  },
);
