import { InputError } from "@fairdraw/core/base";
import { type BingoRecord, checkRecordSize, readRecord } from "@fairdraw/core/records";
import { saveFile } from "@/browser/save-file.ts";

/**
 * The bytes of a file that someone chose as a saved game.
 * @throws `InputError` if it is too large, which is known without reading it, or cannot be read.
 */
export async function bytesOfRecord(file: File): Promise<Uint8Array> {
  checkRecordSize(file.size);
  return bytesOf(file);
}

/**
 * The bytes of a file whose size was checked.
 * @throws `InputError` if it cannot be read.
 */
export async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new InputError("The file cannot be read. Choose it again.");
  }
}

/**
 * The record of a saved evening.
 * @throws `InputError` if it is of another game, or cannot be read.
 */
export function readEveningRecord(file: string | Uint8Array): BingoRecord {
  const record = readRecord(file);
  if (record.game === "bingo") return record;
  throw new InputError("It is a saved game, but not of bingo. The page that checks a draw can replay it.");
}

/** The message of a refusal, for work that is awaited. Any other error is a fault, and is thrown again. */
export function refusalOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}

/** A date and time as this browser's language writes it. */
export function formatWhen(time: string | number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** A name for an evening's file, such as `spring-fair-2026-05-01.json`, with the day that it began or else today. */
export function fileNameFor(title: string, extension: string, startedAt?: string): string {
  const day = new Date(startedAt ?? Date.now());
  const words = title.toLowerCase().match(/[\p{L}\p{N}]{1,20}/gu) ?? ["bingo"];
  const date = [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) => String(part).padStart(2, "0"));
  return `${[...words.slice(0, 5), ...date].join("-")}.${extension}`;
}

/** Hands a text to the browser as a file to save. */
export function downloadText(name: string, text: string): void {
  saveFile(new Blob([text], { type: name.endsWith(".csv") ? "text/csv" : "application/json" }), name);
}
