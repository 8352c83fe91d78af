import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { COMMANDS, node, peakMegabytes, program, race, target } from "../measure.ts";

const folder = mkdtempSync(join(tmpdir(), "fairdraw-bench-"));
const file = join(folder, "cards.pdf");
const font = join(dirname(COMMANDS.fairdraw), "fonts", "NotoSans-Bold.ttf");

function fairdraw(count: number): string[] {
  const flags = ["--set", "BENCH", "--title", "Winter bingo night", "--count", `${count}`, "--out", file, "--force"];
  return [COMMANDS.fairdraw, "bingo", "cards", ...flags];
}

try {
  const times = await race(
    "Cards to a PDF file, as a whole process",
    {
      "fairdraw, 10,000": () => node(fairdraw(10_000)),
      "fairdraw, 1,000": () => node(fairdraw(1_000)),
      "bare pdfkit with the same font, 10,000": () => node([program("print-peer"), file, "10000", font]),
      "bare pdfkit with Helvetica, 10,000": () => node([program("print-peer"), file, "10000", "Helvetica"]),
    },
    { turns: 7, turnMs: 0 },
  );
  const bare = Math.min(times["bare pdfkit with the same font, 10,000"], times["bare pdfkit with Helvetica, 10,000"]);
  target("time against the faster bare loop", times["fairdraw, 10,000"] / bare, "at most", 1.5);
  target("time of 10,000 against 1,000", times["fairdraw, 10,000"] / times["fairdraw, 1,000"], "at most", 12);
  target("memory for 10,000", peakMegabytes(fairdraw(10_000)), "at most", 300, " MB");
} finally {
  rmSync(folder, { recursive: true });
}
