import { existsSync } from "node:fs";
import { realPathOf } from "@fairdraw/cli/held-file";
import { InputError } from "@fairdraw/core/base";
import { printable } from "@fairdraw/core/words";

/**
 * The name of a file that the host wants written in the middle of an evening, where no flag can replace one.
 * @throws {@link InputError} if it is taken.
 */
export function unusedPath(path: string): string {
  if (!existsSync(path)) return path;
  throw new InputError(`Cannot write ${printable(path)}: it already exists. Choose another name.`, "file");
}

/** @throws {@link InputError} if `--out` names the saved game that its paper is made from, even through a link. */
export function refuseToReplace(source: string, out: string | undefined, paper: string, game = "evening"): void {
  if (out === undefined || !existsSync(out) || realPathOf(out) !== realPathOf(source)) return;
  throw new InputError(`The ${paper} would replace the ${game} that it comes from. Give --out another name.`, "file");
}
