import { formatMarks, type Marks, type PlayerCards, parseMarks } from "@fairdraw/core/bingo/phones";
import { useState } from "react";
import { storedText, storeText, useStoredText } from "@/browser/stored-text.ts";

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
export function useMarks({ set, balls, cards, bookPages }: PlayerCards): KeptMarks {
  const [isKept, setIsKept] = useState(true);
  const holding = `${set}/${balls}/${cards}/${bookPages ?? 0}`;
  const pageKey = `fairdraw/card-page/${holding}/1`;
  const storedPage = Number(useStoredText(pageKey));
  const page = Number.isInteger(storedPage) && storedPage >= 1 && storedPage <= (bookPages ?? 1) ? storedPage : 1;
  const marksKey = `fairdraw/card-marks/${holding}/${page}/1`;
  return {
    page,
    turnTo: (next) => setIsKept(storeText(pageKey, String(next))),
    marks: parseMarks(useStoredText(marksKey) ?? ""),
    change: (how) => setIsKept(storeText(marksKey, formatMarks(how(parseMarks(storedText(marksKey)))))),
    isKept,
  };
}
