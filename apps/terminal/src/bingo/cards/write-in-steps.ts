import { randomUUID } from "node:crypto";
import { closeSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { checkOutputPath, explainFileError, Progress } from "@fairdraw/cli";
import { formatCount } from "@fairdraw/core/words";

/** The next bytes of a file, and how far it has come. */
export interface Step {
  pieces: readonly Uint8Array[];
  done: number;
  total: number;
}

interface Writing {
  /** What the progress counts, such as `Page`. */
  unit: string;
  plain?: boolean;
  force?: boolean;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Writes a long file under another name, and gives it its own only once it is whole. A job that fails or is
 * stopped leaves nothing behind, and what was there before is untouched.
 * @throws `InputError` if the file cannot be written, or exists and `force` is not set.
 */
export async function writeInSteps(
  path: string,
  steps: Iterable<Step> | AsyncIterable<Step>,
  { unit, plain, force }: Writing,
): Promise<void> {
  checkOutputPath(path, force);
  const progress = new Progress(plain);
  const unfinished = join(dirname(path), `.fairdraw-${randomUUID()}.part`);
  function tidyUp(): void {
    for (const signal of SIGNALS) process.off(signal, stop);
    process.off("exit", tidyUp);
    rmSync(unfinished, { force: true });
    progress.clear();
  }
  function stop(signal: NodeJS.Signals): void {
    tidyUp();
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.on(signal, stop);
  process.on("exit", tidyUp);

  try {
    const file = openSync(unfinished, "wx");
    try {
      for await (const { pieces, done, total } of steps) {
        writeFileSync(file, Buffer.concat(pieces));
        progress.show(`${unit} ${formatCount(done)} of ${formatCount(total)}`, done / total);
        // A signal is only heard between turns of the event loop.
        await setImmediate();
      }
    } finally {
      closeSync(file);
    }
    // Someone may have made the file in the meantime.
    checkOutputPath(path, force);
    renameSync(unfinished, path);
  } catch (error) {
    throw explainFileError(error, "write", path);
  } finally {
    tidyUp();
  }
}
