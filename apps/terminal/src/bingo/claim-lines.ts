import { InputError, parseWholeNumber } from "@fairdraw/core/base";
import { parseBalls } from "@fairdraw/core/bingo/cards";
import { describeCheck, HintWatcher, type Move } from "@fairdraw/core/bingo/evening";
import type { LineCommand } from "../plain/line-commands.ts";
import type { HostedEvening } from "../saving/hosted-evening.ts";
import { cardLines } from "./pictures.ts";
import { describeHints, winsOfEvening, winsOfGame } from "./wording.ts";

/** Core knows how many calls or wins there are, and refuses a number past them. */
function parsePlace(text: string, name: string): number {
  return parseWholeNumber(text, { name, min: 1, max: 1000 });
}

/** The number that a text starts with, and the rest of the text. */
export function splitNumber(text: string, name: string): [number, string] {
  const [first] = text.split(/\s/, 1);
  return [parsePlace(first, name), text.slice(first.length).trim()];
}

/** Takes the game off a text that starts as in `2.1`, which is how a win or a stage of an earlier game is named. */
function splitGame(text: string): [game: number | undefined, rest: string] {
  const [, game, rest] = /^(\d+)\.(\d.*)$/s.exec(text) ?? [];
  return game ? [parsePlace(game, "The game"), rest] : [undefined, text];
}

/** The plain caller's lines for claims and winners. */
export function claimLines(evening: HostedEvening): LineCommand[] {
  const watcher = new HintWatcher();
  const winners = (): string[] => winsOfGame(evening.view()).map(({ line }) => line);
  const changeWinners = (move: Move, game?: number): string[] => {
    evening.play(move, game);
    return winsOfGame(evening.view(), game).map(({ line }) => line);
  };
  const check = (move: Move): string[] => {
    evening.play(move);
    const { game, settings } = evening.view();
    if (!game.check) return [];
    const verdict = describeCheck(game.check, settings.balls);
    if (game.check.type === "read-back") return [verdict];
    const lines = [verdict, ...cardLines(game.check.card, game.check, game.calls)];
    if (game.check.verdict === "not-in-play") return [...lines, "Type overrule to accept it."];
    if (game.check.verdict !== "win") return lines;
    return [...lines, ...winners(), `Any other claims? If not, type ${game.can["next-stage"] ? "next" : "end"}.`];
  };
  const overrule = (id: string): string[] => {
    const last = evening.view().game.check;
    const card = id || (last?.type === "card" && last.card.id);
    if (!card) throw new InputError("No card has just been checked. Give its id, as in overrule 417B.");
    return check({ type: "claim", card, overrule: true });
  };
  const award = (typed: string): string[] => {
    const [game, placed] = splitGame(typed);
    const [stage, rest] = game ? splitNumber(placed, "The stage") : [undefined, typed];
    const id = evening.view().settings.set === null ? undefined : /^\d+[a-z]?(?=\s|$)/i.exec(rest)?.[0];
    return changeWinners({ type: "award", card: id, name: rest.slice(id?.length).trim(), stage }, game);
  };
  const listCards = (cards: string): string => {
    if (cards !== "") evening.play({ type: "cards", cards: cards.toLowerCase() === "all" ? "" : cards });
    return `In play: ${evening.view().game.cards || "all"}`;
  };
  return [
    { usage: "check ID", summary: "Check a claim", run: (card) => check({ type: "claim", card }) },
    { usage: "overrule [ID]", summary: "Accept a card that is not listed as in play", run: overrule },
    {
      usage: "read NUMBERS",
      summary: "Check the numbers read back from a shop-bought card",
      run: (rest) => check({ type: "read-back", numbers: parseBalls(rest, evening.view().settings.balls) }),
    },
    { usage: "award [GAME.STAGE] [ID] [NAME]", summary: "Give a win by hand", run: award },
    {
      usage: "withdraw WIN",
      summary: "Take a win away, by its number",
      run: (typed) => {
        const [game, rest] = splitGame(typed);
        return changeWinners({ type: "withdraw", win: parsePlace(rest, "A win's number") }, game);
      },
    },
    {
      usage: "name WIN NAME",
      summary: "Name a winner, by the win's number",
      run: (typed) => {
        const [game, rest] = splitGame(typed);
        const [win, name] = splitNumber(rest, "A win's number");
        return changeWinners({ type: "name", win, name }, game);
      },
    },
    {
      usage: "winners",
      summary: "List the evening's wins, with their numbers",
      run: () => {
        const lines = winsOfEvening(evening.view()).map(({ line }) => line);
        return lines.length > 0 ? lines : "Nobody has won yet.";
      },
    },
    { usage: "cards [LIST|all]", summary: "Show or change the cards in play", run: listCards },
    {
      usage: "hints",
      summary: "Count the cards that are one away, and any missed winner",
      run: () => describeHints(watcher.hints(evening.view())),
    },
  ];
}
