import { parseCurrency } from "@fairdraw/core/money";
import type { Command } from "commander";
import { openScreen, wantsScreen } from "../shell/open-screen.ts";
import type { CashFlags } from "./register.ts";

/** Runs `cash`: the screen or, in plain mode, the list of subcommands that do the same. */
export async function openCashBox(flags: CashFlags, command: Command): Promise<void> {
  const currency = parseCurrency(flags.currency ?? "USD");
  if (!wantsScreen(flags)) command.outputHelp();
  else await openScreen(async () => (await import("./cash-screen.tsx")).CashScreen, { currency });
}
