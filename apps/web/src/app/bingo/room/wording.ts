import { cardHeading, formatBall } from "@fairdraw/core/bingo/cards";
import {
  describeCheck,
  describeTie,
  type EveningSettings,
  type EveningView,
  formatPrize,
  type StageView,
  type Win,
} from "@fairdraw/core/bingo/evening";
import type { BallCount } from "@fairdraw/core/bingo/variants";
import { formatAmount } from "@fairdraw/core/money";
import { listInWords } from "@fairdraw/core/words";

/** The most winners whose names, cards and shares fit in the two lines that the room has for them. */
const MOST_LISTED_IN_FULL = 3;

/** Who won, by name and card as far as they are known. */
function nameWinner({ name, card }: Win, balls: BallCount): string {
  if (card === null) return name || "A player";
  return name ? `${name} (${card})` : `${cardHeading(balls)} ${card}`;
}

/** Those who share a stage's prize, each with their part of an amount; the empty text if nobody has won. */
export function listWinners(stage: StageView, { balls, currency }: EveningSettings): string {
  const sharers = stage.wins.filter((win) => win.sharesPrize);
  if (sharers.length > MOST_LISTED_IN_FULL) {
    const names = sharers.flatMap(({ name, card }) => name || (card ?? []));
    const others = names.length < sharers.length ? ["others"] : [];
    return describeTie(stage, currency) + (names.length === 0 ? "" : `: ${listInWords([...names, ...others])}`);
  }
  const share = ({ cents }: Win): string => (cents === null ? "" : ` ${formatAmount(cents, currency)}`);
  return listInWords(sharers.map((win) => nameWinner(win, balls) + share(win)));
}

/** Which game this is, such as `Game 2 of 10`. */
export function nameGame({ game, settings }: EveningView): string {
  return `Game ${game.number}${settings.games.length > 1 ? ` of ${settings.games.length}` : ""}`;
}

/** What the stage is played for, in a sentence. */
export function describeGoal({ stage, settings }: EveningView): string {
  const prize = formatPrize(stage.prize, settings.currency);
  return `Playing for ${stage.pattern.title}${prize && `, prize ${prize}`}.`;
}

/** What the room is looking at, for a screen reader. */
export function describeRoom(view: EveningView): string {
  const { game, settings } = view;
  const ball = game.calls.at(-1);
  if (game.over) return `Game ${game.number} is over.`;
  if (game.check) return describeCheck(game.check, settings.balls);
  return ball === undefined ? `${nameGame(view)}. ${describeGoal(view)}` : formatBall(ball, settings.balls);
}
