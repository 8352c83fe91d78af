import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

export const OWNER_ONLY = 0o700;

/** Replaces a file whole or not at all, and resolves when that would outlast a power cut. */
export async function replaceFile(path: string, content: string | Buffer): Promise<void> {
  const draft = `${path}.tmp`;
  await mkdir(dirname(path), { recursive: true, mode: OWNER_ONLY });
  try {
    await writeFile(draft, content, { flush: true, mode: 0o600 });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  await open(dirname(path))
    .then((folder) => folder.sync().finally(() => folder.close()))
    // Windows, and some file systems elsewhere, cannot flush a folder.
    .catch(() => {});
}

/** Adds to a file of a known length, in place of whatever a write that failed or was cut short left after that. */
export async function extendFile(path: string, length: number, content: string): Promise<void> {
  const file = await open(path, "r+");
  try {
    await file.truncate(length);
    const bytes = Buffer.from(content);
    for (let done = 0; done < bytes.length; ) {
      done += (await file.write(bytes, done, bytes.length - done, length + done)).bytesWritten;
    }
    await file.datasync();
  } finally {
    await file.close();
  }
}

/** Whether an error says that a file is not there. */
export function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === "ENOENT";
}
