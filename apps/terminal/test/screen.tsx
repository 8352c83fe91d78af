import { stripVTControlCharacters } from "node:util";
import { render } from "ink-testing-library";
import { expect, onTestFinished, vi } from "vitest";
import { HomeScreen } from "../src/home/home-screen.tsx";
import { Keyboard } from "../src/keyboard/keyboard.ts";
import { App } from "../src/shell/app.tsx";

/** What a terminal sends for the keys that are not text. */
export const KEY = {
  enter: "\r",
  escape: "\u001b",
  tab: "\t",
  backspace: "\u007f",
  up: "\u001b[A",
  down: "\u001b[B",
  right: "\u001b[C",
  left: "\u001b[D",
  ctrlC: "\u0003",
  ctrlU: "\u0015",
};

/** Opens a screen, or the menu, in the app. Each frame that a test waits for must fit 80×24. */
export async function showScreen(element = undefined) {
  const keyboard = new Keyboard();
  const ink = render(<App Menu={HomeScreen} keyboard={keyboard} start={element} />);
  onTestFinished(ink.unmount);

  const frame = () => stripVTControlCharacters(ink.lastFrame() ?? "").replaceAll("\u00a0", " ");
  const expectToFit = () => {
    const lines = frame().split("\n");
    expect(lines.length, frame()).toBeLessThan(24);
    expect(Math.max(...lines.map((line) => [...line].length)), frame()).toBeLessThanOrEqual(80);
  };
  const waitFor = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });
  const isListening = () => ink.stdin.listenerCount("data") > 0;
  await waitFor(() => expect(isListening()).toBe(true));

  return {
    frame,
    /** The frame as running text, so that a match does not depend on where lines wrap. */
    text: () => frame().replace(/\s+/g, " "),
    hasQuit: () => !isListening(),
    /** Sends keys in one chunk, and waits until the last has been drawn. */
    async press(...keys) {
      ink.stdin.write(keys.join(""));
      await waitFor(() => expect(keyboard.isIdle() || !isListening()).toBe(true));
      expectToFit();
    },
    /** Waits for a frame that shows this text or pattern. */
    async sees(expected) {
      await waitFor(() => expect(frame()).toMatch(expected));
      expectToFit();
    },
    resize(columns, rows) {
      Object.defineProperties(ink.stdout, {
        columns: { value: columns, configurable: true },
        rows: { value: rows, configurable: true },
      });
      ink.stdout.emit("resize");
    },
  };
}
