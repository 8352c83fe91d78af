import { quote } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { refusalOf } from "@/browser/files.ts";
import { FileButton } from "@/ui/file-button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { bytesOfRecord } from "./files.ts";

interface RecordChooserProps {
  label: string;
  /** Called as soon as a file is chosen, whether or not it can be read. */
  onChoose?: () => void;
  /** May throw an `InputError`, which is shown under the button. */
  onFile: (bytes: Uint8Array, name: string) => void | Promise<void>;
}

/** A button that reads a saved game from a file. Nothing is uploaded. */
export function RecordChooser({ label, onChoose, onFile }: RecordChooserProps): ReactElement {
  const [problem, setProblem] = useState<string | null>(null);

  async function read([file]: File[]): Promise<void> {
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
      <FileButton onFiles={read}>{label}</FileButton>
      {problem && <Notice tone="error">{problem}</Notice>}
    </>
  );
}
