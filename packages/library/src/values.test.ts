import { inspect, isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import * as f from "../dist/node/index.js";

const always = (answer) => ({ below: () => answer });
const changed = (value, change) => {
  change(value);
  return value;
};
const listOf = (letters) => ({ list: { items: [...letters], size: 3 } });
const bank = (answer) => new f.PiggyBank(1, 2, { random: always(answer) });
const bagOf = (entry) => changed(new f.ResizableArrayBag(), (bag) => bag.add(entry));

test.each([
  [() => new f.Card(51), new f.Card(50), "Card { shownAs: 'Ace of Spades' }"],
  [() => new f.BingoToken(7), new f.BingoToken(7, { balls: 90 }), "shownAs: 'B-7'"],
  [() => new f.BingoToken(1, listOf("abcdefghi")), new f.BingoToken(1, listOf("bcdefghij")), "shownAs: '1: a'"],
  [() => new f.MoneyBag(1, 0, 0, 0, () => {}), new f.MoneyBag(0, 2, 1), "quarters: 1, dimes: 0"],
  [() => new f.Coin(always(1)), new f.Coin(always(0)), "denomination: 5"],
  [() => new f.Bill(always(1)), changed(new f.Bill(always(1)), (bill) => bill.toss()), "landed: 'tails'"],
  [() => new f.CashBox({ 25: 1 }), new f.CashBox({ 25: 1 }, "CAD"), "pieces: { '25': 1 }"],
  [() => bank(0), bank(1), "capacity: 2"],
  [() => bagOf("a"), bagOf("b"), "entries: [ 'a' ]"],
])("%s equals only its like, and prints what it is", (make, other, printed) => {
  expect(make()).toStrictEqual(make());
  expect(make()).not.toEqual(other);
  expect([isDeepStrictEqual(make(), make()), isDeepStrictEqual(make(), other)]).toEqual([true, false]);
  expect(inspect(make())).toContain(printed);
});

test("a card cannot be changed, but a subclass may add to it", () => {
  class Shown extends f.Card {
    faceUp = true;
  }
  expect(() => Object.assign(new f.Card(0), { number: 1 })).toThrow(TypeError);
  expect(new Shown(0).faceUp).toBe(true);
});

test("what knows the coming draws does not show them", () => {
  const keepers = [f.createRandom(), new f.DeckOfCards(), new f.Shoe(1), new f.BingoSet()];
  expect(JSON.stringify(keepers)).toBe("[{},{},{},{}]");
});

test("cards may be text wherever cards are taken, so a result can be passed back", () => {
  const deal = f.pokerDeal("friday", 3);
  expect(f.rankHand(deal.hands[0].cards).name).toBe(deal.hands[0].name);
  expect(f.showdown(deal.hands.map((hand) => hand.cards)).verdict).toBe(deal.verdict);

  const [aces, queens, board, dead] = ["As Ah", "Qh Qd", "2s 7s 9d", "3s"].map((text) => f.parseCards(text));
  const hands = [["As", aces[1]], "Qh Qd"];
  expect(f.showdown(hands, { board: "2s 7s 9d" })).toEqual(f.showdown([aces, queens], { board }));
  expect(f.holdemOdds(hands, { board: ["2s", "7s", "9d"], dead: "3s" })).toEqual(
    f.holdemOdds([aces, queens], { board, dead }),
  );
  expect(() => f.rankHand(["As Ks", "Qs", "Js", "Ts"])).toThrow("one code");
  expect(() => f.rankHand(["As", "as", "Qs", "Js", "Ts"])).toThrow("twice");
  expect(() => f.holdemOdds(hands, board)).toThrow("options must be an object such as { board, dead, seed }");
});
