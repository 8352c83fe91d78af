import { note } from "@fairdraw/cli";
import type { EveningSettings } from "@fairdraw/core/bingo/evening";
import { say } from "@fairdraw/core/words";

/** Says on standard error if an evening's list is too short for its room. Other evenings never load the forecast. */
export async function warnOfShortList(settings: EveningSettings): Promise<void> {
  if (!settings.list) return;
  const { shortListWarnings } = await import("@fairdraw/core/bingo/forecast");
  for (const warning of shortListWarnings(settings)) note(`warning: ${say(warning)}`);
}
