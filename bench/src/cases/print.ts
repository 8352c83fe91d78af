import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { range } from "@fairdraw/core/base";
import { bingoList } from "@fairdraw/core/bingo/variants";
import { listFile } from "@fairdraw/core/lists";
import { picture } from "@fairdraw/print/pictures";
import { COMMANDS, peakMegabytes, program, race, scratchFolder, whole } from "../measure.ts";
import { row, showTime } from "../table.ts";

const PICTURES = 60;
const folder = scratchFolder();
const file = join(folder, "cards.pdf");
const font = join(dirname(COMMANDS.fairdraw), "fonts", "NotoSans-Bold.ttf");

function fairdraw(count: number, ...kind: string[]): string[] {
  const flags = ["--set", "BENCH", "--title", "Winter bingo night", "--count", `${count}`, "--out", file, "--force"];
  return [COMMANDS.fairdraw, "bingo", "cards", ...kind, ...flags];
}

const wordCards = fairdraw(10_000, "--list", "winter-party", "--size", "5");

const {
  Fairdraw,
  "Fairdraw, 1,000": tenth,
  "Fairdraw, words": words,
  pdfkit,
} = race("10,000 cards to a PDF file, as a whole process", {
  Fairdraw: whole(fairdraw(10_000)),
  "Fairdraw, 1,000": whole(fairdraw(1_000)),
  "Fairdraw, words": whole(wordCards),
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
row(`10,000 cards of 24 words, ${showTime(words)}`, "10,000 cards of numbers", words / Fairdraw, [
  "At most",
  2,
  "× the time",
]);
row("Memory", "", peakMegabytes(wordCards), ["At most", 300, " MB"]);

const list = join(folder, "pictures.json");
const items = range(1, PICTURES).map((number) => ({ text: `Picture ${number}`, picture: picture(number, 200) }));
writeFileSync(list, listFile(bingoList({ items })));
execFileSync(process.execPath, fairdraw(1_000, "--list", list));
// Each of these images has a mask, which a PDF holds as a second image.
const copies = readFileSync(file, "latin1").split("/SMask ").length - 1;
row("Images in a PDF of 1,000 picture cards", `The list's ${PICTURES} pictures`, copies / PICTURES, [
  "At most",
  1,
  "× as many",
]);
