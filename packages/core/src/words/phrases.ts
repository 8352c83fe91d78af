const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const LONGEST_QUOTE = 40;

/** Text that is safe on one line of a terminal: control characters are spelled out, as in `\u001b`. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Someone's input as a message repeats it: printable, short and in quotes. */
export function quote(text: string): string {
  const shown = printable(text.slice(0, 2 * LONGEST_QUOTE + 1));
  const start = [...shown].slice(0, LONGEST_QUOTE).join("");
  return `"${start}${start.length < shown.length ? "…" : ""}"`;
}

/** A whole number with commas between thousands. Unlike `Intl`, it adds nothing to a command's start-up. */
export function formatCount(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A count with its noun, as in `1 card` and `2 cards`. */
export function countOf(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}

/** Items as a sentence lists them: `a, b and c`. */
export function listInWords(items: readonly (string | number)[], conjunction: string = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** A chance from 0 to 1 as a percentage, such as `43.0%`. Only what is certain or impossible reads 100% or 0%. */
export function formatChance(chance: number, decimals: number = 1): string {
  if (chance <= 0) return "0%";
  if (chance >= 1) return "100%";
  const step = 10 ** -decimals;
  const percent = 100 * chance;
  if (percent < step) return `<${step.toFixed(decimals)}%`;
  if (percent > 100 - step) return `>${(100 - step).toFixed(decimals)}%`;
  return `${percent.toFixed(decimals)}%`;
}
