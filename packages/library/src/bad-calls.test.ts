// Tries every export of the built library with arguments that a program could give by mistake.
import { describe, expect, test } from "vitest";
import * as audit from "../dist/node/audit.js";
import * as f from "../dist/node/index.js";
import * as pdf from "../dist/node/pdf.js";

const random = () => f.createRandom("friday");
const listening = () => ({ random: random(), onEvent: () => {} });
const heads = { capacity: 4, initial: 2, rounds: 2 };
const list = { items: [..."abcdefgh", { text: "i", clues: ["eye"] }], size: 3, free: false, name: "Letters" };
const games = [{ stages: [{ pattern: "line", prize: { cents: 100 } }], passOver: false }];
const plan = {
  title: "Fair",
  balls: 75,
  currency: "USD",
  set: "FALL26",
  cards: "1-9",
  branding: { sponsor: "Us" },
  games,
};
const entries = [{ name: "Table 1", count: 3, first: 1, colour: "Red" }];
const terms = { title: "Fair", entries, prizes: ["Cake"], once: false };
const played = (game, ...types) => {
  for (const type of types) game.play({ type });
  return game;
};
const evening = (...moves) => played(new f.BingoEvening(plan, { seed: "friday" }), "call", ...moves);
const raffle = (...moves) => played(new f.Raffle({ ...terms, entries: f.parseTickets("1-9") }), "draw", ...moves);
const ended = evening("end").view();
const proof = f.drawProof(ended.game, ended.settings);
const SITE = "https://example.org/";

/** A good call of each function and class. After a dot comes a method, of what the row before the dot makes. */
const GOOD = {
  createRandom: () => ["friday", { label: "dice", word: "owl", index: 1 }],
  "createRandom.below": () => [6],
  sealOf: () => ["friday"],
  shuffle: () => [[1, 2, 3], random()],
  sample: () => [[1, 2, 3], 2, random()],
  rollDice: () => [2, 6, random()],
  weightedPick: () => [["a", "b"], [1, 2], random()],

  Card: () => [12],
  DeckOfCards: () => [random()],
  "DeckOfCards.dealHands": () => [2],
  "DeckOfCards.dealPokerHand": () => [2],
  Shoe: () => [2, random()],
  parseCards: () => ["As Ks"],
  pokerDeal: () => ["friday", 2],
  pokerRecord: () => ["friday", 2],
  omahaOdds: () => [["AsAhKsQd", "9c8c7d6d"], { board: ["2s", "7s", "Tc", "3h"] }],
  settlePots: () => [[["As", "Ks"], "fold"], [5, 5], { board: "2c 3c 4d", game: "holdem" }],
  rank7All: () => [Uint8Array.of(51, 47, 43, 39, 35, 0, 1), new Uint16Array(1)],
  rankHand: () => [f.parseCards("As Ks Qs Js 9d")],
  showdown: () => [[f.parseCards("As Ks")], { board: f.parseCards("2c 3c 4d") }],
  holdemOdds: () => [[f.parseCards("As Ks"), f.parseCards("Qh Qd")], { board: f.parseCards("2c 3c 4d 9h") }],

  BingoToken: () => [7, { balls: 90 }],
  BingoSet: () => [random(), { list }],
  CardSet: () => ["FALL26", { balls: 90 }],
  "CardSet.card": () => [1],
  "CardSet.idOf": () => [1],
  "CardSet.cardById": () => ["1N"],
  bingoCard: () => ["FALL26", 1, { balls: 90 }],
  bingoCalls: () => ["friday", { word: "owl", balls: 90 }],
  bingoList: () => [list],
  readyMadeList: () => ["times-tables", { size: 3, free: true }],
  bingoPatterns: () => [{ balls: 90 }],
  parsePattern: () => ["line", { balls: 90 }],
  checkCard: () => [f.bingoCard("FALL26", 1), f.parsePattern("x"), [1, 2]],
  bingoForecast: () => ["four-corners", 2, { balls: 75, passOver: true, seed: "friday" }],
  BingoEvening: () => [plan, { seed: "friday" }],
  "BingoEvening.play": () => [{ type: "award", name: "Table 1", card: "3B", stage: 1 }, { game: 1 }],
  "BingoEvening.replan": () => [games],
  eveningReport: () => [ended],

  parseEntrants: () => ["Table 1\nKitchen"],
  parseTickets: () => ["1-9", "5"],
  drawRaffle: () => [entries, { winners: 1, seed: "friday", word: "owl", once: true }],
  RaffleDrum: () => [entries, random()],
  Raffle: () => [terms, { seed: "friday" }],
  "Raffle.play": () => [{ type: "word", word: "owl" }],

  bingoRecord: () => [evening()],
  raffleRecord: () => [raffle()],
  headsRecord: () => ["friday", heads],
  formatRecord: () => [f.pokerRecord("friday", 2)],
  readRecord: () => [f.formatRecord(f.pokerRecord("friday", 2))],
  verifyRecord: () => [f.headsRecord("friday", heads)],
  resumeEvening: () => [f.bingoRecord(evening())],
  resumeRaffle: () => [f.raffleRecord(raffle())],
  eveningStatement: () => [f.bingoRecord(evening())],
  drawProof: () => [ended.game, ended.settings],
  verifyProof: () => [proof],
  proofLink: () => [SITE, proof],
  parseProofLink: () => [f.proofLink(SITE, proof)],
  raffleLink: () => [SITE, f.raffleRecord(raffle("end"))],

  Coin: () => [random()],
  Bill: () => [random()],
  MoneyBag: () => [1, 2, 3, 4, () => {}],
  "MoneyBag.add": () => [1, 2, 3, 4],
  "MoneyBag.compare": () => [new f.MoneyBag()],
  "MoneyBag.canPay": () => [5],
  "MoneyBag.subtract": () => [5],
  parseAmount: () => ["12.50", "EUR"],
  formatAmount: () => [1250, "EUR", "en-IE"],
  splitAmount: () => [1000, [1, 2], "USD", [50]],
  fewestPieces: () => [30, { 25: 1, 5: 2 }],
  parsePieces: () => ["2x5", "USD", [50]],
  CashBox: () => [{ 25: 4 }, "USD", [50]],
  "CashBox.pay": () => [25],
  "CashBox.payEach": () => [[25]],
  "CashBox.count": () => [{ float: 25, expected: 75, paid: 0, owed: [25] }],

  CountHeadsGame: () => [heads, listening()],
  Round: () => [1, 4, listening()],
  PiggyBank: () => [1, 4, listening()],
  "PiggyBank.add": () => [new f.Coin(random())],
  countHeads: () => ["friday", heads],
  countHeadsOdds: () => [heads],
  transcriptLines: () => [{ type: "added", piece: new f.Coin(random()).toPiece() }],

  auditLogText: () => ["1\n2\n6\n", { pool: "1-6" }],
  auditShuffle: () => [(items) => items, { items: 3, shuffles: 10 }],
  auditDraws: () => [[[1], [2]], { lowest: 1, highest: 6 }],
  GameOfChanceTester: () => [{ deck: new f.DeckOfCards(), bingoSet: new f.BingoSet(), print: () => {} }],

  cardsPdf: () => [{ set: "FALL26" }, { count: 1 }],
  callSheetsPdf: () => [{ balls: 30 }, { seed: "friday" }],
  certificatePdf: () => [raffle("end").view(), { paper: "letter" }],
  statementPdf: () => [f.eveningStatement(f.bingoRecord(evening())), { date: "1 May" }],
};

/** These take no argument, take any, are abstract, or are documented as unchecked. */
const UNTRIED = [
  ...["freshSeed", "ResizableArrayBag", "Money", "rank5", "rank7", "LogQuestion"],
  ...["InputError", "PiggyBankFullException", "PiggyBankEmptyException"],
];

const JUNK = {
  null: null,
  NaN: Number.NaN,
  "a number": 90,
  "a bigint": 1n,
  text: "friday",
  true: true,
  "an array": [null, "x"],
  "an object": Object.create(null),
  "a function": () => {},
  "a Random": random(),
  "a Promise": Promise.resolve(),
};

/** Junk that has a meaning, although it is of another kind than the good argument. */
const MEANT = [
  "bingoPatterns, argument 1: a number",
  "bingoPatterns, argument 1: null",
  "parsePattern, argument 2: a number",
  "parsePattern, argument 2: null",
  "splitAmount, argument 2: a number",
];

const library = { ...f, ...audit, ...pdf };

function call(name, args) {
  const [owner, method] = name.split(".");
  if (method) return call(owner, GOOD[owner]())[method](...args);
  return /^[A-Z]/.test(name) ? new library[name](...args) : library[name](...args);
}

/** `refused`, `answered`, or the raw error. */
async function outcomeOf(name, args) {
  try {
    await call(name, args);
    return "answered";
  } catch (error) {
    return error instanceof f.InputError && !error.message.includes("[object") ? "refused" : String(error);
  }
}

const kindOf = (value) => (Number.isNaN(value) ? "NaN" : value === null ? "null" : (value.constructor ?? Object));

/** Copies of a value, each with junk in one of its fields or items, down to some depth. */
function* spoiled(value, depth) {
  if (depth === 0 || ![Object, Array].includes(value?.constructor)) return;
  for (const key of Array.isArray(value) ? Object.keys(value).slice(0, 1) : Object.keys(value)) {
    const junk = [undefined, null, 0.5, [[]], {}].map((it) => [`: ${JSON.stringify(it)}`, it]);
    for (const [path, inner] of [...junk, ...spoiled(value[key], depth - 1)]) {
      yield [`.${key}${path}`, Array.isArray(value) ? value.with(key, inner) : { ...value, [key]: inner }];
    }
  }
}

test("every function and class is tried", () => {
  const exported = Object.keys(library).filter((name) => typeof library[name] === "function");
  expect(exported.filter((name) => !(name in GOOD) && !UNTRIED.includes(name))).toEqual([]);
});

test.each(Object.keys(GOOD))("%s refuses junk, and never with a raw error", async (name) => {
  const good = GOOD[name]();
  expect(await outcomeOf(name, good)).toBe("answered");
  // Most changes deep inside are harmless, and a PDF is slow to make.
  const [faults, depth] = [[], name in pdf ? 0 : 3];
  for (const [place, value] of good.entries()) {
    const check = async (what, junk, mayAnswer) => {
      const [label, outcome] = [`${name}, argument ${place + 1}${what}`, await outcomeOf(name, good.with(place, junk))];
      if (outcome === "refused" || (outcome === "answered" && (mayAnswer || MEANT.includes(label)))) return;
      faults.push(`${label}: ${outcome}`);
    };
    await check(": nothing", undefined, true);
    for (const [what, junk] of Object.entries(JUNK)) await check(`: ${what}`, junk, kindOf(junk) === kindOf(value));
    for (const [what, junk] of spoiled(value, depth)) await check(what, junk, true);
  }
  expect(faults, faults.join("\n")).toEqual([]);
});

describe("the message names the argument and the cure", () => {
  test.each([
    [
      () => f.createRandom("x", "dice"),
      'In createRandom(seed, options), options must be an object such as { label }, not the text "dice".',
    ],
    [
      () => new f.DeckOfCards("friday"),
      'random must be a Random, such as createRandom(seed) makes, not the text "friday".',
    ],
    [() => new f.BingoSet({ balls: 90 }), "In new BingoSet(random, options), random must be a Random"],
    [() => new f.BingoEvening({ seed: "x" }), "choices.seed would have no effect. Give the options as { seed }."],
    [() => new f.Raffle({ ...terms, seed: "x" }), "choices.seed would have no effect"],
    [() => f.drawRaffle(entries, { random: random() }), "options.random would have no effect"],
    [() => new f.CountHeadsGame(heads, { seed: "x" }), "Give the options as { random: createRandom(seed) }."],
    [
      () => new f.BingoEvening({ games: [{ stages: ["line"] }] }),
      "choices.games[0].stages[0] must be an object such as { pattern, prize }",
    ],
    [() => new f.PiggyBank(0, 2).add(25), "money must be a Coin, a Bill or other Money, not 25."],
    [() => f.formatAmount(100, Number.NaN), 'currency must be a code such as "USD", not NaN.'],
    [() => f.formatAmount(100, "USD", "en_US"), 'locale must be a language tag such as "en-IE"'],
    [() => f.shuffle(Object.freeze([1, 2])), "items must be an array that can be changed, such as [...items]"],
    [() => f.resumeEvening(f.raffleRecord(raffle())), 'record.game must be "bingo", not the text "raffle".'],
    [() => f.proofLink(SITE, f.drawProof(evening().view().game, plan)), "drawProof once a game is over, not null."],
  ])("%s", (action, message) => expect(action).toThrow(message));
});

test.each([6000, -1, 0.5, "0", undefined])(
  "a Random that answers %o is refused wherever it is drawn from",
  (answer) => {
    const broken = { below: () => answer };
    const items = [1, 2, 3];
    for (const action of [
      () => f.shuffle(items, broken),
      () => f.sample(items, 1, broken),
      () => f.rollDice(1, 6, broken),
      () => f.weightedPick(items, items, broken),
      () => new f.DeckOfCards(broken),
      () => new f.Shoe(2, broken),
      () => new f.BingoSet(broken),
      () => new f.RaffleDrum(entries, broken).peek(),
      () => new f.Coin(broken),
      () => new f.Bill(broken),
      () => new f.PiggyBank(1, 2, { random: broken }),
      () => new f.Round(0, 2, { random: broken }).play(),
      () => new f.CountHeadsGame(heads, { random: broken }),
    ]) {
      expect(action).toThrow(/^random.below\(\d+\) must give a whole number from 0 to/);
    }
    expect(items).toEqual([1, 2, 3]);
  },
);

test("a program may pass all its settings to whatever needs some of them", () => {
  const all = { ...plan, ...heads, seed: "friday", theme: "dark" };
  expect(new f.BingoEvening(all, all).view()).toEqual(new f.BingoEvening(plan, { seed: "friday" }).view());
  expect(f.bingoCard(all.set, 1, all)).toEqual(f.bingoCard("FALL26", 1));
  expect(f.countHeads(all.seed, all)).toEqual(f.countHeads("friday", heads));
  expect(new f.CountHeadsGame(all, { ...all, random: random() }).play()).toEqual(
    new f.CountHeadsGame(heads, { random: random() }).play(),
  );
});

test("a subclass of InputError claims only its own errors", () => {
  class Own extends f.InputError {}
  expect([new Own("No.") instanceof f.InputError, new Own("No.") instanceof Own]).toEqual([true, true]);
  expect([new f.InputError("No.") instanceof Own, new RangeError("No.") instanceof f.InputError]).toEqual([
    false,
    false,
  ]);
});
