/** The bound that a figure is held to, such as at least 8 and `× as fast`. */
export type Target = readonly [bound: "At least" | "At most", limit: number, unit: string];

const lines: string[] = [];
let caseCell = "";

/** Names the case that the next rows belong to. */
export function startCase(name: string): void {
  caseCell = `\`${name}\``;
}

/** Milliseconds in the unit that suits them. */
export function showTime(ms: number): string {
  const [amount, unit] = ms >= 1000 ? [ms / 1000, "s"] : ms >= 0.1 ? [ms, "ms"] : [ms * 1000, "µs"];
  return `${rounded(amount)} ${unit}`;
}

function rounded(figure: number): number {
  return Number(figure.toPrecision(3));
}

/** Prints a figure beside its target, and returns whether that is met. A miss makes the run exit 1. */
export function check(what: string, figure: number, [bound, limit, unit]: Target): boolean {
  const met = bound === "At least" ? figure >= limit : figure <= limit;
  console.log(`  ${met ? "met   " : "MISSED"} ${what}: ${rounded(figure)}${unit} (${bound.toLowerCase()} ${limit})`);
  if (!met) process.exitCode = 1;
  return met;
}

/** Checks a figure, and adds it to the table in docs/benchmarks.md. With no target it is a ratio that is only shown. */
export function row(work: string, against: string, figure: number, target?: Target): void {
  const met = !target || check(against || work, figure, target);
  const wanted = target ? `${target[0]} ${target[1]}${target[2]}` : "None";
  const measured = `${rounded(figure)}${target?.[2] === " MB" ? " MB" : "×"}${met ? "" : ", MISSED"}`;
  lines.push(`| ${[caseCell, work, against, wanted, measured].join(" | ")} |`);
  caseCell = "";
}

/** Prints the rows as Markdown, if there are any. */
export function printTable(): void {
  if (lines.length === 0) return;
  console.log(
    ["\n| Case | Work | Against | Target | Measured |", "| --- | --- | --- | --- | --- |", ...lines].join("\n"),
  );
}
