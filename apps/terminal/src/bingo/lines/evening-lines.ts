import { note } from "@fairdraw/cli";
import { InputError, parseWholeNumber } from "@fairdraw/core/base";
import type { CallerSnapshot } from "@fairdraw/core/bingo/caller";
import { BingoSet } from "@fairdraw/core/bingo/cards";
import { type EveningView, withGameMoved } from "@fairdraw/core/bingo/evening";
import { printable } from "@fairdraw/core/words";
import type { LineCommand } from "../../plain/line-commands.ts";
import { drawOrWriteQr } from "../../plain/qr-lines.ts";
import type { HostedEvening } from "../../saving/hosted-evening.ts";
import { writePlan } from "../../saving/plan-file.ts";
import { unusedPath } from "../../saving/unused-path.ts";
import { hasAccounts, statementLines } from "../text/accounts.ts";
import { boardLines, callLines } from "../text/calls.ts";
import { parseStages } from "../text/parse-game.ts";
import { reportLines, writeReport } from "../text/report.ts";
import {
  describePage,
  describePassedOver,
  describePlace,
  describePlan,
  describeStage,
  linkToProof,
  proofLines,
  warnOfPrintedBooks,
  warnOfProof,
  winLines,
} from "../text/wording.ts";
import { dueLines } from "./raffle-lines.ts";

function stageLine(view: EveningView): string {
  const { stage, settings, game } = view;
  const playing = describeStage(stage, settings.currency);
  return [`${describePlace(view)}: ${playing}`, describePassedOver(game)].filter(Boolean).join(". ");
}

/** A game as it stands: the seal, the balls so far, and what is being played for. */
export function gameLines({ view, variant, calls }: CallerSnapshot, site: string): string[] {
  const { seal, word, over } = view.game;
  return [
    seal === null
      ? `A real cage has no seal. Type each ${variant.showsText ? "square" : "ball"} as it comes out.`
      : `Seal: ${seal}`,
    ...callLines(calls),
    ...(word === "" ? [] : [`Word: ${printable(word)}`]),
    stageLine(view),
    ...winLines(view),
    ...(over ? ["This game is over.", ...proofLines(view, site)] : []),
  ];
}

/** The plain caller's lines for stages, games and the evening's file. */
export function eveningLines(hosted: HostedEvening, site: string): LineCommand[] {
  const { dispatch, snapshot } = hosted.caller;
  const warn = (text: string): void => {
    if (text !== "") note(`warning: ${text}`);
  };
  const changeStage = async (type: "next-stage" | "previous-stage"): Promise<string> =>
    stageLine((await dispatch({ type })).view);
  const next = async (): Promise<string | string[]> =>
    snapshot().view.game.over ? gameLines(await dispatch({ type: "next-game" }), site) : changeStage("next-stage");
  const plan = async (text: string): Promise<string[]> => {
    const before = snapshot().view.settings;
    if (text !== "") {
      const { passOver } = before.games[before.games.length - 1];
      await dispatch({ type: "plan", games: [...before.games, { stages: parseStages(text, before), passOver }] });
      warn(describePage(before, before.games.length + 1));
    }
    const { settings } = snapshot().view;
    return settings.games.map((game, place) => `Game ${place + 1}: ${describePlan(game, settings)}`);
  };
  const moveGame = async (typed: string): Promise<string[]> => {
    const { games } = snapshot().view.settings;
    const numbers = /^(\S+)\s+(?:to\s+)?(\S+)$/i.exec(typed)?.slice(1);
    if (!numbers) throw new InputError("Give the game's number and its new one, as in move-game 3 2.");
    const [from, to] = numbers.map((it) =>
      parseWholeNumber(it, { name: "A game's number", min: 1, max: games.length }),
    );
    warn(warnOfPrintedBooks(await dispatch({ type: "plan", games: withGameMoved(games, from - 1, to - 1) })));
    return plan("");
  };
  const removeGame = async (): Promise<string> =>
    `Removed game ${(await dispatch({ type: "remove-game" })).view.game.number + 1}.`;
  const end = async (): Promise<string[]> => {
    const { view } = await dispatch({ type: "end" });
    warn(warnOfProof(view, site, hosted));
    const hasReport = view.games.length > 1 || winLines(view).length > 0;
    const due = dueLines(snapshot());
    if (!view.over) return [...proofLines(view, site), `Game ${view.game.number} is over. Type next to go on.`, ...due];
    const { accounts, statement } = snapshot();
    const closing = due.length === 0 && statement && hasAccounts(accounts) ? statementLines(statement) : due;
    return ["Game over.", ...(hasReport ? reportLines(view) : []), ...closing, ...proofLines(view, site)];
  };
  const qr = (path: string): string[] => {
    const { view } = snapshot();
    const text = linkToProof(view, site) ?? view.game.seal;
    if (text === null) throw new InputError("A real cage has no seal and no proof link.");
    warn(warnOfProof(view, site, hosted));
    return drawOrWriteQr(text, path);
  };
  const save = async (path: string): Promise<string> => {
    await (path === "" ? dispatch({ type: "save" }) : hosted.saveAs(path));
    return snapshot().unsaved ? "Not saved." : `Saved in ${printable(hosted.savedIn ?? "")}.`;
  };
  return [
    { usage: "next", summary: "Close this stage, or after end open the next game", run: next },
    { usage: "back", summary: "Open the stage before again", run: () => changeStage("previous-stage") },
    {
      usage: "end",
      summary: "End the game and show its seed; after the last game, leave",
      run: end,
      get ends(): boolean {
        return snapshot().view.over && dueLines(snapshot()).length === 0;
      },
    },
    { usage: "game [STAGES]", summary: "List the games, or add one written as for --game", run: plan },
    { usage: "move-game FROM TO", summary: "Play a game earlier or later", onlyInHelp: true, run: moveGame },
    {
      usage: "save-plan FILE",
      summary: "Save the plan, for --plan on another night",
      onlyInHelp: true,
      run: (path) => writePlan(hosted.caller, path),
    },
    { usage: "remove-game", summary: "Take out this game, if it has not begun", onlyInHelp: true, run: removeGame },
    { usage: "history", summary: "Show the seal and the calls so far", run: () => gameLines(snapshot(), site) },
    {
      usage: "report [FILE]",
      summary: "Show the winners and prizes, or write them as CSV",
      run: (path) => (path === "" ? reportLines(snapshot().view) : writeReport(snapshot().view, unusedPath(path))),
    },
    { usage: "qr [FILE]", summary: "The seal, or after end the proof, as a QR code or .svg", run: qr },
    { usage: "save [FILE]", summary: "Say where the game is saved, or save in a new file from now on", run: save },
    snapshot().variant.showsText
      ? { usage: "board", summary: "Show the calls as the room may see them", run: () => boardLines(snapshot().calls) }
      : { usage: "board", summary: "Generate a 75-ball board", run: () => new BingoSet().generateBingoBoard() ?? [] },
  ];
}
