import { InputError, parseWholeNumber } from "@fairdraw/core/base";
import { announcement, PRIZE_COUNT, type RaffleHost, type RaffleMove, type RaffleView } from "@fairdraw/core/raffle";
import { loadWords } from "@fairdraw/core/room-words";
import { printable } from "@fairdraw/core/words";
import type { LineCommand } from "../../plain/line-commands.ts";
import { drawOrWriteQr } from "../../plain/qr-lines.ts";
import { linkToRaffle, prizeLine, sharingLines, writeCertificate } from "../text/wording.ts";

/**
 * The lines that draw a raffle, alone or in an evening.
 * @param savedIn Where it is saved, if it has a file of its own.
 */
export function drawLines(host: RaffleHost, site: string, savedIn?: () => string | undefined): LineCommand[] {
  const play = async (move: RaffleMove): Promise<RaffleView> => (await host.dispatch(move)).view as RaffleView;
  const draw = async (move: RaffleMove): Promise<string[]> => {
    const view = await play(move);
    const { say, tell } = await loadWords(view.language);
    const told = announcement(view, tell);
    return told ? [say("numbered-prize", { place: view.latest?.prize ?? 1, prize: tell(told) })] : [];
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
  const qr = (path: string): string[] => {
    const view = host.view();
    if (!view) throw new InputError({ code: "raffle-not-sealed" });
    const text = view.over ? linkToRaffle(host, site) : view.seal;
    if (text === null) throw new InputError("This raffle has no proof link. Its record is the proof.");
    return drawOrWriteQr(text, path);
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
        ...sharingLines(host, site, savedIn?.()),
      ],
    },
    {
      usage: "winners",
      summary: "List the prizes and their winners",
      run: () => host.view()?.prizes.map((prize, place) => prizeLine(prize, place)) ?? [],
    },
    { usage: "qr [FILE]", summary: "The seal, or after end the proof, as a QR code or .svg", run: qr },
    { usage: "certificate FILE", summary: "After the end, write the certificate as a PDF", run: certificate },
  ];
}
