import { expect, onTestFinished, test, vi } from "vitest";
import { Watchdog } from "./watchdog.ts";

test("a run may take any time, as long as it is never silent for too long", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const onSilence = vi.fn();
  const watchdog = new Watchdog(60, onSilence);
  vi.advanceTimersByTime(59_000);
  for (let news = 0; news < 100; news++) {
    watchdog.allow(10);
    vi.advanceTimersByTime(9_000);
  }
  expect(watchdog.hasFired).toBe(false);
  vi.advanceTimersByTime(60_000);
  expect([watchdog.hasFired, onSilence.mock.calls.length]).toEqual([true, 1]);
});
