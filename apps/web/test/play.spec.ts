import { playLink } from "@fairdraw/core/live";
import { dialog } from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, ready, visit } from "./helpers/index.ts";
import { marks, newEvening, news, PHONE, squares, takeSeat, test } from "./helpers/players.ts";
import { speechStandIn, wakeLockStandIn } from "./helpers/stand-ins.ts";

// The player's side, with core for a host. A whole game is in live.spec.ts.

const GAMES = [1, 2].map(() => ({ stages: [{ pattern: "line", prize: { cents: 1000 } }] }));
const seated = ({ caller }) => expect.poll(() => caller.snapshot().ledger.handOuts[0].seats.length);

/** The ids of the cards on show. */
const cardsOn = (phone) => phone.getByRole("table").evaluateAll((cards) => cards.map((card) => card.ariaLabel));

test("a player finds the room by its code, shares a seat between tabs, and is told each change to it", async ({
  page,
  context,
  goLive,
  relay,
  problems,
}) => {
  const hall = await goLive(newEvening({ games: GAMES }));
  const { host, code, act } = hall;
  const old = { code: "OLDOLD", visited: 0 };
  await visit(page, "/");
  await page.evaluate((old) => {
    localStorage["fairdraw/live-rooms-visited/1"] = JSON.stringify([old]);
    localStorage[`fairdraw/live-seat/${old.code}/1`] = "{}";
  }, old);
  await page.getByRole("link", { name: "Join a game" }).click();
  await ready(page);
  const type = async (text) => {
    await page.getByLabel("Room code").fill(text);
    await page.keyboard.press("Enter");
  };
  await type("abc");
  await expect(alerts(page)).toContainText("six letters and digits");
  await type("000000");
  await expect(alerts(page)).toContainText("There is no room with that code");
  await expectAccessible(page, "play-code");
  host.set({ locked: true });
  await type(code.toLowerCase());
  await expect(alerts(page)).toContainText("The host has locked this room");
  await expectAccessible(page, "play-name");
  host.set({ locked: false, daubing: "hints" });
  await expect(alerts(page)).toBeHidden();

  const tab = await context.newPage();
  await visit(tab, playLink(relay.url, { code }));
  await takeSeat(page, "Ann");
  await squares(tab).nth(0).click();
  await expect(marks(page)).toHaveCount(1);
  await squares(page).nth(1).click();
  await expect(marks(tab)).toHaveCount(2);
  await tab.close();
  const cards = await cardsOn(page);
  await seated(hall).toBe(1);

  await visit(page, "/play/");
  await page.getByRole("link", { name: `Back to room ${code}` }).click();
  await expect(marks(page)).toHaveCount(2);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("live-seat")))).toEqual([
    `fairdraw/live-seat/${code}/1`,
  ]);
  await act(...Array(12).fill("call"));
  await expect(button(page, /^\d+ ?, called$/).first()).toBeVisible();
  await expectAccessible(page, "play");
  await button(page, "Calls").click();
  await expect(dialog(page).getByRole("listitem")).toHaveCount(12);
  await expectAccessible(page, "play-calls");
  await button(page, "Close").click();

  const link = playLink(relay.url, await host.giveBack(1));
  await button(page, "Bingo!").click();
  await expect(alerts(page)).toContainText("This seat has been given to another phone");
  await visit(page, link);
  await expect(page).toHaveURL(playLink(relay.url, { code }));
  await expect.poll(() => cardsOn(page)).toEqual(cards);
  await host.remove(1);
  await expect(alerts(page)).toContainText("The host has removed this seat");
  await host.close();
  await expect(page.getByText("The host has closed this room")).toBeVisible();
  expect(problems.splice(0).filter((problem) => !/rooms\/000000|401.*claims/.test(problem))).toEqual([]);
});

test("a strip in a book is marked and spoken, upright and sideways, and a hidden page frees its connection", async ({
  page,
  goLive,
  relay,
}) => {
  const hall = await goLive(newEvening({ balls: 90, bookPages: 2, games: GAMES }), 1);
  const { host, code, act, caller } = hall;
  host.set({ daubing: "auto" });
  for (const standIn of [speechStandIn, wakeLockStandIn]) await page.addInitScript(standIn);
  await visit(page, playLink(relay.url, { code }));
  await takeSeat(page, "Bo");
  await seated(hall).toBe(1);
  const firstPage = await cardsOn(page);
  await button(page, "Options").click();
  await page.getByLabel("Say each call aloud").check();
  await button(page, "Close").click();
  await act("call");
  const [{ item }] = caller.snapshot().calls;
  await expect(marks(page)).toHaveText([`${item}`]);
  await expect.poll(() => page.evaluate("[said.length, locks]")).toEqual([2, 1]);
  for (const viewport of [PHONE, { width: 640, height: 360 }]) {
    await page.setViewportSize(viewport);
    await squares(page).last().scrollIntoViewIfNeeded();
    for (const part of [button(page, "Bingo!"), page.getByRole("img", { name: `${item}`, exact: true })])
      await expect(part).toBeInViewport({ ratio: 1 });
  }

  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await Promise.all([page.waitForEvent("requestfailed", (request) => request.url().endsWith("events")), hide(true)]);
  await act("end", "next-game");
  await hide(false);
  await expect(news(page)).toContainText("Game 1 matches its seal. It had no lucky word");
  await expect(marks(page)).toHaveCount(0);
  expect(await cardsOn(page)).not.toEqual(firstPage);
});

test("clues from a typed seed reach a phone that can store nothing, and a projector that is given the code", async ({
  page,
  context,
  goLive,
  relay,
}) => {
  const items = [..."abcdefghi"].map((letter) => ({ text: `answer ${letter}`, clues: [`clue ${letter}`] }));
  const { code, act, caller } = await goLive(newEvening({ list: { items, size: 3 }, games: GAMES }, "a typed seed"));
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await visit(page, playLink(relay.url, { code }));
  await takeSeat(page, "Cy");
  await expect(news(page)).toContainText("Game 1 is not sealed");
  await expect(news(page)).toContainText("This browser cannot keep your seat");
  const projector = await context.newPage();
  await visit(projector, "/bingo/projector/");
  await projector.getByLabel("Room code").fill(code.toLowerCase());
  await button(projector, "Show the room").click();
  await expect(projector.getByText("Typed seed · No word")).toBeVisible();

  await act("call", "call", "reveal");
  const [hidden, shown] = caller.snapshot().calls;
  await expect(page.getByRole("list", { name: /^The last calls/ }).getByRole("listitem")).toHaveText([
    `${shown.cue}: ${shown.answer.text}`,
    hidden.cue,
  ]);
  await expect(projector.getByRole("status").last()).toHaveText(`${shown.cue}: ${shown.answer.text}`);
  await squares(page).first().click();
  await expect(marks(page)).toHaveCount(1);
});
