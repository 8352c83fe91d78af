import { createReadStream, statSync } from "node:fs";
import { explainFileError, type Progress } from "@fairdraw/cli";
import {
  auditLog,
  checkLogSize,
  type LogAudit,
  type LogFlags,
  type LogPreview,
  LogQuestion,
  parseLogFlags,
} from "@fairdraw/core/audit/log";
import { InputError } from "@fairdraw/core/base";
import { formatCount } from "@fairdraw/core/words";
import { explainQuestion } from "./question.ts";

const megabytes = (bytes: number): string => formatCount(Math.floor(bytes / 1e6));

async function* withProgress(
  chunks: AsyncIterable<Uint8Array>,
  size: number,
  progress: Progress,
): AsyncGenerator<Uint8Array> {
  let read = 0;
  for await (const chunk of chunks) {
    yield chunk;
    read += chunk.length;
    progress.show(`Read ${megabytes(read)}${size > 0 ? ` of ${megabytes(size)}` : ""} MB`);
  }
}

/**
 * Audits a log in a file, or on standard input for `-`.
 * @throws {@link InputError} if it cannot be read.
 */
export async function auditFile(file: string, flags: LogFlags, progress: Progress): Promise<LogAudit> {
  const options = parseLogFlags(flags);
  if (file === "-" && process.stdin.isTTY) {
    throw new InputError("Nothing is piped in. Pipe one draw a line to audit -, or give the name of a file.");
  }
  let preview: LogPreview | undefined;
  try {
    const size = file === "-" ? 0 : statSync(file).size;
    checkLogSize(size);
    const chunks = withProgress(file === "-" ? process.stdin : createReadStream(file), size, progress);
    return await auditLog(chunks, options, (shown) => {
      preview = shown;
    });
  } catch (error) {
    throw error instanceof LogQuestion ? explainQuestion(error, preview) : explainFileError(error, "read", file);
  }
}
