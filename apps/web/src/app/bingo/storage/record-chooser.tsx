import { quote } from "@fairdraw/core/words";
import { type ChangeEvent, type ReactElement, useRef, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { bytesOfRecord, refusalOf } from "./files.ts";

interface RecordChooserProps {
  label: string;
  /** Called as soon as a file is chosen, whether or not it can be read. */
  onChoose?: () => void;
  /** May throw an `InputError`, which is shown under the button. */
  onFile: (bytes: Uint8Array, name: string) => void | Promise<void>;
}

/** A button that reads a saved game from a file. Nothing is uploaded. */
export function RecordChooser({ label, onChoose, onFile }: RecordChooserProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string | null>(null);

  async function read({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    // Or else choosing the same file again would be no change.
    target.value = "";
    setProblem(null);
    onChoose?.();
    try {
      await onFile(await bytesOfRecord(file), file.name);
    } catch (error) {
      setProblem(`${quote(file.name)} cannot be opened. ${refusalOf(error)}`);
    }
  }

  return (
    <>
      <input ref={input} type="file" hidden onChange={read} />
      <Button onClick={() => input.current?.click()}>{label}</Button>
      {problem && <Notice tone="error">{problem}</Notice>}
    </>
  );
}
