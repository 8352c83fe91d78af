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
import { formatAmount, formatPrize } from "@fairdraw/core/money";
import { ENGLISH, type RoomWords } from "@fairdraw/core/room-words";
import { countOf } from "@fairdraw/core/words";

/** The most winners whose names, cards and shares fit in the two lines that the room has for them. */
const MOST_LISTED_IN_FULL = 3;

/** Who won, by name and card as far as they are known. */
export function nameWinner({ name, card }: Win, { noun }: Variant, { say }: RoomWords = ENGLISH): string {
  if (card === null) return name || say("a-player");
  return name ? `${name} (${card})` : say("card-with-id", { noun, card });
}

/** Those who share a stage's prize, each with their part of an amount; the empty text if nobody has won. */
export function listWinners(stage: StageView, settings: EveningSettings, words: RoomWords): string {
  const [{ currency }, { locale, say, tell, list }] = [settings, words];
  const sharers = stage.wins.filter((win) => win.sharesPrize);
  if (sharers.length > MOST_LISTED_IN_FULL) {
    const tie = describeTie(stage, currency, locale, tell);
    const names = sharers.flatMap(({ name, card }) => name || (card ?? []));
    const others = names.length < sharers.length ? [say("other-players")] : [];
    return names.length === 0 ? tie : say("label-and-text", { label: tie, text: list([...names, ...others]) });
  }
  const share = ({ cents }: Win): string => (cents === null ? "" : ` ${formatAmount(cents, currency, locale)}`);
  return list(sharers.map((win) => nameWinner(win, variantOf(settings), words) + share(win)));
}

/** Which game this is, such as `Game 2 of 10`. */
export function nameGame({ game: { number: game }, settings }: EveningView, { say }: RoomWords = ENGLISH): string {
  const games = settings.games.length;
  return games > 1 ? say("game-of-games", { game, games }) : say("game-number", { game });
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

/** What the stage is played for, in a sentence. */
export function describeGoal(
  { stage, settings }: EveningView,
  { say, tell, titleOf, locale }: RoomWords = ENGLISH,
): string {
  const [pattern, prize] = [titleOf(stage.pattern), formatPrize(stage.prize, settings.currency, locale, tell)];
  return prize ? say("playing-for-prize", { pattern, prize }) : say("playing-for-pattern", { pattern });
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
export function describeRoom(view: EveningView, scene: Scene | null = null, words: RoomWords = ENGLISH): string {
  const [{ game, settings }, { say, tell }] = [view, words];
  const call = shownCalls(game, variantOf(settings), tell).at(-1);
  if (scene) return `${say(`scene-${scene.type}`)}.`;
  if (game.over) return say("game-is-over", { game: game.number });
  const verdict = verdictOf(view);
  if (verdict) return tell(verdict.reason);
  return call ? tellCall(call) : `${nameGame(view, words)}. ${describeGoal(view, words)}`;
}

/** The label of what a player reads out from a card with no id. */
export function nameReadBack({ showsText }: Variant, { say }: RoomWords = ENGLISH): string {
  return say(showsText ? "squares-read-back" : "numbers-read-back");
}
