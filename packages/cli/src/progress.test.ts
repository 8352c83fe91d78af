import { afterEach, expect, test, vi } from "vitest";
import { Progress } from "./index.ts";

afterEach(() => vi.restoreAllMocks());

test("in plain mode a short run shows nothing, and a long one a line now and then", () => {
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const progress = new Progress(true);
  for (let second = 1; second <= 11; second++) {
    now.mockReturnValue(1000 * second);
    progress.show(`Page ${second}`, second / 11);
  }
  progress.clear();
  expect(write.mock.calls.flat()).toEqual(["Page 5\n", "Page 10\n"]);
});
