import { writeWholeFile } from "@fairdraw/cli/held-file";
import { reportCsv } from "@fairdraw/core/bingo/csv";
import { type EveningSettings, type EveningView, eveningReport, type ReportRow } from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { formatAmount, formatPrize } from "@fairdraw/core/money";
import { printable } from "@fairdraw/core/words";
import { localDay } from "../../saving/data-folder.ts";

/** The day on which play began, if that is known. */
export function dateLines(startedAt: string | undefined): string[] {
  return startedAt ? [`Played on ${localDay(startedAt)}`] : [];
}

/** One row of a report, indented. */
export function winnerLine(
  { name, card, book, call, cents, note }: ReportRow,
  { balls, currency }: Pick<EveningSettings, "balls" | "currency">,
  locale?: string,
): string {
  const parts = [
    name,
    card && `${variantOf({ balls }).noun} ${card}`,
    book && `book ${book}`,
    call !== null && `call ${call}`,
  ];
  return `  ${[...parts, cents !== null && formatAmount(cents, currency, locale), note].filter(Boolean).join(", ")}`;
}

/** The winners and prizes so far, stage by stage. */
export function reportLines(view: EveningView, locale?: string): string[] {
  const { title, currency, rows, totalCents, startedAt, notes = [] } = eveningReport(view);
  const stages = rows.flatMap((row, place) => {
    const isSameStage = rows[place - 1]?.game === row.game && rows[place - 1].stage === row.stage;
    const prize = formatPrize(view.games[row.game - 1].stages[row.stage - 1].prize, currency, locale);
    const heading = `Game ${row.game}: ${row.pattern}${prize && ` for ${prize}`}`;
    return [...(isSameStage ? [] : [heading]), winnerLine(row, view.settings, locale)];
  });
  return [
    title ? `Report: ${title}` : "Report",
    ...dateLines(startedAt),
    ...(rows.length === 0 ? ["No game has begun."] : stages),
    ...(totalCents > 0 ? [`Paid out: ${formatAmount(totalCents, currency, locale)}`] : []),
    ...notes,
  ].map(printable);
}

/**
 * Writes the report as CSV.
 * @returns What to tell the host.
 */
export function writeReport(view: EveningView, path: string, force = false): string {
  writeWholeFile(path, reportCsv(eveningReport(view)), force);
  return `Wrote the report to ${printable(path)}.`;
}
