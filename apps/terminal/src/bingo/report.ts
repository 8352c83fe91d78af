import { existsSync } from "node:fs";
import { print, printJson } from "@fairdraw/cli";
import { realPathOf } from "@fairdraw/cli/held-file";
import { InputError } from "@fairdraw/core/base";
import { eveningReport } from "@fairdraw/core/bingo/evening";
import { readEvening } from "../saving/read-record.ts";
import type { BingoFlags } from "./register.ts";
import { reportLines, writeReport } from "./text/report.ts";

/** Runs `bingo report`. */
export function printReport(path: string, { out, force, json }: BingoFlags): void {
  const view = readEvening(path).evening.view();
  if (out !== undefined && existsSync(out) && realPathOf(out) === realPathOf(path)) {
    throw new InputError("The report would replace the evening that it comes from. Give --out another name.", "file");
  }
  const lines = out === undefined ? reportLines(view) : [writeReport(view, out, force)];
  if (json) printJson(eveningReport(view));
  else print(...lines);
}
