import { type BallCount, type BingoLetter, formatBall } from "../bingo/cards/index.ts";
import { callOrder, type GameView } from "../bingo/evening/index.ts";
import { looksFresh, sealOf } from "../random/index.ts";
import { countOf, listInWords } from "../words/index.ts";
import { COMPARE_THE_SEAL, NO_SEAL } from "./verify-record.ts";

/** All that it takes to check the draw of one finished game. It is short enough for a QR code. */
export interface DrawProof {
  seed: string;
  /** `null` if the host typed the seed. */
  seal: string | null;
  word: string;
  balls: BallCount;
  passedOver: BingoLetter[];
  calls: number[];
}

/** The proof of a game's draw; `null` while the game is open, and for a real cage. */
export function drawProof(game: GameView, balls: BallCount): DrawProof | null {
  const { seed, seal, sealed, word, passedOver, calls } = game;
  return seed === null ? null : { seed, seal: sealed ? seal : null, word, balls, passedOver, calls };
}

/** What a proof shows, in plain words, and whether it had a seal that means something. */
export interface ProofResult {
  valid: boolean;
  sealed: boolean;
  summary: string;
}

/** Where a proof disagrees with itself; `null` if nowhere. */
function faultIn({ seed, seal, word, balls, passedOver, calls }: DrawProof): string | null {
  if (seal !== null && sealOf(seed) !== seal) return "The seed does not match the seal.";
  const order = callOrder(seed, word, balls, passedOver);
  const wrong = calls.findIndex((ball, place) => ball !== order[place]);
  if (wrong < 0) return null;
  const due = wrong < order.length ? formatBall(order[wrong], balls) : "no further ball";
  return `Call ${wrong + 1} is given as ${formatBall(calls[wrong], balls)}, but the seed and word give ${due}.`;
}

/** Recomputes a proof's calls, as `fairdraw verify` does for a link. */
export function verifyProof(proof: DrawProof): ProofResult {
  const fault = faultIn(proof);
  if (fault) return { valid: false, sealed: false, summary: fault };
  const sealed = proof.seal !== null && looksFresh(proof.seed);
  const skipped = proof.passedOver.length > 0 ? `, passing over the balls under ${listInWords(proof.passedOver)}` : "";
  const gives = `gives the game's ${countOf(proof.calls.length, "call")} in order${skipped}`;
  const summary = sealed
    ? `The seed matches the seal, and ${gives}. ${COMPARE_THE_SEAL}`
    : `The game is consistent: its seed ${gives}. The host typed the seed, ${NO_SEAL}`;
  return { valid: true, sealed, summary };
}
