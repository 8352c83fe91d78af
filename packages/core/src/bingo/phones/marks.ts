/** What a player has daubed. Each mark is a card's number and a number on it, as in `417:27`. */
export interface Marks {
  now: readonly string[];
  /** The marks that were last cleared away. */
  earlier: readonly string[];
}

/** The numbers that are marked on one card. */
export function markedOn({ now }: Marks, card: number): Set<number> {
  return new Set(now.filter((mark) => mark.startsWith(`${card}:`)).map((mark) => Number(mark.split(":")[1])));
}

/** Marks a number on a card, or takes its mark off. */
export function daub({ now, earlier }: Marks, card: number, number: number): Marks {
  const mark = `${card}:${number}`;
  return { now: now.includes(mark) ? now.filter((other) => other !== mark) : [...now, mark], earlier };
}

/** Clears the cards for the next game. Doing so twice loses nothing. */
export function clearMarks(marks: Marks): Marks {
  return marks.now.length === 0 ? marks : { now: [], earlier: marks.now };
}

/** Brings back the marks that were cleared. Any made since change places with them, so this too can be undone. */
export function bringBackMarks(marks: Marks): Marks {
  return marks.earlier.length === 0 ? marks : { now: marks.earlier, earlier: marks.now };
}

/** Marks as text to keep. */
export function formatMarks({ now, earlier }: Marks): string {
  return `${now.join(" ")}|${earlier.join(" ")}`;
}

/** Reads what {@link formatMarks} wrote. Of damaged text, it keeps whatever still reads as a mark. */
export function parseMarks(text: string): Marks {
  const [now, earlier = []] = text.split("|").map((part) => part.match(/\d+:\d+/g) ?? []);
  return { now, earlier };
}
