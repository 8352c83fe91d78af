import { once } from "node:events";
import { ShuffleTrial } from "@fairdraw/core/audit";
import { InputError } from "@fairdraw/core/base";
import { createRandom } from "@fairdraw/core/random";
import { loadShuffle } from "./load-shuffle.ts";
import type { ModuleJob, ModuleNews } from "./run-module.ts";

const NEWS_EVERY_MS = 100;

// Taken before the module can replace them.
const send = process.send?.bind(process);
const exit = process.exit.bind(process);

/** Waits until the news has left. If the tester has gone, there is no reason to go on. */
function tell(news: ModuleNews): Promise<void> {
  return new Promise((sent) => send?.({ fairdraw: news }, (error: Error | null) => (error ? exit(1) : sent())));
}

function seedMathRandom(seed: string): void {
  const stream = createRandom(seed, { label: "tester/module" });
  Object.assign(Math, { random: (): number => stream.below(2 ** 32) / 2 ** 32 });
}

async function run({ file, name, items, shuffles, seed }: ModuleJob): Promise<ModuleNews> {
  if (seed !== undefined) seedMathRandom(seed);
  const trial = new ShuffleTrial(await loadShuffle(file, name), items);
  for (let made = 0, step = 1; made < shuffles; ) {
    await tell({ made });
    const started = performance.now();
    made = Math.min(shuffles, made + step);
    if (!trial.runTo(made)) return { outcome: { report: trial.report() } };
    if (performance.now() - started < NEWS_EVERY_MS / 2) step *= 2;
  }
  return { outcome: { report: trial.report(), heatMap: trial.heatMap() } };
}

const [job] = await once(process, "message");
try {
  await tell(await run(job));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  await tell({ refusal: error.message });
}
exit(0);
