import { bingoCalls, formatBall } from "@fairdraw/core/bingo/cards";
import { readRecord, verifyRecord } from "@fairdraw/core/records";
import {
  callBalls,
  claim,
  dialog,
  download,
  endGame,
  eveningAt,
  expectCalled,
  flashboard,
  openEvening,
  openProjector,
  SET,
  startEvening,
  winnersOf,
} from "./helpers/caller.ts";
import { button, expect, expectAccessible, test, visit } from "./helpers/index.ts";
import { goOffline } from "./helpers/offline.ts";

test.use({ serviceWorkers: "allow" });

const goal = (page) => page.getByRole("region", { name: "Playing for" });
const TITLE = `<b>=1+1 "Fair"`;

async function savedGame(page) {
  await button(page, "More").click();
  const { games } = JSON.parse((await download(page, /record$/)).text);
  await button(page, "Close").click();
  return games.at(-1);
}

/** Keeps all that a window is sent in `window.heard`, and notes there any use of the evenings' storage. */
function listenIn() {
  window.heard = [];
  new BroadcastChannel("fairdraw-projector-1").onmessage = ({ data }) => window.heard.push(data);
  if (location.pathname.includes("projector"))
    IDBFactory.prototype.open = (name) => window.heard.push(`opened ${name}`);
}

test("a whole evening is played with a projector, a reload and no network, and ends in a proof, a report and the cash box", async ({
  page,
  context,
}) => {
  test.slow();
  await context.addInitScript(listenIn);
  const games = [
    {
      stages: [
        { pattern: "line", prize: { cents: 2000 } },
        { pattern: "two-lines", prize: { words: "a hamper" } },
      ],
    },
    { stages: [{ pattern: "four-corners", prize: { cents: 550 } }], passOver: true },
  ];
  await startEvening(page, { title: TITLE, set: SET, cards: "1-200", games });
  await goOffline(page);
  const projector = await openProjector(page);
  const { seed, seal } = await savedGame(page);
  await expect(projector.getByRole("region", { name: "The seal" })).toContainText(seal);
  await expect(projector.getByRole("img", { name: "QR code of the seal" })).toBeVisible();
  await expect(projector.getByRole("heading", { name: `Game 1 of 2 · ${TITLE}` })).toBeVisible();
  await page.getByLabel("A lucky word").fill("owl");
  await button(page, "Use this word").click();
  await expect(projector.getByText("The lucky word is owl")).toBeVisible();
  await expectAccessible(projector, "projector-seal");

  const order = bingoCalls(seed, { word: "owl" }).calls;
  const [line] = winnersOf("line", order);
  await callBalls(page, 2);
  await expect(projector.getByRole("status")).toHaveText(formatBall(order[1], 75));
  await page.reload();
  await callBalls(page, line.completedOnCall - 2);
  await expectCalled(projector, line.completedOnCall);
  await claim(page, line.id);
  await page.getByPlaceholder("Winner's name").fill("=1+1");
  await page.keyboard.press("Enter");
  await expect(projector.getByRole("table", { name: `Card ${line.id}` })).toBeVisible();
  await expect(goal(projector)).toContainText(`Won by =1+1 (${line.id}) $20.00`);
  await expectAccessible(projector, "projector-claim");
  await button(page, "No more claims: on to Two lines").click();
  await expect(goal(projector)).toContainText("Two lines a hamper");

  const [twoLines] = winnersOf("two-lines", order);
  await callBalls(page, twoLines.completedOnCall - line.completedOnCall);
  expect(await projector.evaluate(() => JSON.stringify(window.heard))).toContain(seal);
  expect(await projector.evaluate(() => JSON.stringify(window.heard))).not.toMatch(
    new RegExp(`${seed}|opened fairdraw`),
  );
  for (const window of [page, projector]) expect(await window.content()).not.toContain(seed.slice(0, 8));
  await projector.reload();
  await expect(flashboard(projector)).toHaveAccessibleName(await flashboard(page).getAttribute("aria-label"));
  await expectAccessible(projector, "projector-calling");
  await claim(page, twoLines.id);
  await button(page, "No more claims: end the game").click();
  await button(page, "End it").click();
  await expect(projector.getByRole("region", { name: "The result" })).toContainText(seed);
  await expect(projector.getByRole("img", { name: /QR code of the link/ })).toBeVisible();
  await expectAccessible(page, "bingo-over");
  await button(page, "Share the proof").click();
  const proof = await page
    .getByLabel("Link that checks this draw", { exact: true })
    .and(page.locator("input"))
    .inputValue();
  await expectAccessible(page, "bingo-proof");
  await button(page, "Close").click();

  await button(page, "Next game").click();
  await expect(goal(projector)).toContainText("Four corners $5.50");
  const second = await savedGame(page);
  expect(second.seal).not.toBe(seal);
  await expect(projector.getByRole("region", { name: "The seal" })).toContainText(second.seal);
  const outer = bingoCalls(second.seed).calls.filter((ball) => ball <= 15 || ball > 60);
  const [corners] = winnersOf("four-corners", outer);
  await callBalls(page, corners.completedOnCall);
  await claim(page, corners.id);
  await expect(dialog(page).getByRole("status")).toContainText("Bingo!");
  await button(page, "Play on").click();
  await endGame(page);

  await button(page, "Winners").click();
  await page.getByLabel("Winners of", { exact: true }).selectOption("Game 1");
  await expect(dialog(page)).toHaveAccessibleName("Winners");
  await page.getByLabel(`Card ${twoLines.id} · a hamper`).fill("Table 4");
  await page.keyboard.press("Enter");
  await button(page, "Close").click();

  await button(page, "Report").click();
  await expect(page.getByRole("heading", { name: `${TITLE}: winners and prizes` })).toBeVisible();
  await expect(page.getByRole("row")).toHaveText([
    /^Game/,
    /=1\+1.*\$20\.00$/,
    /a hamper.*Table 4/,
    /Four corners.*\$5\.50$/,
  ]);
  await expect(page.getByText("2 games, $25.50 paid out")).toBeVisible();
  await expectAccessible(page, "bingo-report");
  expect((await download(page, "Download CSV")).text).toContain(
    `"<b>=1+1 ""Fair""",1,1,Any line,$20.00,'=1+1,${line.id},`,
  );
  expect(verifyRecord(readRecord((await download(page, "Download the record")).text))).toMatchObject({
    valid: true,
    sealed: true,
  });
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("table")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
  await page.getByRole("link", { name: "Open the cash box" }).click();
  await expect(page.getByRole("region", { name: "The evening's prizes" }).getByRole("listitem")).toHaveText([
    `Game 1, Any line: =1+1, card ${line.id}: $20.00`,
    `Game 2, Four corners: card ${corners.id}: $5.50`,
  ]);

  await visit(projector, proof);
  await expect(projector.getByRole("heading", { name: "The calls match the seal" })).toBeVisible();
  await expect(projector.getByRole("main")).toContainText(seal);
});

test("a projector that is opened first waits for the caller", async ({ page, context }) => {
  const projector = await context.newPage();
  await visit(projector, "/bingo/projector/");
  await expect(projector.getByRole("heading", { name: "Waiting for the caller" })).toBeVisible();
  await expectAccessible(projector, "projector-waiting");
  await openEvening(page, eveningAt(12, { balls: 90 }));
  await expectCalled(projector, 12);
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

for (const balls of [75, 90]) {
  test(`the ${balls}-ball caller fits three screens without scrolling, with Undo and End far from Call`, async ({
    page,
  }) => {
    async function expectToFit(name, parts) {
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        const folder = process.env.FAIRDRAW_SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/fit-${balls}-${name}-${width}.png` });
        for (const part of [...parts, goal(page), page.getByText(/^Seal /)])
          await expect(part).toBeInViewport({ ratio: 0.99 });
        expect(await scrolling(page), `${name} at ${width}`).toEqual([]);
      }
    }
    const stages = ["line", "two-lines", "full-house"].map((pattern) => ({ pattern, prize: { cents: 2500 } }));
    await startEvening(page, { balls, set: SET, title: "The village hall's spring fair", games: [{ stages }] });
    const call = button(page, "Call a ball");
    await expectToFit("seal", [call, page.getByRole("img", { name: /QR code/ }), button(page, "Use this word")]);
    await callBalls(page, 8);
    const ball = page.getByRole("img", { name: await page.getByRole("status").textContent(), exact: true });
    await expectToFit("calling", [
      call,
      ball,
      flashboard(page),
      button(page, "Check a claim"),
      button(page, "Start auto-call"),
    ]);
    for (const [width, height] of [...SCREENS, [360, 740]]) {
      await page.setViewportSize({ width, height });
      await expect(call).toBeInViewport();
      const box = await call.boundingBox();
      expect(box.height).toBeGreaterThanOrEqual(56);
      for (const name of ["Undo", "End game"])
        expect(box.y - (await button(page, name).boundingBox()).y).toBeGreaterThan(300);
    }
    await endGame(page);
    await expectToFit("over", [page.getByRole("img", { name: /QR code/ }), button(page, "Another game")]);
  });
}
