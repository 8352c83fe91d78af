import { bingoCard } from "../src/bingo/cards/index.ts";
import { BingoEvening } from "../src/bingo/evening/index.ts";

export const SET = "FALL26";

/** The numbers in one row of a card of the set. */
export function rowOf(card, row, balls = 75) {
  return bingoCard(SET, card, { balls }).rows[row].filter((square) => square !== null);
}

export const idOf = (card, balls = 75) => bingoCard(SET, card, { balls }).id;

/** An evening with a real cage, where a test chooses the balls. */
export function cageNight(choices = {}) {
  const evening = new BingoEvening({ cage: true, set: SET, ...choices });
  return {
    evening,
    call: (...balls) => {
      for (const ball of balls) if (!evening.view().game.calls.includes(ball)) evening.play({ type: "call", ball });
    },
    claim: (card, overrule) => evening.play({ type: "claim", card: idOf(card, choices.balls), overrule }).verdict,
    wins: () => evening.view().stage.wins,
  };
}

export function playFor(...stages) {
  return { games: [{ stages: stages.map(([pattern, prize]) => ({ pattern, prize })) }] };
}
