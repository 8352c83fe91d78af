import { cellsOf, type ListDraft, linesOf } from "@fairdraw/core/bingo/evening";
import { READY_MADE, readyMadeDraft } from "@fairdraw/core/lists";
import { freshSeed } from "@fairdraw/core/random";
import { listDraftSchema } from "@fairdraw/core/records";
import { createStore, del, entries, set } from "idb-keyval";
import * as z from "zod/mini";

const VERSION = 1;
const lists = createStore("fairdraw-lists", "lists");

const storedList = z.object({
  version: z.literal(VERSION),
  /** In milliseconds since 1970. */
  savedAt: z.number(),
  list: listDraftSchema,
});

/** A list that this browser has kept. */
export interface KeptList {
  id: string;
  savedAt: number;
  /** `null` if it is damaged or from a newer Fairdraw. */
  list: ListDraft | null;
}

/** Every kept list, with the latest first. There are none where the browser has no storage. */
export async function keptLists(): Promise<KeptList[]> {
  try {
    const all = (await entries<string, unknown>(lists)).map(([id, found]) => {
      const { savedAt = 0, list = null } = storedList.safeParse(found).data ?? {};
      return { id, savedAt, list };
    });
    return all.sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

/** What a list holds, in whatever order. */
function contentOf({ text, pictures }: ListDraft): string {
  const lines = linesOf(text).map((line) => cellsOf(line).join("\t"));
  const pictured = pictures.map(({ caption, picture }) => `${caption}\t${picture}`);
  return [...new Set([...lines, ...pictured])].filter(Boolean).sort().join("\n");
}

/**
 * Keeps a list beside the others. It takes the place only of one with just the same items, so nothing is ever lost.
 * @returns Whether the browser stored it.
 */
export async function keepList(list: ListDraft): Promise<boolean> {
  const content = contentOf(list);
  const same = (await keptLists()).find((kept) => kept.list && contentOf(kept.list) === content);
  const name = list.name || (same?.list?.name ?? "");
  const stored: z.infer<typeof storedList> = { version: VERSION, savedAt: Date.now(), list: { ...list, name } };
  try {
    await set(same?.id ?? freshSeed().slice(0, 16), stored, lists);
    return true;
  } catch {
    return false;
  }
}

/** Keeps a list that is about to go, unless it is empty or ready-made. */
export async function keepOwnList(list: ListDraft): Promise<"kept" | "nothing-to-keep" | "refused"> {
  const content = contentOf(list);
  if (content === "" || READY_MADE.some((it) => contentOf(readyMadeDraft(it)) === content)) return "nothing-to-keep";
  return (await keepList(list)) ? "kept" : "refused";
}

/** Deletes a kept list for good. */
export function deleteList(id: string): Promise<void> {
  return del(id, lists);
}
