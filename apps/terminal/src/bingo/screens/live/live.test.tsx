import { expect, test } from "vitest";
import { startCalling } from "../../../../test/caller.tsx";
import { callsToWin, relayForTest, roomAt, soon } from "../../../../test/live.ts";
import { KEY } from "../../../../test/screen.tsx";

async function goLive(flags = {}) {
  const [relay, screen] = [await relayForTest({ hostKey: "sesame" }), await startCalling({ set: "FALL26", ...flags })];
  await screen.press("m");
  await screen.choose("Go live");
  await screen.press(relay.url, KEY.enter);
  await screen.sees("✗ This server opens rooms only");
  await screen.press("sesame", KEY.enter);
  await screen.sees(/and type \w{6}[\s\S]*not\s+(.*\s)?sealed/);
  const [, code] = /and type (\w{6})/.exec(screen.frame());
  return { ...screen, relay, code, room: roomAt(relay, code) };
}

test("a true claim takes the ball's place, waits for ties, and shows no name unless names are allowed", async () => {
  const screen = await goLive({ prize: "10" });
  const ann = await screen.room.join("Ann");
  const [card] = ann.cards;
  await screen.press(KEY.enter);
  await screen.sees(`Join at ${screen.relay.url}play/ · code ${screen.code} · 1 player`);
  await screen.call(callsToWin(card));
  await soon(async () => (await screen.room.snapshot()).calls).toHaveLength(callsToWin(card));
  expect(await ann.claim()).toBe("win");
  await screen.sees(new RegExp(`BINGO! 1 true claim.*card ${card.id}.*Waiting for ties`, "s"));
  await screen.press("y");
  await screen.sees("Waiting for ties");
  await screen.press("d", "y");
  expect(screen.frame()).not.toMatch("BINGO!");

  expect(await ann.claim()).toBe("win");
  await screen.press("h");
  await screen.sees("A true claim waits");
  await screen.press(KEY.escape);
  await screen.press("e", "y");
  await screen.sees(`A player (${card.id}) made a true claim`);
  await screen.press("n");
  await screen.wait(5000);
  await screen.press("y");
  await screen.sees(`Won by card ${card.id}, $10.00`);
  expect(screen.frame()).not.toMatch("Ann");
  await screen.press("l", "p", "n", KEY.escape);
  await screen.press(KEY.enter);
  await screen.sees(`Won by Ann, card ${card.id}`);
});

test("the players' page manages seats, ignores a stray id, and closes the room", async () => {
  const screen = await goLive({ balls: "90" });
  const { room } = screen;
  await screen.press(KEY.enter);
  await screen.call();
  await soon(async () => (await room.snapshot()).seatsOpen).toBe(false);
  await room.join("Ann");
  await screen.press("l", "p");
  await screen.sees(/Seat 1: Ann, tickets .*, waits for the next game/);
  await screen.press("417L", KEY.enter, "12X", "9D");
  expect(screen.frame()).toMatch("Anyone with the code can join");
  expect(screen.frame()).not.toMatch("y/n");

  await screen.press("i", "y", KEY.enter, "Bo", KEY.enter, "l", "a", "d", "y");
  await screen.sees(/Seat 1: Bo, .*removed/);
  await soon(room.snapshot).toMatchObject({ door: { locked: true }, daubing: "hints", playing: 1, removed: [1] });
  await screen.press("g", "y");
  await screen.sees("Give a seat back");
  await screen.press(KEY.escape);
  await screen.relay.stop();
  await screen.sees(`${screen.code} BEHIND`);
  await screen.relay.restart();
  await screen.wait(1000);
  await screen.sees(`${screen.code} live`);
  await screen.press("x", "y");
  await screen.sees("Call 1:");
  expect([screen.frame().includes(screen.code), (await room.snapshot()).closed]).toEqual([false, true]);
});
