import * as z from "zod/mini";
import { checkCall, InputError, pageOn, parseWholeNumber } from "../base/index.ts";
import { BALLS_75, parseVariant } from "../bingo/variants/index.ts";
import { audienceFields, audienceIn } from "../languages/index.ts";
import { LINK_VERSION, makeFragment, packJson, parseLink, unpackJson } from "../links/index.ts";
import { parseSeed, parseWord } from "../random/index.ts";
import { type DrawProof, ITEM_COUNT } from "./proof.ts";

/** Where the site checks a proof, from its top. */
export const PROOF_PAGE = "verify/";

/** With more than this of a list's texts, the link's QR code is too fine to scan from a projector. */
const LONGEST_TEXTS = 700;

/** How many digits each call takes. */
function digitsFor(list: DrawProof["list"]): number {
  return Math.max(2, String(list?.count ?? "").length);
}

function listFields({ count, items }: NonNullable<DrawProof["list"]>): Record<string, string | number> {
  const texts = items && packJson(items);
  // Always four digits, so that a count which was cut short is noticed.
  return { ...(texts && texts.length <= LONGEST_TEXTS && { texts }), items: String(count).padStart(4, "0") };
}

function listIn(items: string, texts: string | undefined): DrawProof["list"] {
  const count = parseWholeNumber(items, ITEM_COUNT);
  if (texts === undefined) return { count };
  const unpacked = z.array(z.string()).check(z.length(count)).safeParse(unpackJson(texts));
  if (unpacked.success) return { count, items: unpacked.data };
  throw new InputError({ code: "damaged-link", holds: "proof" });
}

/**
 * The link that opens a proof. All of it comes after the `#`, so no server sees it.
 * @param site The address of a Fairdraw site.
 */
export function proofLink(site: string, proof: DrawProof): string {
  checkCall("proofLink", site, proof);
  const { seed, seal, word, balls, list, passedOver, calls, letIn, language } = proof;
  const fields = {
    v: LINK_VERSION,
    ...audienceFields({ language }),
    seed,
    ...(seal !== null && { seal }),
    ...(word !== "" && { word }),
    ...(passedOver.length > 0 && { skip: passedOver.join("") }),
    ...(letIn && { late: 1 }),
    calls: calls.map((ball) => String(ball).padStart(digitsFor(list), "0")).join(""),
    // Last, so that a link which was cut short anywhere lacks it.
    ...(list ? listFields(list) : { balls }),
  };
  return pageOn(site, PROOF_PAGE) + makeFragment(fields);
}

const schema = z.pipe(
  z.object({
    seed: z.string(),
    seal: z.optional(z.string().check(z.regex(/^[0-9a-f]{64}$/))),
    word: z.optional(z.string()),
    skip: z.optional(z.string().check(z.regex(/^B?I?N?G?O?$/))),
    late: z.optional(z.literal("1")),
    calls: z.string().check(z.regex(/^\d{0,4000}$/)),
    balls: z.optional(z.string()),
    items: z.optional(z.string().check(z.regex(/^\d{4}$/))),
    texts: z.optional(z.string()),
  }),
  z.transform(({ seed, seal, word = "", skip = "", late, calls, balls = "", items, texts }): DrawProof => {
    const list = items === undefined ? undefined : listIn(items, texts);
    const digits = digitsFor(list);
    if (calls.length % digits !== 0 || calls.length / digits > (list?.count ?? 90))
      throw new InputError({ code: "damaged-link", holds: "proof" });
    return {
      seed: parseSeed(seed),
      seal: seal ?? null,
      word: parseWord(word),
      ...(list ? { balls: 75, list } : { balls: parseVariant(balls).kind.balls }),
      passedOver: BALLS_75.letters.filter((letter) => skip.includes(letter)),
      calls: (calls.match(new RegExp(`.{${digits}}`, "g")) ?? []).map(Number),
      ...(late && { letIn: true }),
    };
  }),
);

/**
 * Reads a proof from its link, or from just the part after the `#`.
 * @throws {@link InputError} if the link is cut off, damaged or from a newer Fairdraw.
 */
export function parseProofLink(link: string): DrawProof {
  checkCall("parseProofLink", link);
  const { language } = audienceIn(link);
  return { ...parseLink(link, { holds: "proof", schema }), ...(language && { language }) };
}
