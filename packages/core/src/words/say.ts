import { ACCOUNTS } from "./accounts.ts";
import { AUDIT } from "./audit.ts";
import { BINGO } from "./bingo.ts";
import { type FactOf, wordsFor } from "./catalogue.ts";
import { CHALLENGES } from "./challenges.ts";
import { CLAIMS } from "./claims.ts";
import { COUNT_HEADS } from "./count-heads.ts";
import { EVENING } from "./evening.ts";
import { FORECAST } from "./forecast.ts";
import { HEADS_LESSON } from "./heads-lesson.ts";
import { INPUT, VALUES } from "./input.ts";
import { LINKS } from "./links.ts";
import { LISTS } from "./lists.ts";
import { LIVE } from "./live.ts";
import { LOGS } from "./logs.ts";
import { MONEY } from "./money.ts";
import { POKER } from "./poker.ts";
import { PRINT } from "./print.ts";
import { RAFFLE } from "./raffle.ts";
import { RECORDS } from "./records.ts";

type Catalogue = typeof ACCOUNTS &
  typeof AUDIT &
  typeof BINGO &
  typeof CHALLENGES &
  typeof CLAIMS &
  typeof COUNT_HEADS &
  typeof HEADS_LESSON &
  typeof EVENING &
  typeof FORECAST &
  typeof INPUT &
  typeof LINKS &
  typeof LISTS &
  typeof LIVE &
  typeof LOGS &
  typeof MONEY &
  typeof POKER &
  typeof PRINT &
  typeof RAFFLE &
  typeof RECORDS &
  typeof VALUES;

const ENGLISH: Catalogue = {
  ...ACCOUNTS,
  ...AUDIT,
  ...BINGO,
  ...CHALLENGES,
  ...CLAIMS,
  ...COUNT_HEADS,
  ...HEADS_LESSON,
  ...EVENING,
  ...FORECAST,
  ...INPUT,
  ...LINKS,
  ...LISTS,
  ...LIVE,
  ...LOGS,
  ...MONEY,
  ...POKER,
  ...PRINT,
  ...RAFFLE,
  ...RECORDS,
  ...VALUES,
};

/** Something that core found or refused: a code from the catalogue, with the values that its sentence needs. */
export type Fact = FactOf<Catalogue>;

/** Puts a fact into words: {@link say}, or the `tell` of a room's language. */
export type Tell = (fact: Fact) => string;

/** A fact in English. */
export function say(fact: Fact): string {
  return wordsFor(fact, ENGLISH);
}

/** As {@link say}, with the amounts of a cash box or a statement written in the way of a reader's locale. It is for screens alone. */
export function sayIn(locale: string, fact: Fact): string {
  return say(Object.assign({ locale }, fact));
}
