import { fork } from "node:child_process";
import { once } from "node:events";
import type { Progress } from "@fairdraw/cli";
import {
  type AuditReport,
  brokenShuffleReport,
  type HeatMap,
  SHUFFLE_DEFAULTS,
  SHUFFLE_RULES,
  TwinTrial,
} from "@fairdraw/core/audit";
import { InputError, parseWholeNumber } from "@fairdraw/core/base";
import { parseSeed } from "@fairdraw/core/random";
import { formatCount, printable } from "@fairdraw/core/words";
import type { Audited } from "../reports/files.ts";
import type { AuditFlags } from "./flags.ts";
import { Watchdog } from "./watchdog.ts";

/** How many seconds a module may take to load, and its function to return. */
const PATIENCE = { load: 60, call: 10 } as const;

/** What the process that runs someone's module is to do. */
export interface ModuleJob {
  file: string;
  name: string | undefined;
  items: number;
  shuffles: number;
  seed: string | undefined;
}

/** What it sends back: `made` again and again once the module is loaded, then a refusal or outcomes, of which the last holds. */
export interface ModuleNews {
  made?: number;
  refusal?: string;
  outcome?: { report: AuditReport; heatMap?: HeatMap };
}

function jobOf(file: string, flags: AuditFlags): ModuleJob {
  const count = (name: "items" | "shuffles"): number =>
    parseWholeNumber(flags[name] ?? String(SHUFFLE_DEFAULTS[name]), SHUFFLE_RULES[name]);
  const seed = flags.seed === undefined ? undefined : parseSeed(flags.seed);
  return { file, name: flags.export, items: count("items"), shuffles: count("shuffles"), seed };
}

/**
 * Audits a function of someone's module. It runs in a process of its own, so that nothing it prints, leaves running
 * or does to `process` can spoil the report or the exit code.
 * @param runner The built `module-runner.ts`.
 * @throws {@link InputError} if the module does not load, or has no such function.
 */
export async function auditModule(file: string, flags: AuditFlags, runner: URL, progress: Progress): Promise<Audited> {
  const job = jobOf(file, flags);
  const child = fork(runner, { stdio: ["ignore", "ignore", "inherit", "ipc"] });
  process.once("SIGTERM", () => {
    child.kill("SIGKILL");
    process.kill(process.pid, "SIGTERM");
  });
  const news: ModuleNews = {};
  const watchdog = new Watchdog(PATIENCE.load, () => child.kill("SIGKILL"));
  child.on("message", (message: { fairdraw?: ModuleNews } | null) => {
    if (!message?.fairdraw) return;
    Object.assign(news, message.fairdraw);
    watchdog.allow(PATIENCE.call);
    progress.show(`Made ${formatCount(news.made ?? 0)} of ${formatCount(job.shuffles)} shuffles`);
  });
  child.send(job);
  const [code, signal] = await once(child, "close").finally(() => watchdog.stop());

  const ending = `ended the process (${signal ?? `exit code ${code}`})`;
  if (news.refusal !== undefined) throw new InputError(news.refusal);
  if (news.made === undefined) {
    const cause = watchdog.hasFired
      ? `was still loading after ${PATIENCE.load} seconds`
      : `${ending} while it was loading`;
    throw new InputError(`${printable(file)} ${cause}. Put the shuffle in a module that only exports it.`);
  }
  const fault = watchdog.hasFired ? `did not return within ${PATIENCE.call} seconds` : ending;
  const outcome = news.outcome ?? { report: brokenShuffleReport(`the function ${fault}`, news.made) };
  const hadTwins = outcome.report.tests.some(({ name }) => name === TwinTrial.TEST);
  const what = job.name === undefined ? "The default export" : `The export ${printable(job.name)}`;
  return {
    subject: file,
    ...outcome,
    reading: [
      `${what} was given the numbers 0 to ${job.items - 1} in order, each time afresh.`,
      ...(hadTwins ? ["Then it was given a list that has each value twice."] : []),
    ],
  };
}
