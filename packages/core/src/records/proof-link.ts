import * as z from "zod/mini";
import { pageOn } from "../base/index.ts";
import { BALLS_75, parseVariant } from "../bingo/variants/index.ts";
import { LINK_VERSION, makeFragment, parseLink } from "../links/index.ts";
import { parseSeed, parseWord } from "../random/index.ts";
import type { DrawProof } from "./proof.ts";

/** Where the site checks a proof, from its top. */
export const PROOF_PAGE = "verify/";

/**
 * The link that opens a proof. All of it comes after the `#`, so no server sees it.
 * @param site The address of a Fairdraw site.
 */
export function proofLink(site: string, { seed, seal, word, balls, passedOver, calls }: DrawProof): string {
  const fields = {
    v: LINK_VERSION,
    seed,
    ...(seal !== null && { seal }),
    ...(word !== "" && { word }),
    ...(passedOver.length > 0 && { skip: passedOver.join("") }),
    calls: calls.map((ball) => String(ball).padStart(2, "0")).join(""),
    // Last, so that a link which was cut short anywhere lacks it.
    balls,
  };
  return pageOn(site, PROOF_PAGE) + makeFragment(fields);
}

const schema = z.pipe(
  z.object({
    seed: z.string(),
    seal: z.optional(z.string().check(z.regex(/^[0-9a-f]{64}$/))),
    word: z.optional(z.string()),
    skip: z.optional(z.string().check(z.regex(/^B?I?N?G?O?$/))),
    calls: z.string().check(z.regex(/^(\d\d){0,90}$/)),
    balls: z.string(),
  }),
  z.transform(
    ({ seed, seal, word = "", skip = "", calls, balls }): DrawProof => ({
      seed: parseSeed(seed),
      seal: seal ?? null,
      word: parseWord(word),
      balls: parseVariant(balls).balls,
      passedOver: BALLS_75.letters.filter((letter) => skip.includes(letter)),
      calls: (calls.match(/../g) ?? []).map(Number),
    }),
  ),
);

/**
 * Reads a proof from its link, or from just the part after the `#`.
 * @throws {@link InputError} if the link is cut off, damaged or from a newer Fairdraw.
 */
export function parseProofLink(link: string): DrawProof {
  return parseLink(link, { holds: "proof", schema });
}
