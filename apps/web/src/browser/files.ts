import { InputError } from "@fairdraw/core/base";
import { saveFile } from "./save-file.ts";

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

/** The message of a refusal, for work that is awaited. Any other error is a fault, and is thrown again. */
export function refusalOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}

/** A date and time as this browser's language, or another, writes it. */
export function formatWhen(time: string | number, locale?: string): string {
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** A name for a game's file, such as `spring-fair-2026-05-01.json`, with the day that it began or else today. */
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
