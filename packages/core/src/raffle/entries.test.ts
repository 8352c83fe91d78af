import { describe, expect, test } from "vitest";
import { say } from "../words/index.ts";
import {
  drawRaffle,
  EMPTY_RAFFLE,
  entriesText,
  formatRun,
  paperOf,
  parseEntrants,
  parseTickets,
  readEntries,
} from "./index.ts";

const runs = (...typed) =>
  parseTickets(...typed)
    .map(formatRun)
    .join(", ");
const read = (names, isSpreadsheet = false) => readEntries({ ...EMPTY_RAFFLE, source: "names", names, isSpreadsheet });
const held = (names, isSpreadsheet) => {
  const { entries, mistake } = read(names, isSpreadsheet);
  if (mistake) throw mistake;
  return entries.map(({ name, count }) => `${name}=${count}`).join(" | ");
};

describe("ranges of tickets", () => {
  test.each([
    ["Blue 1-100, Red 1-100", "Blue 1-100, Red 1-100"],
    ["Blue 1–40; Blue 45 to 250\r\n Light  green: #7.", "Blue 1-40, Blue 45-250, Light green 7"],
    ["Blue 1-40, 45-250 and Red 7\n300", "Blue 1-40, Blue 45-250, Red 7, 300"],
    ["1-100,200-300", "1-100, 200-300"],
    ["1,001-2,000", "1001-2000"],
    ["001-250", "001-250"],
    ["Azul del 1 al 40, 45 a 250 y Rojo nº 7", "Azul 1-40, Azul 45-250, Rojo 7"],
    ["Vert de 1 à 40, du 45 au 50, et Bleu clair n° 7", "Vert 1-40, Vert 45-50, Bleu clair 7"],
    ["Gru\u0308n: von 1.001 bis 2.000 und Weiß Nr. 7", "Grün 1001-2000, Weiß 7"],
    ["A 1 a 5, Y 1-5, DE 7", "A 1-5, Y 1-5, DE 7"],
  ])("%j is %s", (typed, expected) => expect(runs(typed)).toBe(expected));

  test.each([
    ["Blue 1-100, blue 90-120", "90–100"],
    ["Blue 100-20", "backward"],
    ["Blue 1-1,000", "could part two ranges"],
    ["Blue 1-40 45-250", "no range"],
    ["Blue 1-250, less 41-44", "Give them as unsold"],
    ["Blue 1-250\nUnsold: 7", "Give them as unsold"],
    ...["menos", "sauf", "excepté", "außer"].map((word) => [`Blue 1-250, ${word} 41-44`, "Give them as unsold"]),
    ["Azul entre 1 y 250", "no range"],
    ["Blue -5", "no range"],
    ["1-250 Blue", "colour first"],
    ["Blue 1.5-3", "no range"],
  ])("%j is refused: %s", (typed, cause) => expect(() => parseTickets(typed)).toThrow(cause));

  test("unsold tickets are struck out, and need a colour only where two have their numbers", () => {
    expect(runs("Blue 001-250, Red 301-420", "blue 41-44, 250\n301")).toBe("Blue 001-040, Blue 045-249, Red 302-420");
    expect(() => parseTickets("Blue 1-9, Red 1-9", "4")).toThrow("More than one colour");
    expect(() => parseTickets("Blue 1-9", "8-10")).toThrow("not all among");
  });

  test.each([
    ["blue", ["Light blue", "Azules", "bleue", "Hellblau"]],
    ["green", ["Verde", "Vertes", "GRÜN", "gruene"]],
    ["white", ["Blancos", "Blanche", "Weiße"]],
    [null, ["Rotary", "Bred", "Série A", null]],
  ])("the paper is %s for %j", (paper, colours) => expect(colours.map(paperOf)).toEqual(colours.map(() => paper)));

  test("a winner is told as printed", () => {
    expect(drawRaffle(parseTickets("007")).winners).toEqual([{ name: null, colour: null, ticket: 7, printed: "007" }]);
  });

  test("limits are named", () => {
    expect(() => drawRaffle(parseTickets("Blue 1-60000000, Red 1-40000001"))).toThrow("100,000,000 tickets");
    expect(() => drawRaffle([{ name: "Bar", count: 5_000_001 }])).toThrow("5,000,000 tickets that have names");
    expect(read("a\n".repeat(50_001)).mistake.message).toContain("50,000 lines");
  });
});

describe("names", () => {
  test.each([
    "Bar,3\nKitchen,1",
    "\ufeffName,Tickets\r\n Bar ,3.0\r\n\r\nKitchen,1\r\n,\r\n",
    "Spring raffle;\n;\nName;No. of tickets\nBar;3,00\nKitchen;1\nTotal;4",
    "Name,Tickets\nBar,3\nKitchen,1\nTotal tickets,4",
    "sep=;\nBar;3\nKitchen;1",
    "Bar\t3\nKitchen\t1",
    "3,Bar\n1,Kitchen",
    "```csv\nName,Tickets\n----,---\nBar,3\nKitchen,1\n```",
    '#,Email,Qty,Buyer,Paid\n1,b@example.org,3,"Bar",6.00\n2,,1,Kitchen,2.00',
    "Name,Tickets,Email\nBar,3,\nKitchen,1,k@example.org",
    "Team,Tickets\nBar,3\nKitchen,1",
    "Name,Ticket numbers\nBar,Blue 4-6\nKitchen,Red 1",
  ])("%j gives three tickets and one", (text) => {
    for (const isSpreadsheet of [false, true]) expect(held(text, isSpreadsheet)).toBe("Bar=3 | Kitchen=1");
  });

  test.each([
    ["Hall, east door\nKitchen", "Hall, east door=1 | Kitchen=1"],
    ["Hall, east door\nHall, west door", "Hall, east door=1 | Hall, west door=1"],
    ['"Hall, east door",2\n=1+1,1', "Hall, east door=2 | =1+1=1"],
    ["Name\nTable 1\n007", "Table 1=1 | 007=1"],
    ["First name,Last name,Tickets\nFront,Desk,2", "Front Desk=2"],
    ["Name,Surname\nFront,Desk\nFront,Door", "Front Desk=1 | Front Door=1"],
    ["Name;Vorname\nDesk;Front", "Front Desk=1"],
    ["First,Last\nFront,Desk", "Front Desk=1"],
  ])("%j is %s", (text, expected) => expect(held(text)).toBe(expected));

  test.each([
    ["Bar,3\n\nKitchen,0", /^Line 3: .* from 1 to .*"0"/],
    ["Bar,-2", /^Line 1: .*"-2"/],
    ["Bar,3\nKitchen,1.5", /^Line 2: .*"1.5"/],
    ["Bar,two\nKitchen,1", /^Line 1: .*"two"/],
    ["Bar,3\nKitchen\nStage", /^Line 2: It has no number/],
    ["Bar,3\n,1", /^Line 2: It has no name/],
    ["Bar,3\nKitchen,1,5", /^Line 2: It has "5" besides/],
    ["Name,Tickets\nBar,1,000", /^Line 2: It has "000" beyond the last heading/],
    ["Name,Email\nHall, east door,h@example.org", /^Line 2: .* beyond the last heading/],
    ["Name,Strips\nBar,\nKitchen,3", /unclear whether .*"Strips"/],
    ["Tickets\n3\n1", /No column has names/],
    ["Name,Paid\nBar,6", /unclear whether .*"Paid"/],
  ])("%j is refused with its line and cause", (text, message) => expect(() => parseEntrants(text)).toThrow(message));

  test("every line that cannot be read is listed, beside what could", () => {
    const { problems, tickets } = read("Bar,0\nKitchen,2\nStage,x");
    expect([problems.map(({ line }) => line), tickets]).toEqual([[1, 3], 2]);
  });

  test("the host is told of a name on several lines, of names that are alike, and of a count that was not read", () => {
    const { tickets, people, notes } = read("Bar\nBar\nTable 1\ntable 1\nBar\nCafe\u0301\nCafé\nStage x3");
    expect([tickets, people]).toEqual([8, 5]);
    expect(notes.map(say)).toEqual([
      expect.stringMatching(/one person.*"Bar" and "Café"/),
      expect.stringMatching(/different people: "Table 1" and "table 1"/),
      expect.stringContaining('"Stage x3"'),
    ]);
  });

  test.each([
    ["1,Bar\n2,Kitchen\n3,Stage", ["counts-run-on"]],
    ["Bar,101\nKitchen,102\nStage,103", ["counts-run-on"]],
    ["Bar,2\nSubtotal,2\nKitchen,1", ["names-odd"]],
    ["Spring raffle\nBar\nKitchen", ["names-odd"]],
    ["Entrant\nBar", ["names-odd"]],
    ["Bar\nTotal: 1", ["names-odd"]],
    ["Bar 3\nKitchen 1", ["names-with-counts"]],
    ["Bar: 3", ["names-with-counts"]],
    ["Bar,1-5", ["names-with-counts"]],
    ["| Bar | 3 |", ["names-with-counts"]],
    ["1. Bar\n2. Bar", ["names-with-counts"]],
    ["Table 1\nTable 2", []],
    ["Entrant 1\nTotal Fitness\nB-52", []],
  ])("%j may not be read as it was meant: %j", (text, codes) => {
    expect(read(text).notes.map(({ code }) => code)).toEqual(codes);
  });

  test("a long table keeps its line numbers, its cells of several lines and its total", () => {
    const table = `Name,Tickets\r\n${`"Hall,\n${"east ".repeat(30)}",2\r\n`.repeat(600)}`;
    expect(read(`${table}Total,1200`)).toMatchObject({ tickets: 1200, people: 1, mistake: null });
    expect(read(`${table}Bar,0`).problems).toMatchObject([{ line: 1202 }]);
  });

  test("a workbook is no text", async () => {
    await expect(entriesText(Buffer.from("PK\x03\x04"))).rejects.toThrow("CSV");
  });
});
