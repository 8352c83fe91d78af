import { checkEveningSettings, type EveningSettings } from "@fairdraw/core/bingo/evening";
import { shortListWarnings } from "@fairdraw/core/bingo/forecast";
import type { Fact } from "@fairdraw/core/words";
import { serveJob } from "@/browser/serve-job.ts";

serveJob<EveningSettings, Fact[]>(function* (settings) {
  yield { done: 0, total: 0 };
  return shortListWarnings(checkEveningSettings(settings));
});
