import { InputError, parseWholeNumber } from "@fairdraw/core/base";
import { announcement, PRIZE_COUNT, type RaffleHost, type RaffleMove, type RaffleView } from "@fairdraw/core/raffle";
import { printable, say } from "@fairdraw/core/words";
import type { LineCommand } from "../../plain/line-commands.ts";
import { prizeLine, writeCertificate } from "../text/wording.ts";

/**
 * The lines that draw a raffle, alone or in an evening.
 * @param sharing What to say of the proof at the end.
 */
export function drawLines(host: RaffleHost, sharing: () => string[]): LineCommand[] {
  const play = async (move: RaffleMove): Promise<RaffleView> => (await host.dispatch(move)).view as RaffleView;
  const draw = async (move: RaffleMove): Promise<string[]> => {
    const view = await play(move);
    const told = announcement(view);
    return told ? [`${view.latest?.prize}. ${say(told)}`] : [];
  };
  const redraw = (typed: string): Promise<string[]> => {
    const rule = { ...PRIZE_COUNT, name: "The prize to draw again" };
    return draw({ type: "redraw", prize: typed === "" ? undefined : parseWholeNumber(typed, rule) });
  };
  const certificate = (typed: string): Promise<string> => {
    const [, paper, path] = /^(?:(a4|letter)\s+)?(.+)$/is.exec(typed) ?? [];
    if (!path) throw new InputError("Give a file, as in certificate raffle.pdf.");
    return writeCertificate(host, path, paper);
  };
  return [
    {
      usage: "word WORD",
      summary: "Set the lucky word, before the first ticket",
      run: async (word) => `Word: ${printable((await play({ type: "word", word })).word)}`,
    },
    { usage: "draw", summary: "Draw a ticket for the next prize", run: () => draw({ type: "draw" }) },
    { usage: "redraw [PRIZE]", summary: "The winner of the last prize, or of another, is absent", run: redraw },
    {
      usage: "end",
      summary: "End the raffle, and show its seed",
      run: async () => [
        "The raffle is over.",
        `Seed: ${printable((await play({ type: "end" })).seed ?? "")}`,
        ...sharing(),
      ],
    },
    {
      usage: "winners",
      summary: "List the prizes and their winners",
      run: () => host.view()?.prizes.map(prizeLine) ?? [],
    },
    { usage: "certificate FILE", summary: "After the end, write the certificate as a PDF", run: certificate },
  ];
}
