import { type ChangeEvent, type ReactElement, useRef } from "react";
import { Button } from "./button.tsx";

interface FileButtonProps {
  /** The types or extensions to offer. */
  accept?: string;
  /** One file, if it is left out. */
  takes?: "several" | "folder";
  /** Gets at least one file. */
  onFiles: (files: File[]) => void;
  children: string;
}

/** A button that has the browser ask for files. Nothing is uploaded. */
export function FileButton({ accept, takes, onFiles, children }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);

  function take({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = Array.from(target.files ?? []);
    // Or else choosing the same file again would be no change.
    target.value = "";
    if (files.length > 0) onFiles(files);
  }

  const how = takes === "folder" ? { webkitdirectory: "" } : { multiple: takes === "several" };
  return (
    <>
      <input ref={input} type="file" hidden accept={accept} onChange={take} {...how} />
      <Button onClick={() => input.current?.click()}>{children}</Button>
    </>
  );
}
