import { splitAtEmoji } from "../emoji.ts";

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const AFTER_A_HYPHEN = /(?<=\p{L}{2}[-–/])(?=\p{L}{2})/u;

function segments(text: string, granularity: "word" | "grapheme"): string[] {
  return Array.from(new Intl.Segmenter("en", { granularity }).segment(text), ({ segment }) => segment);
}

/** Puts spaces, closing punctuation and the sign after an amount with what stands before them, so that no line starts with one. */
function joinTails(pieces: readonly string[]): string[] {
  const joined: string[] = [];
  for (const piece of pieces) {
    if (joined.length > 0 && /^[ \p{Pe}\p{Pf}\p{Term}\p{Sc}%]+$/u.test(piece)) joined[joined.length - 1] += piece;
    else joined.push(piece);
  }
  return joined;
}

/** A text in the pieces that a line may end after, each with its spaces. */
export function wordsOf(text: string): string[] {
  const pieces = (text.match(/(?:« )?[^ ]+ */g) ?? [])
    .flatMap(splitAtEmoji)
    .flatMap(({ text: piece }) => (UNSPACED.test(piece) ? segments(piece, "word") : piece.split(AFTER_A_HYPHEN)));
  return joinTails(pieces);
}

/** A word in the smallest pieces that can stand alone: letters with their accents. */
export function lettersOf(word: string): string[] {
  return segments(word, "grapheme");
}
