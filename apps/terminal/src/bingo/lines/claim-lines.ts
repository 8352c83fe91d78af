import { note } from "@fairdraw/cli";
import { InputError, parseWholeNumber } from "@fairdraw/core/base";
import type { Caller, CallerAction, CallerSnapshot } from "@fairdraw/core/bingo/caller";
import { CardSet } from "@fairdraw/core/bingo/cards";
import { type EveningView, HintWatcher, type Move } from "@fairdraw/core/bingo/evening";
import { parseBalls } from "@fairdraw/core/bingo/variants";
import { loadWords } from "@fairdraw/core/room-words";
import { printable, say } from "@fairdraw/core/words";
import type { LineCommand } from "../../plain/line-commands.ts";
import { cardLines } from "../text/pictures.ts";
import { describeHints, winLines, winsOfEvening } from "../text/wording.ts";

/** Core knows how many calls or wins there are, and refuses a number past them. */
export function parsePlace(text: string, name: string): number {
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

function wonLines(view: EveningView): string[] {
  return [...winLines(view), `Any other claims? If not, type ${view.game.can["next-stage"] ? "next" : "end"}.`];
}

/** Accepts the true claims of phones, once no tie can come. */
async function acceptClaims({ dispatch, snapshot, subscribe }: Caller): Promise<string[]> {
  if (snapshot().phoneClaims.length === 0) throw new InputError("No claim from a phone is waiting.");
  if (snapshot().awaitsTies) {
    note("Waiting for ties…");
    let stop = (): void => {};
    await new Promise<void>((resolve) => {
      stop = subscribe(() => snapshot().awaitsTies || resolve());
    });
    stop();
  }
  return wonLines((await dispatch({ type: "accept-claims" })).view);
}

async function verdictLines({ verdict, variant, view }: CallerSnapshot): Promise<string[]> {
  if (!verdict) return [];
  const { check, reason, offer } = verdict;
  // Only a person is told, since scripts count on the lines of a verdict.
  const isOverrule = offer?.move.type === "claim";
  const hint = offer && !isOverrule && process.stdin.isTTY ? [`${say(offer.label)}? Type accept.`] : [];
  const words = await loadWords(view.settings.language);
  if (check.type === "read-back") return [words.tell(reason), ...hint];
  const holder = check.holder ? [`${words.say("held-by", { holder: printable(check.holder) })}.`] : [];
  const lines = [
    words.tell(reason),
    ...holder,
    ...(await cardLines(variant, check.card, check, view.game.calls, words)),
    ...hint,
  ];
  if (isOverrule) return [...lines, "Type overrule to accept it."];
  if (check.verdict !== "win") return lines;
  return [...lines, ...wonLines(view)];
}

/** The number of a card's win in a stage, if that was withdrawn and the card has no other there. */
function withdrawnWin({ view, stock }: CallerSnapshot, id: string, game?: number, stage?: number): number | undefined {
  const card = new CardSet(stock.set, stock).cardById(id).id;
  const { wins = [] } = (game && stage ? view.games.at(game - 1)?.stages.at(stage - 1) : view.stage) ?? {};
  const own = wins.filter((win) => win.card === card);
  return own.every(({ status }) => status === "withdrawn") ? own.at(-1)?.number : undefined;
}

/** The plain caller's lines for claims and winners. */
export function claimLines(caller: Caller): LineCommand[] {
  const { dispatch, snapshot } = caller;
  const watcher = new HintWatcher();
  const changeWinners = async (action: CallerAction, game?: number): Promise<string[]> =>
    winLines((await dispatch({ ...action, ...(game && { game }) })).view, game);
  const check = async (move: Move): Promise<string[]> => verdictLines(await dispatch(move));
  const overrule = (id: string): Promise<string[]> => {
    const last = snapshot().verdict?.check;
    const card = id || (last?.type === "card" && last.card.id);
    if (!card) throw new InputError("No card has just been checked. Give its id, as in overrule 417B.");
    return check({ type: "claim", card, overrule: true });
  };
  const accept = (name: string): Promise<string[]> => {
    const { verdict, phoneClaims } = snapshot();
    if (verdict?.offer || phoneClaims.length === 0) return changeWinners({ type: "accept", name });
    if (name !== "") throw new InputError("A phone's claim has its player's name. Type accept alone, or rename first.");
    return acceptClaims(caller);
  };
  const award = async (typed: string): Promise<string[]> => {
    const [game, placed] = splitGame(typed);
    const [stage, rest] = game ? splitNumber(placed, "The stage") : [undefined, typed];
    const id = snapshot().view.settings.set === null ? undefined : /^\d+[a-z]?(?=\s|$)/i.exec(rest)?.[0];
    const name = rest.slice(id?.length).trim();
    const { latest, verdict, view } = snapshot();
    if (latest?.type === "read-back" && verdict && !id && !game) {
      if (verdict.offer?.move.type === "read-back-win") return changeWinners({ type: "read-back-win", name });
      const byHand = `award ${view.game.number}.${view.game.stageNumber} NAME`;
      throw new InputError(`${say(verdict.reason)} To give a win by hand all the same, type ${byHand}.`);
    }
    const win = id && withdrawnWin(snapshot(), id, game, stage);
    if (!win) return changeWinners({ type: "award", card: id, name, stage }, game);
    const restored = await changeWinners({ type: "restore", win }, game);
    return name ? changeWinners({ type: "name", win, name }, game) : restored;
  };
  const changeWin = (type: "withdraw" | "restore" | "share") => (typed: string) => {
    const [game, rest] = splitGame(typed);
    return changeWinners({ type, win: parsePlace(rest, "A win's number") }, game);
  };
  const listCards = async (cards: string): Promise<string> => {
    if (cards !== "") await dispatch({ type: "cards", cards: cards.toLowerCase() === "all" ? "" : cards });
    return `In play: ${snapshot().inPlay || "all"}`;
  };
  return [
    { usage: "check ID", summary: "Check a claim", run: (card) => check({ type: "claim", card }) },
    { usage: "overrule [ID]", summary: "Accept a card that is not listed as in play", run: overrule },
    {
      ...(snapshot().variant.showsText
        ? { usage: "read ITEMS", summary: "Check the squares that are read back, with semicolons between them" }
        : { usage: "read NUMBERS", summary: "Check the numbers read back from a shop-bought card" }),
      run: (rest) => check({ type: "read-back", numbers: parseBalls(rest, snapshot().variant) }),
    },
    {
      usage: "accept [NAME]",
      summary: "Give the win to the card just checked (late, unlisted or read back), or else to phones' claims",
      onlyInHelp: true,
      run: accept,
    },
    {
      usage: "accept-claims",
      summary: "Accept the true claims of phones, after the wait for ties",
      onlyInHelp: true,
      run: () => acceptClaims(caller),
    },
    {
      usage: "award [GAME.STAGE] [ID] [NAME]",
      summary: "Give a win by hand or, straight after read, to those numbers",
      run: award,
    },
    { usage: "withdraw WIN", summary: "Take a win away, by its number", run: changeWin("withdraw") },
    { usage: "restore WIN", summary: "Give a withdrawn win back", onlyInHelp: true, run: changeWin("restore") },
    { usage: "share WIN", summary: "Let a later win share the prize", onlyInHelp: true, run: changeWin("share") },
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
        const lines = winsOfEvening(snapshot().view).map(({ line }) => line);
        return lines.length > 0 ? lines : "Nobody has won yet.";
      },
    },
    { usage: "cards [LIST|all]", summary: "Show or change the cards in play", run: listCards },
    {
      usage: "hints",
      summary: "Count the cards that are one away, and any missed winner",
      run: () => describeHints(watcher.hints(snapshot().view)),
    },
  ];
}
