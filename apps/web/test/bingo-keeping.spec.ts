import { readFileSync } from "node:fs";
import { bingoCalls } from "@fairdraw/core/bingo/cards";
import { checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { eveningFragment, readRecord, resumeEvening, verifyRecord } from "@fairdraw/core/records";
import {
  callBalls,
  chooseFile,
  download,
  endGame,
  eveningAt,
  expectCalled,
  fixture,
  history,
  openEvening,
  startEvening,
  tally,
} from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, test, visit } from "./helpers/index.ts";

const ORDER = bingoCalls("friday").calls;
const elsewhere = (page) => page.getByRole("heading", { name: "Bingo is being called in another tab" });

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

test("a ball is not shown until it is stored", async ({ page }) => {
  await startEvening(page, {}, "friday");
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
  expect(JSON.parse((await stored(page)).record).games[0].results.calls).toEqual([ORDER[0]]);
});

test("a second tab waits, takes over when told to, and a crash leaves no lock, as on plain http too", async ({
  page,
  context,
}) => {
  await context.addInitScript(asOnPlainHttp);
  await startEvening(page, {}, "friday");
  await callBalls(page, 2);
  const second = await secondTab(context);
  await expect(elsewhere(second)).toBeVisible();
  await expectAccessible(second, "bingo-elsewhere");
  await callBalls(page, 1);
  await button(second, "Call from here").click();
  await expect(elsewhere(page)).toBeVisible();
  await expectCalled(second, 3);
  await callBalls(second, 1);
  await page.close();

  const crashed = second.waitForEvent("crash");
  (await context.newCDPSession(second)).send("Page.crash").catch(() => {});
  await crashed;
  const third = await secondTab(context);
  await button(third, "Call a ball").click();
  await expectCalled(third, 5);
  expect(await history(third)).toEqual(ORDER.slice(0, 5));
});

test("even tabs that cannot hear each other never both make a move", async ({ page, context }) => {
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await startEvening(page, { cage: true });
  const second = await secondTab(context);
  await second.getByLabel("Ball from the cage").fill("2");
  await page.keyboard.type("1\n");
  await expectCalled(page, 1);
  await second.keyboard.press("Enter");
  await button(second, "Call from here").click();
  expect(await history(second)).toEqual([1]);
});

test("when storage is full the host is told, the game goes on, and the last good save stays whole", async ({
  page,
}) => {
  await startEvening(page, {}, "friday");
  await callBalls(page, 2);
  const before = await stored(page);
  await page.evaluate(fillStorage);
  await callBalls(page, 2);
  await expect(alerts(page)).toContainText("storage is full");
  await expectAccessible(page, "bingo-full");
  expect(JSON.parse((await download(page, /record$/)).text).games[0].results.calls).toEqual(ORDER.slice(0, 4));
  await page.evaluate("IDBObjectStore.prototype.put = window.put; null");
  expect(await stored(page)).toEqual(before);
  await callBalls(page, 1);
  await expect(alerts(page)).toHaveCount(0);
  await page.reload();
  await expectCalled(page, 5);
});

test("with no storage at all the host is told, the game goes on, and leaving it asks first", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await startEvening(page);
  await expect(alerts(page)).toContainText("does not let the site store anything");
  await callBalls(page, 2);
  await endGame(page);
  await button(page, "New evening").click();
  await expect(page.getByRole("dialog")).toContainText("They are lost unless you have downloaded the record");
  await button(page, "Leave it").click();
  await expect(button(page, "Start calling")).toBeVisible();
});

for (const [kind, change, reason] of [
  ["cut-off", { record: '{"format": "fairdraw", "vers' }, "cut off or damaged"],
  ["newer", { version: 2 }, "stored by a newer Fairdraw"],
]) {
  test(`a ${kind} stored evening is explained, and left untouched by a new one`, async ({ page }) => {
    await openEvening(page, eveningAt(3));
    const damaged = await stored(page, change);
    await page.reload();
    await expect(alerts(page)).toContainText(reason);
    expect(await stored(page)).toEqual(damaged);
    await button(page, "Start calling").click();
    await button(page, "More").click();
    await button(page, "New evening").click();
    await expect(page.getByRole("listitem").filter({ hasText: "cannot be opened" })).toContainText(reason);
    await button(page, "Delete").first().click();
    await button(page, "Delete it").click();
    await expect(button(page, "Download")).toHaveCount(1);
    expect((await download(page, "Download")).text).toBe(damaged.record);
  });
}

test("an evening's link harms no game in progress, and nor does starting that evening", async ({ page }) => {
  await openEvening(page, eveningAt(7, { title: "Tonight" }));
  const link = `/bingo/${eveningFragment(checkEveningSettings({ title: "Next week", balls: 90 }))}`;
  await visit(page, link);
  await expect(page.getByLabel("90 balls")).toBeChecked();
  await expectAccessible(page, "bingo-linked");
  await visit(page, "/bingo/");
  await expectCalled(page, 7);
  await page.goto(`.${link}`);
  await button(page, "Start calling").click();
  await callBalls(page, 1);
  await page.reload();
  await expect(tally(page)).toHaveText("1 called, 89 left");
  await button(page, "More").click();
  await button(page, "New evening").click();
  await button(page.getByRole("listitem").filter({ hasText: "Tonight" }), "Open").click();
  await expect(tally(page)).toHaveText("7 called, 68 left");
});

test("an evening's link asks before it drops moves that are not stored, and no ball comes meanwhile", async ({
  page,
}) => {
  const link = `./bingo/${eveningFragment(checkEveningSettings({ balls: 90 }))}`;
  await startEvening(page);
  await page.evaluate(fillStorage);
  await callBalls(page, 2);
  await page.getByRole("combobox").selectOption("60");
  await button(page, "Start auto-call").click();
  await page.goto(link);
  await expect(page.getByRole("dialog")).toContainText("Leave without saving?");
  const called = await tally(page).textContent();
  await page.clock.fastForward(120_000);
  await button(page, "Cancel").click();
  await expect(page.getByText("Auto-call is paused")).toBeVisible();
  await expect(tally(page)).toHaveText(called);
  await expect(page).toHaveURL(/\/bingo\/$/);

  await page.goto(link);
  await button(page, "Leave it").click();
  await expect(page.getByLabel("90 balls")).toBeChecked();
});

test("changes to an evening that came from a link outlast a reload", async ({ page }) => {
  await visit(page, `/bingo/${eveningFragment(checkEveningSettings({ title: "Next week" }))}`);
  await page.getByText("Patterns and prizes").click();
  await button(page, "Add a game").click();
  await page.reload();
  await expect(page.getByText("Next week. 2 games")).toBeVisible();
});

test("a record from the terminal goes on here, and goes back with the new calls", async ({ page }) => {
  await page.clock.install();
  await visit(page, "/bingo/");
  await chooseFile(page, fixture("bingo-evening"));
  await expect(page.getByRole("heading", { name: "Game 2 of 3 · Fête du village" })).toBeVisible();
  await callBalls(page, 1);
  await button(page, "More").click();
  await expect(page.getByText("The record is private until this game ends")).toBeVisible();
  await expectAccessible(page, "bingo-more");
  const open = await download(page, "Download the private record");
  expect(open.name).toMatch(/^fête-du-village-[\d-]+\.private\.json$/);
  const expected = resumeEvening(readRecord(readFileSync(fixture("bingo-evening"))));
  expected.play({ type: "call" });
  expect(resumeEvening(readRecord(open.text)).save()).toEqual(expected.save());

  await button(page, "Close").click();
  await endGame(page);
  await button(page, "Report").click();
  const closed = readRecord((await download(page, "Download the record")).text);
  expect([closed.private, verifyRecord(closed).valid]).toEqual([false, true]);
});

test("a cage's record comes back as it went in, and files that are no evening are refused", async ({ page }) => {
  await visit(page, "/bingo/");
  const text = readFileSync(fixture("bingo-cage"), "utf8");
  for (const [file, reason] of [
    [fixture("poker"), "not of bingo"],
    [{ text: text.slice(0, 900) }, "cut off or damaged"],
    [{ text: text.replace('"version": 1', '"version": 2') }, "newer Fairdraw"],
    [{ text: text.padEnd(10_000_001) }, "over 10 MB"],
  ]) {
    await chooseFile(page, file);
    await expect(alerts(page)).toContainText(reason);
  }
  await chooseFile(page, fixture("bingo-cage"));
  await button(page, "Report").click();
  expect((await download(page, "Download the record")).text).toBe(text);
});
