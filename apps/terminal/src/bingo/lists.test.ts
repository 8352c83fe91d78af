import { mkdirSync, writeFileSync } from "node:fs";
import { bingoCalls, bingoCard } from "@fairdraw/core/bingo/cards";
import { bingoList } from "@fairdraw/core/bingo/variants";
import { READY_MADE, readyMadeList } from "@fairdraw/core/lists";
import { expect, test } from "vitest";
import { PICTURE, words } from "../../../../packages/core/test/lists.ts";
import { callsIn, saved } from "../../test/bingo.ts";
import { fairdraw, refusal, scratch } from "../../test/command.ts";
import { openList } from "./list/open-list.ts";
import { readListFlags } from "./read-kind.ts";

function write(name, content) {
  writeFileSync(scratch(name), Array.isArray(content) ? content.join("\n") : content);
  return scratch(name);
}

const json = (args) => JSON.parse(fairdraw(`${args} --json`).stdout);
const textsOf = ({ items }) => items.map(({ text }) => text);

test("calls, cards and check agree with the library, in item numbers", () => {
  const list = bingoList({ items: words(12), size: 3, free: true });
  const flags = `--list ${write("a.csv", ["Week 3", ...words(12)])} --header --size 3 --free`;
  const [items, card] = [textsOf(list), bingoCard("A1", 1, { list })];
  expect(json(`bingo calls ${flags} --seed a`)).toEqual({ ...bingoCalls("a", { list }), items });
  expect(json(`bingo ${flags} cards --set A1 --count 1`)).toEqual({ set: "A1", items, cards: [card] });
  const [first, second, third] = card.rows[0];
  const check = `bingo check ${card.id} ${flags} --set A1 --pattern XXX/.../... --called ${first},${second}`;
  expect(json(check).missing).toEqual([third]);
  expect(fairdraw(check).stdout).toMatch(new RegExp(`\\(${items[first - 1]} *\\)│.*│<${items[third - 1]} *>`));
});

test.each([
  [{ list: "animals", balls: "75" }, "--list takes the place of --balls"],
  [{ balls: "80", size: "4" }, "--size is for a list"],
  [{ free: false }, "--no-free is for a list"],
  [{ list: "animals", size: "4", free: true }, "no centre"],
  [{ list: "animals", size: "6" }, "3, 4 or 5"],
  [{ list: "animals", header: true }, "--header is for a CSV or text file"],
  [{ list: "animal" }, "no ready-made list"],
  [{ list: "none.txt" }, "no such file"],
])("%j is refused with the cause", async (flags, message) => {
  await expect(readListFlags(flags)).rejects.toThrow(message);
});

test("an offer is named, and taken up only with --tidy", () => {
  const bullets = `bingo calls --seed a --size 3 --json --list ${write(
    "a.txt",
    [...words(9), "word 1"].map((it) => `• ${it}`),
  )}`;
  const { stdout, stderr } = fairdraw(bullets);
  expect(JSON.parse(stdout).items[0]).toBe("• word 1");
  expect(stderr).toMatch(/^warning: "• word 1" is in the list more than once.*\nwarning: .*add --tidy/);
  expect(json(`${bullets} --tidy`).items).toEqual(words(9));
  expect(refusal(`bingo calls --list ${write("b.txt", words(9).join(","))}`)).toMatch(
    /Add 23 more.*9 items, add --tidy/,
  );
});

test.each([
  "--pattern coverall",
  "forecast --pattern coverall --cards 30",
  "cards --count 2 --books 1 --game coverall",
])("bingo %s warns of a list on which every card ties", (command) => {
  expect(fairdraw(`bingo ${command} --list ${write("a.txt", words(24))}`).stderr).toContain("every card will tie");
});

test("a ready-made list that is printed to a file is the same list", async () => {
  expect(json("bingo lists").map(({ name }) => name)).toEqual(READY_MADE.map(({ name }) => name));
  const { list } = await readListFlags({ list: write("mine.txt", fairdraw("bingo lists times-tables").stdout) });
  expect(list.items).toEqual(readyMadeList("times-tables").items);
});

/** A moment of silence, with a title in its tags. */
function wave(title) {
  const chunk = (id, ...parts) => {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    return Buffer.concat([Buffer.from(id), Buffer.from(Uint32Array.of(body.length).buffer), body]);
  };
  const format = chunk("fmt ", Uint16Array.of(1, 1, 8000, 0, 8000, 0, 1, 8).buffer);
  return chunk("RIFF", "WAVE", format, chunk("LIST", "INFO", chunk("INAM", `${title}\0`)), chunk("data", "  "));
}

test("a folder gives its songs' titles or names, and names what is unreadable", async () => {
  mkdirSync(scratch("Party/More"), { recursive: true });
  const files = {
    "1.wav": wave("Opening"),
    "More/Last dance.wav": wave(" "),
    "3.mp3": "text",
    "._1.wav": "",
    "a.jpg": "",
  };
  for (const [name, content] of Object.entries(files)) write(`Party/${name}`, content);
  expect(await openList(scratch("Party"))).toMatchObject({
    list: { name: "Party", songs: true, text: "Opening\nLast dance" },
    notes: ["3.mp3 cannot be read as audio, and is left out."],
  });
});

test("an evening of clues is called, resumed with its look, printed from and verified", () => {
  const list = readyMadeList("capitals", { size: 3 });
  const { calls, clues } = bingoCalls("a", { list });
  const [file, answers] = [scratch("game.json"), calls.map((item) => textsOf(list)[item - 1])];
  const logo = write("logo.png", Buffer.from(PICTURE.split(",")[1], "base64"));
  const flags = `--list capitals --size 3 --sponsor Bakery --accent c00 --logo ${logo}`;
  const first = fairdraw(`bingo ${flags} --set A1 --seed a --save ${file}`, "call\ncall\nreveal 1\nboard\nundo\n");
  expect(first.lines.slice(2)).toEqual([
    ...[`1. ${clues[0]}`, `2. ${clues[1]}`, `Answer: ${answers[0]}`],
    ...[`1. ${clues[0]} → ${answers[0]}`, `2. ${clues[1]}`, `Took back call 2, ${clues[1]}.`],
  ]);
  expect(saved(file).settings.branding).toEqual({ sponsor: "Bakery", accent: "#cc0000", logo: PICTURE });
  expect(refusal(`bingo --resume ${file} --list food`)).toContain("cards would stop working");
  expect(json(`bingo cards --evening ${file} --count 1`).cards).toEqual([bingoCard("A1", 1, { list })]);
  const [, link] = /Proof: (.*)/.exec(fairdraw(`bingo ${flags} --resume ${file}`, "call\nend\n").stdout);
  expect(fairdraw(`verify ${file}`).lines).toContain(`Calls: ${answers[0]}; ${answers[1]}`);
  expect(json(`verify ${link}`)).toMatchObject({ valid: true, games: [{ calls: calls.slice(0, 2) }] });
});

test("a cage and a read-back take an item's text, which stays text", () => {
  const file = write("a.txt", [...words(6), "next", "next door", "\u001b[2J"]);
  const lines = "Next door\ncall next\n#1\ncorrect 3 word 2\nread word 2; #1\nread next\n";
  const { stdout, lines: said } = fairdraw(`bingo --list ${file} --size 3 --cage`, lines);
  expect(callsIn(said)).toEqual(["1. next door", "2. next", "3. \\u001b[2J"]);
  expect(stdout).toContain(
    "Call 3 is now word 2.\n\\u001b[2J was not called.\nEvery square was called, but that is only 1 square",
  );
});

test("a logo that could not be printed is refused before the evening starts", () => {
  const cut = write("cut.png", Buffer.from(PICTURE.split(",")[1], "base64").subarray(0, 45));
  expect(refusal(`bingo --logo ${cut}`)).toContain("damaged");
  expect(refusal(`bingo --logo ${write("logo.png", "text")}`)).toContain("not a PNG or JPEG");
});

test("a call sheet is written, and replaces a file only with --force", () => {
  const command = `bingo calls --list capitals --game line --game x --paper letter --pdf ${write("calls.pdf", "mine")}`;
  expect(refusal(command)).toContain("--force");
  expect(fairdraw(`${command} --force`).stdout).toMatch(/^Wrote the calls of 2 games .* of Letter/);
  expect(refusal("bingo calls --paper letter")).toContain("Add --pdf");
});

test("a playlist is a play order", () => {
  const file = write(
    "a.m3u",
    words(9).map((it) => `${it}.mp3`),
  );
  const titles = bingoCalls("a", { list: { items: words(9), size: 3 } }).calls.map((item) => `word ${item}`);
  expect(fairdraw(`bingo --list ${file} --size 3 --seed a`, "call\nboard\norder\n").lines.slice(2)).toEqual([
    ...[`1. ${titles[0]}`, "1. Song 1"],
    ...titles.map((title, place) => `${place + 1}) ${title}`),
  ]);
});
