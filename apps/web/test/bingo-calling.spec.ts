import { bingoCalls } from "@fairdraw/core/bingo/cards";
import { BALLS_75, BALLS_90, spokenCall } from "@fairdraw/core/bingo/variants";
import {
  afterAMoment,
  callBalls,
  confirm,
  dialog,
  endGame,
  eveningAt,
  expectCalled,
  history,
  openEvening,
  SET,
  savedRecord,
  startEvening,
  typeWord,
} from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, test } from "./helpers/index.ts";
import { speechStandIn, wakeLockStandIn } from "./helpers/stand-ins.ts";

const AN_HOUR = 3_600_000;

/** From here on, time passes only when the test says so. */
async function stopTheClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + AN_HOUR);
}

test("a game is called by keys and taps, each of which acts once, and the focus keeps going back to Call", async ({
  page,
}) => {
  const { keyboard, mouse } = page;
  const call = button(page, "Call a ball");
  const { calls } = bingoCalls("friday", { word: "owl car" });
  await startEvening(page, { set: SET }, "friday");
  await stopTheClock(page);

  await test.step("a lucky word counts even without Enter, and a double tap calls one ball", async () => {
    await typeWord(page, "Owl car");
    await call.dblclick();
    await expect(page.getByRole("status")).toHaveText(BALLS_75.nameOf(calls[0]));
    await expect(page.getByText("Typed seed · Word owl car")).toBeVisible();
  });

  await test.step("so do a double press and a held key", async () => {
    await afterAMoment(page);
    await keyboard.press("Space");
    await keyboard.press("Space");
    for (const key of ["Space", "Enter"]) {
      for (let repeat = 0; repeat < 3; repeat++) {
        await afterAMoment(page);
        await keyboard.down(key);
      }
      await keyboard.up(key);
    }
    await expectCalled(page, 4);
  });

  await test.step("Undo and U take a ball back, and Space then calls", async () => {
    await button(page, "Undo").click();
    await expect(page.getByRole("status")).toHaveText("Call 4 was taken back.");
    await afterAMoment(page);
    await keyboard.press("u");
    await keyboard.press("u");
    await keyboard.press("Space");
    await expect(page.getByRole("status")).toHaveText(BALLS_75.nameOf(calls[2]));
    const before = page.getByRole("list", { name: /balls before/ }).getByRole("img");
    await expect(before.first()).toHaveAccessibleName(BALLS_75.nameOf(calls[1]));
    await afterAMoment(page);
  });

  await test.step("a digit opens the claim, and the id's letter is no command", async () => {
    await page.getByLabel("Seconds between calls").focus();
    await keyboard.type("182U");
    await expect(page.getByLabel("Card's id")).toHaveValue("182U");
  });

  await test.step("a claim that comes in the frame in which the last one closed stays open", async () => {
    await dialog(page).evaluate(async (box) => {
      box.requestClose();
      await Promise.resolve();
      window.dispatchEvent(new KeyboardEvent("keydown", { key: "c" }));
    });
    await expect(page.getByLabel("Card's id")).toBeFocused();
    await expect(page.getByLabel("Card's id")).toHaveValue("");
  });

  await test.step("a double tap that closes a dialog does not press what lies under it", async () => {
    await button(page, "Play on").click();
    await call.hover();
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
  });

  await test.step("End asks first, with the focus on Cancel", async () => {
    await button(page, "End game").click();
    await expect(button(page, "Cancel")).toBeFocused();
    await keyboard.press("Enter");
    await expect(call).toBeFocused();
  });

  await test.step("the keys can be switched off", async () => {
    await button(page, "More").click();
    await page.getByText("Keys", { exact: true }).click();
    await page.getByLabel("Use these keys").uncheck();
    await keyboard.press("Escape");
    await keyboard.press("u");
  });

  expect(await history(page)).toEqual(calls.slice(0, 3));
  const { games } = await savedRecord(page);
  expect(games[0].moves.map((move) => move.type).join(" ")).toBe("word call call call call undo undo call");

  await test.step("a second Enter on End it opens no game, an extra one is asked for, and can go again", async () => {
    await button(page, "End game").click();
    await afterAMoment(page);
    await button(page, "End it").press("Enter");
    await expect(button(page, "Another game")).toBeFocused();
    await keyboard.press("Enter");
    await expect(dialog(page)).toBeHidden();
    await afterAMoment(page);
    await keyboard.press("Enter");
    await confirm(page, ["Play one more?"]);
    await expect(page.getByRole("heading", { name: "Game 2 of 2" })).toBeVisible();
    await button(page, "More").click();
    await button(page, "Remove game 2").click();
    await expect(page.getByRole("heading", { name: "Game 1", exact: true })).toBeVisible();
  });
});

test("auto-call speaks each ball on a screen that stays awake, and a dialog or a reload pauses it", async ({
  page,
}) => {
  const { calls } = bingoCalls("friday", { balls: 90 });
  const pace = page.getByLabel("Seconds between calls");
  await page.addInitScript(speechStandIn);
  await page.addInitScript(wakeLockStandIn);
  await page.addInitScript("navigator.storage.persist = async () => { window.askedToKeep = true; return false }");
  await openEvening(page, eveningAt(87, { balls: 90 }, "friday"));
  await button(page, "Voice").click();
  for (const label of ["Say each call aloud", "Spell out the digits", "Use nicknames"])
    await page.getByLabel(label).check();
  await expect(page.getByLabel("Spoken by").getByRole("option")).toHaveText([/Samantha/, /Ben/, /Albert/, /Eddy/]);
  await page.getByLabel("Spoken by").selectOption("Ben");
  await expectAccessible(page, "bingo-voice");
  await button(page, "Close").click();
  await pace.selectOption("60");
  await page.keyboard.press("a");
  await expect(page.getByText("Auto-call is on")).toBeVisible();
  await page.clock.fastForward(60_000);
  await expectCalled(page, 88);

  await page.reload();
  await expect(page.getByText("Auto-call is paused")).toBeVisible();
  await expect(pace).toHaveValue("60");
  await button(page, "Resume auto-call").click();
  await page.clock.fastForward(60_000);
  await expect(page.getByText(BALLS_90.nicknames[calls[88] - 1])).toBeVisible();
  await button(page, "Say it again").click();
  const words = `Ben: ${spokenCall(calls[88], BALLS_90, { spellDigits: true, nicknames: true })}`;
  await expect.poll(() => page.evaluate("said")).toEqual([words, words]);
  await page.keyboard.press("h");
  await page.clock.fastForward(AN_HOUR);
  await page.keyboard.press("Escape");
  await expect(page.getByText("Auto-call is paused")).toBeVisible();
  expect(await history(page)).toEqual(calls.slice(0, 89));
  await expectAccessible(page, "bingo-calling");

  await page.evaluate("voices = []; speechSynthesis.dispatchEvent(new Event('voiceschanged'))");
  await callBalls(page, 1);
  await expect(alerts(page)).toContainText("This browser has no voices");
  await expect(page.getByRole("status")).toHaveText(`${calls[89]}, the last ball`);
  await expect(button(page, "Call a ball")).toBeDisabled();
  expect(await page.evaluate("locks")).toBe(1);
  await endGame(page);
  await expect.poll(() => page.evaluate("locks")).toBe(0);
  expect(await page.evaluate("askedToKeep")).toBe(true);
  await expect(page.getByText("Keep a copy")).toBeVisible();
  await expect(button(page, "Download the record")).toBeVisible();
});
