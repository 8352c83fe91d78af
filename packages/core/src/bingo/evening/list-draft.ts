import { checkPictures, InputError, LIMITS, tidyItem } from "../../base/index.ts";
import { type BingoList, bingoList, checkRowCount, type ListGrid, type ListItem } from "../variants/index.ts";

/** One of the host's own images, scaled down. */
export interface CaptionedPicture {
  caption: string;
  /** A PNG or JPEG image, as a `data:` address in base64. */
  picture: string;
}

/** A list as it is being typed, mistakes and all. A change makes a new one. */
export interface ListDraft extends ListGrid {
  name: string;
  /** An item on each line, with a tab between the call and the square if they differ. */
  text: string;
  /** Each is an item too. A line whose square is its caption gives it a clue. */
  pictures: CaptionedPicture[];
  songs: boolean;
  hideCaptions: boolean;
}

/** A list with nothing in it yet. */
export const EMPTY_LIST: ListDraft = {
  name: "",
  text: "",
  pictures: [],
  size: 5,
  free: true,
  songs: false,
  hideCaptions: false,
};

/** Two columns of the longest texts, on every row. */
const LONGEST_TEXT = LIMITS.listRows * 2 * (LIMITS.listItemLength + 1);

const lists = new WeakMap<ListDraft, BingoList>();

/** The lines of a text, as any system ends them. */
export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\n\r\u2028\u2029]/);
}

/** The cells of a line that have something in them. */
export function cellsOf(line: string): string[] {
  return line.split("\t").map(tidyItem).filter(Boolean);
}

/**
 * The rows of a list's text, with any repeats.
 * @throws {@link InputError} for too many rows or columns.
 */
export function rowsOfText(text: string): ListItem[] {
  const lines = linesOf(text);
  checkRowCount(lines.filter((line) => /\S/.test(line)).length);
  return lines.map(cellsOf).flatMap((cells, place): ListItem[] => {
    const [first, second] = cells;
    if (cells.length > 2)
      throw new InputError({ code: "too-many-columns", line: place + 1, count: cells.length, text: first }, "list");
    return cells.length === 0 ? [] : [second ? { text: second, clues: [first] } : { text: first }];
  });
}

/**
 * The pictures and the rows of a typed list, with any repeats, however few they are.
 * @throws {@link InputError} for too many rows or columns.
 */
export function rowsOfList({ pictures, text }: ListDraft): ListItem[] {
  return [...pictures.map(({ caption, picture }) => ({ text: caption, picture })), ...rowsOfText(text)];
}

/** @throws {@link InputError} if a text is longer than any list can be. */
export function checkListText(text: string): void {
  if (text.length <= LONGEST_TEXT) return;
  throw new InputError({ code: "list-text-too-long", rows: LIMITS.listRows, length: LIMITS.listItemLength }, "list");
}

/**
 * A typed list with some fields changed. A grid of another size starts with its usual centre.
 * @throws {@link InputError} if it would be too large to be kept.
 */
export function editList(list: ListDraft, changes: Partial<ListDraft>): ListDraft {
  const { text = "", pictures = [], size = list.size } = changes;
  checkListText(text);
  checkPictures(
    pictures.map(({ picture }) => picture),
    "list",
  );
  return { ...list, ...(size !== list.size && { free: size === 5 }), ...changes };
}

/**
 * Reads and checks a typed list. The same draft gives the same object.
 * @throws {@link InputError}, naming the field.
 */
export function readList(draft: ListDraft): BingoList {
  const list = lists.get(draft) ?? bingoList({ ...draft, items: rowsOfList(draft) });
  lists.set(draft, list);
  return list;
}

/** A list as its fields hold it. */
export function listDraftOf({ items, ...rest }: BingoList): ListDraft {
  const lines = items.flatMap(
    ({ text, clues, picture }) => clues?.map((clue) => `${clue}\t${text}`) ?? (picture ? [] : text),
  );
  const pictures = items.flatMap(({ text, picture }) => (picture ? { caption: text, picture } : []));
  return { ...rest, text: lines.join("\n"), pictures };
}
