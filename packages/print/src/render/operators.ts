/** A length as a PDF gives it. */
export function round(value: number): number {
  return Math.round(1000 * value) / 1000;
}

/** One step of a PDF page's drawing. */
export function operator(name: string, ...operands: readonly number[]): string {
  return `${operands.map(round).join(" ")} ${name}\n`;
}
