import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cageNight, idOf, SET } from "../../../test/bingo-night.ts";
import { range } from "../../base/index.ts";
import { loadWords } from "../../room-words/index.ts";
import { bingoCard } from "../cards/index.ts";
import {
  bringBackMarks,
  cardLink,
  cardsForGame,
  clearMarks,
  daub,
  describePlayerCards,
  formatMarks,
  handOutMessage,
  markedOn,
  parseCardLink,
  parseMarks,
  parseNames,
  parseNamesInLine,
  phonesIn,
} from "./index.ts";

const SITE = "https://example.org/games";
const KIND = { title: "", balls: 75, set: SET, bookPages: null };
const CARDS = { ...KIND, title: "Fête & fun", cards: "4-6" };
const CARDS_LINK = `${SITE}/card/#set=FALL26&balls=75&cards=4-6&title=F%C3%AAte+%26+fun&v=1`;
const BOOK = { ...KIND, balls: 90, cards: "2", bookPages: 10 };
const BOOK_LINK = `${SITE}/card/#set=FALL26&balls=90&books=2&pages=10&v=1`;
const CARE_LINK = BOOK_LINK.replace("#", "#lang=es&care=1&");

describe("a card's link", () => {
  test.each([
    [CARDS_LINK, CARDS],
    [BOOK_LINK, BOOK],
    [CARE_LINK, { ...BOOK, language: "es", careHome: true }],
  ])("keeps its form for good: %s", (link, player) => {
    expect(cardLink(SITE, player)).toBe(link);
    expect(parseCardLink(link)).toEqual(player);
  });

  test("carries any title", () => {
    fc.assert(
      fc.property(fc.string({ unit: "grapheme" }), (title) => {
        expect(parseCardLink(cardLink(SITE, { ...CARDS, title })).title).toBe(title.trim());
      }),
    );
  });

  test("cuts a long title short, between characters", () => {
    expect(parseCardLink(cardLink(SITE, { ...CARDS, title: "🎉".repeat(1000) })).title).toBe(`${"🎉".repeat(79)}…`);
  });

  test("survives a mail program and the end of a sentence", () => {
    expect(parseCardLink(`${CARDS_LINK.replace("cards", "ca\r\n rds")}).`)).toEqual(CARDS);
  });

  test.each([BOOK_LINK, CARE_LINK])("is refused wherever it is cut: %s", (link) => {
    for (const length of range(0, link.length - 1)) {
      expect(() => parseCardLink(link.slice(0, length))).toThrow("cut off or damaged");
    }
  });

  test.each(["lang=it", "lang=", "lang=constructor", "lang=it&lang=pt"])("opens in English with %s", (field) => {
    expect(parseCardLink(BOOK_LINK.replace("#", `#${field}&`))).toEqual(BOOK);
  });

  test.each([
    "cards=1-37",
    "cards=",
    "cards=0",
    "cards=1&cards=2",
    "cards=1&pages=2",
    "books=1",
    "books=999999&pages=9",
  ])("is refused with %s", (fields) =>
    expect(() => parseCardLink(`#set=A&balls=75&${fields}&v=1`)).toThrow("cut off or damaged"),
  );

  test("from a newer Fairdraw says so", () => {
    expect(() => parseCardLink("#whatever&v=2")).toThrow("newer Fairdraw");
  });

  test("shows the set's own cards in every game", () => {
    expect(cardsForGame(CARDS, 7)).toEqual([4, 5, 6].map((number) => bingoCard(SET, number)));
  });

  test("for a book shows the page that the caller accepts", () => {
    const { call, claim } = cageNight({ balls: 90, bookPages: 10, cards: "2" });
    call(...range(1, 90));
    expect([1, 2].map((game) => claim(cardsForGame(BOOK, game)[5].number))).toEqual(["win", "wrong-page"]);
  });
});

describe("handing out", () => {
  test.each(["Ann\nBo Li\nCy", "\ufeff Ann\r\n\r\nBo\tLi\r\nCy\r\n"])("%j is three names", (text) => {
    expect(parseNames(text)).toEqual(["Ann", "Bo Li", "Cy"]);
  });

  test("a comma is always part of a name", () => {
    expect(parseNames("Li, Bo\nAnn")).toEqual(["Li, Bo", "Ann"]);
    expect(parseNames("Hall, east door; left\n")).toEqual(["Hall, east door; left"]);
    expect(parseNamesInLine("Hall, east door; Ann;")).toEqual(["Hall, east door", "Ann"]);
  });

  test("a sheet of codes is a phone for each player, and paper is none", () => {
    const cardsOf = (handOut) => phonesIn(KIND, { from: 11, count: 6, ...handOut }).map(({ cards }) => cards);
    expect([{ to: "codes", each: 2 }, { to: "phone" }, { to: "paper" }].map(cardsOf)).toEqual([
      ["11-12", "13-14", "15-16"],
      ["11-16"],
      [],
    ]);
  });

  test("the message has a link under each name, and no name in a link", () => {
    const handOuts = ["Ann", "Bo\u001b"].map((name, place) => ({ to: "phone", from: place + 1, count: 1, name }));
    expect(
      handOutMessage(SITE, { ...KIND, bookPages: 5 }, handOuts)
        .split("\n\n")
        .slice(1),
    ).toEqual([
      `Ann (book 1)\n${SITE}/card/#set=FALL26&balls=75&books=1&pages=5&v=1`,
      `Bo\\u001b (book 2)\n${SITE}/card/#set=FALL26&balls=75&books=2&pages=5&v=1`,
    ]);
  });

  test("the message and its links are in the evening's language", async () => {
    const [stock, { tell }] = [{ ...KIND, bookPages: 5, language: "de" }, await loadWords("de")];
    const message = handOutMessage(SITE, stock, [{ to: "phone", from: 1, count: 4, name: "Ann" }], tell);
    expect(message).toMatch(/^Bingo: Öffnen Sie .*\n\nAnn \(Hefte 1 bis 4\)\n.*#lang=de&set=/);
  });

  test("a few cards are named one by one, and a run by its ends", () => {
    expect(describePlayerCards({ ...KIND, cards: "1-2, 7-12" })).toBe(
      `cards ${idOf(1)}, ${idOf(2)} and ${idOf(7)} to ${idOf(12)}`,
    );
  });

  test("a list past the limit is refused", () => {
    expect(() => parseNames("a\n".repeat(1001))).toThrow("1,000 names");
  });
});

describe("marks", () => {
  const marked = daub(daub(parseMarks(""), 1, 27), 11, 5);

  test("a tap marks a number on one card, and a second takes it off", () => {
    expect([...markedOn(marked, 1)]).toEqual([27]);
    expect([...markedOn(daub(marked, 1, 27), 1)]).toEqual([]);
  });

  test("cleared marks come back, even after a second clearing or a stray tap", () => {
    expect(bringBackMarks(clearMarks(clearMarks(marked)))).toEqual(marked);
    const stray = daub(clearMarks(marked), 1, 9);
    expect(bringBackMarks(stray).now).toEqual(marked.now);
    expect(bringBackMarks(bringBackMarks(stray))).toEqual(stray);
  });

  test("their kept form stays readable", () => {
    const marks = daub(clearMarks(marked), 1, 9);
    expect(formatMarks(marks)).toBe("1:9|1:27 11:5");
    expect(parseMarks("1:9|1:27 11:5")).toEqual(marks);
  });
});
