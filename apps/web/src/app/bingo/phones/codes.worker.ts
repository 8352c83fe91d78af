import { type DrawnCode, drawCode } from "@/browser/draw-code.ts";
import { serveJob } from "@/browser/serve-job.ts";

/** The code of each link. */
export type DrawnCodes = Map<string, DrawnCode | null>;

serveJob<string[], DrawnCodes>(function* (links) {
  const codes: DrawnCodes = new Map();
  for (const link of links) {
    codes.set(link, drawCode(link));
    yield { done: codes.size, total: links.length };
  }
  return codes;
});
