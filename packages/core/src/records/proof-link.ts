import { attempt, InputError, pageOn } from "../base/index.ts";
import { LETTERS, parseBallCount } from "../bingo/cards/index.ts";
import { parseSeed, parseWord } from "../random/index.ts";
import type { DrawProof } from "./proof.ts";

const LINK_VERSION = 1;

/** Where the site checks a proof, from its top. */
export const PROOF_PAGE = "verify/";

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
