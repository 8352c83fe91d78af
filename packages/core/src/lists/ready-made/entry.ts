import type { ListGrid } from "../../bingo/variants/index.ts";

/** A list that comes with Fairdraw. Each is long enough for any grid. */
export interface ReadyMade {
  /** As it is typed, such as `times-tables`. */
  name: string;
  title: string;
  summary: string;
  /** The grid that suits it. */
  size: ListGrid["size"];
  lines: () => string[];
}

/** Lines from a text that has commas between them, and `=` between a clue and its square. */
export function listed(text: string): () => string[] {
  return () => text.split(",").map((line) => line.trim().replace("=", "\t"));
}
