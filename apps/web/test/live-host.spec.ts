import { bingoCard } from "@fairdraw/core/bingo/cards";
import { checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { parseRoomLink } from "@fairdraw/core/live";
import { eveningFragment } from "@fairdraw/core/records";
import { callBalls, confirm, dialog, endGame, openProjector, SET, startEvening } from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, ready, test, unfold, visit } from "./helpers/index.ts";
import { goLive, roomCode, serveLive } from "./helpers/live.ts";

test("where no relay answers, the host is told how to get one", async ({ page, problems }) => {
  const asked: string[] = [];
  page.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  await visit(page, "/bingo/");
  await unfold(page, "Live room");
  expect(asked).toEqual([]);
  await button(page, "Go live").click();
  await expect(alerts(page)).toContainText("fairdraw web --host 0.0.0.0");
  await expect(button(page, "Start calling")).toBeVisible();
  expect(problems.splice(0)).toEqual([expect.stringContaining("404")]);
});

const HALL = "http://192.168.1.20:3000/";
const withRelay = test.extend({
  baseURL: async ({ browserName: _ }, use) => {
    const relay = await serveLive({ hostKey: "open sesame", addresses: () => [HALL] });
    await use(relay.url);
    await relay.close();
  },
});

withRelay(
  "a host goes live, looks after the seats, and accepts a claim",
  async ({ page, context, request, problems }) => {
    const cage = page.getByLabel("Ball from the cage");
    async function call(ball) {
      await cage.fill(String(ball));
      await cage.press("Enter");
      await expect.poll(async () => (await told()).calls).toContain(ball);
    }
    await page.clock.install();
    await visit(page, `/bingo/${eveningFragment(checkEveningSettings({ cage: true, set: SET }))}`);
    await unfold(page, "Live room");
    await button(page, "Go live").click();
    await page.getByLabel("Host key").fill("open barley");
    await page.keyboard.press("Enter");
    await expect.poll(() => problems.splice(0)).toEqual([expect.stringContaining("401")]);
    await expect(button(page, "Go live")).toBeEnabled();
    await expect(button(page, "Start calling")).toBeVisible();
    await page.getByLabel("Host key").fill("open sesame");
    await page.keyboard.press("Enter");
    const code = await roomCode(page).innerText();
    const room = `api/live/rooms/${code}`;
    const told = async () => (await request.get(room)).json();
    const join = (name: string, id = crypto.randomUUID()) => request.post(`${room}/seats`, { data: { id, name } });
    await expect(page.getByText("192.168.1.20:3000/play", { exact: true })).toBeVisible();
    await expectAccessible(page, "live-invitation");
    const projector = await openProjector(page);
    await expect(roomCode(projector)).toHaveText(code);

    const ann = await (await join("Ann")).json();
    await join("<b>Bob</b>");
    await button(page, "Live: 2 joined").waitFor();
    const card = bingoCard(SET, ann.cards[0].number);
    const [first, ...rest] = card.rows[0];
    await call(first);
    const cy = await (await join("Cy")).json();
    await button(page, "Live: 3 joined, 1 waiting").click();
    await button(page, "Let them in now").waitFor();
    await expectAccessible(page, "live-room");
    await button(page, "Let them in now").click();
    await confirm(page);
    await button(page, "Rename Ann").click();
    await page.getByLabel("New name").fill("Annie");
    await page.keyboard.press("Enter");
    await button(page, "Remove <b>Bob</b>").click();
    await confirm(page);
    const seats = page.getByRole("list", { name: "Who has joined" }).locator("li > p");
    await expect(seats).toHaveText([/^Anniecard \d+$/, /^<b>Bob<\/b>card \d+, removed$/, /^Cycard \d+$/]);
    await button(page, "Give back the seat of Cy").click();
    await confirm(page);
    const link = await page.getByLabel("Link to this seat").inputValue();
    expect(link).toContain(`${HALL}play/#`);
    expect((await (await join("Cy", parseRoomLink(link).seat?.id)).json()).cards).toEqual(cy.cards);
    await page.getByLabel("Lock room").check();
    await expect(roomCode(projector)).toBeHidden();
    await expect.poll(async () => (await told()).door.locked).toBe(true);

    await page.reload();
    await ready(page);
    await button(page, "Live: 2 joined, locked").waitFor();
    const second = await context.newPage();
    await visit(second, "/bingo/");
    await second.getByText("Bingo is open in another tab").waitFor();
    await page.clock.fastForward(2000);
    await second.close();

    for (const ball of rest) await call(ball);
    const data = { id: crypto.randomUUID(), card: card.id, seenCall: 5 };
    await request.post(`${room}/claims`, { data, headers: { Authorization: `Bearer ${ann.token}` } });
    const bar = page.getByRole("region", { name: "Claims from phones" });
    await expect(bar).toContainText(/Annie.*Waiting for ties/);
    await page.clock.fastForward(5000);
    await button(bar, "Accept the claim").waitFor();
    await expect(cage).toBeFocused();
    await expectAccessible(page, "live-claim");
    await page.keyboard.press("p");
    await expect(dialog(page)).toContainText("Held by Annie");
    await expect(projector.getByText(`Won by Card ${card.id}`)).toBeVisible();
    await expect(projector.getByRole("main")).not.toContainText("Annie");
    await button(page, "Play on").click();
    await button(page, /^Live: /).click();
    await page.getByLabel("Show the room the names").check();
    await expect(projector.getByText(`Won by Annie (${card.id})`)).toBeVisible();
    await button(page, "Close the room").click();
    await confirm(page);
    await button(page, "Go live").waitFor();
    expect((await told()).closed).toBe(true);
  },
);

const withOpenRelay = test.extend({
  baseURL: async ({ browserName: _ }, use) => {
    const relay = await serveLive({ addresses: () => [HALL] });
    await use(relay.url);
    await relay.close();
  },
});

withOpenRelay("a room's proof leads to the hall, and it closes when done with", async ({ page, request }) => {
  const isClosed = async (code) => (await (await request.get(`api/live/rooms/${code}`)).json()).closed;
  await startEvening(page);
  const first = await goLive(page);
  await button(page, "More").click();
  await button(page, "New evening").click();
  await unfold(page, "Saved evenings");
  await button(page, "Delete").click();
  expect(await isClosed(first)).toBe(false);
  await confirm(page);
  await expect.poll(() => isClosed(first)).toBe(true);

  await unfold(page, "Live room");
  const second = await goLive(page);
  const projector = await openProjector(page);
  await callBalls(page, 1);
  await endGame(page);
  for (const screen of [page, projector]) await expect(screen.getByText("Scan the code to check")).toBeVisible();
  await button(page, "New evening").click();
  await expect.poll(() => isClosed(second)).toBe(true);
  await expect.poll(() => page.evaluate("localStorage['fairdraw/hosted-rooms/1']")).toBe("{}");
});
