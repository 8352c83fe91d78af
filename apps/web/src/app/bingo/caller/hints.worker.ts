import { checkEveningSettings, type EveningView, type Hints, HintWatcher } from "@fairdraw/core/bingo/evening";
import { serveJob } from "@/browser/serve-job.ts";

const watcher = new HintWatcher();

serveJob<EveningView, Hints | null>(function* (view) {
  yield { done: 0, total: 1 };
  return watcher.hints({ ...view, settings: checkEveningSettings(view.settings) });
});
