import {
  auditLog,
  checkLogSize,
  type LogAudit,
  type LogFlags,
  type LogOptions,
  type LogPreview,
  LogQuestion,
} from "@fairdraw/core/audit/log";
import { InputError } from "@fairdraw/core/base";
import { serveJob } from "@/browser/serve-job.ts";

/** A log, and how to read it. */
export interface LogOrder {
  file: Blob;
  options: LogOptions;
}

/** What came of it. The first rows come with a refusal too, so that other columns can be chosen. */
export interface LogOutcome {
  preview?: LogPreview;
  audit?: LogAudit;
  refusal?: { message: string; choices?: LogFlags[] };
}

const SLICE_BYTES = 1_000_000;

serveJob<LogOrder, LogOutcome>(async function* ({ file, options }) {
  checkLogSize(file.size);
  let slices = 0;
  let onSlice = (): void => {};
  async function* read(): AsyncGenerator<Uint8Array> {
    for (let start = 0; start < file.size; start += SLICE_BYTES) {
      const bytes = await file
        .slice(start, start + SLICE_BYTES)
        .arrayBuffer()
        .catch(() => {
          throw new InputError("The file cannot be read. If it has changed or moved, choose it again.");
        });
      yield new Uint8Array(bytes);
      slices++;
      onSlice();
    }
  }

  let preview: LogPreview | undefined;
  const outcome = auditLog(read(), options, (shown) => {
    preview = shown;
  }).then(
    (audit): LogOutcome => ({ preview, audit }),
    (error): LogOutcome => {
      if (!(error instanceof InputError)) throw error;
      return {
        preview,
        refusal: { message: error.message, choices: error instanceof LogQuestion ? error.choices : undefined },
      };
    },
  );
  for (;;) {
    const nextSlice = new Promise<undefined>((resolve) => {
      onSlice = () => resolve(undefined);
    });
    const result = await Promise.race([outcome, nextSlice]);
    if (result) return result;
    yield { done: slices, total: Math.ceil(file.size / SLICE_BYTES) };
  }
});
