import { Caller, SYSTEM_CLOCK } from "@fairdraw/core/bingo/caller";
import { BingoEvening, type EveningChoices } from "@fairdraw/core/bingo/evening";
import { LiveHost } from "@fairdraw/core/live";
import type { Page } from "@playwright/test";
import { SEALED_SEED, SET } from "./caller.ts";
import { test as base, button, expect } from "./index.ts";
import { serveLive } from "./live.ts";

export const PHONE = { width: 360, height: 640 };

/** What a phone tells its player: the verdict, the draw, and any trouble. */
export const news = (phone: Page) => phone.getByRole("status").first();
export const marks = (phone: Page) => phone.getByRole("table").getByRole("button", { pressed: true });
export const squares = (phone: Page) => phone.getByRole("table").getByRole("button");

/** Gives a name, and waits for the cards. */
export async function takeSeat(phone: Page, name: string) {
  await phone.getByLabel("Your name").fill(name);
  await button(phone, "Join").click();
  await expect(button(phone, "Bingo!")).toBeVisible();
}

/** An evening with no cards out, whose first two games are sealed. */
export function newEvening(choices: EveningChoices = {}, seed?: string) {
  const savedSeeds = [SEALED_SEED, [...SEALED_SEED].reverse().join("")];
  return new BingoEvening(
    { set: SET, ...choices },
    { seed, savedSeeds, ledger: { earlierCards: false, handOuts: [] } },
  );
}

/** Hosts an evening from this process, for a test of the players' side alone. */
async function hostFromNode(site: string, evening: BingoEvening, each?: number) {
  const caller = new Caller(evening, { clock: SYSTEM_CLOCK, asks: false, doublePressMs: 0, save: async () => null });
  const host = await LiveHost.open(caller, { fetch, clock: SYSTEM_CLOCK, keep() {} }, { site, each });
  async function act(...actions) {
    for (const action of actions) await caller.dispatch(typeof action === "string" ? { type: action } : action);
  }
  return { caller, host, act, code: host.snapshot().code };
}

/** Playwright's `test` on a phone, with a relay, and a way to host an evening there. */
export const test = base.extend({
  viewport: PHONE,
  relay: async ({ browserName: _ }, use) => {
    const relay = await serveLive();
    await use(relay);
    await relay.close();
  },
  baseURL: ({ relay }, use) => use(relay.url),
  goLive: async ({ relay }, use) => {
    let hall = null;
    await use(async (evening, each) => (hall = await hostFromNode(relay.url, evening, each)));
    hall?.host.stop();
  },
});
