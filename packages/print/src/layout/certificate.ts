import { InputError } from "@fairdraw/core/base";
import { describeDrum, describeTicket, type RaffleView } from "@fairdraw/core/raffle";
import { say } from "@fairdraw/core/words";
import type { Pages } from "../drawing.ts";
import type { Paper } from "../order.ts";
import type { Typeface } from "../typeface.ts";
import { Document, type Section } from "./document.ts";
import { columnWidth } from "./flow.ts";

/** Ways to set the winners, from the roomiest. The last holds about 120 on a page, and is as small as print may be. */
const WAYS = [
  { columns: 1, size: 14 },
  { columns: 1, size: 10 },
  { columns: 2, size: 8.5 },
  { columns: 3, size: 7 },
];

const CHECKING =
  "The seal covers the seed, the entries and the prizes. Compare it and the word with those that the room saw before " +
  "the first ticket. “fairdraw verify”, or the site’s page for verifying, replays the raffle from its file.";
const TYPED_SEED = "The host typed the seed, so this does not show that the draw was left to chance.";

function theDraw(page: Document, raffle: RaffleView, seed: string): Section {
  const { width } = page.body;
  const facts = {
    Entries: say(describeDrum(raffle)),
    Seal: raffle.seal,
    "Lucky word": raffle.word === "" ? "None was chosen" : page.wording.exactly(raffle.word),
    Seed: page.wording.exactly(seed),
  };
  const rows = Object.entries(facts).map(([name, text]) =>
    page.row(
      [
        { text: name, share: 0.14, isSoft: true },
        { text, share: 0.86 },
      ],
      width,
      10,
    ),
  );
  const advice = page.row([{ text: raffle.sealed ? CHECKING : TYPED_SEED, share: 1, isSoft: true }], width, 8);
  return { heading: "The draw", columns: 1, rows: [...rows, advice] };
}

function winners(page: Document, { prizes }: RaffleView, { columns, size }: (typeof WAYS)[number]): Section {
  const rows = prizes.map(({ prize, winner, absent }, place) => {
    const redrawn = absent.length > 0 && say({ code: "after-absent", tickets: absent.map(describeTicket) });
    const text = [winner ? describeTicket(winner) : "Not drawn", redrawn].filter(Boolean).join(". ");
    const cells = [
      { text: `${place + 1}. ${prize}`, share: 0.42, isSoft: true },
      { text, share: 0.58 },
    ];
    return page.row(cells, columnWidth(page.body.width, columns), size);
  });
  return { heading: "Winners", columns, rows, runsOn: true };
}

/**
 * Lays out a raffle's certificate on one page. Only winners that would not be legible there run on to others.
 * @param date The day of the draw as it is printed, if that is known.
 * @throws `InputError` if the raffle is not over.
 */
export function layOutCertificate(raffle: RaffleView, typeface: Typeface, paper: Paper, date: string = ""): Pages {
  if (raffle.seed === null) throw new InputError({ code: "certificate-too-early" });
  const page = new Document(paper, typeface);
  const draw = theDraw(page, raffle, raffle.seed);
  const footer = [date && `Drawn on ${date}`, `Seal ${raffle.seal.slice(0, 12)}…`].filter(Boolean).join(" · ");
  const layouts = WAYS.map((way) => [draw, winners(page, raffle, way)]);
  return page.pages({ kind: "Raffle certificate", title: raffle.title || "Raffle", footer }, layouts);
}
