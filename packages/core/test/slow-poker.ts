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

/** Deals out every way to complete the board and the hands, which are card numbers, and ranks each with `rank`. */
export function slowOdds({ hands, board, dead }, rank) {
  const result = { deals: 0, hands: hands.map(() => ({ wins: 0, ties: 0, equity: 0 })) };
  function settle([fullBoard, ...fullHands]) {
    const ranks = fullHands.map((hand) => rank([...fullBoard, ...hand]));
    const winners = result.hands.filter((_, seat) => ranks[seat] === Math.min(...ranks));
    for (const winner of winners) {
      winner[winners.length === 1 ? "wins" : "ties"]++;
      winner.equity += 1 / winners.length;
    }
    result.deals++;
  }
  function complete(done, [group, ...waiting], deck) {
    if (group === undefined) return settle(done);
    for (const cards of combinations(deck, (done.length === 0 ? 5 : 2) - group.length)) {
      complete(
        [...done, [...group, ...cards]],
        waiting,
        cards.length ? deck.filter((card) => !cards.includes(card)) : deck,
      );
    }
  }
  const seen = [...hands.flat(), ...board, ...dead];
  complete(
    [],
    [board, ...hands],
    [...Array(52).keys()].filter((card) => !seen.includes(card)),
  );
  for (const hand of result.hands) hand.equity /= result.deals;
  return result;
}
