import { readdirSync } from "node:fs";
import { SYSTEM_CLOCK } from "@fairdraw/core/bingo/caller";
import { expect, onTestFinished, vi } from "vitest";
import { fakeWorld } from "../../../packages/core/test/caller.ts";
import { readSettings } from "../src/bingo/read-flags.ts";
import { BingoScreen } from "../src/bingo/screens/bingo-screen.tsx";
import { HostedEvening } from "../src/saving/hosted-evening.ts";
import { saved } from "./bingo.ts";
import { scratch } from "./command.ts";
import { KEY, showScreen } from "./screen.tsx";

/** The record in the data folder, which must hold just one. */
export function onlyRecord() {
  const names = readdirSync(scratch("fairdraw")).filter((name) => name.endsWith(".json"));
  expect(names).toHaveLength(1);
  return saved(scratch(`fairdraw/${names[0]}`));
}

/** Gives the way to move the clock, which nothing else then does. */
export function stopTheClock() {
  const { clock, wait } = fakeWorld();
  vi.spyOn(SYSTEM_CLOCK, "now").mockImplementation(clock.now);
  vi.spyOn(SYSTEM_CLOCK, "after").mockImplementation(clock.after);
  onTestFinished(() => vi.restoreAllMocks());
  return wait;
}

/** Opens the Bingo screen as these flags would, on a clock that only the test moves. */
export async function showBingo({ seed = "friday", ...flags } = {}) {
  const wait = stopTheClock();
  const screen = await showScreen(<BingoScreen hosted={HostedEvening.setUp(readSettings(flags), seed)} />);
  return {
    ...screen,
    wait,
    /** Presses Space for each ball, unhurried. */
    async call(count = 1) {
      for (let ball = 0; ball < count; ball++) {
        await wait(1000);
        await screen.press(" ");
      }
    },
    /** Moves down a list to an item, and chooses it. */
    async choose(title) {
      const isMarked = () => new RegExp(`(^|│) +› (\\d  )?${title}`, "m").test(screen.frame());
      for (let step = 0; step < 70 && !isMarked(); step++) await screen.press(KEY.down);
      await screen.press(KEY.enter);
    },
    /** Leaves the app, and waits until the evening's file is let go. */
    async quit() {
      await screen.press(KEY.ctrlC);
      await vi.waitFor(() => expect(readdirSync(scratch("fairdraw")).join()).not.toContain(".lock"));
    },
  };
}

/** Starts calling with the settings that these flags give. */
export async function startCalling(flags) {
  const screen = await showBingo(flags);
  await screen.press(KEY.enter);
  return screen;
}
