import { constants } from "node:os";
import { print } from "@fairdraw/cli";
import { printable } from "@fairdraw/core/words";
import { render } from "ink";
import type { ComponentType } from "react";
import { Keyboard } from "../keyboard/keyboard.ts";
import { App, type AppOptions } from "./app.tsx";

const ENTER_ALTERNATE_SCREEN = "\u001b[?1049h\u001b[H";
const LEAVE_ALTERNATE_SCREEN = "\u001b[?1049l";

/** Runs the app until the user leaves, and gives the terminal back as it was, however that happens. */
export async function runApp(options: AppOptions): Promise<void> {
  let lastSeed: string | undefined;
  const onSeed = (seed: string | undefined): void => {
    lastSeed = seed;
  };
  let farewell: readonly string[] = [];
  const onFarewell = (lines: readonly string[]): void => {
    farewell = lines;
  };
  const lastJobs: (() => Promise<void>)[] = [];
  const hooks = { onSeed, onFarewell, beforeExit: (job: () => Promise<void>) => void lastJobs.push(job) };
  process.stdout.write(ENTER_ALTERNATE_SCREEN);
  const app = render(<App {...options} keyboard={new Keyboard()} {...hooks} />, { exitOnCtrlC: false });
  const restore = (): void => {
    app.unmount();
    process.stdout.write(LEAVE_ALTERNATE_SCREEN);
  };
  // A fault's message must come after this, or it would vanish with the alternate screen.
  process.once("uncaughtExceptionMonitor", restore);
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      app.unmount();
    });
  }
  await app.waitUntilExit().finally(restore);
  if (farewell.length > 0) print(...farewell);
  if (lastSeed !== undefined) print(`Seed: ${printable(lastSeed)}`);
  await Promise.all(lastJobs.map((job) => job()));
  // Any other job that is still running, such as a long PDF, ends with the app.
  process.exit();
}

/** As {@link runApp}, starting at one screen. */
export function runScreen<Props extends object>(
  Menu: AppOptions["Menu"],
  Screen: ComponentType<Props>,
  props: Props,
): Promise<void> {
  return runApp({ Menu, start: <Screen {...props} /> });
}
