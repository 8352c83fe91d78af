import { InputError } from "@fairdraw/core/base";
import { describeDrum, type RaffleView, raffleTitle, type TicketData, ticketFact } from "@fairdraw/core/raffle";
import type { RoomWords } from "@fairdraw/core/room-words";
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

function theDraw(page: Document, raffle: RaffleView, seed: string, size: number): Section {
  const {
    body: { width },
    wording,
    words,
  } = page;
  const { say, tell } = words;
  const facts = [
    [say("certificate-entries"), tell(describeDrum(raffle))],
    [say("certificate-seal"), raffle.seal],
    [say("certificate-word"), raffle.word === "" ? say("no-word-badge") : wording.exactly(raffle.word, words)],
    [say("certificate-seed"), wording.exactly(seed, words)],
  ];
  const rows = facts.map(([name, text]) =>
    page.row(
      [
        { text: name, share: 0.22, isSoft: true },
        { text, share: 0.78 },
      ],
      width,
      size,
    ),
  );
  const checking = [
    say("certificate-how-to-check", { canScan: false }),
    say(raffle.sealed ? "certificate-compare" : "certificate-typed-seed"),
  ];
  const advice = page.row([{ text: checking.join(" "), share: 1, isSoft: true }], width, Math.min(8, size));
  const signatures = page.signatures([say("certificate-drawn-by"), say("certificate-witnessed-by")]);
  return { heading: say("certificate-draw"), columns: 1, rows: [...rows, advice, signatures] };
}

function winners(page: Document, { prizes }: RaffleView, { columns, size }: (typeof WAYS)[number]): Section {
  const { say, tell } = page.words;
  const named = (ticket: TicketData): string => tell(ticketFact(ticket));
  const rows = prizes.map(({ prize, winner, absent }, place) => {
    const redrawn = absent.length > 0 && tell({ code: "after-absent", tickets: absent.map(named) });
    const text = [winner ? named(winner) : say("certificate-not-drawn"), redrawn].filter(Boolean).join(". ");
    const cells = [
      { text: say("numbered-prize", { place: place + 1, prize }), share: 0.42, isSoft: true },
      { text, share: 0.58 },
    ];
    return page.row(cells, columnWidth(page.body.width, columns), size);
  });
  return { heading: say("certificate-winners"), columns, rows, runsOn: true };
}

/**
 * Lays out a raffle's certificate on one page. Only winners that would not be legible there run on to others.
 * @param words In the raffle's language.
 * @param date The day of the draw as it is printed, if that is known.
 * @throws `InputError` if the raffle is not over.
 */
export function layOutCertificate(
  raffle: RaffleView,
  typeface: Typeface,
  words: RoomWords,
  paper: Paper,
  date: string = "",
): Pages {
  const { seed } = raffle;
  if (seed === null) throw new InputError({ code: "certificate-too-early" });
  const page = new Document(paper, typeface, words);
  const { say, tell } = words;
  const footer = [
    date && say("certificate-drawn-on", { date }),
    `${say("certificate-seal")} ${raffle.seal.slice(0, 12)}…`,
  ]
    .filter(Boolean)
    .join(" · ");
  const layouts = WAYS.map((way) => [winners(page, raffle, way), theDraw(page, raffle, seed, Math.min(10, way.size))]);
  return page.pages({ kind: say("certificate"), title: raffleTitle(raffle, tell), footer }, layouts);
}
