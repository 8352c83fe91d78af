import { isOwnMachine } from "@fairdraw/core/base";
import { patternIn } from "@fairdraw/core/bingo/cards";
import {
  type CardsOut,
  type EveningSettings,
  type EveningView,
  formatWinnings,
  type GamePlan,
  type GameView,
  type HandOut,
  type Hints,
  nextFree,
  noteOnWin,
  pageOfGame,
  type StageView,
  type Stock,
  unitOf,
  type Win,
} from "@fairdraw/core/bingo/evening";
import { handOutFact } from "@fairdraw/core/bingo/phones";
import { variantOf } from "@fairdraw/core/bingo/variants";
import type { CurrencyCode } from "@fairdraw/core/money";
import { formatPrize, type Prize } from "@fairdraw/core/money";
import { drawProof, proofLink } from "@fairdraw/core/records";
import { ENGLISH, type RoomWords } from "@fairdraw/core/room-words";
import { countOf, formatCount, listInWords, printable, say } from "@fairdraw/core/words";
import type { RecentEvening } from "../../saving/data-folder.ts";
import type { HostedEvening } from "../../saving/hosted-evening.ts";
import { hasAccounts } from "./accounts.ts";

/** A pattern's title with its prize, as in `Any line for $25.00`. */
export function describeStage(
  { pattern, prize }: Pick<StageView, "pattern" | "prize">,
  currency: CurrencyCode,
  locale?: string,
  { say, tell, titleOf }: RoomWords = ENGLISH,
): string {
  const title = titleOf(pattern);
  return printable(
    prize ? say("pattern-for-prize", { pattern: title, prize: formatPrize(prize, currency, locale, tell) }) : title,
  );
}

/** The stages of a game, in one line. */
export function describePlan({ stages }: GamePlan, settings: EveningSettings, locale?: string): string {
  const titles = stages.map(({ pattern, prize }) =>
    describeStage({ pattern: patternIn(variantOf(settings), pattern), prize }, settings.currency, locale),
  );
  return titles.join(", then ");
}

/** Where the evening stands, as in `Game 2 of 10, stage 1 of 3, page 2`. */
export function describePlace({ settings, game }: EveningView): string {
  const stage = game.stages.length > 1 ? `, stage ${game.stageNumber} of ${game.stages.length}` : "";
  return `Game ${game.number} of ${settings.games.length}${stage}${game.page === null ? "" : `, page ${game.page}`}`;
}

/** Which page of the books a game is played on; the empty text without books. */
export function describePage(stock: Stock, game: number): string {
  const page = pageOfGame(stock, game);
  if (page === null) return "";
  return `Game ${game} is played on page ${page} of each book${page === game ? "" : `, as game ${page} is`}.`;
}

/** What a new order of games means for books on paper, which name the game on each page; otherwise the empty text. */
export function warnOfPrintedBooks({ stock, ledger }: CardsOut): string {
  if (stock.bookPages === null || !ledger.handOuts.some(({ to }) => to === "paper")) return "";
  return "Printed books still show the old order. They stay good, page by page, so tell the room each pattern.";
}

/** An evening in a few words, for a list of saved ones. */
export function describeSaved({ view: { settings, game, over }, isInSetUp }: RecentEvening): string {
  const place = `game ${game.number} of ${settings.games.length}, ${countOf(game.calls.length, variantOf(settings).itemNoun)} called`;
  return printable(
    [settings.title || settings.list?.name, isInSetUp ? "being set up" : over ? "finished" : place]
      .filter(Boolean)
      .join(", "),
  );
}

/** Which balls are left out, or the empty text. */
export function describePassedOver({ passedOver }: GameView, { say, list }: RoomWords = ENGLISH): string {
  return passedOver.length === 0 ? "" : say("no-balls-under", { letters: list(passedOver, "or") });
}

/** A winner and what they get, as in `Ann, card 417B, $12.50`. */
export function describeWin(
  win: Win,
  prize: Prize,
  { balls, currency }: EveningSettings,
  locale?: string,
  words: RoomWords = ENGLISH,
): string {
  const card = win.card && words.say("card-in-a-line", { noun: variantOf({ balls }).noun, card: win.card });
  const parts = [win.name, card, formatWinnings(win, prize, currency, locale, words.tell), noteOnWin(win, words.tell)];
  return printable(parts.filter(Boolean).join(", "));
}

/** A win with its line in a list. */
interface ListedWin {
  game: number;
  win: Win;
  line: string;
}

function winsOfGame(view: EveningView, number: number, locale?: string): ListedWin[] {
  const prefix = number === view.game.number ? "" : `${number}.`;
  return view.games[number - 1].stages.flatMap(({ pattern, prize, wins }) =>
    wins.map((win) => {
      const described = describeWin(win, prize, view.settings, locale);
      return { game: number, win, line: `Win ${prefix}${win.number} (${printable(pattern.title)}): ${described}` };
    }),
  );
}

/** A line for each win of a game, which is the current one unless given. */
export function winLines(view: EveningView, number: number = view.game.number): string[] {
  return winsOfGame(view, number).map(({ line }) => line);
}

/** The wins of the current game, then those of each earlier one, which are numbered as in `2.1`. */
export function winsOfEvening(view: EveningView, locale?: string): ListedWin[] {
  return view.games.toReversed().flatMap((game) => winsOfGame(view, game.number, locale));
}

/** The host's hints in a line. */
export function describeHints(hints: Hints | null): string {
  if (!hints) return "Hints need a card set and a list of the cards in play.";
  const { cards, oneAway, missed, missedIds } = hints;
  const ids = `${missedIds.join(", ")}${missed > missedIds.length ? ", …" : ""}`;
  const winners = missed === 0 ? "No winner missed." : `${countOf(missed, "winner")} not claimed: ${ids}`;
  return `${formatCount(oneAway)} of ${countOf(cards, "card")} one away. ${winners}`;
}

/** A line of the ledger, such as `cards 1 to 40 on paper`. */
export function describeHandOut(stock: Stock, handOut: HandOut): string {
  return `${say(handOutFact(stock, handOut))}${"again" in handOut ? ", printed again" : ""}`;
}

/** Which cards are in play, and where the next hand-out starts. */
export function describeInPlay(out: CardsOut): string {
  const [free, unit] = [nextFree(out), unitOf(out.stock)];
  const next = free === null ? `Earlier ${unit}s of the set may be out` : `The next free ${unit} is ${free}`;
  return `In play: ${out.inPlay || "all"}. ${next}.`;
}

/** Why no phone can open the links to a site, or the empty text. */
export function warnOfSite(site: string): string {
  return isOwnMachine(site) ? `No other device can open ${site}. Phones need a site that they can reach.` : "";
}

/** The link that proves the current game's draw; `null` while it is open, and for a real cage. */
export function linkToProof({ game, settings }: EveningView, site: string): string | null {
  const proof = drawProof(game, settings);
  return proof && proofLink(site, proof);
}

/** What to offer in place of a proof link that only this computer can open; otherwise the empty text. */
export function warnOfProof(view: EveningView, site: string, { savedIn, caller }: HostedEvening): string {
  if (view.game.seed === null || !isOwnMachine(site)) return "";
  // Until then the file will hold the seed of each game that is opened.
  const { raffles, accounts } = caller.snapshot();
  const wait = view.over ? raffles.some(({ isDue }) => isDue) && "the last raffle" : "the last game";
  const hasNames = raffles.some(({ host }) => host.snapshot().draft.names !== "");
  const held = [hasAccounts(accounts) && "the accounts", hasNames && "the name of every entrant"].filter(
    (it) => it !== false,
  );
  const caution = held.length > 0 ? `, but only with those who may see ${listInWords(held)}` : "";
  const share = `${wait ? `After ${wait}, share` : "Share"} the record instead${caution}`;
  return `Phones cannot open the proof link, which leads to this computer. ${share}${savedIn ? `: ${printable(savedIn)}` : "."}`;
}

/** The seed and the proof link of a finished game, if it has them. */
export function proofLines(view: EveningView, site: string): string[] {
  const { seed } = view.game;
  return seed === null ? [] : [`Seed: ${printable(seed)}`, `Proof: ${linkToProof(view, site)}`];
}
