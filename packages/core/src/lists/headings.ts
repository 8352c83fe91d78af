/** What a column holds, by its heading. */
type Heading = "call" | "square" | "title" | "artist" | "remark";

const WORDS: Record<Heading, RegExp> = {
  call: /^(clue|question|call|prompt|hint|definition|problem|front)s?$/,
  square: /^(word|item|answer|square|term|phrase|solution|caption|picture|text|back)s?$/,
  title: /^((song|track) )?(title|name|song|track)s?$/,
  artist: /^(artist|performer|singer|band)( name)?(s|\(s\))?$/,
  remark: /^(note|remark|comment)s?$/,
};

/** What a cell would head; `undefined` if it is no heading. */
export function headingOf(cell: string): Heading | undefined {
  const word = cell.toLowerCase().replace(/:$/, "").replaceAll("_", " ");
  return (Object.keys(WORDS) as Heading[]).find((heading) => WORDS[heading].test(word));
}

/** Two columns that make a list, whatever others stand beside them: a song as a music player writes it, or a clue. */
const PAIRS: readonly Heading[][] = [
  ["title", "artist"],
  ["call", "square"],
];

/** Whether a row heads a list: each cell is a heading, or two of them are a pair. Remarks alone head nothing. */
export function isHeading(cells: readonly string[]): boolean {
  const headings = cells.filter(Boolean).map(headingOf);
  const isAllKnown = headings.every(Boolean) && headings.some((heading) => heading !== "remark");
  return isAllKnown || PAIRS.some((pair) => pair.every((heading) => headings.includes(heading)));
}
