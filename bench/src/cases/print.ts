import { dirname, join } from "node:path";
import { COMMANDS, peakMegabytes, program, race, scratchFolder, whole } from "../measure.ts";
import { row, showTime } from "../table.ts";

const file = join(scratchFolder(), "cards.pdf");
const font = join(dirname(COMMANDS.fairdraw), "fonts", "NotoSans-Bold.ttf");

function fairdraw(count: number): string[] {
  const flags = ["--set", "BENCH", "--title", "Winter bingo night", "--count", `${count}`, "--out", file, "--force"];
  return [COMMANDS.fairdraw, "bingo", "cards", ...flags];
}

const {
  Fairdraw,
  "Fairdraw, 1,000": tenth,
  pdfkit,
} = race("10,000 cards to a PDF file, as a whole process", {
  Fairdraw: whole(fairdraw(10_000)),
  "Fairdraw, 1,000": whole(fairdraw(1_000)),
  pdfkit: {
    "the same font": whole([program("print-peer"), file, "10000", font]),
    Helvetica: whole([program("print-peer"), file, "10000", "Helvetica"]),
  },
});
row(`10,000 cards to a PDF file, ${showTime(Fairdraw)}`, "A bare pdfkit loop that draws the grids", Fairdraw / pdfkit, [
  "At most",
  1.5,
  "× the time",
]);
row("", "1,000 cards", Fairdraw / tenth, ["At most", 12, "× the time"]);
row("Memory", "", peakMegabytes(fairdraw(10_000)), ["At most", 300, " MB"]);
