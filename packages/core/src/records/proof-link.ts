import { type BallCount, type BingoLetter, formatBall, LETTERS, parseBallCount } from "../bingo/index.ts";
import { callOrder, type GameView } from "../caller/index.ts";
import { attempt, countOf, InputError, listInWords, pageOn } from "../input/index.ts";
import { looksFresh, parseSeed, parseWord, sealOf } from "../random/index.ts";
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

const LINK_VERSION = 1;

/** Where the site checks a proof, from its top. */
export const PROOF_PAGE = "verify/";

/** The proof of a game's draw; `null` while the game is open, and for a real cage. */
export function drawProof(game: GameView, balls: BallCount): DrawProof | null {
  const { seed, seal, sealed, word, passedOver, calls } = game;
  return seed === null ? null : { seed, seal: sealed ? seal : null, word, balls, passedOver, calls };
}

/**
 * The link that opens a proof. All of it comes after the `#`, so no server sees it.
 * @param site The address of a Fairdraw site.
 */
export function proofLink(site: string, { seed, seal, word, balls, passedOver, calls }: DrawProof): string {
  const fields = {
    v: String(LINK_VERSION),
    seed,
    ...(seal !== null && { seal }),
    ...(word !== "" && { word }),
    ...(passedOver.length > 0 && { skip: passedOver.join("") }),
    calls: calls.map((ball) => String(ball).padStart(2, "0")).join(""),
    // Last, so that a link which was cut short anywhere lacks it.
    balls: String(balls),
  };
  return `${pageOn(site, PROOF_PAGE)}#${new URLSearchParams(fields)}`;
}

function readFields(fields: URLSearchParams): DrawProof {
  const [seed, seal, calls, skip] = ["seed", "seal", "calls", "skip"].map((name) => fields.get(name));
  const isWhole =
    fields.get("v") === String(LINK_VERSION) &&
    /^[0-9a-f]{64}$/.test(seal ?? "0".repeat(64)) &&
    /^B?I?N?G?O?$/.test(skip ?? "");
  if (!isWhole || seed === null || calls === null || !/^(\d\d){0,90}$/.test(calls))
    throw new InputError("It is not whole.");
  return {
    seed: parseSeed(seed),
    seal,
    word: parseWord(fields.get("word") ?? ""),
    balls: parseBallCount(fields.get("balls") ?? ""),
    passedOver: LETTERS.filter((letter) => skip?.includes(letter)),
    calls: (calls.match(/../g) ?? []).map(Number),
  };
}

/**
 * Reads a proof from its link, or from just the part after the `#`.
 * @throws {@link InputError} if the link is cut off, damaged or from a newer Fairdraw.
 */
export function parseProofLink(link: string): DrawProof {
  // Mail programs wrap long links, and a sentence may end after one.
  const fields = new URLSearchParams(link.slice(link.indexOf("#") + 1).replace(/\s|[.,)>]\s*$/g, ""));
  if (Number(fields.get("v")) > LINK_VERSION) {
    throw new InputError("This link was made by a newer Fairdraw. Update this one to open it.", "link");
  }
  const proof = attempt(() => readFields(fields));
  if (proof.ok) return proof.value;
  throw new InputError("This link is cut off or damaged. Copy the whole of it, or scan the code again.", "link");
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
