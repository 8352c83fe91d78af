import { readFileSync } from "node:fs";
import { MoneyBag } from "@fairdraw/core/money";
import { Card } from "@fairdraw/core/poker/deck";
import { RaffleDrum } from "@fairdraw/core/raffle";
import { createRandom } from "@fairdraw/core/random";
import { afterEach, expect, test, vi } from "vitest";
import { scratchFile } from "../../test/run-tester.ts";
import { runSelfTest } from "./command.ts";
import { FAIRDRAW } from "./subjects.ts";

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

function outputOf(broken, flags = {}) {
  let output = "";
  vi.spyOn(process.stdout, "write").mockImplementation((text) => {
    output += text;
    return true;
  });
  runSelfTest({ seed: "broken", ...flags }, { ...FAIRDRAW, ...broken }, 1_000);
  return output;
}

/** A real deck or set, with one method replaced. The replacement gets the real method and the object. */
const withFault = (subject, method, fault) => ({
  [subject]: (seed) => {
    const game = FAIRDRAW[subject](seed);
    const real = game[method].bind(game);
    return Object.assign(game, { [method]: (...args) => fault(() => real(...args), game, ...args) });
  },
});

const bagWith = (methods) => {
  class BrokenBag extends MoneyBag {}
  Object.assign(BrokenBag.prototype, methods);
  return { MoneyBag: BrokenBag };
};

/** A real game whose events pass through `change`, or whose result does. */
const gameWith = ({ event = (same) => same, result = (same) => same, seed = (same) => same }) => ({
  countHeadsGame: (given, settings, onEvent) => {
    const game = FAIRDRAW.countHeadsGame(seed(given), settings, (happened) => onEvent(event(happened)));
    return { play: () => result(game.play()) };
  },
});
const changing = (type, fields) =>
  gameWith({ event: (event) => (event.type === type ? { ...event, ...fields } : event) });

const unmixedDeck = (seed) => {
  const deck = FAIRDRAW.deck(seed);
  deck.reset();
  return deck;
};
const mixAgainIfHigh = (real, game) => {
  do real();
  while (game.peek().number > 20);
};
const nothing = () => {};
const skewed = createRandom("skewed");
let plays = 0;

test.each([
  ["a deck that starts in order", { deck: unmixedDeck }, "already mixed"],
  ["a reset that does nothing", withFault("deck", "reset", nothing), "reset restores"],
  [
    "a peek at the wrong end",
    withFault("bingoSet", "peek", (_, set) => set.remainingItems().at(-1) ?? null),
    "BingoSet",
  ],
  [
    "a peek that draws",
    withFault("deck", "peek", (real, deck) => (real() ? deck.drawMany(1)[0] : null)),
    "peek agrees",
  ],
  ["a count that sticks", withFault("bingoSet", "numberRemaining", () => 75), "falls by one"],
  ["a second ace of spades", withFault("deck", "getNextItem", (real) => new Card(real()?.number || 51)), "comes twice"],
  ["a deck that never empties", withFault("deck", "getNextItem", (real) => real() ?? new Card(0)), "gives null"],
  ["undefined in place of null", withFault("bingoSet", "getNextItem", (real) => real() ?? undefined), "gives null"],
  ["a mixup that does nothing", withFault("deck", "mixup", nothing), "mixup reorders"],
  ["a mixup that refills", withFault("deck", "mixup", (real, deck) => [deck.reset(), real()]), "drawn items stay out"],
  ["a mixup that throws", withFault("bingoSet", "mixup", () => null.length), "mixup reorders"],
  [
    "a list in the wrong order",
    withFault("bingoSet", "toString", (real) => real().split(", ").reverse().join(", ")),
    "toString",
  ],
  [
    "hands of four",
    withFault("deck", "dealHands", (real) => real()?.map((hand) => hand.slice(1)) ?? null),
    "five cards each",
  ],
  [
    "one hand for everyone",
    withFault("deck", "dealHands", (real) => real()?.map((_, __, all) => all[0]) ?? null),
    "50 different",
  ],
  [
    "a short deal that eats a card",
    withFault("deck", "dealHands", (real, deck) => real() ?? (deck.getNextItem() && null)),
    "loses no card",
  ],
  ["eleven hands", withFault("deck", "dealHands", (real, _, hands) => (hands > 10 ? null : real())), "are refused"],
  [
    "a mirrored board",
    withFault("bingoSet", "drawBoard", (real) => real()?.map((row) => row.reverse()) ?? null),
    "under their letters",
  ],
  [
    "a board with no free centre",
    withFault("bingoSet", "generateBingoBoard", (real) => real()?.replace("Free", "  40")),
    "free centre",
  ],
  ["a board that takes no tokens", withFault("bingoSet", "takeOut", nothing), "leave the set"],
  ["a bag that never pays", bagWith({ canPay: () => false }), "fewest coins"],
  ["a bag that overdraws", bagWith({ canPay: () => true }), "is denied"],
  ["a bag that miscounts", bagWith({ getValue: () => 64 }), "compares as less"],
  ["a bag that ignores what is added", bagWith({ add: nothing }), "pouring moves"],
  ["a player who takes every turn", changing("turn", { player: "user" }), "take turns"],
  ["a bank that takes only bills", changing("added", { piece: { kind: "bill", cents: 100 } }), "turns the bill away"],
  ["a shake that loses pieces", changing("shaken", { contents: { pieces: [], cents: 0 } }), "is shaken"],
  ["a miscounted turn", changing("emptied", { heads: 11 }), "add up"],
  ["a wrong winner", gameWith({ result: (result) => ({ ...result, winner: "nobody" }) }), "more heads wins"],
  ["a game that ignores its seed", gameWith({ seed: () => `${plays++}` }), "same seed"],
  ["a game on another stream", gameWith({ seed: (seed) => `${seed}!` }), "published result"],
  ["a deck that favours low cards", withFault("deck", "mixup", mixAgainIfHigh), "Fairness: DeckOfCards"],
  ["a set that favours low balls", withFault("bingoSet", "mixup", mixAgainIfHigh), "Fairness: BingoSet"],
  [
    "a drum in which every name has the same chance",
    {
      drum: (entries, seed) =>
        FAIRDRAW.drum(
          entries.map((entry) => (entry.name ? { ...entry, count: 3 } : entry)),
          seed,
        ),
    },
    "Fairness: RaffleDrum",
  ],
  [
    "a drum that favours its first tickets",
    { drum: (entries) => new RaffleDrum(entries, { below: (n) => Math.min(skewed.below(n), skewed.below(n)) }) },
    "Fairness: RaffleDrum",
  ],
  ["a drum that holds other tickets", { drum: (_, seed) => FAIRDRAW.drum([{ count: 50 }], seed) }, "RaffleDrum: reset"],
  [
    "a shake that never leaves a piece in place",
    { emptyBank: (capacity, random) => FAIRDRAW.emptyBank(capacity, { below: (n) => 1 + random.below(n - 1) }) },
    "shake: no bias",
  ],
  [
    "a coin that lands heads 6 times in 10",
    { coin: (random) => FAIRDRAW.coin({ below: () => Number(random.below(10) < 6) }) },
    "Coin tosses",
  ],
  [
    "a set whose cards come round again",
    { cardSet: (code) => ({ card: (number) => FAIRDRAW.cardSet(code).card(1 + (number % 500)) }) },
    "Bingo cards, column N",
  ],
])("%s is caught", (_, broken, check) => {
  const { failed, checks } = JSON.parse(outputOf(broken, { json: true }));
  const failures = checks.filter(({ ok }) => !ok).map(({ name }) => name);
  expect(failures).toContainEqual(expect.stringContaining(check));
  expect([failed, process.exitCode]).toEqual([failures.length, 1]);
});

test("a failure shows its reason, in the text and as escaped XML", () => {
  const junit = scratchFile("results.xml");
  const output = outputOf(
    withFault("bingoSet", "toString", () => "<b>]]>]]>\u001b"),
    { junit },
  );
  expect(output).toMatch(/FAIL {2}toString lists what remains, next one first: the list is "<b>/);
  expect(output).toMatch(/\n\d+ passed, 1 failed\n$/);
  expect(readFileSync(junit, "utf8")).toMatch(
    /<failure message="the list is &quot;&lt;b[^\n]*>\s*<!\[CDATA\[the list is "<b>]] >]] >/,
  );
});
