// One evening that every front end must play to the same verdicts and the same record.
import { readFileSync } from "node:fs";

export const SEED = "friday";

export const SETTINGS = {
  title: "Fall fair",
  set: "FALL26",
  cards: "1-60",
  lateClaims: false,
  games: [
    {
      stages: [
        { pattern: "line", prize: { cents: 2500 } },
        { pattern: "four-corners", prize: { words: "a hamper" } },
      ],
    },
  ],
};

/** The same as flags of `fairdraw bingo`. */
export const FLAGS = [
  ...["--title", "Fall fair", "--set", "FALL26", "--cards", "1-60", "--no-late-claims"],
  ...["--game", "line=25,four-corners=a hamper", "--seed", SEED],
];

const claim = (card, headline, reason) => ({ type: "claim", card, headline, reason });

/**
 * The Caller's actions. A call is made `times` over, and a claim has the verdict that must be shown.
 * A screen asks about `effects` first, and is answered yes. Plain lines warn of them afterwards.
 */
export const STEPS = [
  { type: "word", word: "clover" },
  { type: "call", times: 23 },
  { type: "undo" },
  claim("17C", "Bingo!", "Card 17C wins: it was complete on call 22."),
  {
    ...claim("56P", "Bingo!", "Card 56P wins: it was complete on call 22."),
    effects: ["Any line: 17C goes from $25.00 to $12.50.", "Any line: 56P goes from nothing to $12.50."],
  },
  claim("21Z", "Too late", "Card 21Z was complete on call 16, and late claims do not count here."),
  {
    type: "accept",
    effects: [
      "Any line: 17C goes from $12.50 to $8.34.",
      "Any line: 56P goes from $12.50 to $8.33.",
      "Any line: 21Z goes from nothing to $8.33.",
    ],
  },
  { type: "play-on" },
  { type: "call", times: 3 },
  claim("23K", "The prize has gone", "Card 23K was complete on call 25, after the prize was won."),
  { type: "close-stage" },
  { type: "award", name: "Dee" },
  { type: "end" },
];

const FILE = new URL("../fixtures/records/v2-bingo-scripted.json", import.meta.url);

/** The record, whenever it was played. */
export const RECORD = {
  ...JSON.parse(readFileSync(FILE, "utf8")),
  startedAt: { asymmetricMatch: (time) => Date.parse(time) > 0 },
};
