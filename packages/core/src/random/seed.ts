import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { badInput, checkText } from "../base/index.ts";
import type { Random } from "./random.ts";

/** Text as it enters a draw. Only these four blanks are trimmed, since other languages must trim alike. */
export function normalise(text: string): string {
  return text.replace(/^[ \t\r\n]+|[ \t\r\n]+$/g, "").normalize("NFC");
}

/** A seed that nobody can guess: 32 bytes from the system, as 64 hex digits. */
export function freshSeed(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
}

/** Whether a seed has the form of a {@link freshSeed}. */
export function looksFresh(seed: string): boolean {
  return /^[0-9a-f]{64}$/.test(seed);
}

/** A seed that looks like a fresh one, from the next 32 bytes of a stream. */
export function seedFrom(random: Random): string {
  return bytesToHex(Uint8Array.from({ length: 32 }, () => random.below(256)));
}

/**
 * A seed in the form in which it is used and shown.
 * @throws `InputError` if it is empty or too long.
 */
export function parseSeed(text: string): string {
  const seed = normalise(checkText(text, "A seed", "seed"));
  if (seed === "") throw badInput({ code: "empty-seed" }, "seed");
  return seed;
}

/**
 * The seed that was typed into a form, or a fresh one if its field was left blank.
 * @throws `InputError` if it is too long.
 */
export function seedOrFresh(text: string): string {
  return text.trim() === "" ? freshSeed() : parseSeed(text);
}

/**
 * A lucky word in the form in which it is used, with A to Z in lower case. It may be empty.
 * @throws `InputError` if it is too long.
 */
export function parseWord(text: string): string {
  return normalise(checkText(text, "A word", "word")).replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

/** The SHA-256 of a seed in hex. Shown before a game, it binds the host to the seed without giving it away. */
export function sealOf(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(parseSeed(seed))));
}
