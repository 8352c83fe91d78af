import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../base/index.ts";
import { ALL_CARDS, cardLabel, formatCards, parseCards } from "./index.ts";

test.each([
  "10s Js Qs Ks As",
  "TS JS QS KS AS",
  "tsjsqsksas",
  "10sJSqsKsaS",
  "10♠,J♠,Q♠,K♠,A♠",
  "♠A ♠K ♠Q ♠J ♠10",
  "♠10♠J♠Q♠K♠A",
  "10♠\ufe0f J♠\ufe0f Q♠\ufe0f K♠\ufe0f A♠\ufe0f",
  "♠\ufe0f10 ♠\ufe0fJ ♤Q K♤ A♠\ufe0e",
  "🂡🂮🂭🂫🂪",
  "\ufeff Ts,\u00a0Js;\tQs\r\nKs ＡＳ ",
  '["Ts", "Js", "Qs", "Ks", "As"]',
  "Ten of Spades, jack of spades, QUEEN OF SPADES, K of spades, As",
])("%s is the royal flush in spades", (text) => {
  expect(
    parseCards(text)
      .map((card) => card.number)
      .sort(),
  ).toEqual([35, 39, 43, 47, 51]);
});

test("each suit has its pips and its pictures", () => {
  expect(formatCards(parseCards("2♣ 2♦ 2♥ 2♠ 3♧ 3♢ 3♡ 3♤ 4❤\ufe0f"))).toBe("2c 2d 2h 2s 3c 3d 3h 3s 4h");
  expect(formatCards(parseCards("🃒 🃁 🂾 🂩 🃝"))).toBe("2c Ad Kh 9s Qc");
});

test("any cards come back in order, however they are written", () => {
  const notation = fc.constantFrom(
    (card) => card.code,
    cardLabel,
    (card) => card.code.toUpperCase(),
    (card) => ` ${card} `,
  );
  fc.assert(
    fc.property(
      fc.shuffledSubarray([...ALL_CARDS], { maxLength: 40 }),
      notation,
      fc.constantFrom("", " ", ", "),
      (cards, write, gap) => {
        expect(formatCards(parseCards(cards.map(write).join(gap)))).toBe(formatCards(cards));
      },
    ),
  );
});

test.each([
  ["As Kx", '"Kx" is not a card'],
  ["AsKxQd", '"KxQd" in "AsKxQd" is not a card'],
  ["1s", '"1s" is not a card'],
  ["11s", '"11s" is not a card'],
  ["A K", '"A" is not a card'],
  ["AKs", '"AKs" is not a card'],
  ["🂬", '"🂬" is not a card'],
  ["🂠", '"🂠" is not a card'],
  ["🃏", '"🃏" is not a card'],
  ["Ace of Cups", '"Ace of Cups" is not a card'],
  ["As \u001bc", '"\\u001bc" is not a card'],
  ["Ac Ac 2d 3d 4d", "Ac (Ace of Clubs) is twice"],
  ["10h T♥", "Th (Ten of Hearts) is twice"],
  ["As".repeat(501), "at most 1,000 characters"],
])("refusal %#: the message names the cause", (text, message) => {
  expect(() => parseCards(text)).toThrow(message);
});

test("any text is read or refused, and never breaks the reader", () => {
  const text = fc.string({ unit: fc.constantFrom(..."10aAtTkKsScſK♠❤🂡🂬 ,of\ud83c") });
  fc.assert(
    fc.property(text, (typed) => {
      try {
        return parseCards(typed).every((card) => ALL_CARDS.includes(card));
      } catch (error) {
        return error instanceof InputError;
      }
    }),
  );
});
