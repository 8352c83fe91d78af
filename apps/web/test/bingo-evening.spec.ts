import { bingoCalls } from "@fairdraw/core/bingo/cards";
import { BALLS_75, VARIANTS, variantOf } from "@fairdraw/core/bingo/variants";
import { readRecord, verifyRecord } from "@fairdraw/core/records";
import {
  callBalls,
  callButton,
  calledBoard,
  claim,
  dialog,
  download,
  endGame,
  eveningAt,
  expectCalled,
  flashboard,
  openEvening,
  openProjector,
  SEALED_SEED,
  SET,
  startEvening,
  typeWord,
  winnersOf,
} from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, test, visit } from "./helpers/index.ts";
import { goOffline, offlineTest } from "./helpers/offline.ts";

const goal = (page) => page.getByRole("region", { name: "Playing for" });
const CHANGED = "Game 1: the cards in play were changed after the lucky word";
const TITLE = `<b>=1+1 "Fair"`;

/** Keeps all that a window is sent in `window.heard`, and notes there any use of the evenings' storage. */
function listenIn() {
  window.heard = [];
  new BroadcastChannel("fairdraw-projector-2").onmessage = ({ data }) => window.heard.push(data);
  if (location.pathname.includes("projector"))
    IDBFactory.prototype.open = (name) => window.heard.push(`opened ${name}`);
}

offlineTest(
  "an evening is played with a projector and no network, and ends in a proof, a report and the cash box",
  async ({ page, context }) => {
    await context.addInitScript(listenIn);
    const stages = [
      { pattern: "line", prize: { cents: 2000 } },
      { pattern: "two-lines", prize: { words: "a hamper" } },
    ];
    const evening = eveningAt(0, {
      title: TITLE,
      set: SET,
      games: [{ stages }, { stages: [{ pattern: "four-corners" }] }],
    });
    const { seal } = evening.view().game;
    const order = bingoCalls(SEALED_SEED, { word: "owl" }).calls;
    const [winner] = winnersOf("line", order);
    evening.handOut({ to: "phone", names: ["=1+1"], from: winner.number }, null, SET);
    await openEvening(page, evening);
    await goOffline(page);
    const projector = await openProjector(page);

    await test.step("the room sees the seal, the word and the calls, and never the seed", async () => {
      await expect(projector.getByRole("region", { name: "The game" })).toContainText("Two lines: a hamper");
      await expect(projector.getByText(`Seal ${seal.slice(0, 8)} · No word`)).toBeVisible();
      await expect(projector.getByRole("img", { name: /QR code/ })).toBeHidden();
      await typeWord(page, "owl");
      await expect(projector.getByRole("region", { name: "The seal" })).toContainText(seal);
      await expect(projector.getByRole("img", { name: "QR code of the seal" })).toBeVisible();
      await expect(projector.getByRole("heading", { name: `Game 1 of 2 · ${TITLE}` })).toBeVisible();
      await button(page, "Use this word").click();
      await expect(projector.getByText("The lucky word is owl")).toBeVisible();
      await expectAccessible(page, "bingo-seal");
      await button(page, "More").click();
      await button(page, "Cards in play").click();
      await page.getByRole("textbox", { name: "Cards in play" }).fill("1-200");
      await page.setViewportSize({ width: 360, height: 640 });
      await page.getByRole("region", { name: "The seal" }).scrollIntoViewIfNeeded();
      await page.keyboard.press("Enter");
      await expect(alerts(page)).toContainText(CHANGED);
      await expect(alerts(page)).toBeInViewport({ ratio: 1 });
      await page.setViewportSize({ width: 1280, height: 800 });
      await page.reload();
      await callBalls(page, winner.completedOnCall);
      await expect(projector.getByRole("status")).toHaveText(BALLS_75.nameOf(order[winner.completedOnCall - 1]));
      const heard = await projector.evaluate("JSON.stringify(heard)");
      expect(heard).toContain(seal);
      expect(heard).not.toMatch(new RegExp(`${SEALED_SEED}|opened fairdraw`));
      for (const window of [page, projector]) expect(await window.content()).not.toContain(SEALED_SEED.slice(0, 8));
    });

    await test.step("a claim is shown with its holder, until the host plays on", async () => {
      await claim(page, winner.id);
      for (const window of [page, projector]) await expect(window.getByText("Held by =1+1")).toBeVisible();
      await expect(projector.getByRole("table", { name: `Card ${winner.id}` })).toBeVisible();
      await expect(goal(projector)).toContainText(`Won by =1+1 (${winner.id}) $20.00`);
      await expectAccessible(projector, "projector-claim");
      await button(page, "Play on").click();
      await expect(flashboard(projector)).toBeVisible();
      await page.keyboard.press("c");
      await button(page, "No more claims: on to Two lines").click();
      await expect(goal(projector)).toContainText("Two lines a hamper");
      await button(page, "Winners").click();
      await button(page, "Back to Any line").click();
      await expect(goal(projector)).toContainText("Any line $20.00");
    });

    await endGame(page);
    await expect(projector.getByRole("region", { name: "The result" })).toContainText(SEALED_SEED);
    await expect(projector.getByText("Phones cannot reach this site")).toBeVisible();
    await expect(projector.getByRole("img", { name: /QR code/ })).toBeHidden();
    await expect(button(page, "Download the record")).toBeVisible();
    await expectAccessible(page, "bingo-over");
    await button(page, "Share the proof").click();
    const proof = await page.getByRole("textbox", { name: "Link that checks this draw" }).inputValue();
    await expectAccessible(page, "bingo-proof");
    await page.getByText("Change the address in links").click();
    await page.getByLabel("Public address").fill("https://bingo.example/");
    await button(page, "Use").click();
    await expect(projector.getByRole("img", { name: /QR code of the link/ })).toBeVisible();
    await button(page, "Close").click();

    await test.step("the next game is replanned, and the last one's winners put right", async () => {
      await button(page, "Change the plan").click();
      await page.getByLabel("Prize").fill("5.50");
      await page.reload();
      await expect(page.getByLabel("Prize")).toHaveValue("5.50");
      await expectAccessible(page, "bingo-plan");
      await button(page, "Save the plan").click();
      await button(page, "Next game").dblclick();
      await expect(goal(projector)).toContainText("Four corners $5.50");
      await expect(projector.getByRole("main")).not.toContainText(seal.slice(0, 8));
      await button(page, "Winners").click();
      await page.getByLabel("Winners of", { exact: true }).selectOption("Game 1");
      await page.getByText("Award a win by hand").click();
      await page.getByLabel("Stage", { exact: true }).selectOption("Two lines");
      await page.getByLabel("Name", { exact: true }).pressSequentially("Table 4\n");
      await button(page, "Close").click();
      await endGame(page);
    });

    await button(page, "Report").click();
    await expect(page.getByRole("heading", { name: `${TITLE}: winners and prizes` })).toBeVisible();
    await expect(page.getByRole("row")).toHaveText([/^Game/, /=1\+1.*\$20\.00$/, /Table 4.*a hamper$/, /Four corners/]);
    await expect(page.getByText("2 games, $20.00 paid out")).toBeVisible();
    await expect(page.getByText(/^Played on .*\d{4}/)).toBeVisible();
    await expect(page.getByText(CHANGED)).toBeVisible();
    await expectAccessible(page, "bingo-report");
    await page.goBack();
    await button(page, "Report").click();
    expect((await download(page, "Download CSV")).text).toContain(`,1,1,Any line,$20.00,'=1+1,${winner.id},`);
    const record = readRecord((await download(page, "Download the record")).text);
    expect(verifyRecord(record)).toMatchObject({ valid: true, sealed: true });
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("table")).toBeVisible();
    await expect(page.getByRole("button")).toHaveCount(0);
    await page.emulateMedia({ media: "screen" });
    await page.getByRole("link", { name: "Open the cash box" }).click();
    await expect(page.getByRole("region", { name: "The evening's prizes" }).getByRole("listitem")).toHaveText([
      `Game 1, Any line: =1+1, card ${winner.id}: $20.00`,
    ]);

    await visit(projector, proof);
    await expect(projector.getByRole("heading", { name: "The calls match the seal" })).toBeVisible();
    await expect(projector.getByRole("main")).toContainText(seal);
  },
);

test("cards, the forecast and the set-up are reached from the game, and a projector waits for it", async ({
  page,
  context,
}) => {
  const projector = await context.newPage();
  const waiting = projector.getByRole("heading", { name: "Waiting for the caller" });
  await context.clock.install();
  await visit(projector, "/bingo/projector/");
  await expect(waiting).toBeVisible();
  await expectAccessible(projector, "projector-waiting");
  await startEvening(page, {}, "friday");
  await button(page, "More").click();
  await button(page, "Back to the set-up").click();
  await button(page, "Start calling").click();
  await callBalls(page, 1);
  await expectCalled(projector, 1);

  await button(page, "Hand out cards").click();
  await page.keyboard.type("Ann\n");
  await expect(dialog(page).getByRole("img", { name: /QR code/ })).toBeVisible();
  await button(page, /^Take back .*Ann/).click();
  await page.keyboard.press("Escape");
  await button(page, "Close").click();

  await button(page, "More").click();
  await expect(button(page, "Back to the set-up")).toBeHidden();
  await expect(page.getByRole("link", { name: "Print cards" })).toHaveAttribute("href", "/bingo/print/");
  await expectAccessible(page, "bingo-more");
  await button(page, "How long will it take?").click();
  await expect(dialog(page)).toContainText("minute");
  await button(page, "Close").click();

  await test.step("the projector lets go of an evening that was left, and of a caller that is silent", async () => {
    await button(page, "More").click();
    await button(page, "New evening").click();
    await expect(projector.getByRole("region", { name: "Welcome" })).toBeVisible();
    await button(page, "Start calling").click();
    await expectCalled(projector, 0);
    await page.evaluate("BroadcastChannel.prototype.postMessage = () => {}; null");
    await projector.clock.runFor(15_000);
    await expect(waiting).toBeVisible();
  });
});

const SCREENS = [
  [1366, 768],
  [1024, 768],
  [768, 1024],
];

/** The elements of the page that hide some of their content behind a scroll bar. */
function scrolling(page) {
  return page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("main, main *")]
      .filter((box) => box === document.documentElement || getComputedStyle(box).overflowY === "auto")
      .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
      .map((box) => box.ariaLabel ?? box.tagName),
  );
}

test("the projector shows every one of thirty winners, during the game and after it", async ({ page }) => {
  const evening = eveningAt(5, { games: [{ stages: [{ pattern: "line", prize: { cents: 3000 } }] }] });
  for (let table = 1; table <= 30; table++) evening.play({ type: "award", name: `Table ${table}` });
  await openEvening(page, evening);
  const projector = await openProjector(page);
  const winners = goal(projector).getByText(/Table 30$/);
  expect(await winners.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThan(4);
  await endGame(page);
  await expect(projector.getByRole("listitem").filter({ hasText: "Table 30" })).toBeInViewport({ ratio: 1 });
  expect(await scrolling(projector)).toEqual([]);
});

const SONGS = { songs: true, size: 3, items: Array.from({ length: 12 }, (_, place) => `Tune ${place}`) };

// Songs have the most controls of any list.
for (const { adjective, kind, showsText } of [...VARIANTS, variantOf({ list: SONGS })]) {
  test(`the ${adjective} caller fits three screens without scrolling, with Undo and End far from Call`, async ({
    page,
  }) => {
    const call = callButton(page);
    async function expectToFit(name, parts) {
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        await Promise.all([...parts, goal(page)].map((part) => expect(part).toBeInViewport({ ratio: 0.99 })));
        expect(await scrolling(page), `${name} at ${width}`).toEqual([]);
      }
    }
    const stages = ["line", "two-lines", "full-house"].map((pattern) => ({ pattern, prize: { cents: 2500 } }));
    await openEvening(
      page,
      eveningAt(0, {
        ...kind,
        set: SET,
        branding: { sponsor: "With thanks to the bakery" },
        title: "The village hall's spring fair",
        games: [{ stages }],
      }),
    );
    await expectToFit("opening", [call]);
    await typeWord(page, "");
    await expectToFit("seal", [call, page.getByRole("img", { name: /QR code/ }), button(page, "Use this word")]);
    await callBalls(page, 1);
    await expectToFit("calling", [
      call,
      showsText ? calledBoard(page) : flashboard(page),
      button(page, "Start auto-call"),
    ]);
    for (const [width, height] of [SCREENS[0], [360, 740]]) {
      await page.setViewportSize({ width, height });
      await expect(call).toBeInViewport();
      const box = await call.boundingBox();
      expect(box.height).toBeGreaterThanOrEqual(56);
      for (const name of ["Undo", "End game"])
        expect(box.y - (await button(page, name).boundingBox()).y).toBeGreaterThan(300);
    }
    await endGame(page);
    await expectToFit("over", [button(page, "Download the record"), button(page, "Another game")]);
  });
}
