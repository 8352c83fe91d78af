import { note } from "@fairdraw/cli";
import { attempt } from "@fairdraw/core/base";
import { type CardRun, clashOf, nextFree, type PaperLayout } from "@fairdraw/core/bingo/evening";
import { printable } from "@fairdraw/core/words";
import { HostedEvening } from "../saving/hosted-evening.ts";

/** Enters printed cards in the ledger of a saved evening or, on standard error, says why not and what to do. */
export async function enterPrinted(path: string, { from, count }: CardRun, layout: PaperLayout | null): Promise<void> {
  const warn = (cause: string, cure: string): void =>
    note(`warning: These cards were not entered in the ledger of ${printable(path)}. ${cause} ${cure}`);
  const hosted = attempt(() => HostedEvening.resume(path, { asks: false }));
  if (!hosted.ok) {
    warn(hosted.error.message, `Or print from the running game, starting at ${from}.`);
    return;
  }
  const { dispatch, snapshot } = hosted.value.caller;
  // Cards that were only listed as in play are usually being printed for the first time.
  const again = clashOf(snapshot(), { from, count })?.to === "earlier";
  const entered = attempt(() => dispatch({ type: "hand-out", order: { to: "paper", from, count, layout, again } }));
  await hosted.value.close();
  const { unsaved } = snapshot();
  if (unsaved) warn(unsaved, "Mend that, and print them again.");
  if (entered.ok) return;
  const isOut = entered.error.field === "from";
  const cure = `Hand out only one copy, or add --from ${nextFree(snapshot())} for new ones.`;
  warn(entered.error.message, isOut ? cure : "Mend that in the set-up, and print them again.");
}
