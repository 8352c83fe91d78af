import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { say } from "../words/index.ts";
import { ALL_CARDS, seededDeck } from "./deck/index.ts";
import { openDealer, pokerDeal } from "./index.ts";

const deal = (hands) => ({ type: "deal", hands });
const anyActions = fc.array(
  fc.oneof(
    fc.constantFrom("draw", "peek", "list", "mix", "reset").map((type) => ({ type })),
    fc.integer({ min: 1, max: 10 }).map(deal),
  ),
);

test("the first deal is the seed's, and its news is the verdict", () => {
  const { dealt, news, remaining } = openDealer("42").dispatch(deal(3));
  expect({ seed: "42", ...JSON.parse(JSON.stringify(dealt.showdown)) }).toEqual(pokerDeal("42", 3));
  expect([say(news), remaining.length]).toEqual([dealt.showdown.verdict, 37]);
});

test("a peek shows the card that is drawn next, and leaves it", () => {
  const [dealer, top] = [openDealer("friday"), seededDeck("friday").peek()];
  const [peeked, drawn] = ["peek", "draw"].map((type) => dealer.dispatch({ type }));
  expect([say(peeked.news), peeked.remaining.length]).toEqual([`The next card is the ${top}.`, 52]);
  expect([say(drawn.news), drawn.drawn, drawn.remaining.length]).toEqual([`You drew the ${top}.`, [top], 51]);
  expect(dealer.dispatch(deal(1)).drawn).toEqual([]);
});

test("a reset puts every card back in order, and a mix stirs those that are left", () => {
  const dealer = openDealer("friday");
  const [, , reset, , mixed] = [deal(2), ...["draw", "reset", "draw", "mix"].map((type) => ({ type }))].map(
    dealer.dispatch,
  );
  expect([reset.remaining.join(), reset.drawn, reset.dealt]).toEqual([ALL_CARDS.join(), [], null]);
  expect(mixed.remaining.join()).not.toBe(ALL_CARDS.slice(1).join());
  expect(mixed.remaining.toSorted((a, b) => a.number - b.number).join()).toBe(ALL_CARDS.slice(1).join());
});

test("a deck that is too short or empty says so, and gives no card", () => {
  const dealer = openDealer("friday");
  const before = dealer.dispatch(deal(10));
  expect(dealer.dispatch(deal(1))).toEqual({ ...before, news: { code: "deck-short", left: 2, needed: 5 } });
  const news = ["draw", "draw", "draw", "peek", "list"].map((type) => dealer.dispatch({ type }).news.code);
  expect(news).toEqual(["deck-drawn", "deck-drawn", "deck-empty", "deck-empty", "deck-empty"]);
});

test("the moves of a deal repeat it, whatever was done to the deck before and after", () => {
  fc.assert(
    fc.property(anyActions, (actions) => {
      const dealer = openDealer("Zoë & co");
      for (const action of actions) dealer.dispatch(action);
      const { seed, dealt } = dealer.snapshot();
      const repeated = openDealer("other").dispatch({ type: "new", seed, moves: dealt?.moves });
      expect(JSON.stringify(repeated.dealt)).toBe(JSON.stringify(dealt));
    }),
  );
});

test.each([
  ["11", "from 1 to 10"],
  ["draw.juggle", '"juggle" is not a move'],
  ["", "not a move"],
  ["10.10", "more cards than the deck has"],
  ["10.draw.draw.draw", "more cards than the deck has"],
])("the moves %j are refused, and the deck stays", (moves, cause) => {
  const dealer = openDealer("friday");
  const before = dealer.snapshot();
  expect(() => dealer.dispatch({ type: "new", seed: "other", moves })).toThrow(cause);
  expect(dealer.snapshot()).toBe(before);
  expect(dealer.dispatch({ type: "draw" }).drawn[0]).toBe(before.remaining[0]);
});

test("a listener hears each action until it leaves", () => {
  const [dealer, listener] = [openDealer("friday"), vi.fn()];
  const leave = dealer.subscribe(listener);
  dealer.dispatch({ type: "mix" });
  leave();
  dealer.dispatch({ type: "mix" });
  expect(listener).toHaveBeenCalledOnce();
});
