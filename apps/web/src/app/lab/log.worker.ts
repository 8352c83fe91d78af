import { auditLog, checkLogSize, type LogAudit, type LogOptions } from "@fairdraw/core/audit/log";
import { InputError } from "@fairdraw/core/base";
import { serveJob } from "@/browser/serve-job.ts";

/** A log, and how to read it. */
export interface LogOrder {
  file: Blob;
  options: LogOptions;
}

const SLICE_BYTES = 1_000_000;

serveJob<LogOrder, LogAudit>(async function* ({ file, options }) {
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

  const audit = auditLog(read(), options);
  for (;;) {
    const nextSlice = new Promise<undefined>((resolve) => {
      onSlice = () => resolve(undefined);
    });
    const result = await Promise.race([audit, nextSlice]);
    if (result) return result;
    yield { done: slices, total: Math.ceil(file.size / SLICE_BYTES) };
  }
});
