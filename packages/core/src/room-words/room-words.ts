import type { GetICUArgs } from "@schummar/icu-type-parser";
import { IntlMessageFormat } from "intl-messageformat";
import {
  EN,
  LANGUAGES,
  type Language,
  languageOf,
  type MessageCode,
  type Messages,
  type Translation,
} from "../languages/index.ts";
import { type Fact, printable, say } from "../words/index.ts";

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type NamesIn<Code extends MessageCode> = KeysOf<GetICUArgs<(typeof EN)[Code]>>;

/** The values that a message names, if it names any. */
type ValuesOf<Code extends MessageCode, Value> = [NamesIn<Code>] extends [never]
  ? []
  : [values: Record<NamesIn<Code>, Value | string | number | boolean>];

/** All that the room reads and hears, in one language. */
export class RoomWords {
  readonly language: Language;
  /** For amounts and dates. */
  readonly locale: string;
  readonly #messages: Messages;
  readonly #formats = new Map<string, IntlMessageFormat>();

  /** @param reader The reader's locale, which counts if it is of this language. English follows any reader's. */
  constructor(language: Language, messages: Messages, reader: string = language) {
    this.language = language;
    this.locale = language === "en" || languageOf([reader]) === language ? reader : language;
    this.#messages = messages;
  }

  /** A message. */
  readonly say = <Code extends MessageCode>(code: Code, ...[values]: ValuesOf<Code, never>): string =>
    this.#format(code, values).join("");

  /** A message in pieces, where some values are not text: a page's elements, for one. */
  readonly pieces = <Code extends MessageCode, Piece extends object>(
    code: Code,
    ...[values]: ValuesOf<Code, Piece>
  ): (string | Piece)[] => this.#format(code, values);

  /** A fact in this language if it is among the shared ones, and otherwise in English. */
  readonly tell = (fact: Fact): string => {
    if (!this.translates(fact)) return say(fact);
    const values = Object.entries(fact).flatMap(([name, value]) => this.#formsOf(name, value));
    return printable(this.#format(fact.code as keyof Translation, Object.fromEntries(values)).join(""));
  };

  /** Whether this catalogue words a fact. English has no need to. */
  translates({ code }: Fact): boolean {
    return Object.hasOwn(this.#messages, code);
  }

  /** Items as a sentence lists them. */
  readonly list = (items: readonly string[], joinedBy: "and" | "or" = "and"): string => {
    const type = joinedBy === "and" ? "conjunction" : "disjunction";
    return new Intl.ListFormat(LANGUAGES[this.language].locale, { type }).format(items);
  };

  /** A pattern's title. One that the host gave stays as it is. */
  readonly titleOf = ({ name, title }: { name: string; title: string }): string =>
    name.includes(":") ? title : (this.#messages[title as keyof Translation] ?? title);

  /** A fact's value in each form that a message can use. The cases of a `select` can have no hyphen. */
  #formsOf(name: string, value: unknown): [string, unknown][] {
    if (!Array.isArray(value))
      return Object.entries({ [name]: value ?? "none", [`${name}Key`]: String(value).replaceAll("-", "_") });
    const items = value.map(String);
    return Object.entries({
      [name]: this.list(items),
      [`${name}Or`]: this.list(items, "or"),
      [`${name}Count`]: items.length,
    });
  }

  #format<Piece>(code: keyof Translation, values: object | undefined): (string | Piece)[] {
    const locale = this.language === "en" ? LANGUAGES.en.locale : this.locale;
    const format =
      this.#formats.get(code) ??
      new IntlMessageFormat(this.#messages[code] ?? "", locale, undefined, { ignoreTag: true });
    this.#formats.set(code, format);
    return format.formatToParts<Piece>(values as Record<string, Piece>).map(({ value }) => value);
  }
}

/** The room's words when no language is chosen. */
export const ENGLISH: RoomWords = /* @__PURE__ */ new RoomWords("en", EN);

/**
 * Fetches a language's catalogue.
 * @param reader The reader's locale, for amounts.
 */
export async function loadWords(language: Language = "en", reader?: string): Promise<RoomWords> {
  return new RoomWords(language, await LANGUAGES[language].load(), reader);
}
