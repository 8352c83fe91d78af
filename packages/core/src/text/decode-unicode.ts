import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";

/**
 * A file whose format prescribes Unicode, as JSON does: UTF-8, or what its byte-order mark says. Nothing is guessed.
 * `isGarbled` tells of bytes that fit neither, other than half a character at the very end.
 */
export function decodeUnicode(bytes: Uint8Array): { text: string; isGarbled: boolean } {
  try {
    const decoder = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true });
    return { text: decoder.decode(bytes, { stream: true }), isGarbled: false };
  } catch {
    return { text: legacyHookDecode(bytes), isGarbled: true };
  }
}
