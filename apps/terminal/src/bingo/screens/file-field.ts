import { homedir } from "node:os";
import { InputError } from "@fairdraw/core/base";
import type { Field } from "../../components/form.tsx";

/** A form's field for a file, to be read with {@link pathFromField}. */
export const FILE_FIELD: Field<"file"> = { name: "file", label: "File", width: 60, freeText: true };

/**
 * A typed path as a shell would read it: without the quotes that dropping a file adds, and with `~` for home.
 * @throws {@link InputError} if there is none.
 */
export function pathFromField(text: string): string {
  const path = text.trim().replace(/^(["'])(.*)\1$/, "$2");
  if (path === "") throw new InputError("Type the name of a file.", "file");
  return path.replace(/^~(?=[/\\])/, () => homedir());
}
