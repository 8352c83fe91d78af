import { once } from "node:events";
import { ShuffleTrial, TWIN_SHUFFLES, TwinTrial, withoutTwins } from "@fairdraw/core/audit";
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

/**
 * Runs a trial in steps, with a sign of life before each.
 * @returns Whether the function lasted.
 */
async function runInSteps(
  trial: ShuffleTrial | TwinTrial,
  total: number,
  news: (made: number) => ModuleNews,
): Promise<boolean> {
  for (let made = 0, step = 1; made < total; ) {
    await tell(news(made));
    const started = performance.now();
    made = Math.min(total, made + step);
    if (!trial.runTo(made)) return false;
    if (performance.now() - started < NEWS_EVERY_MS / 2) step *= 2;
  }
  return true;
}

async function run({ file, name, items, shuffles, seed }: ModuleJob): Promise<ModuleNews> {
  if (seed !== undefined) seedMathRandom(seed);
  const shuffle = await loadShuffle(file, name);
  const trial = new ShuffleTrial(shuffle, items);
  if (!(await runInSteps(trial, shuffles, (made) => ({ made })))) return { outcome: { report: trial.report() } };
  const [report, heatMap] = [trial.report(), trial.heatMap()];
  if (report.verdict === "fail" || items < 3) return { outcome: { report, heatMap } };

  // This stands if repeated values make the function hang or end the process.
  await tell({ made: shuffles, outcome: { report: withoutTwins(report, { code: "twins-unfinished" }), heatMap } });
  const twins = new TwinTrial(shuffle, items);
  await runInSteps(twins, Math.min(shuffles, TWIN_SHUFFLES), () => ({}));
  return { outcome: { report: twins.addTo(report), heatMap } };
}

const [job] = await once(process, "message");
try {
  await tell(await run(job));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  await tell({ refusal: error.message });
}
exit(0);
