import { attempt, checkWholeNumber, InputError, LIMITS } from "../base/index.ts";
import { checkEveningSettings } from "../bingo/evening/index.ts";
import { checkSettings } from "../count-heads/index.ts";
import { HAND_COUNT } from "../poker/deck/index.ts";
import { formatPath } from "./difference.ts";
import { type GameRecord, RECORD_VERSION } from "./record.ts";
import { recordSchema } from "./schema.ts";

function refuse(cause: string): never {
  throw new InputError(cause, "file");
}

/**
 * Checks a file's size, so that an app can refuse it without reading it.
 * @throws {@link InputError} if it is over the limit.
 */
export function checkRecordSize(bytes: number): void {
  const limit = LIMITS.savedGameBytes;
  if (bytes > limit) refuse(`The file is over ${limit / 1e6} MB, the limit for a saved game.`);
}

/** Windows editors save as UTF-8 with a byte-order mark, or as UTF-16. */
function decode(file: string | Uint8Array): string {
  checkRecordSize(file.length);
  if (typeof file === "string") return file.trim();
  const marked = { 65534: "utf-16le", 65279: "utf-16be" }[256 * file[0] + file[1]];
  return new TextDecoder(marked ?? "utf-8").decode(file).trim();
}

function parseJson(text: string): unknown {
  if (text === "") refuse("The file is empty, so it is not a saved game.");
  try {
    return JSON.parse(text);
  } catch {
    if (!text.startsWith("{")) return null;
    refuse("The saved game is cut off or damaged: it is not complete JSON. Try another copy.");
  }
}

function checkValues(record: GameRecord): void {
  if (record.game === "bingo") checkEveningSettings(record.settings);
  else if (record.game === "heads") checkSettings(record.settings);
  else checkWholeNumber(record.settings.hands, HAND_COUNT);
}

/**
 * Reads the file of a saved game. Whether the record agrees with itself is for `verifyRecord` to say.
 * @throws `RangeError`, with the reason, if the file is cut off, damaged, over 10 MB or from a newer Fairdraw.
 */
export function readRecord(file: string | Uint8Array): GameRecord {
  const json = parseJson(decode(file));
  const { format, version } = Object(json) as { format?: unknown; version?: unknown };
  if (format !== "fairdraw") refuse("The file is not a game saved by Fairdraw.");
  if (typeof version === "number" && version > RECORD_VERSION) {
    refuse(
      `The game was saved by a newer Fairdraw, in format version ${version}. ` +
        `This one reads up to version ${RECORD_VERSION}: update it to open the game.`,
    );
  }
  const parsed = recordSchema.safeParse(json);
  if (!parsed.success)
    refuse(`The saved game is damaged: ${formatPath(parsed.error.issues[0].path)} is missing or malformed.`);
  const checked = attempt(() => checkValues(parsed.data));
  if (!checked.ok) refuse(`The saved game's settings are damaged. ${checked.error.message}`);
  return parsed.data;
}
