import { InputError } from "../base/index.ts";
import { type ListDraft, listDraftOf } from "../bingo/evening/index.ts";
import { type BingoList, bingoList } from "../bingo/variants/index.ts";
import { listSchema } from "../records/index.ts";

const FORMAT = "fairdraw-list";
const VERSION = 1;

/** A list as the text of a `.json` file, with its grid and its pictures. */
export function listFile(list: BingoList): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, list }, null, 2)}\n`;
}

function parseJson(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

/**
 * Reads what {@link listFile} wrote.
 * @throws {@link InputError} if it is something else, damaged or from a newer Fairdraw.
 */
export function readSavedList(text: string): ListDraft {
  const { format, version, list } = parseJson(text);
  if (format === FORMAT && Number(version) > VERSION) throw new InputError({ code: "list-file-too-new" }, "list");
  const parsed = listSchema.safeParse(list);
  if (format === FORMAT && parsed.success) return listDraftOf(bingoList(parsed.data));
  throw new InputError({ code: "list-file-damaged" }, "list");
}
