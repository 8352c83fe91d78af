import { attempt, checkCall, checkWholeNumber, InputError, LIMITS } from "../base/index.ts";
import { checkAccounts, checkEveningSettings, checkLedger, PACE } from "../bingo/evening/index.ts";
import { checkSettings } from "../count-heads/index.ts";
import { HAND_COUNT } from "../poker/deck/index.ts";
import { decodeUnicode } from "../text/index.ts";
import type { Fact } from "../words/index.ts";
import { ADDITIONS, type BingoRecord, type GameRecord, RECORD_VERSION } from "./record.ts";
import { recordSchema } from "./schema.ts";

/** @internal What a plan's file calls itself. */
export const PLAN_FORMAT = "fairdraw-plan";

function refuse(cause: Fact): never {
  throw new InputError(cause, "file");
}

/**
 * Checks a file's size, so that an app can refuse it without reading it.
 * @throws {@link InputError} if it is over the limit.
 */
export function checkRecordSize(bytes: number): void {
  const limit = LIMITS.savedGameBytes;
  if (bytes > limit) refuse({ code: "record-too-large", limit });
}

/** A saved game in an older encoding is refused, since a wrong guess would change its winners' names. */
function decode(file: string | Uint8Array): string {
  checkRecordSize(file.length);
  if (typeof file === "string") return file.trim();
  const { text, isGarbled } = decodeUnicode(file);
  if (isGarbled && text.includes('"fairdraw"')) refuse({ code: "record-not-unicode" });
  return text.trim();
}

function parseJson(text: string): unknown {
  if (text === "") refuse({ code: "record-empty" });
  try {
    return JSON.parse(text);
  } catch {
    if (!text.startsWith("{")) return null;
    refuse({ code: "record-cut-off" });
  }
}

function checkEvening({ settings, ledger, accounts, host }: BingoRecord): void {
  checkEveningSettings(settings);
  if (ledger) checkLedger(ledger, settings);
  if (accounts) checkAccounts(accounts);
  if (host) checkWholeNumber(host.pace, PACE);
}

function checkValues(record: GameRecord): void {
  if (record.game === "bingo") checkEvening(record);
  else if (record.game === "heads") checkSettings(record.settings);
  else if (record.game === "poker") checkWholeNumber(record.settings.hands, HAND_COUNT);
}

/**
 * Reads the file of a saved game. Whether the record agrees with itself is for `verifyRecord` to say.
 * @throws `RangeError`, with the reason, if the file is cut off, damaged, over 32 MB or from a newer Fairdraw.
 */
export function readRecord(file: string | Uint8Array): GameRecord {
  checkCall("readRecord", file);
  return recordIn(jsonOf(file));
}

/** @internal What a file of Fairdraw's holds; `null` if it is not JSON. */
export function jsonOf(file: string | Uint8Array): unknown {
  return parseJson(decode(file));
}

/** @internal {@link readRecord}, once the file has been read as JSON. */
export function recordIn(json: unknown): GameRecord {
  const { format, version, needs } = Object(json) as Record<string, unknown>;
  if (format === PLAN_FORMAT) refuse({ code: "record-is-a-plan" });
  if (format !== "fairdraw") refuse({ code: "not-a-record" });
  if (typeof version === "number" && version > RECORD_VERSION) {
    refuse({ code: "record-too-new", version, newest: RECORD_VERSION });
  }
  const unknown = Array.isArray(needs) ? needs.filter((need) => !ADDITIONS.includes(need)) : [];
  if (version === RECORD_VERSION && unknown.length > 0) refuse({ code: "record-needs-more", needs: unknown });
  const parsed = recordSchema.safeParse(json);
  if (!parsed.success) refuse({ code: "record-malformed", path: parsed.error.issues[0].path });
  const checked = attempt(() => checkValues(parsed.data));
  if (!checked.ok) refuse({ code: "record-settings-damaged", cause: checked.error.message });
  return parsed.data;
}
