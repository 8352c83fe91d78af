import { PAPER } from "./part-paper-en.ts";
import { PHONE } from "./part-phone-en.ts";
import { PROOF } from "./part-proof-en.ts";
import { RAFFLE } from "./part-raffle-en.ts";
import { ROOM } from "./part-room-en.ts";
import { TERMINAL } from "./part-terminal-en.ts";
import { VOICE } from "./part-voice-en.ts";

const BASE = {
  "game-number": "Game {game}",
  "game-of-games": "Game {game} of {games}",
  "page-number": "Page {page}",
  "card-with-id": "{noun, select, ticket {Ticket} other {Card}} {card}",
  "count-of-items":
    "{noun, select, word {{count, plural, one {# word} other {# words}}} clue {{count, plural, one {# clue} other {# clues}}} picture {{count, plural, one {# picture} other {# pictures}}} song {{count, plural, one {# song} other {# songs}}} other {{count, plural, one {# ball} other {# balls}}}}",
  "free-square": "Free",
  "colour-name": "{colour, select, red {Red} yellow {Yellow} blue {Blue} other {White}}",
  "eyes-down": "Eyes down",
  "lucky-word-is": "The lucky word is {word}",
} as const;

/** What only the room reads and hears, in ICU's message syntax. */
export const EN: typeof BASE &
  typeof ROOM &
  typeof VOICE &
  typeof PHONE &
  typeof PROOF &
  typeof RAFFLE &
  typeof PAPER &
  typeof TERMINAL = {
  ...BASE,
  ...ROOM,
  ...VOICE,
  ...PHONE,
  ...PROOF,
  ...RAFFLE,
  ...PAPER,
  ...TERMINAL,
};
