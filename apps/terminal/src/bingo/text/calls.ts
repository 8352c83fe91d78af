import { range } from "@fairdraw/core/base";
import type { ShownCall } from "@fairdraw/core/bingo/evening";
import type { Variant } from "@fairdraw/core/bingo/variants";
import { printable } from "@fairdraw/core/words";

/** Each call for the host, as in `1. I-27`. The answer to a clue follows on a line of its own, once it is shown. */
export function callLines(calls: readonly ShownCall[]): string[] {
  return calls.map(({ cue, answer }, place) => {
    const line = `${place + 1}. ${printable(cue)}`;
    return answer && answer.text !== cue ? `${line}\n   Answer: ${printable(answer.text)}` : line;
  });
}

/** Each call for the room, as in `1. 7 × 8 → 56`. It gives away nothing that the host has not revealed. */
export function boardLines(calls: readonly ShownCall[]): string[] {
  return calls.map(({ face, answer }, place) =>
    printable(`${place + 1}. ${face.text}${answer ? ` → ${answer.text}` : ""}`),
  );
}

/** The songs of a game, in the order in which they are to be played. */
export function playOrderLines(order: readonly string[], canTakeWord: boolean): string[] {
  const lines = order.map((title, place) => `${place + 1}) ${printable(title)}`);
  return canTakeWord ? ["A lucky word would still change this order.", ...lines] : lines;
}

/** Some balls or items in a line. An item may have spaces and commas of its own. */
export function namesInLine(items: readonly number[], { nameOf, showsText }: Variant): string {
  return printable(items.map(nameOf).join(showsText ? "; " : " "));
}

/** What JSON adds for a list: the texts that the item numbers stand for, from item 1 on. */
export function itemsOf({ showsText, count, nameOf }: Variant): { items?: string[] } {
  return showsText ? { items: range(1, count).map(nameOf) } : {};
}
