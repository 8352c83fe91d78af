// Poker as the rule book has it, with no thought for speed. It shares no code with src/poker.

function* combinations(items, count, from = 0) {
  if (count === 0) yield [];
  else {
    for (let i = from; i <= items.length - count; i++) {
      for (const rest of combinations(items, count - 1, i + 1)) yield [items[i], ...rest];
    }
  }
}

const BY_SHAPE = { 41: 7, 32: 6, 311: 3, 221: 2, 2111: 1, 11111: 0 };

/** Five card numbers as a score that is higher for a better hand: the category, then the faces as they count. */
function scoreFive(cards) {
  const faces = cards.map((card) => Math.floor(card / 4));
  const copies = (face) => faces.filter((other) => other === face).length;
  let order = [...new Set(faces)].sort((a, b) => copies(b) - copies(a) || b - a);
  let category = BY_SHAPE[order.map(copies).join("")];
  if (order.join() === "12,3,2,1,0") order = [3, 2, 1, 0, -1];
  const straight = order.length === 5 && order[0] - order[4] === 4;
  const flush = cards.every((card) => card % 4 === cards[0] % 4);
  if (straight) category = 4;
  if (flush) category = straight ? 8 : 5;
  return [0, 1, 2, 3, 4].reduce((score, place) => 14 * score + (order[place] ?? -1) + 1, category);
}

/** One hand for each way to choose five faces, and a suited one as well where the faces differ. */
export function* oneHandOfEachKind() {
  for (const places of combinations([...Array(17).keys()], 5)) {
    const faces = places.map((place, i) => place - i);
    if (faces[0] !== faces[4]) yield faces.map((face, i) => 4 * face + (i % 4));
    if (new Set(faces).size === 5) yield faces.map((face) => 4 * face);
  }
}

const scores = [...oneHandOfEachKind()].map(scoreFive).sort((a, b) => b - a);
const rankByScore = new Map(scores.map((score, place) => [score, place + 1]));

/** The place of the best five of some card numbers in the list of all hands, best first. */
export function slowRank(cards) {
  return rankByScore.get(Math.max(...[...combinations(cards, 5)].map(scoreFive)));
}

/** The best rank of exactly two cards from a hand and three from a board. */
export function slowOmahaRank(hand, board, rank = slowRank) {
  const threes = [...combinations(board, 3)];
  return Math.min(...[...combinations(hand, 2)].flatMap((two) => threes.map((three) => rank([...two, ...three]))));
}

/**
 * Deals out every way to complete the hands and the board, which are card numbers, and ranks each hand on each board
 * with `rank`. A seat in `ranges` takes each of its `{ cards, weight }` in turn. `onDeal` hears the shares of each pot.
 */
export function slowOdds({ hands, board, dead, ranges = [], holeSize = 2 }, rank, onDeal = () => {}) {
  const result = { deals: 0, hands: hands.map(() => ({ wins: 0, ties: 0, equity: 0 })) };
  const without = (deck, cards) => deck.filter((card) => !cards.includes(card));
  function settle(fullHands, fullBoard, weight) {
    const ranks = fullHands.map((hand) => rank(hand, fullBoard));
    const winners = result.hands.filter((_, seat) => ranks[seat] === Math.min(...ranks));
    for (const winner of winners) {
      winner[winners.length === 1 ? "wins" : "ties"] += weight;
      winner.equity += weight / winners.length;
    }
    result.deals += weight;
    onDeal(
      fullHands,
      fullBoard,
      weight,
      result.hands.map((hand) => winners.includes(hand) / winners.length),
    );
  }
  function complete(done, deck, weight) {
    const [hand, range] = [hands[done.length], ranges[done.length]];
    if (hand === undefined) {
      for (const cards of combinations(deck, 5 - board.length)) settle(done, [...board, ...cards], weight);
      return;
    }
    const options = range ?? [...combinations(deck, holeSize - hand.length)].map((cards) => ({ cards, weight: 1 }));
    for (const option of options.filter(({ cards }) => cards.every((card) => deck.includes(card)))) {
      complete([...done, [...hand, ...option.cards]], without(deck, option.cards), weight * option.weight);
    }
  }
  complete([], without([...Array(52).keys()], [...hands.flat(), ...board, ...dead]), 1);
  for (const hand of result.hands) hand.equity /= result.deals;
  return result;
}

/** Settles stakes a chip at a time: each round takes one from everyone who has one left. A folded rank is `null`. */
export function slowPots(ranks, stakes) {
  const payouts = stakes.map(() => 0);
  const pots = [];
  for (let round = 1; round <= Math.max(...stakes); round++) {
    const payers = [...stakes.keys()].filter((seat) => stakes[seat] >= round);
    const seats = payers.filter((seat) => ranks[seat] !== null);
    if (payers.length === 1 || seats.length === 0) for (const seat of payers) payouts[seat]++;
    else if (String(pots.at(-1)?.seats) === String(seats)) pots.at(-1).amount += payers.length;
    else pots.push({ amount: payers.length, seats });
  }
  for (const pot of pots) {
    pot.winners = pot.seats.filter((seat) => pot.seats.every((other) => ranks[seat] <= ranks[other]));
    for (let chip = 0; chip < pot.amount; chip++) payouts[pot.winners[chip % pot.winners.length]]++;
  }
  return { pots, payouts };
}
