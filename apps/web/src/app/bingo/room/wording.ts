import type { Scene } from "@fairdraw/core/bingo/caller";
import {
  describeTie,
  type EveningSettings,
  type EveningView,
  pageOfGame,
  type ShownCall,
  type StageView,
  type Stock,
  shownCalls,
  verdictOf,
  type Win,
} from "@fairdraw/core/bingo/evening";
import { type Variant, variantOf } from "@fairdraw/core/bingo/variants";
import { formatPrize } from "@fairdraw/core/money";
import { countOf, listInWords, say } from "@fairdraw/core/words";
import { readerLocale, showAmount } from "@/browser/amounts.ts";

/** The most winners whose names, cards and shares fit in the two lines that the room has for them. */
const MOST_LISTED_IN_FULL = 3;

/** Who won, by name and card as far as they are known. */
export function nameWinner({ name, card }: Win, { heading }: Variant): string {
  if (card === null) return name || "A player";
  return name ? `${name} (${card})` : `${heading} ${card}`;
}

/** Those who share a stage's prize, each with their part of an amount; the empty text if nobody has won. */
export function listWinners(stage: StageView, settings: EveningSettings): string {
  const { currency } = settings;
  const sharers = stage.wins.filter((win) => win.sharesPrize);
  if (sharers.length > MOST_LISTED_IN_FULL) {
    const names = sharers.flatMap(({ name, card }) => name || (card ?? []));
    const others = names.length < sharers.length ? ["others"] : [];
    return (
      describeTie(stage, currency, readerLocale()) +
      (names.length === 0 ? "" : `: ${listInWords([...names, ...others])}`)
    );
  }
  const share = ({ cents }: Win): string => (cents === null ? "" : ` ${showAmount(cents, currency)}`);
  return listInWords(sharers.map((win) => nameWinner(win, variantOf(settings)) + share(win)));
}

/** Which game this is, such as `Game 2 of 10`. */
export function nameGame({ game, settings }: EveningView): string {
  return `Game ${game.number}${settings.games.length > 1 ? ` of ${settings.games.length}` : ""}`;
}

/** Which page a game uses, if the books have none of its own; or else the empty text. */
export function noteOnPage(stock: Stock, game: number): string {
  if (stock.bookPages === null || game <= stock.bookPages) return "";
  return `The books have ${countOf(stock.bookPages, "page")}, so game ${game} is played on page ${pageOfGame(stock, game)} again.`;
}

/** By how much type must shrink for some letters to take the room that `most` have at full size. */
export function shrinkToFit(letters: number, most: number): number {
  return Math.min(1, Math.sqrt(most / letters));
}

/** The label of the list of what is in play. */
export function nameInPlay({ settings }: EveningView): string {
  return settings.bookPages === null ? "Cards in play" : "Books in play";
}

/** What the stage is played for, in a sentence. An English voice needs the amount in English. */
export function describeGoal({ stage, settings }: EveningView, locale?: string): string {
  const prize = formatPrize(stage.prize, settings.currency, locale);
  return `Playing for ${stage.pattern.title}${prize && `, prize ${prize}`}.`;
}

/** A call in words, with its answer once the room may know that. */
export function tellCall({ face, answer }: ShownCall): string {
  return answer ? `${face.text}: ${answer.text}` : face.text;
}

/** Whether there are calls whose squares the room has to work out. */
export function hasAnswers({ playsSongs, itemNoun }: Variant): boolean {
  return playsSongs || itemNoun === "clue";
}

/** What revealing a call shows. */
export function nameOfAnswer({ playsSongs }: Variant): string {
  return playsSongs ? "title" : "answer";
}

/** What the room is looking at, for a screen reader. */
export function describeRoom(view: EveningView, scene: Scene | null = null): string {
  const { game, settings } = view;
  const call = shownCalls(game, variantOf(settings)).at(-1);
  if (scene) return { welcome: "Welcome.", interval: "Interval.", raffle: "The raffle." }[scene.type];
  if (game.over) return `Game ${game.number} is over.`;
  const verdict = verdictOf(view);
  if (verdict) return say(verdict.reason);
  return call ? tellCall(call) : `${nameGame(view)}. ${describeGoal(view)}`;
}

/** The label of what a player reads out from a card with no id. */
export function nameReadBack({ showsText }: Variant): string {
  return showsText ? "Squares read back" : "Numbers read back";
}
