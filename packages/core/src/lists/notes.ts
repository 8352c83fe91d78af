import { attempt } from "../base/index.ts";
import { type ListDraft, rowsOfText } from "../bingo/evening/index.ts";
import type { ListItem } from "../bingo/variants/index.ts";
import type { Fact } from "../words/index.ts";

/** The values that share a key with another, in their groups. */
function alike(pairs: readonly (readonly [key: string, value: string])[]): [key: string, values: string[]][] {
  const groups = new Map<string, string[]>();
  for (const [key, value] of pairs) groups.set(key, [...(groups.get(key) ?? []), value]);
  return [...groups].filter(([, values]) => values.length > 1);
}

/** What the host should know of a list's text, though it can be played with. A text that is refused has no notes. */
export function notesOnList({ text: typed, pictures }: ListDraft): Fact[] {
  const read = attempt(() => rowsOfText(typed));
  const rows = read.ok ? read.value : [];
  const lineOf = ({ text, clues = [] }: ListItem): string => [...clues, text].join(" → ");
  const distinct = [...new Map(rows.map((row) => [lineOf(row), row])).values()];
  const texts = [...new Set([...rows.map(({ text }) => text), ...pictures.map(({ caption }) => caption)])];
  const withClue = new Set(rows.filter(({ clues }) => clues).map(({ text }) => text));

  const repeats = alike(rows.map((row) => [lineOf(row), ""])).map(([line]) => line);
  const twins = alike(texts.map((text) => [text.toLowerCase(), text])).flatMap(([, values]) => values);
  const clues = alike(distinct.flatMap(({ text, clues }) => (clues ? [[clues[0], text] as const] : []))).map(
    ([clue]) => clue,
  );
  const bare = withClue.size === 0 ? [] : distinct.map(({ text }) => text).filter((text) => !withClue.has(text));
  const notes: (Fact | false)[] = [
    repeats.length > 0 && { code: "duplicates-dropped", texts: repeats },
    twins.length > 0 && { code: "differ-in-case", texts: twins },
    clues.length > 0 && { code: "clue-fits-several", clues },
    bare.length > 0 && { code: "items-without-clues", texts: bare },
  ];
  return notes.filter((note) => note !== false);
}
