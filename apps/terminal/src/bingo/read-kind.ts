import { InputError } from "@fairdraw/core/base";
import { type BingoList, bingoList, parseVariant, type Variant, variantOf } from "@fairdraw/core/bingo/variants";
import { type Language, parseLanguage } from "@fairdraw/core/languages";
import { gridOf } from "./list/grid.ts";
import type { OpenedList } from "./list/open-list.ts";
import type { BingoFlags } from "./register.ts";

/** A flag as it was typed, from its name and value. */
export function flagOf(name: string, value: unknown): string {
  return `--${value === false ? "no-" : ""}${name.replace(/[A-Z]/, "-$&").toLowerCase()}`;
}

/**
 * The list that the flags name or put on another grid, if they do.
 * @param saved The list of the evening that the flags add to.
 * @param asks Whether a screen follows, which is given the list as it was `opened`. Otherwise its notes are warnings.
 * @throws {@link InputError} for a list that cannot be played with, or flags that do not go together.
 */
export async function readListFlags(
  flags: BingoFlags,
  saved?: BingoList,
  asks = false,
): Promise<{ list?: BingoList; opened?: OpenedList }> {
  if (flags.list !== undefined) {
    if (flags.balls !== undefined) throw new InputError("--list takes the place of --balls. Give one or the other.");
    return (await import("./list/list-flag.ts")).readListFlag(flags.list, flags, saved, asks);
  }
  const kept = flags.balls === undefined ? saved : undefined;
  const idle = (["header", "tidy", ...(kept ? [] : (["size", "free"] as const))] as const).find(
    (name) => name in flags,
  );
  if (idle) throw new InputError(`${flagOf(idle, flags[idle])} is for a list. Add --list, or leave it out.`);
  return kept && ("size" in flags || "free" in flags) ? { list: bingoList({ ...kept, ...gridOf(flags, kept) }) } : {};
}

/** The room's language that the flags give, or else that of the evening which they add to. */
export function readLanguage({ language }: BingoFlags, saved?: Language): Language | undefined {
  return language === undefined ? saved : parseLanguage(language);
}

/**
 * The kind of bingo that the flags give, for a command that has no evening.
 * @throws {@link InputError} for a wrong language too, even where nothing is shown to the room.
 */
export async function readVariant(flags: BingoFlags): Promise<Variant> {
  readLanguage(flags);
  const { list } = await readListFlags(flags);
  return list ? variantOf({ list }) : parseVariant(flags.balls);
}
