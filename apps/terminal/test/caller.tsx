import { onTestFinished, vi } from "vitest";
import { readSettings } from "../src/bingo/read-flags.ts";
import { BingoScreen } from "../src/bingo/screens/bingo-screen.tsx";
import { recentEvenings } from "../src/saving/data-folder.ts";
import { KEY, showScreen } from "./screen.tsx";

/** Opens the Bingo screen on a clock that only the test moves. */
export async function showBingo(props = {}) {
  let now = Date.now();
  vi.spyOn(Date, "now").mockImplementation(() => now);
  // Not Vitest's fake timers, which move whenever a test waits for a frame.
  const timers = new Map();
  vi.stubGlobal("setInterval", (run, every) => {
    const timer = {};
    timers.set(timer, { run, every, due: now + every });
    return timer;
  });
  vi.stubGlobal("clearInterval", (timer) => timers.delete(timer));
  onTestFinished(() => {
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });
  const screen = await showScreen(<BingoScreen {...props} />);

  const wait = (milliseconds) => {
    now += milliseconds;
    for (const [timer, entry] of timers) {
      for (; timers.has(timer) && entry.due <= now; entry.due += entry.every) entry.run();
    }
  };
  return {
    ...screen,
    wait,
    /** Presses Space for each ball, unhurried. */
    async call(count = 1) {
      for (let ball = 0; ball < count; ball++) {
        wait(1000);
        await screen.press(" ");
      }
    },
    /** Moves down a list to an item, and chooses it. */
    async choose(title) {
      const isMarked = () => new RegExp(`(^|│) +› (\\d  )?${title}`, "m").test(screen.frame());
      for (let step = 0; step < 70 && !isMarked(); step++) await screen.press(KEY.down);
      await screen.press(KEY.enter);
    },
    /** Leaves the app, and gives the evening as its file has it. */
    async quit() {
      await screen.press(KEY.ctrlC);
      return vi.waitFor(() => recentEvenings()[0].view, { timeout: 20_000 });
    },
  };
}

/** Starts calling with the settings that these flags give. */
export async function startCalling({ seed, ...flags } = {}) {
  const screen = await showBingo({ settings: readSettings(flags), seed });
  await screen.press(KEY.enter);
  return screen;
}
