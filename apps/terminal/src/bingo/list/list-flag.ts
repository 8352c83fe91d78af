import { note } from "@fairdraw/cli";
import { attempt, InputError } from "@fairdraw/core/base";
import { type ListDraft, readList } from "@fairdraw/core/bingo/evening";
import type { BingoList, ListGrid } from "@fairdraw/core/bingo/variants";
import { notesOnList, offerFor } from "@fairdraw/core/lists";
import { say } from "@fairdraw/core/words";
import { gridOf, type ListFlags } from "./grid.ts";
import { type OpenedList, openList } from "./open-list.ts";

/** The text with every offer taken up. Taking off a heading can bring bullets to light. */
function tidied(text: string): string {
  const offer = offerFor(text);
  return offer ? tidied(offer.text) : text;
}

/**
 * The list that `--list` names, on the grid that the other flags give.
 * @param usual The grid that holds where no flag and no file gives one.
 * @param asks Whether a screen follows. It is left to show the notes and to make the offer, from `opened`.
 * @throws {@link InputError} if it cannot be read or played with.
 */
export async function readListFlag(
  source: string,
  flags: ListFlags,
  usual: ListGrid | undefined,
  asks: boolean,
): Promise<{ list: BingoList; opened: OpenedList }> {
  const { list: found, hasGrid, notes } = await openList(source, flags.header);
  const text = flags.tidy ? tidied(found.text) : found.text;
  const typed: ListDraft = { ...found, ...gridOf(flags, hasGrid ? found : usual), text };
  const offer = offerFor(text);
  const cure = offer ? [`${say(offer.finding)} To ${say(offer.label).toLowerCase()}, add --tidy.`] : [];
  const read = attempt(() => readList(typed));
  const opened = { list: typed, hasGrid, notes };
  if (asks && read.ok) return { list: read.value, opened };
  if (asks && offer) return { list: readList({ ...typed, text: tidied(text) }), opened };
  for (const warning of [...notes, ...notesOnList(typed).map(say), ...(read.ok ? cure : [])]) {
    note(`warning: ${warning}`);
  }
  if (read.ok) return { list: read.value, opened };
  const fitsSmaller = attempt(() => readList({ ...typed, size: 3, free: true })).ok;
  const hint = fitsSmaller ? ["--size and --free set the grid."] : [];
  throw new InputError([read.error.message, ...hint, ...cure].join(" "), "list");
}
