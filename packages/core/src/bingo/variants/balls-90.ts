import { range } from "../../base/index.ts";
import { numberedKind } from "./numbered.ts";
import { makeStrip, TICKET_COLUMNS, TICKETS_PER_STRIP } from "./strip.ts";
import type { Variant } from "./variant.ts";

/** The traditional calls of 90-ball bingo from 1 on, with the unkind and the saucy ones replaced. */
const NICKNAMES = [
  ["Kelly's eye", "One little duck", "Cup of tea", "Knock at the door", "Man alive"],
  ["Half a dozen", "Lucky seven", "Garden gate", "Doctor's orders", "A big fat hen"],
  ["Legs eleven", "One dozen", "Unlucky for some", "Valentine's Day", "Young and keen"],
  ["Sweet sixteen", "Dancing queen", "Coming of age", "Goodbye teens", "One score"],
  ["Key of the door", "Two little ducks", "Thee and me", "Two dozen", "Duck and dive"],
  ["Pick and mix", "Gateway to heaven", "In a state", "Rise and shine", "Burlington Bertie"],
  ["Get up and run", "Buckle my shoe", "Fish, chips and peas", "Ask for more", "Jump and jive"],
  ["Three dozen", "More than eleven", "Christmas cake", "All the steps", "Life begins"],
  ["Time for fun", "Winnie the Pooh", "Down on your knees", "All the fours", "Halfway there"],
  ["Up to tricks", "Nearly in heaven", "Four dozen", "Feeling fine", "Half a century"],
  ["Tweak of the thumb", "Weeks in a year", "Here comes Herbie", "Clean the floor", "Snakes alive"],
  ["Pick up sticks", "All the beans", "Make them wait", "Brighton line", "Five dozen"],
  ["Baker's bun", "Tickety-boo", "Tickle me", "Almost retired", "Still full of drive"],
  ["Clickety click", "Stairway to heaven", "Pick a mate", "Either way up", "Three score and ten"],
  ["Bang on the drum", "Six dozen", "Queen bee", "Hit the floor", "Strive and strive"],
  ["Trombones", "Sunset Strip", "Heaven's gate", "One more time", "Eight and blank"],
  ["Stop and run", "Straight on through", "Time for tea", "Seven dozen", "Staying alive"],
  ["Between the sticks", "Torquay in Devon", "Two snowmen", "Nearly there", "Top of the shop"],
].flat();

const ROWS = ["XXXXXXXXX/........./.........", "........./XXXXXXXXX/.........", "........./........./XXXXXXXXX"];

/** Tickets of three rows, in strips of six that hold every ball once. */
export const BALLS_90: Variant = {
  ...numberedKind(90, 9),
  summary: "Tickets with three rows",
  nicknames: NICKNAMES,
  board: range(0, 8).map((row) => range(10 * row + 1, 10 * row + 10)),
  noun: "ticket",
  heading: "Ticket",
  grid: { rows: 3, columns: 9 },
  columns: TICKET_COLUMNS,
  filledInRow: 5,
  cardsPerStrip: TICKETS_PER_STRIP,
  makeStrip,
  streams: { strip: "bingo/90/strip", check: "bingo/90/check" },
  patterns: {
    line: { title: "One line", pictures: ROWS, aliases: ["any-line", "single-line"] },
    "two-lines": { title: "Two lines", pictures: ROWS, needs: 2 },
    "full-house": { title: "Full house", pictures: ROWS, needs: 3, aliases: ["house", "coverall"] },
  },
  ownPatterns: false,
  usualStages: ["line", "two-lines", "full-house"],
  usualRoom: 120,
  forecast: "strips",
};
