/** What a column holds, by its heading. */
type Heading = "call" | "square" | "title" | "artist";

const WORDS: Record<Heading, RegExp> = {
  call: /^(clue|question|call|prompt|hint|definition|problem|front)s?$/,
  square: /^(word|item|answer|square|term|phrase|solution|caption|picture|text|back)s?$/,
  title: /^((song|track) )?(title|name|song|track)s?$/,
  artist: /^(artist|performer|singer|band)( name)?(s|\(s\))?$/,
};

/** What a cell would head; `undefined` if it is no heading. */
export function headingOf(cell: string): Heading | undefined {
  const word = cell.toLowerCase().replace(/:$/, "").replaceAll("_", " ");
  return (Object.keys(WORDS) as Heading[]).find((heading) => WORDS[heading].test(word));
}

/** Whether a row heads a list: each cell is a heading or, as a music player writes it, two are a title and an artist. */
export function isHeading(cells: readonly string[]): boolean {
  const headings = cells.filter(Boolean).map(headingOf);
  return (
    headings.length > 0 && (headings.every(Boolean) || (headings.includes("title") && headings.includes("artist")))
  );
}
