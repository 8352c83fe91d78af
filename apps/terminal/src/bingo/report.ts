import { print, printJson } from "@fairdraw/cli";
import { eveningReport } from "@fairdraw/core/bingo/evening";
import { readEvening } from "../saving/read-record.ts";
import { refuseToReplace } from "../saving/unused-path.ts";
import type { BingoFlags } from "./register.ts";
import { reportLines, writeReport } from "./text/report.ts";

/** Runs `bingo report`. */
export function printReport(path: string, { out, force, json }: BingoFlags): void {
  const view = readEvening(path).evening.view();
  refuseToReplace(path, out, "report");
  const lines = out === undefined ? reportLines(view) : [writeReport(view, out, force)];
  if (json) printJson(eveningReport(view));
  else print(...lines);
}
