import * as z from "zod/mini";
import { checkCall, pageOn } from "../base/index.ts";
import { audienceFields } from "../languages/index.ts";
import { makeFragment, packJson, parseLink, unpackJson } from "../links/index.ts";
import { sharingWarning } from "../raffle/index.ts";
import { PROOF_PAGE } from "./proof-link.ts";
import { raffleRecordSchema } from "./raffle-schema.ts";
import type { RaffleRecord } from "./record.ts";

/** With more, the link's QR code is too fine to scan from a projector. */
const LONGEST = 1_000;

/**
 * The link that opens a raffle's record on the page that verifies.
 * @returns `null` while the raffle is open, and if it has names or is too long. Its file is then the proof.
 */
export function raffleLink(site: string, record: RaffleRecord): string | null {
  checkCall("raffleLink", site, record);
  const packed = record.private || sharingWarning(record) ? null : packJson(record);
  if (!packed || packed.length > LONGEST) return null;
  return pageOn(site, PROOF_PAGE) + makeFragment({ ...audienceFields(record.settings), raffle: packed });
}

/** Whether a link, or the part after its `#`, is meant to hold a raffle. */
export function hasRaffle(link: string): boolean {
  return /(^|[#&])raffle=/.test(link);
}

const schema = z.pipe(
  z.pipe(
    z.object({ raffle: z.string() }),
    z.transform(({ raffle }) => unpackJson(raffle.replace(/\s/g, ""))),
  ),
  raffleRecordSchema,
);

/**
 * Reads a raffle's record from its link.
 * @throws `InputError` if the link is cut off, damaged or from a newer Fairdraw.
 */
export function parseRaffleLink(link: string): RaffleRecord {
  return parseLink(link, { holds: "proof", schema });
}
