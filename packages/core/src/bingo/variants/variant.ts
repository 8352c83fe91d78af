import type { Random } from "../../random/index.ts";
import type { Grid, Movements, Shape } from "./shape.ts";

/** The kinds of bingo, by how many balls they have. */
export type BallCount = 75 | 90;

/** The heading of a column in 75-ball bingo. */
export type BingoLetter = "B" | "I" | "N" | "G" | "O";

/** The squares of a card, row by row, with `null` for a free or blank one. */
export type BingoRows = (number | null)[][];

/** A well-known pattern as data. Saved games refer to it by name, so its shapes never change. */
export interface PatternEntry extends Movements {
  title: string;
  /** Each is a win, in every position that the movements allow. */
  pictures: readonly string[];
  /** How many of those it takes at once. One by default. */
  needs?: number;
  /** Other names for it. */
  aliases?: readonly string[];
}

/** All that one kind of bingo differs in. Other code reads these fields, and never asks which kind it has. */
export interface Variant {
  /** How many items can be called. They are numbered from 1. */
  balls: BallCount;
  /** How a host chooses it: its name, and a line under that. */
  title: string;
  summary: string;
  /** An item as the room sees it, such as `B-7`. */
  nameOf: (item: number) => string;
  /** What a caller may say before each item, from item 1 on. Empty if there are none. */
  nicknames: readonly string[];
  /** The rows of the board that shows what was called. Row N stands under letter N, if there are letters. */
  board: readonly (readonly number[])[];

  /** What a player holds, and the same word as it stands before an id. */
  noun: string;
  heading: string;
  grid: Grid;
  /** The headings of the columns. Empty if they have none. */
  letters: readonly BingoLetter[];
  /** The items that each column can hold. */
  columns: readonly (readonly number[])[];
  /** The squares that are free on every card. Any other square with no item is a blank. */
  free: Shape;
  /** How many squares of a row are not blank. */
  filledInRow: number;

  /** How many cards are made, printed and sold together. Most kinds have strips of one. */
  cardsPerStrip: number;
  /** The cards of one strip, from that strip's own stream. */
  makeStrip: (random: Random) => BingoRows[];
  /** The labels of the streams for strips and check letters, as docs/draws.md gives them. */
  streams: { strip: string; check: string };
  /** Whether a `BingoSet` can generate a board to play along on. */
  playAlong: boolean;

  /** The well-known patterns by name, with the most played first. */
  patterns: Readonly<Record<string, PatternEntry>>;
  /** Whether a host can draw further ones, which takes a square grid with no blanks. */
  ownPatterns: boolean;
  /** The stages of the game that a host gets without asking. */
  usualStages: readonly string[];
  /** How many cards a forecast assumes when none are listed. */
  usualRoom: number;
  /** How a forecast is made: exactly, from the calls in each column, or by simulating strips. */
  forecast: "columns" | "strips";
}
