import { note } from "@fairdraw/cli";
import { formatCount } from "@fairdraw/core/input";

/** Shows how far a long job has come, on standard error. */
export interface Progress {
  show: (done: number, total: number) => void;
  /** Takes the bar away. */
  end: () => void;
}

const FEWEST_STEPS = 50;
const BAR_WIDTH = 30;
const CLEAR_LINE = "\r\u001b[K";

/**
 * A bar in a terminal, and otherwise a line now and then. A job that is soon over shows nothing.
 * @param unit What is counted, such as `Page`.
 */
export function startProgress(unit: string, plain: boolean = false): Progress {
  const isBar = !plain && process.stderr.isTTY && process.stdout.isTTY;
  const everyMs = isBar ? 100 : 5_000;
  let dueAt = performance.now() + everyMs;
  return {
    show(done, total) {
      if (total < FEWEST_STEPS || performance.now() < dueAt) return;
      dueAt = performance.now() + everyMs;
      const words = `${unit} ${formatCount(done)} of ${formatCount(total)}`;
      const bar = "█".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
      if (isBar) process.stderr.write(`${CLEAR_LINE}${bar} ${words}`);
      else note(words);
    },
    end() {
      if (isBar) process.stderr.write(CLEAR_LINE);
    },
  };
}
