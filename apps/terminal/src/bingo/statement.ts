import { print, printJson } from "@fairdraw/cli";
import { eveningStatement } from "@fairdraw/core/records";
import { readEvening } from "../saving/read-record.ts";
import { refuseToReplace } from "../saving/unused-path.ts";
import type { CardsFlags } from "./register.ts";
import { statementLines, writeStatement } from "./text/accounts.ts";

/** Runs `bingo statement`. */
export async function printStatement(path: string, { out, force, paper, json }: CardsFlags): Promise<void> {
  const statement = eveningStatement(readEvening(path).record);
  refuseToReplace(path, out, "statement");
  const lines =
    out === undefined ? statementLines(statement) : [await writeStatement(statement, out, { force, paper })];
  if (json) printJson(statement);
  else print(...lines);
}
