import { homedir } from "node:os";
import { InputError, tidy } from "@fairdraw/core/base";
import { quote } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { type Field, Form, type Question } from "./form.tsx";

/** A question as a form, which closes once it is answered. */
export function Ask({ question, onClose }: { question: Question; onClose: () => void }): ReactElement {
  const submit = async (answers: Record<string, string>): Promise<void> => {
    await question.onSubmit(answers);
    onClose();
  };
  return <Form {...question} onSubmit={submit} onCancel={onClose} />;
}

/** @throws {@link InputError}, with this field, unless the text is yes or no. */
export function parseYesOrNo(text: string, field: string): boolean {
  if (/^(y|yes|n|no)$/i.test(tidy(text))) return /^y/i.test(tidy(text));
  throw new InputError(`Answer yes or no, not ${quote(text)}.`, field);
}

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

/** A form's field for the size of paper. */
export const PAPER_FIELD: Field<"paper"> = { name: "paper", label: "Paper", initial: "a4", hint: "a4 or letter" };
