import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { LIMITS } from "@fairdraw/core/base";
import { bingoCalls } from "@fairdraw/core/bingo/cards";
import { checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { bingoRecord, eveningFragment, formatRecord, readRecord, resumeEvening } from "@fairdraw/core/records";
import {
  afterAMoment,
  callBalls,
  chooseFile,
  download,
  eveningAt,
  expectCalled,
  fixture,
  history,
  openEvening,
  SET,
} from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, test, unfold, visit } from "./helpers/index.ts";

const ORDER = bingoCalls("friday").calls;
const NEXT_WEEK = `./bingo/${eveningFragment(checkEveningSettings({ title: "Next week", balls: 90 }))}`;
const elsewhere = (page) => page.getByRole("heading", { name: "Bingo is open in another tab" });

/** Gives what is stored for the current evening, after laying `change` over it. */
function stored(page, change = {}) {
  return page.evaluate(async (change) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("fairdraw-bingo"));
    const store = database.transaction("evenings", "readwrite").objectStore("evenings");
    const id = await done(store.get("current"));
    const evening = { ...(await done(store.get(id))), ...change };
    await done(store.put(evening, id));
    return evening;
  }, change);
}

/** Takes away what browsers withhold from a plain-http address. */
function asOnPlainHttp() {
  for (const name of ["locks", "wakeLock", "clipboard", "serviceWorker", "storage"]) delete Navigator.prototype[name];
  for (const name of ["subtle", "randomUUID"]) delete Crypto.prototype[name];
}

/** Makes every write fail. The real method is kept in `window.put`. */
function fillStorage() {
  window.put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("No room", "QuotaExceededError");
  };
}

async function secondTab(context) {
  const tab = await context.newPage();
  await visit(tab, "/bingo/");
  return tab;
}

test("one tab calls at a time, even if they cannot hear each other, and a crash leaves no lock, as on plain http too", async ({
  page,
  context,
}) => {
  await context.addInitScript(asOnPlainHttp);
  await openEvening(page, eveningAt(2, {}, "friday"));
  const second = await secondTab(context);
  await expect(elsewhere(second)).toBeVisible();
  await expectAccessible(second, "bingo-elsewhere");
  await callBalls(page, 1);
  await button(second, "Go on here").click();
  await expect(elsewhere(page)).toBeVisible();
  await expectCalled(second, 3);

  await page.evaluate("BroadcastChannel.prototype.postMessage = () => {}; null");
  await button(page, "Go on here").click();
  await callBalls(page, 2);
  await button(second, "Call a ball").click();
  await expect(elsewhere(second)).toBeVisible();
  await second.close();

  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  const third = await secondTab(context);
  await button(third, "Call a ball").click();
  await expectCalled(third, 6);
  expect(await history(third)).toEqual(ORDER.slice(0, 6));
});

test("a ball is stored before it is shown, and with full or blocked storage the host is told and the game goes on", async ({
  page,
}) => {
  await openEvening(page, eveningAt(0, {}, "friday"));
  await page.evaluate(async () => {
    const database = await new Promise((resolve) => {
      indexedDB.open("fairdraw-bingo").onsuccess = ({ target }) => resolve(target.result);
    });
    const store = database.transaction("evenings", "readwrite").objectStore("evenings");
    const keepBusy = () => {
      if (!window.isReleased) store.count().onsuccess = keepBusy;
    };
    keepBusy();
  });
  await button(page, "Call a ball").click();
  expect(await history(page)).toEqual([]);
  await page.evaluate("window.isReleased = true");
  await expectCalled(page, 1);
  await afterAMoment(page);

  const before = await stored(page);
  await page.evaluate(fillStorage);
  await callBalls(page, 1);
  await expect(alerts(page)).toContainText("storage is full");
  expect(JSON.parse((await download(page, /record$/)).text).games[0].results.calls).toEqual(ORDER.slice(0, 2));

  await test.step("a link asks before it drops those moves, and no ball comes meanwhile", async () => {
    await page.getByRole("combobox").selectOption("60");
    await button(page, "Start auto-call").click();
    await page.goto(NEXT_WEEK);
    await expect(page.getByRole("dialog")).toContainText("Leave without saving?");
    await page.keyboard.press("u");
    await page.clock.fastForward(120_000);
    await button(page, "Cancel").click();
    await expect(page.getByText("Auto-call is paused")).toBeVisible();
    await expectCalled(page, 2);
  });

  await page.evaluate("IDBObjectStore.prototype.put = window.put; null");
  expect(await stored(page)).toEqual(before);
  await callBalls(page, 1);
  await expect(alerts(page)).toHaveCount(0);
  expect(JSON.parse((await stored(page)).record).games[0].results.calls).toEqual(ORDER.slice(0, 3));

  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await page.reload();
  await button(page, "Start calling").click();
  await expect(alerts(page)).toContainText("does not let the site store anything");
  await callBalls(page, 1);
  await button(page, "More").click();
  await button(page, "New evening").click();
  await expect(page.getByText("They are lost unless you have downloaded the record")).toBeVisible();
  await button(page, "Leave it").click();
  await expect(button(page, "Start calling")).toBeVisible();
});

test("a file that has gone further does not replace an evening whose hand-outs it lacks", async ({ page }) => {
  const evening = eveningAt(1, { set: SET });
  await openEvening(page, evening);
  await button(page, "Hand out cards").click();
  await page.getByText("How many, and where to start").click();
  await page.getByLabel("Start at card").fill("100");
  await page.getByLabel("Player's name").pressSequentially("Ann\n");
  await expect(page.getByRole("img", { name: /^QR code/ })).toBeVisible();
  await button(page, "Close").click();
  const newEvening = async () => {
    await button(page, "More").click();
    await button(page, "New evening").click();
  };
  await newEvening();
  evening.play({ type: "call" });
  await chooseFile(page, { text: formatRecord(bingoRecord(evening)) });
  await expectCalled(page, 2);
  await newEvening();
  await expect(page.getByText(/Game 1 of 1, [12] balls?$/)).toHaveCount(2);
});

test("a terminal's record goes on here and back, and neither a link nor damage loses a stored evening", async ({
  page,
}) => {
  const text = readFileSync(fixture("bingo-evening"), "utf8");
  const listed = (words) => page.getByRole("listitem").filter({ hasText: words });
  const huge = test.info().outputPath("huge.json");
  writeFileSync(huge, text);
  truncateSync(huge, LIMITS.savedGameBytes + 1);
  await page.clock.install();
  await visit(page, "/bingo/");
  await unfold(page, "Saved evenings");
  for (const [file, reason] of [
    [fixture("poker"), "not of bingo"],
    [huge, `over ${LIMITS.savedGameBytes / 1e6} MB`],
  ]) {
    await chooseFile(page, file);
    await expect(alerts(page)).toContainText(reason);
  }
  await chooseFile(page, fixture("bingo-evening"));
  await callBalls(page, 1);
  const played = await stored(page);

  await page.goto(NEXT_WEEK);
  await expect(page.getByLabel("90 balls")).toBeChecked();
  await unfold(page, "Saved evenings");
  await button(listed("Fête du village"), "Open").click();
  await button(page, "More").click();
  await expect(page.getByText("The record is private until this game ends")).toBeVisible();
  const file = await download(page, "Download the private record");
  expect(file.name).toMatch(/^fête-du-village-[\d-]+\.private\.json$/);
  const expected = resumeEvening(readRecord(text));
  expected.play({ type: "call" });
  expect(resumeEvening(readRecord(file.text)).view()).toEqual(expected.view());
  expect(await stored(page), "opening it from the list writes nothing").toEqual(played);

  await test.step("its older file opens what is stored, and a later one takes its place", async () => {
    const { length } = expected.view().game.calls;
    await button(page, "New evening").click();
    await chooseFile(page, fixture("bingo-evening"));
    await expectCalled(page, length);
    expect(await stored(page)).toEqual(played);
    expected.play({ type: "call" });
    await button(page, "More").click();
    await button(page, "New evening").click();
    await chooseFile(page, { text: formatRecord(bingoRecord(expected)) });
    await expectCalled(page, length + 1);
    expect((await stored(page)).revision).toBe(played.revision + 1);
  });

  for (const [change, reason] of [
    [{ record: text.slice(0, 900) }, "cut off or damaged"],
    [{ version: 2 }, "stored by a newer Fairdraw"],
  ]) {
    const damaged = await stored(page, change);
    await page.reload();
    await expect(alerts(page)).toContainText(reason);
    expect(await stored(page)).toEqual(damaged);
  }
  await button(page, "Start calling").click();
  await button(page, "More").click();
  await button(page, "New evening").click();
  await unfold(page, "Saved evenings");
  await button(listed("Next week"), "Delete").click();
  await button(page, "Delete it").click();
  await expect(listed("Next week")).toBeHidden();
  expect((await download(page, "Download", listed("cannot be opened"))).text).toBe(text.slice(0, 900));
});

test("a terminal's plan sets up a new evening", async ({ page }) => {
  await visit(page, "/bingo/");
  const text = readFileSync(new URL("../../../packages/core/fixtures/plan-v1.json", import.meta.url), "utf8");
  await chooseFile(page, { text });
  await expect(page.getByText(/^Spring fair\./)).toBeVisible();
  await expect(page.getByText("Raffles and accounts: 1 raffle")).toBeVisible();
});
