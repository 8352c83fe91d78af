import { checkCall, checkWholeNumber, LIMITS, type WholeNumberRule } from "../base/index.ts";
import { callOrder, type EveningSettings, type GameView, hadLatecomers } from "../bingo/evening/index.ts";
import { type BallCount, type BingoLetter, type Variant, variantOf } from "../bingo/variants/index.ts";
import type { Language } from "../languages/index.ts";
import { looksFresh, sealOf } from "../random/index.ts";
import { type Fact, say } from "../words/index.ts";

/** How many items the list of a proof can have. */
export const ITEM_COUNT: WholeNumberRule = { name: "The number of items", min: 1, max: LIMITS.listItems };

/** All that it takes to check the draw of one finished game. It is short enough for a QR code. */
export interface DrawProof {
  seed: string;
  /** `null` if the host typed the seed. */
  seal: string | null;
  word: string;
  /** With a list it is 75, and means nothing. */
  balls: BallCount;
  /** Present for a list: how many items it has and, unless a link had no room for them, their texts from item 1 on. */
  list?: { count: number; items?: string[] };
  passedOver: BingoLetter[];
  calls: number[];
  /** Present if the host let latecomers into a live game. */
  letIn?: true;
  /** The evening's, for the page that a link opens. Present unless it is English. */
  language?: Language;
}

/** The proof of a game's draw; `null` while the game is open, and for a real cage. */
export function drawProof(
  game: GameView,
  settings: Pick<EveningSettings, "balls" | "list" | "language">,
): DrawProof | null {
  checkCall("drawProof", game, settings);
  const { balls, list, language } = settings;
  const { seed, seal, sealed, word, passedOver, calls } = game;
  const ofList = list && { list: { count: list.items.length, items: list.items.map(({ text }) => text) } };
  const late = hadLatecomers(game) && ({ letIn: true } as const);
  return seed === null
    ? null
    : {
        seed,
        seal: sealed ? seal : null,
        word,
        balls,
        ...ofList,
        passedOver,
        calls,
        ...late,
        ...(language && { language }),
      };
}

/** The kind of bingo that a proof is of, as far as its calls go. No grid has a say in those. */
export function variantOfProof({ balls, list }: DrawProof): Variant {
  if (!list) return variantOf({ balls });
  const count = checkWholeNumber(list.count, ITEM_COUNT);
  return variantOf({ excerpt: { size: 3, free: true, fingerprint: "", count, texts: ["", ...(list.items ?? [])] } });
}

/** What a proof shows, in plain words, and whether it had a seal that means something. */
export interface ProofResult {
  valid: boolean;
  sealed: boolean;
  summary: string;
}

/** Where a proof disagrees with itself; `null` if nowhere. */
function faultIn(proof: DrawProof): Fact | null {
  const { seed, seal, word, passedOver, calls } = proof;
  if (seal !== null && sealOf(seed) !== seal) return { code: "proof-breaks-seal" };
  const variant = variantOfProof(proof);
  const order = callOrder(seed, word, variant, passedOver);
  const wrong = calls.findIndex((ball, place) => ball !== order[place]);
  if (wrong < 0) return null;
  const due = wrong < order.length ? variant.nameOf(order[wrong]) : null;
  return { code: "proof-call-differs", call: wrong + 1, given: variant.nameOf(calls[wrong]), due };
}

/** As {@link verifyProof}, with a fact to be worded in the reader's language. */
export function examineProof(proof: DrawProof): Omit<ProofResult, "summary"> & { summary: Fact } {
  const fault = faultIn(proof);
  if (fault) return { valid: false, sealed: false, summary: fault };
  const sealed = proof.seal !== null && looksFresh(proof.seed);
  const { calls, passedOver, letIn } = proof;
  return { valid: true, sealed, summary: { code: "proof-agrees", sealed, calls: calls.length, passedOver, letIn } };
}

/** Recomputes a proof's calls, as `fairdraw verify` does for a link. */
export function verifyProof(proof: DrawProof): ProofResult {
  checkCall("verifyProof", proof);
  const found = examineProof(proof);
  return { ...found, summary: say(found.summary) };
}
