import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { PICTURE, words } from "../../test/lists.ts";
import { EMPTY_LIST, editList, listDraftOf, readList, rowsOfText } from "../bingo/evening/index.ts";
import { bingoList } from "../bingo/variants/index.ts";
import { say } from "../words/index.ts";
import { listFile, notesOnList, offerFor, READY_MADE, readListFile, readyMadeDraft, readyMadeList } from "./index.ts";

const open = (name, text, hasHeading) =>
  readListFile(name, typeof text === "string" ? Buffer.from(text) : text, hasHeading);
const rowsIn = async (...file) =>
  rowsOfText((await open(...file)).list.text).map(({ text, clues = [] }) => [...clues, text].join(">"));

describe("a file", () => {
  test.each([
    ["a.txt", "\ufeff cat \r\n\r\nice\u00a0 cream\r\nsalt, pepper", ["cat", "ice cream", "salt, pepper"]],
    ["words", "word\r7 × 8\t56\t\r\tcat", ["word", "7 × 8>56", "cat"]],
    ["a.txt", Buffer.from("\ufeffé\nя", "utf16le"), ["é", "я"]],
    ["a.txt", Buffer.from([0xe9, 0x0a, 0x80]), ["é", "€"]],
    ["a.csv", "Clue,Answer\r\n3 × 4,12\r\n2 × 6,12\r\n", ["3 × 4>12", "2 × 6>12"]],
    ["a.CSV", "Clue;Answer\n1/2;0,5\n1/4;0,25", ["1/2>0,5", "1/4>0,25"]],
    ["a.csv", "sep=;\nel perro;dog", ["el perro>dog"]],
    ["a.csv", ',Week 3,\n,,\n,Question,Answer\n,"a, b","two\nlines"', ["a, b>two lines"]],
    ["a.csv", "Week 3\n\nQuestion,Answer\na,b", ["a>b"]],
    ["a.csv", "Answer,Clue\n56,7 × 8", ["7 × 8>56"]],
    [
      "a.csv",
      'Words\n007\n1/2\n=1+1\n<b>\n"salt, pepper"\n12" pizza',
      ["007", "1/2", "=1+1", "<b>", "salt, pepper", '12" pizza'],
    ],
    ["a.csv", "Spanish,English\nel sol,sun", ["Spanish>English", "el sol>sun"]],
    ["a.tsv", "Clue\tAnswer\na, b\tc; d", ["a, b>c; d"]],
    ["a.csv", "", []],
    ["a.csv", "```csv\r\nWord\r\ncat\r\n```\r\n", ["cat"]],
    ["a.csv", "note\nchord", ["note", "chord"]],
  ])("%s %j", async (name, text, rows) => {
    expect(await rowsIn(name, text)).toEqual(rows);
  });

  test("any first row is a heading if the host says so", async () => {
    expect(await rowsIn("a.csv", "Spanish,English\nel sol,sun", true)).toEqual(["el sol>sun"]);
    expect(await rowsIn("a.txt", "\nWeek 3\ncat", true)).toEqual(["cat"]);
  });

  test.each([
    ["Points,Answer,Clue\n2,56,7 × 8", "7 × 8\t56", 'The column "Points" is left out.'],
    ["Word,Remarks\ncat,checked", "cat", 'The column "Remarks" is left out.'],
  ])("a column that is no part of the list is left out, and named (%#)", async (file, text, note) => {
    const { list, notes } = await open("a.csv", file);
    expect([list.text, notes.map(say)]).toEqual([text, [note]]);
  });

  test.each([
    ['Week 3\n""\nWord\ncat', "Word", "cat"],
    ["# Exported today\nWord\ncat", "Word", "cat"],
    ["Word,Translation\nel sol,sun", "Word, Translation", "el sol\tsun"],
  ])("a doubtful heading is kept and named, until the host says that it is one (%#)", async (file, row, text) => {
    const [kept, told] = [await open("a.csv", file), await open("a.csv", file, true)];
    expect([kept.list.text.includes("Word"), kept.notes]).toEqual([true, [{ code: "heading-kept", text: row }]]);
    expect([told.list.text, told.notes]).toEqual([text, []]);
  });

  test("a comma in one row of a single column is kept, and named", async () => {
    const { list, notes } = await open("Week 3.csv", "cat\nsalt, pepper\ndog");
    expect([list.name, list.text]).toEqual(["Week 3", "cat\nsalt, pepper\ndog"]);
    expect(notes.map(say)).toEqual(['Most rows have one column, so "salt, pepper" is read as one item.']);
  });

  test("a playlist gives titles, or else the names of its files", async () => {
    const lines = [
      "#EXTM3U",
      '#EXTINF:1 group="a,b",One, two',
      "C:\\Music\\01.mp3",
      "../No. 2.flac",
      "#EXTINF:-1,",
      "file:///a/100%25%20R&B+.ogg?x",
    ];
    const { list, tracks } = await open("a.m3u8", lines.join("\r\n"));
    expect(list).toMatchObject({ songs: true, text: "One, two\nNo. 2\n100% R&B+" });
    expect(tracks.map(({ file }) => file)).toEqual(["01.mp3", "No. 2.flac", "100% R&B+.ogg"]);
  });

  test("a playlist's spreadsheet gives its titles, and never takes an artist for a clue", async () => {
    for (const text of [
      "Title,Artist\nOne,The Band",
      "Track URI,Track Name,Artist Name(s),Added\nx,One,The Band,2026",
    ]) {
      expect((await open("a.csv", text)).list).toMatchObject({ songs: true, text: "One" });
    }
  });

  test("a saved list comes back whole", async () => {
    const items = [...words(9), { text: "a", clues: ["b", "c"], picture: PICTURE }, { text: "d", picture: PICTURE }];
    const list = bingoList({ name: "Mine", items, size: 3, free: true, hideCaptions: true });
    const reading = await open("other.json", listFile(list));
    expect([readList(reading.list), reading.hasGrid]).toEqual([list, true]);
  });

  test.each([
    ["a.csv", 'a\n"b\nc', "never closed"],
    ["a.csv", "a,b,c\nd,e,f", "has 3 columns"],
    ["a.csv", "Clue,Answer\nsalt, pepper,spices", "has 3 columns"],
    ["a.txt", "a\n".repeat(5001), "5,000 rows, not 5,001"],
    ["a.csv", "a".repeat(2_100_000), "too much text"],
    ["a.txt", Buffer.alloc(20_000_001), "20 MB"],
    ["a.xlsx", "PK\x03\x04 sheet", "not a text file"],
    ["a.txt", Buffer.concat([Buffer.from("word\n".repeat(1000)), Buffer.from([0xe9, 0x0a])]), "UTF-8"],
    ["a.json", '{"format":"fairdraw-list","version":1,"list":{', "damaged"],
    ["a.json", '{"format":"fairdraw-list","version":2}', "newer Fairdraw"],
  ])("is refused with the cause (%#)", async (name, text, message) => {
    await expect(rowsIn(name, text)).rejects.toThrow(message);
  });
});

describe("a pasted list", () => {
  test.each([
    ["• cat\n•dog\n\n- -1\n* [ ] ice cream", "Remove the bullets", "cat\ndog\n-1\nice cream"],
    ["Week 3\n\uf0b7\ta\n\uf0b7\tb\n\uf0b7\tc", "Remove the bullets", "a\nb\nc"],
    ["1. cat\n2) 2.5\n3.\tel sol\tsun\n1.dog", "Remove the numbers", "cat\n2.5\nel sol\tsun\ndog"],
    ["a, b, c, d, e, f, g, ice cream,", "Split it into 8 items", "a\nb\nc\nd\ne\nf\ng\nice cream"],
    ["a\tb\tc\td\te\tf\tg\th, i", "Split it into 8 items", "a\nb\nc\nd\ne\nf\ng\nh, i"],
    ["👩🏽‍🚀🇲🇽 🐶🐱🐭🐰🦊❤️", "Split it into 8 items", "👩🏽‍🚀\n🇲🇽\n🐶\n🐱\n🐭\n🐰\n🦊\n❤️"],
    ["Clue\tAnswer\na\tb", "Remove the heading", "a\tb"],
  ])("%j brings an offer", (text, label, cured) => {
    expect([say(offerFor(text).label), offerFor(text).text]).toEqual([label, cured]);
  });

  test.each([
    "",
    "salt, pepper",
    "-1\n-2\n-3",
    "1.5\n2.5\n3.5",
    "7\tseven\n9\tnine",
    "word\ncat",
    "- a\nb",
    "o cão\no gato",
  ])("%j brings none", (text) => {
    expect(offerFor(text)).toBeNull();
  });

  test("repeats, twins, doubtful clues and missing answers are named", () => {
    const notes = (text) => notesOnList({ ...EMPTY_LIST, text }).map(say);
    expect(notes("a\tx\nb\tx\nc\ty")).toEqual([]);
    expect(notes("cat\n cat \nCat")).toEqual([
      expect.stringMatching(/^"cat" is in the list more than once/),
      expect.stringMatching(/^"cat" and "Cat" differ/),
    ]);
    expect(notes("el banco\tbank\nel banco\tbench\n7 × 8")).toEqual([
      expect.stringContaining('"el banco" leads to more'),
      expect.stringContaining('"7 × 8" has no second column'),
    ]);
  });

  test("another size starts with its usual centre", () => {
    const small = editList(EMPTY_LIST, { size: 3 });
    expect([small.free, editList(small, { size: 5 }).free, editList(small, { size: 5, free: false }).free]).toEqual([
      false,
      true,
      false,
    ]);
  });
});

describe("the ready-made lists", () => {
  test("never change", () => {
    const pinned = JSON.parse(readFileSync(new URL("../../fixtures/ready-made-lists.json", import.meta.url), "utf8"));
    const hashOf = (name) =>
      createHash("sha256")
        .update(JSON.stringify(readyMadeList(name).items))
        .digest("hex");
    expect(Object.fromEntries(READY_MADE.map(({ name }) => [name, hashOf(name)]))).toEqual(pinned);
  });

  test.each(READY_MADE)("$name fills every grid, and gives no cause for a remark", (entry) => {
    const draft = readyMadeDraft(entry);
    expect([notesOnList(draft), offerFor(draft.text)]).toEqual([[], null]);
    const list = readyMadeList(entry.name, { size: 5, free: false });
    expect(readList(listDraftOf(list))).toEqual(list);
  });

  test("an unknown name gets the known ones", () => {
    expect(() => readyMadeList("tables")).toThrow("Choose times-tables, addition");
  });
});
