import { expect, test } from "vitest";
import { say } from "../words/index.ts";
import { parseCards } from "./deck/index.ts";
import { editLayout, layoutOf, readLayout, settleLayout } from "./index.ts";

const HOLDEM = { hand: 2, board: 5, dead: 0 };
const DRAW = { hand: 5, board: 0, dead: 0 };

/** Two empty seats, and the ways to fill them. */
function start(sizes) {
  let layout = layoutOf({ hands: ["", ""] });
  const read = () => readLayout(layout, sizes);
  const at = (wanted) => read().places.find(({ field }) => field === wanted);
  function act(...actions) {
    for (const action of actions) layout = editLayout(layout, sizes, action);
    return layout.typed;
  }
  return {
    act,
    read,
    pick: (cards) => act(...parseCards(cards).map((card) => ({ type: "pick", card }))),
    choose: (field) => act({ type: "choose", place: at(field) }),
    type: (field, text) => act({ type: "type", place: at(field), text }),
    settle: () => settleLayout(read(), sizes),
  };
}

test("picks fill each hand and then the board, and a card that is picked again leaves room for the next", () => {
  const cards = start(HOLDEM);
  expect(cards.pick("Ac Qd Ad Jh As 9d 7c 4h 2s 3s")).toEqual({
    hands: ["Ac Qd", "Ad Jh"],
    board: "As 9d 7c 4h 2s",
    dead: "",
    stakes: ["", ""],
  });
  expect(cards.pick("Jh Qs").hands).toEqual(["Ac Qd", "Ad Qs"]);
});

test("a chosen place takes the next picks, and starts again if it is full", () => {
  const cards = start({ ...HOLDEM, dead: 52 });
  cards.pick("Ac Qd");
  cards.choose("hand1");
  expect(cards.pick("Kc").hands).toEqual(["Kc", ""]);
  cards.choose("dead");
  expect(cards.pick("3s 4s").dead).toBe("3s 4s");
});

test("seats come and go, and clearing keeps them", () => {
  const cards = start(HOLDEM);
  cards.pick("Ac Qd");
  cards.act({ type: "add-seat" }, { type: "add-seat" });
  expect(cards.pick("Kc").hands).toEqual(["Ac Qd", "", "", "Kc"]);
  expect(cards.act({ type: "remove-seat", seat: 0 }).hands).toEqual(["", "", "Kc"]);
  expect(cards.act({ type: "clear" }).hands).toEqual(["", "", ""]);
});

test.each(["2H3D4S5C6", "rand"])("the unfinished %j is a mistake only once the typing stops", (text) => {
  const cards = start(DRAW);
  cards.type("hand2", text);
  expect(cards.read().mistake).toBeNull();
  cards.act({ type: "stop-typing" });
  expect(cards.read().mistake).toMatchObject({ field: "hand2", fact: { code: "not-a-playing-card" } });
});

test("a showdown waits for its cards, and is only so far until the board is full", () => {
  const cards = start(HOLDEM);
  const seen = ["Ac Qd Ad Jh As", "9d 7c", "4h 2s"].map((picks) => {
    cards.pick(picks);
    const { news, isSoFar, result, mistake } = cards.settle();
    return [news.code, isSoFar, result?.winners, mistake];
  });
  expect(seen).toEqual([
    ["showdown-awaits-cards", false, undefined, null],
    ["showdown", true, [0], null],
    ["showdown", false, [0], null],
  ]);
});

test.each([
  ["2H3D4S5C6H", "Player 2 wins with a straight, six high.", undefined],
  ["2H3D4S5C", "Hand 2 has 4 cards", undefined],
  ["2H3D4S5CAD", "once the mistake is put right", "playing-card-twice"],
  ["2H3D4S5C6H7H8H9H", "once the mistake is put right", "wrong-hand-size"],
])("in draw poker, the typed hand %s gives: %s", (text, sentence, mistake) => {
  const cards = start(DRAW);
  cards.type("hand1", "A♦,2♠,3♣,4♥,5♦");
  cards.type("hand2", text);
  expect([say(cards.settle().news), cards.settle().mistake?.fact.code]).toEqual([
    expect.stringContaining(sentence),
    mistake,
  ]);
});

test("picks pass a range by, whose last token is no mistake while it may yet be finished", () => {
  const cards = start({ ...HOLDEM, orElse: "range" });
  for (const text of ["QQ+, A", "QQ+, A5s-A", "QQ+, 12.", "QQ+:"]) {
    cards.type("hand1", text);
    expect(cards.read().places[0].range.text).toBe("QQ+");
  }
  expect(cards.pick("2c 3c 4c")).toMatchObject({ hands: ["QQ+:", "2c 3c"], board: "4c" });
  cards.type("hand1", "QQ+, AKx");
  expect(cards.read().mistake.fact.code).toBe("not-a-hand-range");
});

test("the pots wait for every stake, and a stake leaves with its seat", () => {
  const cards = start({ ...DRAW, orElse: "fold" });
  cards.act({ type: "add-seat" });
  cards.type("hand1", "Fold");
  cards.pick("2c 3c 4c 5c 7d 2h 3h 4h 5h 8d");
  const stake = (seat, text) => cards.act({ type: "stake", seat, text });
  stake(0, "5");
  stake(1, "1,000");
  expect(cards.settle()).toMatchObject({ result: { winners: [2] }, settlement: null, mistake: null });
  stake(2, "2.5");
  expect(cards.settle().mistake.field).toBe("stake3");
  stake(2, "20");
  expect(cards.settle().settlement.payouts).toEqual([0, 980, 45]);
  expect(cards.act({ type: "remove-seat", seat: 0 }).stakes).toEqual(["1,000", "20"]);
});

test("a fold that is taken back gives the hand its cards again", () => {
  const cards = start({ ...HOLDEM, orElse: "fold" });
  const fold = (seat, isFolded) => cards.act({ type: "fold", place: cards.read().places[seat], isFolded }).hands;
  cards.pick("As Ah Ks Kh");
  expect([fold(0, true), fold(1, true), fold(0, false)]).toEqual([
    ["fold", "Ks Kh"],
    ["fold", "fold"],
    ["As Ah", "fold"],
  ]);
  cards.act({ type: "add-seat" }, { type: "remove-seat", seat: 0 });
  expect(fold(0, false)).toEqual(["", ""]);
});
