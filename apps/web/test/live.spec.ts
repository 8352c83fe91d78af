import { playLink, projectorLink } from "@fairdraw/core/live";
import config from "../playwright.config.js";
import {
  afterAMoment,
  callButton,
  dialog,
  endGame,
  expectCalled,
  openEvening,
  SEALED_SEED,
  tally,
  typeWord,
} from "./helpers/caller.ts";
import { fairdrawWeb } from "./helpers/fairdraw-web.ts";
import { test as base, button, expect, expectAccessible, visit } from "./helpers/index.ts";
import { goLive, roomCode } from "./helpers/live.ts";
import { marks, newEvening, news, PHONE, squares, takeSeat } from "./helpers/players.ts";

/** Under a name other than its own, this computer is to the browser what a laptop in a hall is: no secure context. */
const HALL = "hall.test";
/** With this set and word, the first two cards both complete their first line on this call. */
const [SET, WORD, TIE] = ["H01744", "duck", 13];
/** No phone waits longer before it tries again, and no claim longer for ties. */
const LONGEST_WAIT_MS = 5_000;

const { launchOptions } = config.use;
const test = base.extend({
  server: async ({ browserName: _ }, use) => {
    const server = await fairdrawWeb();
    await use(server);
    await server.close();
  },
  baseURL: ({ server }, use) => use(`http://${HALL}:${server.port}/`),
  /** Opens an address in a browser profile of its own. */
  device: async ({ browser, problems }, use) => {
    const contexts = [];
    await use(async (address, viewport = PHONE) => {
      const context = await browser.newContext({ viewport });
      contexts.push(context);
      context.on("weberror", (error) => problems.push(String(error.error())));
      const page = await context.newPage();
      await page.clock.install();
      await visit(page, address);
      return page;
    });
    for (const context of contexts) await context.close();
  },
});
test.use({
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, "--no-proxy-server", `--host-resolver-rules=MAP ${HALL} 127.0.0.1`],
  },
});

/** By the keyboard, which spares five pages the frames that each click waits for. */
async function callUpTo(host, to) {
  const from = Number.parseInt(await tally(host).innerText(), 10);
  await callButton(host).focus();
  for (let call = from + 1; call <= to; call++) {
    await host.keyboard.press("Space");
    await expectCalled(host, call);
    await afterAMoment(host);
  }
}

async function expectCalls(phone, count) {
  await button(phone, "Calls").press("Enter");
  await expect(dialog(phone).getByRole("heading")).toHaveText(`${count} called, ${75 - count} left`);
  await phone.keyboard.press("Escape");
}

test("three phones play a whole game on plain http, through a dead spot and a server that is killed", async ({
  page: host,
  device,
  server,
  baseURL,
  problems,
}) => {
  const games = [1, 2].map(() => ({ stages: [{ pattern: "line", prize: { cents: 1000 } }] }));
  await openEvening(host, newEvening({ set: SET, games }));
  const code = await goLive(host);
  await host.keyboard.press("Escape");
  const link = playLink(baseURL, { code });
  const [ann, bo, cy, projector] = await Promise.all([
    device(link),
    device(link),
    device("/play/"),
    device(projectorLink(baseURL, code), { width: 720, height: 560 }),
  ]);
  for (const page of [host, ann]) expect(await page.evaluate("isSecureContext")).toBe(false);

  await test.step("two join before the lucky word, and one after it", async () => {
    await expect(roomCode(projector)).toHaveText(code);
    await takeSeat(ann, "Ann");
    await takeSeat(bo, "Bo");
    await typeWord(host, WORD);
    await expect(projector.getByRole("img", { name: "QR code of the seal" })).toBeVisible();
    await host.keyboard.press("Enter");
    await expect(ann.getByText(new RegExp(`^Seal \\w{8} · Word ${WORD}$`))).toBeVisible();
    await cy.getByLabel("Room code").fill(code.toLowerCase());
    await cy.keyboard.press("Enter");
    await takeSeat(cy, "Cy");
    await expect(news(cy)).toHaveText("You play from the next game.");
  });

  await test.step("a false claim is answered on that phone alone", async () => {
    await callUpTo(host, 1);
    await button(ann, "Bingo!").click();
    await expect(news(ann)).toContainText("Not yet");
    await expect(host.getByRole("region", { name: "Claims from phones" })).toBeHidden();
    await expect(button(cy, "Bingo!")).toBeDisabled();
  });

  await test.step("a phone is offline for ten calls", async () => {
    await expectCalls(bo, 1);
    await bo.context().setOffline(true);
    await expect(news(bo)).toContainText("may be behind");
    await squares(bo).first().click();
    await callUpTo(host, 11);
    await expectCalls(bo, 1);
    await bo.context().setOffline(false);
    await expectCalls(bo, 11);
    await expect(news(bo)).toBeEmpty();
  });

  await test.step("the server is killed, the host calls on, and the room catches up", async () => {
    await server.kill();
    await expect(news(ann)).toContainText("may be behind");
    await expect(projector.getByText("may be behind")).toBeVisible();
    await callUpTo(host, TIE);
    await server.start();
    await bo.reload();
    for (const page of [host, ann, cy, projector]) await page.clock.fastForward(LONGEST_WAIT_MS);
    for (const phone of [ann, bo]) await expectCalls(phone, TIE);
    await expectCalled(projector, TIE);
    await expect(marks(bo)).toHaveCount(1);
  });

  await test.step("two phones tie", async () => {
    for (const phone of [ann, bo]) await button(phone, "Bingo!").click();
    for (const phone of [ann, bo]) await expect(news(phone)).toContainText("Your card is complete");
    await host.clock.fastForward(LONGEST_WAIT_MS);
    await button(host, "Accept the 2 claims").click();
    for (const phone of [ann, bo]) await expect(news(phone)).toHaveText("You have won $5.00, in a tie!");
    await host.keyboard.press("Escape");
    await afterAMoment(host);
  });

  await endGame(host);
  await expect(projector.getByRole("region", { name: "The result" })).toContainText(SEALED_SEED);
  for (const phone of [ann, bo]) await expect(news(phone)).toContainText("Game 1 was fair");
  await expect(news(cy)).toContainText("Game 1 matches its seal. This phone came after the lucky word");
  await expectAccessible(ann, "play-result");
  expect(problems.splice(0).filter((problem) => !/net::ERR_.*api\/live/.test(problem))).toEqual([]);
});
