import { InputError } from "@fairdraw/core/base";
import { quote } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { Fault } from "@/language/refusals.tsx";
import { useWords } from "@/language/words.tsx";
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
  const [problem, setProblem] = useState<{ name: string; error: InputError } | null>(null);
  const { say } = useWords();

  async function read([file]: File[]): Promise<void> {
    setProblem(null);
    onChoose?.();
    try {
      await onFile(await bytesOfRecord(file), file.name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem({ name: quote(file.name), error });
    }
  }

  return (
    <>
      <FileButton onFiles={read}>{label}</FileButton>
      {problem && (
        <Notice tone="error">
          {say("file-not-opened", { name: problem.name })} <Fault error={problem.error} under="file-fault" />
        </Notice>
      )}
    </>
  );
}
