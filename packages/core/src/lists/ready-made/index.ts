import { checkCall, InputError, tidy } from "../../base/index.ts";
import { EMPTY_LIST, editList, type ListDraft, readList } from "../../bingo/evening/index.ts";
import { type BingoList, checkGrid, type ListGrid } from "../../bingo/variants/index.ts";
import { CLASS_LISTS } from "./class.ts";
import type { ReadyMade } from "./entry.ts";
import { PARTY_LISTS } from "./party.ts";

export type { ReadyMade };

/** The lists that come with Fairdraw. Cards are printed from them, so a list never changes: a better one gets a new name. */
export const READY_MADE: readonly ReadyMade[] = [...CLASS_LISTS, ...PARTY_LISTS];

/** A ready-made list as if it had been typed, on the grid that suits it. */
export function readyMadeDraft({ title, size, lines }: ReadyMade): ListDraft {
  return editList(EMPTY_LIST, { name: title, size, text: lines().join("\n") });
}

/**
 * One of the lists that come with Fairdraw, by a name that `fairdraw bingo lists` prints.
 * @param grid 5×5 with a free centre by default.
 * @throws `RangeError` if there is no such list or grid.
 * @example
 * bingoCalls("friday", { list: readyMadeList("times-tables") }).clues;
 */
export function readyMadeList(name: string, grid: Partial<ListGrid> = {}): BingoList {
  checkCall("readyMadeList", name, grid);
  const typed = tidy(name);
  const found = READY_MADE.find((list) => list.name === typed.toLowerCase());
  if (found) return readList({ ...readyMadeDraft(found), ...checkGrid(grid) });
  throw new InputError({ code: "no-such-list", typed, names: READY_MADE.map((list) => list.name) }, "list");
}
