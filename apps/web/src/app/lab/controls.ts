import type { LogFlags } from "@fairdraw/core/audit/log";

/** The label of the control for each option. */
export const CONTROLS: Record<keyof LogFlags, string> = {
  columns: "Columns of the draw",
  pool: "Numbers in the pool",
  pick: "Numbers in a draw",
  weights: "Weights",
  since: "First day",
  until: "Last day",
  dateOrder: "Order of dates",
  repeats: "Dice, coins or digits",
  counts: "A tally of counts",
  order: "One long order",
  skipBadRows: "Leave out bad rows",
};

const FLAG = /(\b[Gg]ive )?--(date-order|skip-bad-rows|[a-z]+)(?: (\d[\d-]*|dmy|mdy|K\b))?/g;
const VALUES: Record<string, string> = { dmy: "day first", mdy: "month first" };

/** One of core's sentences, with this page's controls in place of the tester's flags. */
export function inControls(sentence: string): string {
  return sentence.replace("with --columns", "in the table above").replace(FLAG, (flag, give, name: string, value) => {
    const key = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    if (!Object.hasOwn(CONTROLS, key)) return flag;
    const verb = give ? `${give[0] === "G" ? "U" : "u"}se ` : "";
    return `${verb}“${CONTROLS[key as keyof LogFlags]}”${value ? ` set to ${VALUES[value] ?? value}` : ""}`;
  });
}

/** An answer to a question about a log, as a button says it. */
export function describeChoice(choice: LogFlags): string {
  const parts = Object.entries(choice).map(([key, value]) => {
    if (key === "columns") return `${/[,-]/.test(value) ? "Columns" : "Column"} ${value}`;
    if (value === "equal") return "All equally likely";
    const control = CONTROLS[key as keyof LogFlags];
    return value === true ? control : `${control}: ${VALUES[value] ?? value.replaceAll(",", ", ")}`;
  });
  return parts.join(" · ");
}
