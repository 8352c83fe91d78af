import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { checkArgument, checkText, checkWholeNumber, objectOf, type WholeNumberRule } from "../base/index.ts";
import type { Random } from "./random.ts";
import { freshSeed, normalise, parseSeed, parseWord } from "./seed.ts";
import { Stream } from "./stream.ts";

/** What chooses among the unrelated streams of one seed. */
export interface StreamOptions {
  /** What the stream is for, such as `poker/deck`. */
  label?: string;
  /** A lucky word, in which A to Z count as a to z. */
  word?: string;
  /** A whole number below 2³², such as a card's number. */
  index?: number;
}

const OPTIONS = objectOf("an object such as { label }");
const INDEX: WholeNumberRule = { name: "A stream's index", min: 0, max: 2 ** 32 - 1 };

function deriveKey(seed: string, label: string, word: string): Uint8Array {
  const mac = hmac.create(sha256, utf8ToBytes("fairdraw/1"));
  for (const text of [parseSeed(seed), normalise(checkText(label, "A label")), parseWord(word)]) {
    const bytes = utf8ToBytes(text);
    const length = new Uint8Array(4);
    new DataView(length.buffer).setUint32(0, bytes.length, true);
    mac.update(length).update(bytes);
  }
  return mac.digest();
}

/**
 * A source of chance that follows from its seed alone, on every machine and in every release.
 * @param seed Any text. Without one, the draws cannot be predicted.
 * @throws `RangeError` if the seed is empty, a text is too long, or the index is out of range.
 * @example
 * createRandom("42").below(6); // 2, always
 */
export function createRandom(seed: string = freshSeed(), options: StreamOptions = {}): Random {
  checkArgument("createRandom(seed, options)", "options", options, OPTIONS);
  const { label = "", word = "", index = 0 } = options;
  return new Stream(deriveKey(seed, label, word), checkWholeNumber(index, INDEX));
}

/** The streams of one seed and label by their index. Their key is worked out once, which suits runs of cards. */
export function indexedStreams(seed: string, label: string, word: string = ""): (index: number) => Random {
  const key = deriveKey(seed, label, word);
  return (index) => new Stream(key, checkWholeNumber(index, INDEX));
}
