import { note } from "@fairdraw/cli";
import { InputError, parseWholeNumber } from "@fairdraw/core/base";
import type { Caller } from "@fairdraw/core/bingo/caller";
import { type HandOut, planHandOuts, runRules } from "@fairdraw/core/bingo/evening";
import { parseNamesInLine, phoneLinks } from "@fairdraw/core/bingo/phones";
import type { LineCommand } from "../../plain/line-commands.ts";
import { unusedPath } from "../../saving/unused-path.ts";
import { printCallSheets, printCards } from "../cards/print-evening.ts";
import { describeHandOut, describeInPlay, warnOfSite } from "../text/wording.ts";

const NUMBER_AND_FILE = /^(\S+)\s+(?:(a4|letter)\s+)?(.+)$/is;

/** The plain caller's lines for the cards that are out. */
export function ledgerLines(caller: Caller, site: string): LineCommand[] {
  const { dispatch, snapshot } = caller;
  const splitFrom = (typed: string): [from: number | undefined, rest: string] => {
    const [, from, rest] = /^from\s+(\d\S*)\s*(.*)$/is.exec(typed) ?? [];
    return from ? [parseWholeNumber(from, runRules(snapshot().stock).from), rest] : [undefined, typed];
  };
  const parsePlace = (typed: string): number => {
    const max = snapshot().ledger.handOuts.length;
    if (max === 0) throw new InputError({ code: "nothing-handed-out" });
    return parseWholeNumber(typed, { name: "The hand-out's number", min: 1, max });
  };
  const links = (handOuts: readonly HandOut[]): string[] => {
    const lines = phoneLinks(site, snapshot().stock, handOuts);
    if (lines.length > 0 && warnOfSite(site)) note(`${warnOfSite(site)} Start with --site and its address.`);
    return lines;
  };
  const give = async (typed: string): Promise<string[]> => {
    const [from, rest] = splitFrom(typed);
    const names = parseNamesInLine(rest);
    const order = { to: "phone", names, from } as const;
    // Cards whose link cannot be made are refused before they enter the ledger.
    const lines = links(planHandOuts(snapshot(), order));
    await dispatch({ type: "hand-out", order });
    return lines;
  };
  const print = (typed: string): Promise<string> => {
    const [from, rest] = splitFrom(typed);
    const [, count, paper, path] = NUMBER_AND_FILE.exec(rest) ?? [];
    if (!path) throw new InputError("Give how many, and a file, as in print 40 cards.pdf.");
    const run = { from, count: parseWholeNumber(count, runRules(snapshot().stock).count) };
    return printCards(caller, unusedPath(path), run, { paper, plain: true });
  };
  const reprint = (typed: string): Promise<string> => {
    const [, place, paper, path] = NUMBER_AND_FILE.exec(typed) ?? [];
    if (!path) throw new InputError("Give the hand-out's number, and a file, as in reprint 1 cards.pdf.");
    const handOut = snapshot().ledger.handOuts[parsePlace(place) - 1];
    const was = handOut.to === "paper" ? handOut.layout : null;
    const layout = { paper: paper ?? was?.paper, perPage: was?.perPage.toString(), look: was?.look, plain: true };
    return printCards(caller, unusedPath(path), { from: handOut.from, count: handOut.count, again: true }, layout);
  };
  const callSheet = (typed: string): Promise<string> => {
    const [, paper, path] = /^(?:(a4|letter)\s+)?(.+)$/is.exec(typed) ?? [];
    if (!path) throw new InputError("Give a file, as in call-sheet calls.pdf.");
    return printCallSheets(caller, unusedPath(path), { paper, plain: true });
  };
  const list = (typed: string): string[] => {
    const { ledger, stock } = snapshot();
    const lines = ledger.handOuts.map((handOut, place) => `Hand-out ${place + 1}: ${describeHandOut(stock, handOut)}`);
    if (typed === "") return [...lines, describeInPlay(snapshot())];
    const place = parsePlace(typed) - 1;
    return [lines[place], ...links([ledger.handOuts[place]])];
  };
  const takeBack = async (typed: string): Promise<string[]> => {
    const [{ ledger, stock }, handOut] = [snapshot(), parsePlace(typed)];
    const after = await dispatch({ type: "take-back", handOut });
    return [`Took back ${describeHandOut(stock, ledger.handOuts[handOut - 1])}.`, describeInPlay(after)];
  };
  return [
    {
      usage: "give [from N] NAMES",
      summary: "Give the next free cards to phones, with semicolons between names",
      run: give,
    },
    { usage: "print [from N] COUNT FILE", summary: "Write the next free cards to a .pdf or .csv file", run: print },
    { usage: "reprint N FILE", summary: "Write a hand-out on paper again, by its number", run: reprint },
    { usage: "call-sheet FILE", summary: "Write a PDF to call each game from, with no screen", run: callSheet },
    { usage: "ledger [N]", summary: "List the cards that are out, or show one hand-out's links", run: list },
    { usage: "take-back N", summary: "Strike a hand-out from the ledger, by its number", run: takeBack },
  ].map((command) => ({ ...command, onlyInHelp: true }));
}
