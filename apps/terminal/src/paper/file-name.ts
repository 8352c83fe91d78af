import { InputError } from "@fairdraw/core/base";
import { listInWords, quote } from "@fairdraw/core/words";

/** Whether a file is to be a PDF. */
export function isPdf(path: string | undefined): boolean {
  return /\.pdf$/i.test(path ?? "");
}

/**
 * @param name How the message begins, such as `A worksheet's name`.
 * @throws {@link InputError} unless the file's name has one of the endings, in any case.
 */
export function checkEnding(path: string, name: string, ...endings: (".pdf" | ".csv")[]): void {
  if (endings.some((ending) => path.toLowerCase().endsWith(ending))) return;
  throw new InputError(`${name} must end in ${listInWords(endings, "or")}, and ${quote(path)} does not.`, "file");
}
