import { cardsOn, readPdf } from "@fairdraw/print/read-pdf";
import { expect, test } from "vitest";
import * as f from "../dist/node/index.js";
import { callSheetsPdf, cardsPdf, certificatePdf, statementPdf } from "../dist/node/pdf.js";

const wordsOf = async (pdf) => (await readPdf((await pdf).bytes))[0].words;

test("cards are those of the set, on the paper asked for", async () => {
  const pdf = await cardsPdf({ set: "FALL26", title: "Fair 🎉" }, { from: 417, count: 3, perPage: 2, paper: "letter" });
  const pages = await readPdf(pdf.bytes);
  expect([pdf.pages, pages.length, pdf.warnings]).toEqual([2, 2, []]);
  expect(Math.max(pages[0].width, pages[0].height)).toBe(792);
  expect(cardsOn(pages[0])[0]).toMatchObject({ id: "417B", rows: expect.arrayContaining([[13, 23, 38, 58, 70]]) });
});

test("a call sheet has the seed's seal", async () => {
  expect(await wordsOf(callSheetsPdf({}, { seed: "42" }))).toContain("73475cb4");
});

test("a certificate names the winner and the date", async () => {
  const raffle = new f.Raffle({ entries: [{ name: "Kitchen" }], prizes: ["Cake"] });
  for (const type of ["draw", "end"]) raffle.play({ type });
  expect(await wordsOf(certificatePdf(raffle.view(), { date: "1 May" }))).toMatch(/Drawn on 1 May.*Kitchen/);
});

test("cards follow their evening's language, and a certificate its raffle's", async () => {
  expect(await wordsOf(cardsPdf({ set: "FALL26", language: "fr" }, { from: 417, count: 1 }))).toContain("Carton 417B");
  const raffle = new f.Raffle({ entries: [{ name: "Küche" }], prizes: ["Torte"], language: "de" });
  for (const type of ["draw", "end"]) raffle.play({ type });
  expect(await wordsOf(certificatePdf(raffle.view(), { date: "1. Mai" }))).toContain("Ziehung vom 1. Mai");
});

test("a statement has the evening's title and currency", async () => {
  const record = f.bingoRecord(new f.BingoEvening({ title: "Spring fair", currency: "EUR" }));
  expect(await wordsOf(statementPdf(f.eveningStatement(record)))).toMatch(/Spring fair.*Amounts in EUR/);
});
