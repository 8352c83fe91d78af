import { formatMarks, type Marks, type PlayerCards, parseMarks } from "@fairdraw/core/bingo/phones";
import { variantOf } from "@fairdraw/core/bingo/variants";
import * as z from "zod/mini";
import { readStored, type StorageKey, useStored } from "@/browser/storage.ts";

/** A player's place in the evening, as this browser keeps it. */
export interface KeptMarks {
  /** The open page of the books. Without books it is 1. */
  page: number;
  turnTo: (page: number) => void;
  /** The marks on that page. */
  marks: Marks;
  change: (how: (marks: Marks) => Marks) => void;
  /** Whether the last change will outlast a reload. */
  isKept: boolean;
}

/** Keeps the marks of each page apart, under the cards' own names, so any link to the same cards finds them. */
export function useMarks(player: PlayerCards): KeptMarks {
  const { set, balls, cards, bookPages } = player;
  // A list is known by its fingerprint.
  const holding = `${set}/${variantOf(player).streams.word ?? balls}/${cards}/${bookPages ?? 0}`;
  const page = useStored({
    name: `fairdraw/card-page/${holding}/1`,
    schema: z.int().check(z.gte(1), z.lte(bookPages ?? 1)),
    fallback: 1,
  });
  const marksKey: StorageKey<string> = {
    name: `fairdraw/card-marks/${holding}/${page.value}/1`,
    schema: z.string(),
    fallback: "",
    isPlainText: true,
  };
  const marks = useStored(marksKey);
  return {
    page: page.value,
    turnTo: page.store,
    marks: parseMarks(marks.value),
    change: (how) => marks.store(formatMarks(how(parseMarks(readStored(marksKey))))),
    isKept: page.isKept && marks.isKept,
  };
}
