// What kind of value each of the library's arguments must be. The folder `random` checks its own, and every `Random`,
// since it must bundle without this table.
import { TRANSCRIPT } from "../words/index.ts";
import { InputError } from "./input-error.ts";
import {
  arrayOf,
  checkArgument,
  hasMethod,
  isList,
  isObject,
  objectOf,
  optional,
  type Shape,
  shape,
} from "./shapes.ts";

/** For an argument whose own check, such as that of a seed or a count, takes any value and says more. */
const OWN: Shape = () => undefined;
const TEXT = shape("text", (value) => typeof value === "string");
const TEXT_OR_NULL = shape("text or null", (value) => value === null || typeof value === "string");
const NUMBER = shape("a number", (value) => typeof value === "number");
const NUMBERS = arrayOf(NUMBER, "an array of numbers");
const FUNCTION = shape("a function", (value) => typeof value === "function");
const SWITCH = orNothing(shape("true or false", (value) => typeof value === "boolean"));
const ITERABLE = shape("an array", (value) => typeof value === "object" && Symbol.iterator in Object(value));

function orNothing(inner: Shape): Shape {
  return (value) => (value === null || value === undefined ? undefined : inner(value));
}

function options(keys: string, fields?: Record<string, Shape>): Shape {
  return optional(objectOf(`an object such as { ${keys} }`, fields));
}

function instance(wanted: string, method: string): Shape {
  return shape(wanted, (value) => hasMethod(value, method));
}

function typed(name: string): Shape {
  return shape(`a ${name}`, (value) => ArrayBuffer.isView(value) && Reflect.get(value, Symbol.toStringTag) === name);
}

function oneOf(wanted: string, ...values: unknown[]): Shape {
  return shape(wanted, (value) => values.includes(value));
}

const SOMETHING = objectOf("an object");
const LIST = objectOf("an object such as { items, size }", {
  size: optional(NUMBER),
  songs: SWITCH,
  hideCaptions: SWITCH,
});
const KIND = { balls: orNothing(NUMBER), list: orNothing(LIST) };
const CARD = objectOf("a card, as bingoCard makes it", { rows: arrayOf(arrayOf(orNothing(NUMBER))) });
const PATTERN = objectOf("a pattern, as parsePattern makes it", {
  title: TEXT,
  shapes: shape("an array of shapes", (it) => Array.isArray(it) && it.length > 0 && it.every(Number.isInteger)),
});
const STAGES = arrayOf(objectOf("an object such as { pattern, prize }"));
const GAMES = arrayOf(objectOf("an object such as { stages }", { stages: STAGES }));
const EVENING = objectOf("an object such as { set, games }", {
  ...KIND,
  games: optional(GAMES),
  branding: orNothing(objectOf("an object such as { sponsor }")),
});
const MOVE = objectOf('an object such as { type: "end" }', { type: TEXT });
const GAME_VIEW = objectOf("a game of an evening's view()", { calls: NUMBERS, stages: arrayOf(SOMETHING) });
const RAFFLE_VIEW = objectOf("what a raffle's view() gives", {
  title: TEXT,
  seal: TEXT,
  word: TEXT,
  seed: TEXT_OR_NULL,
  prizes: arrayOf(objectOf("an object", { prize: TEXT, absent: arrayOf(SOMETHING) })),
});
const PROOF = objectOf("a proof, as parseProofLink gives it, or drawProof once a game is over", {
  seed: TEXT,
  seal: TEXT_OR_NULL,
  word: TEXT,
  balls: NUMBER,
  list: optional(objectOf("an object such as { count }", { count: NUMBER, items: optional(arrayOf(TEXT)) })),
  passedOver: arrayOf(TEXT),
  calls: NUMBERS,
});

const RECORD = objectOf("a record, as readRecord gives it", {
  game: oneOf("the name of a game", "bingo", "raffle", "heads", "poker"),
  settings: SOMETHING,
});
const BINGO_RECORD = objectOf("an evening's record, as bingoRecord or readRecord gives it", {
  game: oneOf('"bingo"', "bingo"),
  settings: objectOf("an object", { games: GAMES }),
  games: arrayOf(objectOf("a saved game", { word: TEXT, moves: arrayOf(MOVE), results: SOMETHING })),
  ledger: optional(objectOf("an object", { handOuts: arrayOf(SOMETHING) })),
  played: optional(NUMBER),
  accounts: optional(SOMETHING),
  raffles: optional(arrayOf(SOMETHING)),
});
const RAFFLE_RECORD = objectOf("a raffle's record, as raffleRecord or readRecord gives it", {
  settings: objectOf("an object", { entries: arrayOf(SOMETHING) }),
  word: TEXT,
  moves: arrayOf(MOVE),
});

const HANDS = arrayOf(OWN, 'an array of hands, such as ["As Ks", "Qh Qd"]');
const ODDS = options("board, dead, seed", { exact: SWITCH, onProgress: optional(FUNCTION) });
const HEADS = objectOf("an object such as { capacity, initial, rounds }");
const LISTENING = options("random, onEvent", { onEvent: orNothing(FUNCTION) });
const PIECES = objectOf("counts by denomination, such as { 25: 2, 10: 3 }");
const CURRENCY = optional(shape('a code such as "USD"', (value) => typeof value === "string"));
const IN_CURRENCY = { currency: CURRENCY, denominations: optional(NUMBERS) };
const LOCALE = optional(shape('a language tag such as "en-IE"', isLocale));

function isEvent(event: unknown): boolean {
  if (!isObject(event) || typeof event.type !== "string" || !Object.hasOwn(TRANSCRIPT, event.type)) return false;
  const part = { added: "piece", tossed: "piece", filled: "contents", shaken: "contents", "game-over": "result" }[
    event.type
  ];
  return part === undefined || isObject(event[part]);
}

/** Asking `Intl` takes longer than formatting an amount. */
const knownLocales = new Set<unknown>(["en"]);

function isLocale(value: unknown): boolean {
  if (knownLocales.has(value)) return true;
  try {
    const [tag] = Intl.getCanonicalLocales(value as string);
    if (typeof value === "string") knownLocales.add(value);
    return tag !== undefined || Array.isArray(value);
  } catch {
    return false;
  }
}

const CALLS: Record<string, Record<string, Shape>> = {
  bingoCalls: { seed: OWN, options: optional(objectOf("an object such as { word } or { balls: 90 }", KIND)) },
  checkCard: { card: CARD, pattern: PATTERN, calls: shape("an array of balls", isList) },
  bingoList: { choices: LIST },
  readyMadeList: { name: TEXT, grid: options("size, free", { size: optional(NUMBER) }) },
  bingoForecast: { pattern: OWN, cards: OWN, options: options("balls, passOver, seed", { ...KIND, passOver: SWITCH }) },
  "new BingoEvening": { choices: optional(EVENING), options: options("seed") },
  "evening.play": { move: MOVE, options: options("game") },
  "evening.replan": { games: GAMES },
  eveningReport: {
    view: objectOf("what an evening's view() gives", { settings: EVENING, games: arrayOf(GAME_VIEW) }),
  },

  "new Raffle": { choices: objectOf("an object such as { entries, prizes }"), options: options("seed") },
  "raffle.play": { move: MOVE },
  drawRaffle: { entries: OWN, options: options("winners, seed, word, once", { once: SWITCH }) },
  resumeRaffle: { record: RAFFLE_RECORD },

  bingoRecord: { evening: instance("a BingoEvening", "nextGame") },
  raffleRecord: { raffle: shape("a Raffle", (it) => hasMethod(it, "save") && !hasMethod(it, "nextGame")) },
  readRecord: { file: shape("a file's text or bytes", (it) => typeof it === "string" || ArrayBuffer.isView(it)) },
  formatRecord: { record: RECORD },
  verifyRecord: { record: RECORD },
  resumeEvening: { record: BINGO_RECORD },
  eveningStatement: { record: BINGO_RECORD },
  drawProof: { game: GAME_VIEW, settings: objectOf("the settings of that view", { ...KIND, balls: NUMBER }) },
  verifyProof: { proof: PROOF },
  proofLink: { site: TEXT, proof: PROOF },
  parseProofLink: { link: TEXT },
  raffleLink: { site: TEXT, record: RAFFLE_RECORD },

  showdown: { hands: HANDS, options: options("board, game", { game: optional(TEXT) }) },
  settlePots: { hands: HANDS, stakes: OWN, options: options("board, game", { game: optional(TEXT) }) },
  rank7All: { cards: typed("Uint8Array"), ranks: optional(typed("Uint16Array")) },
  omahaOdds: { hands: HANDS, options: ODDS },
  holdemOdds: { hands: HANDS, options: ODDS },

  "new MoneyBag": { quarters: OWN, dimes: OWN, nickels: OWN, pennies: OWN, print: FUNCTION },
  "bag.compare": { other: instance("a MoneyBag", "getValue") },
  formatAmount: { cents: NUMBER, currency: CURRENCY, locale: LOCALE },
  parseAmount: { text: OWN, currency: CURRENCY },
  parsePieces: { text: OWN, ...IN_CURRENCY },
  splitAmount: {
    cents: OWN,
    ways: (it: unknown) => (Array.isArray(it) ? NUMBERS(it) : undefined),
    ...IN_CURRENCY,
  },
  fewestPieces: { amount: OWN, stock: PIECES },
  "new CashBox": { pieces: PIECES, ...IN_CURRENCY },
  "box.payEach": { amounts: NUMBERS },
  "box.count": { movements: options("float, expected, paid", { owed: orNothing(NUMBERS) }) },

  "new CountHeadsGame": { settings: HEADS, options: LISTENING },
  "new Round": { numberOfMonies: OWN, capacity: OWN, options: LISTENING },
  "new PiggyBank": { numberOfMonies: OWN, capacity: OWN, options: LISTENING },
  "bank.add": { money: instance("a Coin, a Bill or other Money", "toss") },
  countHeads: { seed: OWN, settings: HEADS },
  headsRecord: { seed: OWN, settings: HEADS },
  countHeadsOdds: { settings: HEADS },
  transcriptLines: { event: shape("an event, as onEvent gets it", isEvent) },

  auditLogText: {
    log: OWN,
    options: options("columns, pool", { pool: optional(shape('text such as "1-69"', (it) => typeof it !== "object")) }),
  },
  auditShuffle: { shuffle: OWN, options: options("items, shuffles") },
  auditDraws: { draws: ITERABLE, pool: objectOf("an object such as { lowest, highest }") },
  "new GameOfChanceTester": {
    options: options("deck, bingoSet, drum, print", {
      deck: optional(instance("a DeckOfCards", "getNextItem")),
      bingoSet: optional(instance("a BingoSet", "getNextItem")),
      drum: optional(instance("a RaffleDrum", "getNextItem")),
      print: optional(FUNCTION),
    }),
  },

  cardsPdf: {
    evening: EVENING,
    options: objectOf("an object such as { count, paper }", { count: NUMBER, hostPage: SWITCH }),
  },
  callSheetsPdf: { evening: EVENING, options: options("seed, word, paper") },
  certificatePdf: {
    raffle: RAFFLE_VIEW,
    options: options("paper, date", { paper: optional(TEXT), date: optional(TEXT) }),
  },
  statementPdf: {
    statement: objectOf("what eveningStatement gives", {
      currency: TEXT,
      title: TEXT,
      lines: arrayOf(SOMETHING),
      notes: arrayOf(TEXT),
    }),
    options: options("paper, date", { paper: optional(TEXT), date: optional(TEXT) }),
  },
};

/** Where these take their chance from. A `seed` or `random` in any other place would be passed over in silence. */
const CHANCE: Partial<Record<string, "seed" | "random">> = {
  "new BingoEvening": "seed",
  "new Raffle": "seed",
  drawRaffle: "seed",
  bingoForecast: "seed",
  callSheetsPdf: "seed",
  "new CountHeadsGame": "random",
  "new Round": "random",
  "new PiggyBank": "random",
};

function checkChance(call: string, wanted: "seed" | "random", names: string[], values: unknown[]): void {
  const has = (value: unknown, key: string): boolean => isObject(value) && (value[key] ?? null) !== null;
  if (has(values[names.indexOf("options")], wanted)) return;
  for (const [place, value] of values.entries()) {
    const key = has(value, "seed") ? "seed" : hasMethod(Object(value).random, "below") && "random";
    if (key)
      throw new InputError({ code: "misplaced-chance", call, name: `${names[place]}.${key}`, wanted }, names[place]);
  }
}

const signatures = new Map<string, { call: string; names: string[]; shapes: Shape[] }>();

function signatureOf(name: string): { call: string; names: string[]; shapes: Shape[] } {
  let signature = signatures.get(name);
  if (!signature) {
    const names = Object.keys(CALLS[name]);
    signature = { call: `${name}(${names.join(", ")})`, names, shapes: Object.values(CALLS[name]) };
    signatures.set(name, signature);
  }
  return signature;
}

/**
 * Checks the arguments of one of the library's functions, in their order.
 * @throws `InputError` that names the one that is of the wrong kind, or in the wrong place.
 */
export function checkCall(name: string, ...values: unknown[]): void {
  const { call, names, shapes } = signatureOf(name);
  for (let place = 0; place < names.length; place++) checkArgument(call, names[place], values[place], shapes[place]);
  const chance = CHANCE[name];
  if (chance) checkChance(call, chance, names, values);
}
