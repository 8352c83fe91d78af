import type { Caller } from "@fairdraw/core/bingo/caller";

/** @throws `InputError` at once if the set-up is wrong. */
export function startEvening(caller: Caller): Promise<unknown> {
  const typedList = caller.snapshot().draft?.typedList;
  const started = caller.dispatch({ type: "start" });
  // Starting ends the draft, and with it a list that was typed but is not played. The game does not wait for this.
  if (typedList) import("../list/kept-lists.ts").then(({ keepOwnList }) => keepOwnList(typedList), reportError);
  return started;
}
