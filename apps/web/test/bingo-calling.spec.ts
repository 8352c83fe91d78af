import { bingoCalls, formatBall } from "@fairdraw/core/bingo/cards";
import { spokenCall } from "@fairdraw/core/bingo/evening";
import {
  afterAMoment,
  callBalls,
  dialog,
  download,
  eveningAt,
  expectCalled,
  flashboard,
  history,
  openEvening,
  SET,
  startEvening,
} from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, test } from "./helpers/index.ts";

const ORDER = bingoCalls("friday").calls;
const AN_HOUR = 3_600_000;

/** From here on, time passes only when the test says so. */
async function stopTheClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + AN_HOUR);
}

/** The calls that the engine has made, whether or not they are on screen yet. */
async function callsMade(page) {
  await button(page, "More").click();
  const { games } = JSON.parse((await download(page, /record$/)).text);
  await button(page, "Close").click();
  return games.at(-1).results.calls.length;
}

/** Stands in for the browser's speech, and keeps what it is asked to say in `window.said`. */
function withVoices(page, names) {
  return page.addInitScript((names) => {
    const voices = names.map((name) => ({ name, voiceURI: name, lang: "en-GB", localService: true, default: false }));
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ voice, text }) => window.said.push(`${voice.name}: ${text}`);
  }, names);
}

test("a seed and a lucky word give the library's order, and each call is announced", async ({ page }) => {
  await startEvening(page, {}, "friday");
  await page.getByLabel("A lucky word").fill("Owl car");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 2 }).locator("..")).toContainText("Word owl car");
  const calls = bingoCalls("friday", { word: "owl car" }).calls.slice(0, 6);
  for (const ball of calls) {
    await page.keyboard.press("Space");
    await expect(page.getByRole("status")).toHaveText(formatBall(ball, 75));
    await afterAMoment(page);
  }
  const before = page.getByRole("list", { name: /balls before/ }).getByRole("img");
  await expect(before.first()).toHaveAccessibleName(formatBall(calls[4], 75));
  await expect(before).toHaveCount(5);
  expect(await history(page)).toEqual(calls);
});

test("a lucky word that was typed without Enter still counts", async ({ page }) => {
  await startEvening(page, {}, "friday");
  await page.getByLabel("A lucky word").fill("owl");
  await callBalls(page, 2);
  expect(await history(page)).toEqual(bingoCalls("friday", { word: "owl" }).calls.slice(0, 2));
});

test("the lucky word's field keeps the focus, even if it is chosen the moment that it appears", async ({ page }) => {
  await page.addInitScript(() => {
    const watcher = new MutationObserver(() => {
      const field = document.querySelector("input[name=word]");
      field?.focus();
      if (field) watcher.disconnect();
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  await startEvening(page);
  await page.keyboard.type("owl\n");
  await expect(page.getByText("The lucky word is owl").first()).toBeVisible();
  await expectCalled(page, 0);
});

test("a double tap that closes a dialog does not press what lies under it", async ({ page }) => {
  await openEvening(page, eveningAt(3));
  await page.keyboard.press("c");
  await button(page, "Play on").click();
  const { x, y } = await button(page, "Call a ball").boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await callsMade(page)).toBe(3);
});

for (const way of ["its button", "Esc"]) {
  test(`a claim that comes in the same frame as ${way} closed the last one stays open`, async ({ page }) => {
    await openEvening(page, eveningAt(3, { set: SET }));
    await button(page, "Check a claim").click();
    await expect(page.getByLabel("Card's id")).toBeFocused();
    await button(page, "Play on").evaluate(async (close, way) => {
      const box = close.closest("dialog");
      const toldOfClosing = new Promise((resolve) => box.addEventListener("close", resolve));
      // The browser's own answer to Esc.
      if (way === "Esc") box.requestClose();
      else close.click();
      await Promise.resolve();
      window.dispatchEvent(new KeyboardEvent("keydown", { key: "c" }));
      await toldOfClosing;
    }, way);
    await expect(page.getByLabel("Card's id")).toBeFocused();
    await page.keyboard.press("Escape");
    await callBalls(page, 1);
  });
}

test("a double tap, a double press and a held key each call once", async ({ page }) => {
  await startEvening(page);
  await stopTheClock(page);
  await button(page, "Call a ball").dblclick();
  expect(await callsMade(page)).toBe(1);
  await afterAMoment(page);
  await page.keyboard.press("Space");
  await page.keyboard.press("Space");
  expect(await callsMade(page)).toBe(2);
  for (const key of ["Space", "Enter"]) {
    for (let repeat = 0; repeat < 4; repeat++) {
      await afterAMoment(page);
      await page.keyboard.down(key);
    }
    await page.keyboard.up(key);
  }
  expect(await callsMade(page)).toBe(4);
});

test("a key counts as soon as a double press's time is up, even before the page is redrawn", async ({ page }) => {
  await startEvening(page);
  await stopTheClock(page);
  await page.evaluate(() => {
    const later = window.setTimeout;
    const pressSpace = () => window.dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
    // The next timer is the one that ends the wait. Nothing can be drawn between it and the key.
    window.setTimeout = (endTheWait, delay) => {
      window.setTimeout = later;
      return later(() => {
        endTheWait();
        pressSpace();
      }, delay);
    };
    pressSpace();
  });
  await expectCalled(page, 1);
  await afterAMoment(page);
  await expectCalled(page, 2);
});

test("undo is no second draw, the log keeps both moves, and Space calls again afterwards", async ({ page }) => {
  await startEvening(page, {}, "friday");
  await callBalls(page, 2);
  await button(page, "Undo").click();
  await expectCalled(page, 1);
  await afterAMoment(page);
  await page.keyboard.press("Space");
  await expectCalled(page, 2);
  expect(await history(page)).toEqual(ORDER.slice(0, 2));
  await button(page, "More").click();
  const { games } = JSON.parse((await download(page, /record$/)).text);
  expect(games[0].moves.map((move) => move.type)).toEqual(["call", "call", "undo", "call"]);
});

test("no lucky word is taken after a ball was called and undone", async ({ page }) => {
  await startEvening(page);
  await expect(page.getByLabel("A lucky word")).toBeVisible();
  await callBalls(page, 1);
  await page.keyboard.press("u");
  await expect(flashboard(page)).toHaveAccessibleName("Flashboard. Called: none yet.");
  await expect(page.getByLabel("A lucky word")).toBeHidden();
  await expect(page.getByText(/Seal [0-9a-f]{8} · No word/)).toBeVisible();
});

test("auto-call keeps its pace, and no ball comes once it is stopped, in a claim or under a dialog", async ({
  page,
}) => {
  await startEvening(page, { set: SET });
  await stopTheClock(page);
  await page.getByLabel("Seconds between calls").selectOption("60");
  await button(page, "Start auto-call").click();
  await page.clock.runFor(59_000);
  await expectCalled(page, 0);
  await page.clock.runFor(1000);
  await expectCalled(page, 1);

  const stops = [() => page.keyboard.press("a"), () => page.keyboard.press("c")];
  for (const name of ["Pause auto-call", "History", "Winners", "Voice", "More", "End game"]) {
    stops.push(() => button(page, name).click());
  }
  for (const stop of stops) {
    await expect(page.getByText("Auto-call is on")).toBeVisible();
    await page.clock.runFor(59_000);
    await stop();
    await page.clock.fastForward(AN_HOUR);
    await page.keyboard.press("Escape");
    await expect(page.getByText("Auto-call is paused")).toBeVisible();
    await page.clock.fastForward(AN_HOUR);
    expect(await callsMade(page)).toBe(1);
    await button(page, "Resume auto-call").click();
  }
  await page.clock.runFor(60_000);
  await expectCalled(page, 2);
});

test("after a reload at ball 20 all 20 calls are back, and auto-call is paused", async ({ page }) => {
  await openEvening(page, eveningAt(19, {}, "friday"));
  await page.getByLabel("Seconds between calls").selectOption("60");
  await page.keyboard.press("a");
  await expect(page.getByText("Auto-call is on")).toBeVisible();
  await page.clock.fastForward(60_000);
  await expectCalled(page, 20);
  await page.reload();
  await expect(page.getByText("Auto-call is paused")).toBeVisible();
  await expect(page.getByLabel("Seconds between calls")).toHaveValue("60");
  await page.clock.fastForward(AN_HOUR);
  expect(await callsMade(page)).toBe(20);
  expect(await history(page)).toEqual(ORDER.slice(0, 20));
  await expectAccessible(page, "bingo-calling");
});

test("End asks first, and Cancel has the focus", async ({ page }) => {
  await openEvening(page, eveningAt(3));
  await button(page, "End game").click();
  await expect(button(page, "Cancel")).toBeFocused();
  await expectAccessible(page, "bingo-ending");
  await page.keyboard.press("Enter");
  await callBalls(page, 1);
});

test("a cage's ball that is repeated or impossible is refused, and leaves the history as it was", async ({ page }) => {
  await startEvening(page, { cage: true });
  const type = async (text) => {
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  };
  await type("n40");
  await type("7");
  await expectCalled(page, 2);
  for (const [text, cause] of [
    ["7", "B-7 is already call 2"],
    ["B40", "40 is under N"],
    ["u27", "from 1 to 75"],
    ["76", '"76"'],
  ]) {
    await type(text);
    await expect(alerts(page)).toContainText(cause);
  }
  await expectAccessible(page, "bingo-cage");
  expect(await history(page)).toEqual([40, 7]);
  await page.keyboard.press("c");
  await expect(dialog(page)).toHaveAccessibleName("Check a claim");
});

test("calls are spoken in the chosen voice and style, said again, and the choices are remembered", async ({ page }) => {
  await withVoices(page, ["Ada", "Ben"]);
  await startEvening(page, { balls: 90 }, "friday");
  await button(page, "Voice").click();
  for (const label of ["Say each call aloud", "Spell out the digits", "Use nicknames"])
    await page.getByLabel(label).check();
  await page.getByLabel("Spoken by").selectOption("Ben");
  await expectAccessible(page, "bingo-voice");
  await page.reload();
  await callBalls(page, 1);
  await button(page, "Say it again").click();
  const [ball] = bingoCalls("friday", { balls: 90 }).calls;
  const words = `Ben: ${spokenCall(ball, 90, { spellDigits: true, nicknames: true })}`;
  expect(await page.evaluate(() => window.said)).toEqual([words, words]);
});

test("with no voices the host is told, and the game goes on", async ({ page }) => {
  await withVoices(page, []);
  await startEvening(page);
  await button(page, "Voice").click();
  await expect(dialog(page)).toContainText("This browser has no voices");
  await page.getByLabel("Say each call aloud").check();
  await button(page, "Close").click();
  await callBalls(page, 2);
  await expect(alerts(page)).toContainText("This browser has no voices");
});

test("the screen is kept awake until the evening is over", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    const request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await startEvening(page);
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  await button(page, "End game").click();
  await button(page, "End it").click();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});
