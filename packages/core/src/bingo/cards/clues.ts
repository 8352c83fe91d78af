import { indexedStreams } from "../../random/index.ts";
import type { Variant } from "../variants/index.ts";

/**
 * What each item is called by in one game: one of its clues, or else its own text.
 * @param seed `null` if the items come out of a hat, where the first clue has to do.
 * @returns `null` if no item has a clue.
 */
export function cluesOfGame(variant: Variant, seed: string | null, word: string): ((item: number) => string) | null {
  if (!variant.kind.list?.items.some(({ clues }) => clues)) return null;
  const streams = seed === null ? null : indexedStreams(seed, "bingo/list/clue", word);
  const chosen: string[] = [];
  return (item) => {
    const clues = variant.cluesOf(item);
    chosen[item] ??= clues[streams && clues.length > 1 ? streams(item).below(clues.length) : 0] ?? variant.nameOf(item);
    return chosen[item];
  };
}
