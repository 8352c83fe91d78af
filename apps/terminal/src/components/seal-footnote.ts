import type { RoomWords } from "@fairdraw/core/room-words";
import { printable } from "@fairdraw/core/words";

const SEAL_START = 12;

/** A draw's lucky word, or that it has none. */
export function describeWord(word: string, { say }: RoomWords): string {
  return word === "" ? say("no-lucky-word") : say("lucky-word-named", { word: printable(word) });
}

/** The start of the seal, and the word, which stay on show all through a game or a raffle. */
export function sealFootnote(draw: { seal: string | null; sealed: boolean; word: string }, words: RoomWords): string {
  if (draw.seal === null) return words.say("cage-has-no-seal");
  const seal = words.say("seal-badge", { seal: `${draw.seal.slice(0, SEAL_START)}…` });
  return `${draw.sealed ? seal : words.say("seal-of-typed-seed", { seal })} · ${describeWord(draw.word, words)}`;
}

/** The whole seal and the seed of a draw that is over, one under the other. */
export function sealAndSeed(
  { seal, seed }: { seal: string | null; seed: string | null },
  { say }: RoomWords,
): string[] {
  const labels = [say("certificate-seal"), say("certificate-seed")];
  const width = Math.max(...labels.map(({ length }) => length));
  return [seal, seed].map((text, place) => `${labels[place].padEnd(width)}  ${printable(text ?? "")}`);
}
