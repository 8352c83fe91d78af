import { checkCall, sum } from "../../base/index.ts";
import type { Owed } from "../../money/cash/index.ts";
import { type CurrencyCode, formatAmount, formatPrize, type Prize } from "../../money/index.ts";
import { type Fact, say, type Tell } from "../../words/index.ts";
import { type BallCount, variantOf } from "../variants/index.ts";
import { placeInBooks } from "./cards-in-play.ts";
import type { EveningSettings } from "./settings.ts";
import type { EveningView, GameView, StageView } from "./view.ts";
import type { Win } from "./wins.ts";

/** One win of an evening, or one stage that nobody won. */
export interface ReportRow {
  game: number;
  stage: number;
  pattern: string;
  /** The whole prize of the stage, as text. */
  prize: string;
  /** The winner's name, which may be empty. */
  name: string;
  /** The card's id, which may be empty. */
  card: string;
  /** The book that the card is in, if the evening has books. */
  book?: number;
  /** How many balls had been called at the claim. */
  call: number | null;
  /** What this winner is paid. */
  cents: number | null;
  /** What is unusual about the row, such as `Awarded by hand`. */
  note: string;
}

/** The winners and prizes of an evening so far. It holds nothing secret. */
export interface EveningReport {
  title: string;
  balls: BallCount;
  currency: CurrencyCode;
  rows: ReportRow[];
  /** All that is paid out. */
  totalCents: number;
  /** When play began, in ISO 8601, if that is known. */
  startedAt?: string;
  /** What the room should know besides, if there is anything: changes that were made after a lucky word. */
  notes?: string[];
}

/** What is unusual about a win, or the empty text. */
export function noteOnWin(win: Win, tell: Tell = say): string {
  if (win.status !== "standing") return tell({ code: `note-${win.status}` });
  if (win.byHand) return tell({ code: "note-by-hand" });
  return win.sharesPrize ? "" : tell({ code: "note-no-share" });
}

/** What a winner gets, such as `$33.34` or `a hamper`; the empty text if nothing. */
export function formatWinnings(
  win: Win,
  prize: Prize,
  currency: CurrencyCode,
  locale?: string,
  tell: Tell = say,
): string {
  if (win.cents !== null) return formatAmount(win.cents, currency, locale);
  return win.sharesPrize ? formatPrize(prize, currency, locale, tell) : "";
}

/** A tie in short, such as `7 players, $14.29 or $14.28 each`. It goes before a list of names that may not fit. */
export function describeTie({ wins }: StageView, currency: CurrencyCode, locale?: string, tell: Tell = say): string {
  const sharers = wins.filter((win) => win.sharesPrize);
  const shares = new Set(sharers.flatMap(({ cents }) => (cents === null ? [] : formatAmount(cents, currency, locale))));
  return tell({ code: "tie", players: sharers.length, shares: [...shares] });
}

function rowsOf(game: GameView, stage: StageView, number: number, settings: EveningSettings, tell: Tell): ReportRow[] {
  const { currency } = settings;
  const prize = formatPrize(stage.prize, currency);
  const nobody = { game: game.number, stage: number, pattern: stage.pattern.title, prize, name: "", card: "" };
  const rows = stage.wins.map((win) => {
    const place = win.card === null ? null : placeInBooks(settings, Number.parseInt(win.card, 10));
    return {
      ...nobody,
      name: win.name,
      card: win.card ?? "",
      ...(place && { book: place.book }),
      call: win.claimedOnCall,
      cents: win.cents,
      note: noteOnWin(win, tell),
    };
  });
  if (stage.won) return rows;
  const isClosed = game.over || number < game.stageNumber;
  return [
    ...rows,
    { ...nobody, call: null, cents: null, note: tell({ code: isClosed ? "note-no-winner" : "note-not-finished" }) },
  ];
}

/** Each change that was made to a game after its lucky word. */
export function changesAfterWord({ number, changesAfterWord = [] }: GameView): Fact[] {
  return changesAfterWord.map((change) => ({ code: "changed-after-word", game: number, ...change }));
}

/** The winners and prizes of the games that have begun. */
export function eveningReport(view: EveningView): EveningReport {
  checkCall("eveningReport", view);
  return reportIn(view, say);
}

/** As {@link eveningReport}, with its notes in a reader's language. */
export function reportIn(view: EveningView, tell: Tell): EveningReport {
  const { settings, games, startedAt } = view;
  const { title, balls, currency } = settings;
  const rows = games
    .filter((game) => game.begun)
    .flatMap((game) => game.stages.flatMap((stage, place) => rowsOf(game, stage, place + 1, settings, tell)));
  const [totalCents, notes] = [sum(rows.map((row) => row.cents ?? 0)), games.flatMap(changesAfterWord).map(tell)];
  return {
    title,
    balls,
    currency,
    rows,
    totalCents,
    ...(startedAt && { startedAt }),
    ...(notes.length > 0 && { notes }),
  };
}

/** The money that a report's winners are owed, for the cash box. */
export function prizesOwed(report: EveningReport): Owed[] {
  const { noun } = variantOf(report);
  return report.rows.flatMap(({ cents, ...row }) =>
    cents ? { who: say({ code: "winner-owed", ...row, noun }), cents } : [],
  );
}

/** Whether the host let latecomers into a game whose seats had closed. */
export function hadLatecomers({ changesAfterWord = [] }: Pick<GameView, "changesAfterWord">): boolean {
  return changesAfterWord.some(({ what }) => what === "latecomers");
}
