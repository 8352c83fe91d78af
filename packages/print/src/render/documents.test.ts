import { range } from "@fairdraw/core/base";
import { parseTickets, Raffle } from "@fairdraw/core/raffle";
import { ENGLISH, loadWords } from "@fairdraw/core/room-words";
import { expect, test } from "vitest";
import { fileOf, pdfOf, readPdf, typeface } from "../../test/read-pdf.ts";
import { layOutCertificate, layOutStatement } from "./index.ts";

function drawn(prizes, moves, entries = parseTickets("Blue 1-250, Red 301-420")) {
  const raffle = new Raffle({ title: "Spring fair", entries, prizes }, { seed: "42" });
  for (const type of moves) raffle.play({ type });
  return raffle.view();
}
const certificate = (view, words = ENGLISH) => layOutCertificate(view, typeface, words, "a4");
const wordsOn = async (pages) => (await readPdf(await fileOf(pages))).map(({ words }) => words);

test("a certificate has the seal, the seed, each winner and the absent, and waits for the end", async () => {
  const view = drawn(["Hamper", "Wine"], ["draw", "redraw", "end"]);
  const pages = await wordsOn(certificate(view));
  expect(pages).toHaveLength(1);
  for (const text of [view.seal, "Seed 42", "1. Hamper Blue 173. Drawn again; absent: Blue 171", "2. Wine Not drawn"]) {
    expect(pages[0]).toContain(text);
  }
  expect(() => certificate(drawn(["Hamper"], ["draw"]))).toThrow("once the raffle is ended");
});

test.each([
  [120, 1],
  [370, 3],
])("%i winners take %i pages, and none is lost", (count, length) => {
  const prizes = range(1, count).map(() => "Cake");
  const pages = certificate(drawn(prizes, [...prizes.map(() => "draw"), "end"]));
  const marks = range(1, pages.count).flatMap((page) => pages.page(page - 1).parts[0].marks);
  expect([pages.count, marks.filter(({ text }) => /^(Blue|Red) \d+$/.test(text)).length]).toEqual([length, count]);
});

test("a certificate is in the raffle's language, down to its tickets", async () => {
  const pages = certificate(
    drawn(["Cesta", "Vino"], ["draw", "redraw", "end"], parseTickets("1-9")),
    await loadWords("es"),
  );
  const [words] = await wordsOn(pages);
  expect(words).toMatch(
    /^ACTA DE LA RIFA.*Cesta Boleto \d.*ausente: Boleto \d.*Sin sortear.*9 boletos.*Testigo Página 1 de 1$/,
  );
  expect(pages.language).toBe("es");
});

test("a name that the font lacks keeps its ticket's number, with a warning", async () => {
  const pages = certificate(drawn(["Cake"], ["draw", "end"], [{ name: "厨房" }]));
  expect(pages.warnings).toEqual([expect.stringContaining("U+53A8")]);
  expect((await wordsOn(pages))[0]).toContain("?? (ticket 1)");
});

test("a statement has its lines, what was raised and two signatures", async () => {
  const blank = { who: "", count: null, each: null, note: "" };
  const lines = [
    { ...blank, section: "income", what: "Cards sold", count: 40, each: 250, cents: 10_000 },
    { ...blank, section: "prize", what: "Game 1", who: "Bar", cents: 12_000, payment: { key: "a", isOwed: true } },
  ];
  const totals = { income: 10_000, prizes: 12_000, costs: 0, raised: -2_000 };
  const statement = { title: "Fair", currency: "USD", lines, ...totals, notes: [] };
  expect(await wordsOn(layOutStatement(statement, typeface, "letter"))).toEqual([
    expect.stringMatching(
      /40 × \$2\.50 \$100\.00.*Bar · Still owed \$120\.00.*Raised [-−]\$20\.00 Counted by.*Checked by/,
    ),
  ]);
});

test("a share is printed as a share, whatever it comes to so far", async () => {
  const games = [{ stages: [{ pattern: "line", prize: { cents: 1250, percent: 50 } }] }];
  const [{ words }] = await readPdf(await pdfOf({ games, bookPages: 1 }));
  expect(words).toContain("50% of the takings");
});
