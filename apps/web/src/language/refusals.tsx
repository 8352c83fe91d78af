import type { InputError } from "@fairdraw/core/base";
import type { RoomWords } from "@fairdraw/core/room-words";
import type { ReactNode } from "react";
import { sentence } from "./sentence.tsx";
import { useWords } from "./words.tsx";

/** A refusal that players can meet, in their language. */
export function tellRefusal({ fact, message }: InputError, { tell }: RoomWords): string {
  return fact ? tell(fact) : message;
}

/** What is wrong with a file. A fault that the catalogue lacks is given in English, under a sentence that it has. */
export function Fault({ error, under }: { error: InputError; under: "file-fault" | "verify-fault" }): ReactNode {
  const words = useWords();
  if (error.fact && words.translates(error.fact)) return words.tell(error.fact);
  return sentence(words.pieces(under, { detail: <span lang="en">{error.message}</span> }));
}
