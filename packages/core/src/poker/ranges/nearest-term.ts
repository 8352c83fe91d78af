import { range } from "../../base/index.ts";
import { usualTerms } from "./terms.ts";

/** No term is half this long, so the rest of a text changes nothing. */
const MOST_COMPARED = 16;

let terms: string[] | undefined;

/** How many characters must be added, dropped or changed to make one text of the other. */
function editsBetween(from: string, to: string): number {
  let above = range(0, to.length);
  for (let i = 0; i < from.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < to.length; j++) {
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + (from[i] === to[j] ? 0 : 1)));
    }
    above = row;
  }
  return above[to.length];
}

/** The term that is the fewest edits from some text. Among equals, it is the one that starts most like it. */
export function nearestTerm(text: string): string {
  const typed = text.slice(0, MOST_COMPARED).toLowerCase();
  if (/^\d{3,}%$/.test(typed)) return "100%";
  terms ??= usualTerms();
  const distances = terms.map((term) => {
    const lower = term.toLowerCase();
    const sameStart = [...`${lower} `].findIndex((character, place) => character !== typed[place]);
    return editsBetween(typed, lower) - sameStart / MOST_COMPARED;
  });
  return terms[distances.indexOf(Math.min(...distances))];
}

/** Whether more typing could make a term of some text. */
export function startsTerm(text: string): boolean {
  terms ??= usualTerms();
  const typed = text.toLowerCase();
  return terms.some((term) => term.toLowerCase().startsWith(typed));
}
