import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { parsePattern } from "../bingo/cards/index.ts";
import { BALLS_75, BALLS_90, spokenCall, variantOf } from "../bingo/variants/index.ts";
import { EN, LANGUAGE_CODES, LANGUAGES, languageOf, parseLanguage } from "../languages/index.ts";
import { SHARED_FACTS } from "../languages/shared-facts.ts";
import { say } from "../words/index.ts";
import { ENGLISH, loadWords } from "./index.ts";

const [es, fr, de] = await Promise.all(["es", "fr", "de"].map((language) => loadWords(language)));

/** The values that a message names; with `shown`, only those that it prints or counts. */
function namesIn(message, shown = false) {
  const walk = (elements) =>
    elements.flatMap(({ type, value, options = {} }) => [
      ...(type === 0 || type === 7 || (shown && type === 5) ? [] : [value]),
      ...Object.values(options).flatMap((option) => walk(option.value)),
    ]);
  return [...new Set(walk(new IntlMessageFormat(message, "en", undefined, { ignoreTag: true }).getAst()))].sort();
}

test("a code is a message or a fact, and is listed once", () => {
  const codes = [...Object.keys(EN), ...SHARED_FACTS.map(({ code }) => code)];
  expect(codes.filter((code, place) => codes.indexOf(code) < place)).toEqual([]);
  for (const code of Object.keys(EN)) expect(() => say({ code }), code).toThrow();
});

test("each example of a shared fact has the values that its English needs", () => {
  for (const fact of SHARED_FACTS) expect(say(fact), fact.code).not.toMatch(/undefined|NaN/);
});

describe.each(LANGUAGE_CODES.slice(1))("the catalogue %s", async (language) => {
  const [messages, words] = [await LANGUAGES[language].load(), await loadWords(language)];

  test("shows every value that the English shows, and names no other", () => {
    for (const [code, english] of Object.entries(EN)) {
      expect(namesIn(english), code).toEqual(expect.arrayContaining(namesIn(messages[code])));
      expect(namesIn(messages[code]), code).toEqual(expect.arrayContaining(namesIn(english, true)));
    }
  });

  test("words each shared fact from the values that it has", () => {
    for (const fact of SHARED_FACTS) {
      const names = namesIn(messages[fact.code]).map((name) => name.replace(/(Or|Count|Key)$/, ""));
      expect(Object.keys(fact), fact.code).toEqual(expect.arrayContaining(names));
      expect(words.tell(fact), fact.code).not.toMatch(/[{}]|undefined|NaN/);
    }
  });

  test("has no straight apostrophe, which ICU takes for a quote", () => {
    expect(Object.values(messages).filter((message) => message.includes("'"))).toEqual([]);
  });
});

test("plurals, numbers and lists follow the language", () => {
  const balls = (words, count) => words.say("count-of-items", { noun: "ball", count });
  expect([ENGLISH, es, fr, de].map((words) => balls(words, 0))).toEqual(["0 balls", "0 bolas", "0 boule", "0 Kugeln"]);
  expect([balls(ENGLISH, 12000), balls(de, 12000)]).toEqual(["12,000 balls", "12.000 Kugeln"]);
  expect(ENGLISH.list(["B", "G", "O"])).toBe("B, G and O");
  expect(es.tell({ code: "not-called", balls: ["B-7", "I-20"] })).toBe("No han salido B-7 e I-20.");
  expect(de.tell({ code: "tie", players: 4, shares: ["3 €", "2 €"] })).toBe("4 Personen, je 3 € oder 2 €");
});

test("a call is said in the voice's own language, with no English nickname", () => {
  const said = (ball, variant, style) => [es, fr, de].map(({ tell }) => spokenCall(ball, variant, style, tell));
  expect(said(42, BALLS_75, { spellDigits: true })).toEqual([
    "ene, 4 y 2, 42",
    "enne, 4 et 2, 42",
    "En, 4, 2, also 42",
  ]);
  expect(said(7, BALLS_90, { spellDigits: true })).toEqual(["el 7 solo, 7", "le 7 tout seul, 7", "einstellig, 7"]);
  expect(said(22, BALLS_90, { nicknames: true })).toEqual(["22", "22", "22"]);
  expect(said(21, variantOf({ balls: 80 }))).toEqual(["amarillo, 21", "jaune, 21", "Gelb, 21"]);
});

test("a well-known pattern's title is translated, and the host's own is kept", () => {
  const grid = "X..../...../...../...../.....";
  const titles = ["heart", grid, `Heart: ${grid}`].map((text) => fr.titleOf(parsePattern(text)));
  expect(titles).toEqual(["Cœur", "Figure libre", "Heart"]);
});

test("people's text is never read as a message", () => {
  expect(de.say("lucky-word-is", { word: "<b>{word}'" })).toBe("Das Glückswort ist <b>{word}'");
  expect(de.tell({ code: "not-called", balls: ["\u001b[2J"] })).toBe("\\u001b[2J wurde nicht aufgerufen.");
  expect(es.pieces("lucky-word-is", { word: { bold: "sol" } })).toEqual([
    "La palabra de la suerte es ",
    { bold: "sol" },
  ]);
});

test("amounts follow the reader's region only within the room's language", async () => {
  const localeOf = async (language, reader) => (await loadWords(language, reader)).locale;
  expect([await localeOf("es", "es-MX"), await localeOf("es", "en-US"), await localeOf("en", "de-DE")]).toEqual([
    "es-MX",
    "es",
    "de-DE",
  ]);
});

test("a reader gets the first of their languages that there is", () => {
  expect([["pt-BR", "FR-ca", "en"], ["ja"], ["constructor"]].map(languageOf)).toEqual(["fr", undefined, undefined]);
});

test("a language is typed by its code, its tag or its name", () => {
  expect([" ES ", "de_AT", "French", "espanol", "Français"].map(parseLanguage)).toEqual(["es", "de", "fr", "es", "fr"]);
  expect(() => parseLanguage("it")).toThrow('The room\'s language is en, es, fr or de, not "it".');
});
