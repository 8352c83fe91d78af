import { InputError, parseWholeNumber } from "@fairdraw/core/base";
import type { Caller, CallerSnapshot, EveningRaffle } from "@fairdraw/core/bingo/caller";
import { printable } from "@fairdraw/core/words";
import { type LineCommand, runSubcommand } from "../../plain/line-commands.ts";
import { drawLines } from "../../raffle/lines/draw-lines.ts";
import { setUpLines } from "../../raffle/lines/set-up-lines.ts";
import { describeRaffle } from "../text/accounts.ts";

/** The raffles whose turn has come, with the line that goes on with each. */
export function dueLines({ raffles }: CallerSnapshot): string[] {
  return raffles
    .filter(({ isDue }) => isDue)
    .map(({ title, number, view }) => {
      const step = view ? (view.can.draw ? "draw" : "end") : "seal";
      return `${printable(title)} is due. Type raffle ${number} ${step}.`;
    });
}

function planLines({ raffles }: CallerSnapshot): string[] {
  if (raffles.length === 0) return ["The evening has no raffle. Type raffle add."];
  return raffles.map((raffle) => `${raffle.number}: ${printable(raffle.title)}, ${describeRaffle(raffle)}`);
}

function parseGame(typed: string, { view }: CallerSnapshot): number {
  return parseWholeNumber(typed, { name: "The game that a raffle follows", min: 0, max: view.settings.games.length });
}

function chosenRaffle({ raffles }: CallerSnapshot, typed: string | undefined): EveningRaffle {
  if (raffles.length === 0) throw new InputError("The evening has no raffle yet. Type raffle add.");
  if (!typed && raffles.length > 1) throw new InputError("Give the raffle's number first, as in raffle 2 draw.");
  return raffles[parseWholeNumber(typed ?? "1", { name: "The raffle's number", min: 1, max: raffles.length }) - 1];
}

function subcommands({ dispatch, snapshot }: Caller, { number, host }: EveningRaffle, site: string): LineCommand[] {
  return [
    ...setUpLines(host),
    ...drawLines(host, site),
    {
      usage: "after GAME",
      summary: "Move it in the plan; 0 puts it first",
      run: async (typed) =>
        planLines(await dispatch({ type: "move-raffle", raffle: number, after: parseGame(typed, snapshot()) })),
    },
    {
      usage: "remove",
      summary: "Take it out of the plan, unless it is sealed",
      run: async () => planLines(await dispatch({ type: "remove-raffle", raffle: number })),
    },
  ];
}

/** The plain caller's line for an evening's raffles. */
export function raffleLine(caller: Caller, site: string): LineCommand {
  const { dispatch, snapshot } = caller;
  const add = async (game: string | undefined): Promise<string[]> => {
    const after = game ? parseGame(game, snapshot()) : snapshot().view.game.number;
    return [...planLines(await dispatch({ type: "add-raffle", after })), "raffle help lists the lines that set it up."];
  };
  const run = async (typed: string): Promise<string | string[]> => {
    if (typed === "") return planLines(snapshot());
    const adding = /^add(?:\s+(?:after\s+)?(.+))?$/i.exec(typed);
    if (adding) return add(adding[1]);
    const [, number, line] = /^(\d+\b)?\s*(.*)$/s.exec(typed) ?? [];
    const raffle = chosenRaffle(snapshot(), /^help$/i.test(line) ? "1" : number);
    const before = JSON.stringify(raffle.host.view());
    const answer = await runSubcommand(subcommands(caller, raffle, site), line || "show");
    // A live room follows the raffle from its seal on.
    if (JSON.stringify(raffle.host.view()) !== before)
      await dispatch({ type: "scene", scene: { raffle: raffle.number } });
    return answer;
  };
  return { usage: "raffle [add | N LINE]", summary: "List the raffles, add one, or run one", onlyInHelp: true, run };
}
