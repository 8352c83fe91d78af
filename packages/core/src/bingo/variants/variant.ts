import type { PatternTitle } from "../../languages/index.ts";
import type { Random } from "../../random/index.ts";
import type { BingoList, ListChoices, ListExcerpt, ListGrid } from "./list.ts";
import type { Grid, Movements, Shape } from "./shape.ts";

/** The kinds of bingo that are played with numbers, by how many balls they have. */
export type BallCount = 30 | 75 | 80 | 90;

/** The heading of a column in 75-ball bingo. */
export type BingoLetter = "B" | "I" | "N" | "G" | "O";

/** The squares of a card, row by row, with `null` for a free or blank one. With a list they are its items' numbers. */
export type BingoRows = (number | null)[][];

/** Which kind of bingo is meant. */
export interface BallsOption {
  /** 75 by default. */
  balls?: BallCount;
  /** Words, clues, pictures or songs, in place of balls. */
  list?: ListChoices;
  /** @internal In place of a list. */
  excerpt?: ListExcerpt;
}

/** A kind of bingo, checked. With a list, `balls` is 75 and means nothing. */
export interface Kind extends BallsOption {
  balls: BallCount;
  list?: BingoList;
}

/** A well-known pattern as data. Saved games refer to it by name, so its shapes never change. */
export interface PatternEntry extends Movements {
  title: PatternTitle;
  /** Each is a win, in every position that the movements allow. */
  pictures: readonly string[];
  /** How many of those it takes at once. One by default. */
  needs?: number;
  /** Other names for it. */
  aliases?: readonly string[];
}

/** How a pattern names the cards that it is for. */
export interface LayoutName {
  balls: BallCount;
  /** Present if the cards are those of a list. */
  grid?: ListGrid;
}

/** The shape of a kind's cards, which is all that patterns depend on. Lists on the same grid share one. */
export interface Layout {
  layoutName: LayoutName;
  /** As it stands before a noun, such as `75-ball` or `4×4`. */
  adjective: string;
  grid: Grid;
  /** The headings of the columns. Empty if they have none. */
  letters: readonly BingoLetter[];
  /** The squares that are free on every card. Any other square with no item is a blank. */
  free: Shape;
  /** How many squares of a row are not blank. */
  filledInRow: number;
  /** The well-known patterns by name, with the most played first. */
  patterns: Readonly<Record<string, PatternEntry>>;
  /** Whether a host can draw further ones, which takes a square grid with no blanks. */
  ownPatterns: boolean;
  /** The stages of the game that a host gets without asking. */
  usualStages: readonly string[];
}

/** What a square shows. */
export interface SquareFace {
  /** A number, a text, or a picture's caption. */
  text: string;
  /** A PNG or JPEG image, as a `data:` address. */
  picture?: string;
  /** Whether the text is left off the card, which only that of a picture can be. */
  hidesText?: boolean;
}

/** All that one kind of bingo differs in. Other code reads these fields, and never asks which kind it has. */
export interface Variant extends Layout {
  /** The options that name it. */
  kind: Kind;
  /** How many items can be called. They are numbered from 1. */
  count: number;
  /** How a host chooses it: its name, and a line under that. */
  title: string;
  summary: string;
  /** What is called. */
  itemNoun: "ball" | "word" | "clue" | "picture" | "song";
  /** An item in text, such as `B-7` or `pear`. That of a list is its host's own, and may hold any character. */
  nameOf: (item: number) => string;
  faceOf: (item: number) => SquareFace;
  /** Whether squares hold texts or pictures, which need more room than numbers. */
  showsText: boolean;
  /** The clues that an item can be called by, in the order of their bytes. */
  cluesOf: (item: number) => readonly string[];
  /** Whether a call is a song, which the room hears and has to name. */
  playsSongs: boolean;
  /** What a caller may say before each item, from item 1 on. Empty if there are none. */
  nicknames: readonly string[];
  /**
   * The rows of the board that shows what was called. Row N stands under letter or colour N, if there are any.
   * A list has no such board, which would give its items away.
   */
  board: readonly (readonly number[])[];

  /** What a player holds, and the same word as it stands before an id. */
  noun: string;
  heading: string;
  /** The items that each column can hold. Empty if any item can stand anywhere. */
  columns: readonly (readonly number[])[];
  /** The colours that the columns are known by. Empty if they are not. */
  colours: readonly ("red" | "yellow" | "blue" | "white")[];

  /** How many cards are made, printed and sold together. Most kinds have strips of one. */
  cardsPerStrip: number;
  /** The cards of one strip, from that strip's own stream. */
  makeStrip: (random: Random) => BingoRows[];
  /** The labels of the streams for strips and check letters, and their word, as docs/draws.md gives them. */
  streams: { strip: string; check: string; word?: string };
  /** Whether a `BingoSet` can generate a board to play along on. */
  playAlong: boolean;

  /** How many cards a forecast assumes when none are listed. */
  usualRoom: number;
  /** How a forecast is made: exactly, where each card is made by itself, or by simulating strips. */
  forecast: "exact" | "strips";
}
