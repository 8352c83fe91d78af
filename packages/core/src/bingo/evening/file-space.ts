import { InputError, LIMITS, sum } from "../../base/index.ts";
import type { KeptRaffle } from "../../raffle/index.ts";
import type { Fundraiser } from "./accounts.ts";
import type { EveningSettings } from "./settings.ts";

/** What the list, the look, the moves and the ledger of one evening may take of its file. The rest is for its plan and its calls. */
const BYTES_FOR_MOVES: number = LIMITS.savedGameBytes - 10_000_000;

/** At least what some values take in a saved game, where they are indented. */
function bytesOfText(values: readonly object[]): number {
  const text = JSON.stringify(values, null, 2);
  return new TextEncoder().encode(text).length + 8 * text.split("\n").length;
}

/** At least what some moves or hand-outs add to a saved game, where a win stands twice. */
function bytesOf(entries: readonly object[]): number {
  const bytes = bytesOfText(entries);
  return /"name"|"win",/.test(JSON.stringify(entries)) ? 2 * bytes + 200 * entries.length : bytes;
}

const bytesOfPart = new WeakMap<object, number>();

/** At least what a raffle takes in a saved game, with room for its moves. Its long parts are measured once. */
function bytesOfRaffle({ draft, sealed }: KeptRaffle): number {
  const measured = (part: object): number =>
    bytesOfPart.get(part) ?? bytesOfPart.set(part, bytesOfText([part])).get(part) ?? 0;
  return (
    measured(draft) +
    (sealed ? measured(sealed.settings) + 1_000 * (sealed.settings.prizes.length + sealed.moves.length) : 0)
  );
}

/** Counts what an evening takes of its file, since whatever is saved must open again. */
export class FileSpace {
  #ofEntries = 0;
  #ofList: number | undefined;

  /** Counts some more moves, hand-outs or seats. */
  add(entries: readonly object[]): void {
    this.#ofEntries += bytesOf(entries);
  }

  /** @throws {@link InputError} if the file is as large as it may be. */
  check({ list, branding }: EveningSettings, { raffles = [] }: Fundraiser): void {
    this.#ofList ??= bytesOfText([list ?? {}, branding ?? {}]);
    const bytes = this.#ofEntries + this.#ofList + sum(raffles.map(bytesOfRaffle));
    if (bytes > BYTES_FOR_MOVES) throw new InputError({ code: "evening-full" });
  }
}
