import { attempt } from "@fairdraw/core/base";
import { type Pattern, patternIn } from "@fairdraw/core/bingo/cards";
import type { EveningSettings } from "@fairdraw/core/bingo/evening";
import { formatPrize, percentOf } from "@fairdraw/core/money";
import { say } from "@fairdraw/core/words";
import type { Design } from "./design.ts";

/** A game as its pages show it. */
export interface PrintedGame {
  patterns: Pattern[];
  /** Its stages and their prizes, ready to print. */
  caption: string;
}

/**
 * An evening's games. A prize that cannot be printed is left out with a warning, since the cards are right without it.
 * @throws `InputError` if the font lacks a character of a pattern's name.
 */
export function printedGames({ games, currency }: EveningSettings, { wording, words, variant }: Design): PrintedGame[] {
  return games.map(({ stages }, place) => {
    const patterns = stages.map((stage) => patternIn(variant, stage.pattern));
    const captions = stages.map(({ prize }, stage) => {
      const title = wording.prepare(words.titleOf(patterns[stage]), `The pattern of game ${place + 1}`, "games");
      // Paper is printed before the sales are known.
      const percent = percentOf(prize);
      const told = percent
        ? words.tell({ code: "share-of-takings", percent })
        : formatPrize(prize, currency, words.locale);
      const shown = attempt(() => wording.prepare(told, `A prize of game ${place + 1}`, "games"));
      if (!shown.ok) wording.warnings.push(say({ code: "prize-left-out", cause: shown.error.message }));
      return shown.ok && shown.value !== "" ? words.say("label-and-text", { label: title, text: shown.value }) : title;
    });
    return { patterns, caption: captions.join(" › ") };
  });
}
