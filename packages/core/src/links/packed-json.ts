import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes } from "@noble/hashes/utils.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** The most characters that a value may take, packed. */
export const LONGEST_PACKED = 32_000;
const LARGEST_JSON_BYTES = 500_000;
const CHECK_BYTES = 4;

/** Text that most evenings have, which halves their QR codes. Printed links depend on it: it never changes. */
const DICTIONARY =
  '{"title":"Bingo night","balls":90,"cage":true,"currency":"GBP","lateClaims":false,"set":null,"cards":"",' +
  '"bookPages":null,"games":[{"stages":[{"pattern":"four-corners","prize":{"words":"hamper"}},' +
  '{"pattern":"coverall","prize":{"cents":5000}}],"passOver":true},{"stages":[{"pattern":"line","prize":null},' +
  '{"pattern":"two-lines","prize":null},{"pattern":"full-house","prize":null}],"passOver":false}]}' +
  '{"title":"","balls":75,"cage":false,"currency":"USD","lateClaims":true,"set":"","cards":"1-100","bookPages":';

function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function sealed(deflated: Uint8Array): string {
  return toBase64Url(concatBytes(deflated, sha256(deflated).subarray(0, CHECK_BYTES)));
}

/**
 * A value as text that is safe in a link: its JSON deflated, with the start of its SHA-256 after it, in base64url.
 * @returns `null` if it is too large.
 */
export function packJson(value: unknown): string | null {
  const json = strToU8(JSON.stringify(value));
  if (json.length > LARGEST_JSON_BYTES) return null;
  const packed = sealed(deflateSync(json, { level: 9, dictionary: strToU8(DICTIONARY) }));
  return packed.length > LONGEST_PACKED ? null : packed;
}

/**
 * The value that {@link packJson} packed.
 * @returns `null` if the text is cut off, damaged or too large.
 */
export function unpackJson(packed: string): unknown {
  if (packed.length > LONGEST_PACKED) return null;
  try {
    const deflated = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true).slice(0, -CHECK_BYTES);
    if (sealed(deflated) !== packed) return null;
    // Given a buffer, fflate drops whatever does not fit, so a small link cannot take much memory.
    const json = inflateSync(deflated, { dictionary: strToU8(DICTIONARY), out: new Uint8Array(LARGEST_JSON_BYTES) });
    return JSON.parse(strFromU8(json));
  } catch {
    return null;
  }
}
