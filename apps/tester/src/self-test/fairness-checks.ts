import { type Audit, type Pool, tallyDraws } from "@fairdraw/core/audit";
import { type Checklist, ensure } from "@fairdraw/core/audit/tester";
import { range } from "@fairdraw/core/base";
import { BALLS_75 } from "@fairdraw/core/bingo/variants";
import type { PiggyBank } from "@fairdraw/core/count-heads";
import { Bill, Coin } from "@fairdraw/core/money";
import type { RaffleDrum, RaffleTicket } from "@fairdraw/core/raffle";
import { createRandom, type GameOfChance, type Random } from "@fairdraw/core/random";
import { formatCount } from "@fairdraw/core/words";
import type { Audited } from "../reports/files.ts";
import type { Subjects } from "./subjects.ts";

/** The four coins and the seven bills. */
const DENOMINATIONS = 11;

const ENTRANTS = [1, 2, 7, 1, 4].map((count, line) => ({ name: `Table ${1 + (line % 4)}`, count }));
/** The name on each of their tickets. */
const HOLDERS = ENTRANTS.flatMap(({ name, count }) => range(1, count).map(() => name));

function* repeat<Value>(times: number, make: () => Value): Generator<Value> {
  for (let i = 0; i < times; i++) yield make();
}

function auditMixes<Item>(
  game: GameOfChance<Item>,
  numberOf: (item: Item) => number,
  pool: Pool,
  draws: number,
): Audit {
  const mixAndDrawAll = (): number[] => {
    game.reset();
    game.mixup();
    return range(1, game.numberRemaining())
      .map(() => game.getNextItem())
      .map((item) => (item ? numberOf(item) : -1));
  };
  return tallyDraws(repeat(draws, mixAndDrawAll), pool);
}

/** If each ticket bears its holder's name, and all come equally often, a name's chance is in proportion to its tickets. */
function auditNames(drum: RaffleDrum, draws: number): Audit {
  const numberOf = ({ name, ticket }: RaffleTicket): number => (name === HOLDERS[ticket - 1] ? ticket : -1);
  return auditMixes(drum, numberOf, { lowest: 1, highest: HOLDERS.length }, draws);
}

/** Each shake is told against the order before it. Against the first, a poor shake would even out in time. */
function auditShakes(bank: PiggyBank, random: Random, draws: number): Audit {
  const values = (): number[] => bank.getContents().pieces.map((piece) => piece.cents);
  while (!bank.isFull()) {
    const piece = random.below(2) === 1 ? new Coin(random) : new Bill(random);
    if (!values().includes(piece.getCents())) bank.add(piece);
  }
  const shake = (): number[] => {
    const before = values();
    bank.shake();
    return values().map((cents) => before.indexOf(cents) + 1);
  };
  return tallyDraws(repeat(draws, shake), { lowest: 1, highest: DENOMINATIONS });
}

function auditTosses(coin: Coin, draws: number): Audit {
  const toss = (): number[] => {
    coin.toss();
    return [Number(coin.isHeads())];
  };
  return tallyDraws(repeat(draws, toss), { lowest: 0, highest: 1 });
}

/** Each column of a card is a draw from its own fifteen numbers. */
function columnAudits(cards: Subjects["cardSet"], random: Random, draws: number): [string, () => Audit][] {
  const set = cards(`T${random.below(2 ** 32)}`);
  const rowsOfCards = range(1, draws).map((number) => set.card(number).rows);
  return BALLS_75.columns.map((numbers, column) => [
    `Bingo cards, column ${BALLS_75.letters[column]}`,
    () =>
      tallyDraws(
        rowsOfCards.map((rows) => rows.flatMap((row) => row[column] ?? [])),
        { lowest: Math.min(...numbers), highest: Math.max(...numbers) },
      ),
  ]);
}

/** Puts each of Fairdraw's sources of chance through the battery. They share one false-alarm rate. */
export function checkFairness(
  subjects: Subjects,
  { seed, draws }: { seed: string; draws: number },
  list: Checklist,
): Audited[] {
  const random = createRandom(seed, { label: "tester/fairness" });
  const [deck, bingoSet] = [subjects.deck(seed), subjects.bingoSet(seed)];
  const audits: [string, () => Audit][] = [
    ["DeckOfCards", () => auditMixes(deck, (card) => card.number, { lowest: 0, highest: 51 }, draws)],
    ["BingoSet", () => auditMixes(bingoSet, (ball) => ball.number, { lowest: 1, highest: 75 }, draws)],
    ["The piggy bank's shake", () => auditShakes(subjects.emptyBank(DENOMINATIONS, random), random, draws)],
    ["Coin tosses", () => auditTosses(subjects.coin(random), draws)],
    ...columnAudits(subjects.cardSet, random, draws),
    ["RaffleDrum, where a name wins by its tickets", () => auditNames(subjects.drum(ENTRANTS, seed), draws)],
  ];
  const done: Audited[] = [];
  list.begin("Fairness");
  for (const [subject, run] of audits) {
    list.check(`${subject}: no bias found in ${formatCount(draws)} draws`, () => {
      const audit = run();
      const report = audit.report(audits.length);
      done.push({ subject, report, heatMap: audit.heatMap(), reading: [] });
      ensure(report.verdict === "pass", report.summary);
    });
  }
  return done;
}
