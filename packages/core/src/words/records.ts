import { countOf, listInWords, printable, quote } from "./phrases.ts";

const LONGEST_VALUE = 70;
const COMPARE_THE_SEAL =
  "Anyone can write a record that agrees with itself, so compare the seal and the word with those that the room saw before the first ball.";
const NO_SEAL = "so this does not show that the draw was left to chance.";

interface Difference {
  path: PropertyKey[];
  recorded: unknown;
  replayed: unknown;
}

/** A place in a JSON value, such as `results.calls[4]`. */
function place(path: readonly PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  return printable(steps.join("").replace(/^\./, ""));
}

function value(json: unknown): string {
  const text = JSON.stringify(json) ?? "nothing";
  return printable(text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text);
}

const KEYS: Record<string, string> = {
  cents: "share in cents",
  userHeads: "user's heads",
  computerHeads: "computer's heads",
  headsCents: "value of the heads",
  completedOnCall: "call that completed the card",
  claimedOnCall: "call of the claim",
  sharesPrize: "answer to whether it shares",
  byHand: "answer to whether it was by hand",
  notCalled: "numbers not called",
};

/** What the lists of a record hold, from the outermost in. */
const LISTS: Record<string, string[]> = {
  calls: ["call"],
  wins: ["stage", "win"],
  prizes: ["the prize of stage"],
  moves: ["move"],
  turns: ["turn"],
  hands: ["hand"],
  cards: ["card"],
  winners: ["winner"],
};

/** A place in a game as a person counts it, such as `call 5` or `the share in cents of stage 1, win 2`. */
function placeInWords(path: readonly PropertyKey[]): string {
  const [counted, last] = [[] as string[], path.at(-1)];
  let names: string[] = [];
  for (const step of path) {
    if (typeof step === "number") counted.push(`${names.shift() ?? "entry"} ${step + 1}`);
    else names = [...(Object.hasOwn(LISTS, step) ? LISTS[String(step)] : [])];
  }
  if (typeof last !== "string") return counted.join(", ");
  const key = printable(Object.hasOwn(KEYS, last) ? KEYS[last] : last);
  return `the ${key}${counted.length > 0 ? ` of ${counted.join(", ")}` : ""}`;
}

function differs({ path, recorded, replayed }: Difference): string {
  return `the record has ${value(recorded)} as ${placeInWords(path)}, but the replay gives ${value(replayed)}.`;
}

/** Saved games and proofs. */
export const RECORDS = {
  "record-too-large": (it: { limit: number }): string =>
    `The file is over ${it.limit / 1e6} MB, the limit for a record.`,
  "record-empty": "The file is empty, so it is not a record.",
  "record-cut-off": "The record is cut off or damaged: it is not complete JSON. Try another copy.",
  "record-not-unicode":
    "The record is not in UTF-8, so its names would be garbled. Save it again as UTF-8, or try another copy.",
  "not-a-record": "The file is not a game saved by Fairdraw.",
  "record-is-a-plan": "It is a plan, not a record: nothing has been played.",
  "not-a-plan": "The file is not a plan or an evening of bingo saved by Fairdraw.",
  "plan-too-new": "The plan was saved by a newer Fairdraw. Update this one to use it.",
  "plan-malformed": (it: { path: PropertyKey[] }): string =>
    `The plan is damaged: ${place(it.path)} is missing or malformed.`,
  "plan-damaged": (it: { cause: string }): string => `The plan is damaged. ${it.cause}`,
  "record-too-new": (it: { version: number; newest: number }): string =>
    `The game was saved by a newer Fairdraw, in format version ${it.version}. ` +
    `This one reads up to version ${it.newest}: update it to open the game.`,
  "record-needs-more": (it: { needs: unknown[] }): string =>
    `The game was saved by a newer Fairdraw, and needs ${value(it.needs)}. Update this one to open the game.`,
  "record-malformed": (it: { path: PropertyKey[] }): string =>
    `The record is damaged: ${place(it.path)} is missing or malformed.`,
  "record-settings-damaged": (it: { cause: string }): string => `The record's settings are damaged. ${it.cause}`,

  "more-games-than-planned": "The record has more games than its settings list.",
  "games-missing": (it: { played: number; found: number }): string =>
    `The record was saved with ${countOf(it.played, "game")}, but has ${it.found}.`,
  "games-not-held": (it: { planned: number; found: number }): string =>
    `The plan has ${countOf(it.planned, "game")}, and this record holds ${it.found}. It says nothing of the rest.`,
  "fault-in-game": (it: { game: number; move?: number; type?: string; cause: string }): string =>
    `Game ${it.game}${it.move ? `, move ${it.move} (${it.type})` : ""}: ${it.cause}`,
  "replay-differs": (it: Difference): string => differs(it),
  "results-differ": (it: Difference): string => `The seed does not give these results: ${differs(it)}`,
  "cage-with-a-seed": "a real cage has no seed.",
  "seed-missing": "the seed is missing.",
  "seed-breaks-seal": "the seed does not match the seal.",
  "word-differs": (it: { word: string; chosen: string }): string =>
    `the word is ${quote(it.word)}, but the moves chose ${quote(it.chosen)}.`,
  "wrongly-private": (it: { isMarked: boolean }): string =>
    `The record is ${it.isMarked ? "" : "not "}marked as private, which does not fit its games.`,
  "seed-not-fresh": (it: { game: number }): string =>
    `Game ${it.game}: its seed is said to be a fresh one, but was typed or used before.`,
  "draw-agrees": `The record is consistent: its seed gives the results recorded. It had no seal, ${NO_SEAL}` as string,
  "evening-agrees": (it: { sealed: boolean; cage: boolean }): string => {
    const why = it.cage ? "The balls came from a real cage" : "The host typed the seed";
    return it.sealed
      ? `The record agrees with its replay: each seed matches its seal, and gives the calls and claims recorded. ${COMPARE_THE_SEAL}`
      : `The record is consistent: its calls and claims agree with its replay. ${why}, ${NO_SEAL}`;
  },

  "proof-breaks-seal": "The seed does not match the seal.",
  "proof-call-differs": (it: { call: number; given: string; due: string | null }): string =>
    `Call ${it.call} is given as ${printable(it.given)}, but the seed and word give ${printable(it.due ?? "no further ball")}.`,
  "proof-agrees": (it: { sealed: boolean; calls: number; passedOver: string[]; letIn?: boolean }): string => {
    const skipped = it.passedOver.length > 0 ? `, passing over the balls under ${listInWords(it.passedOver)}` : "";
    const gives = `gives the game's ${countOf(it.calls, "call")} in order${skipped}`;
    const late = it.letIn
      ? " Latecomers were let in after the seats had closed, when the host could know the order."
      : "";
    return it.sealed
      ? `The seed matches the seal, and ${gives}.${late} ${COMPARE_THE_SEAL}`
      : `The game is consistent: its seed ${gives}.${late} The host typed the seed, ${NO_SEAL}`;
  },
};
