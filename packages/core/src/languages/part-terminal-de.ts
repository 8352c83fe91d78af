import type { TERMINAL as EN, TERMINAL_FACTS as FACTS } from "./part-terminal-en.ts";

export const TERMINAL: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
  // The terminal, where a room can see it
  "eyes-down-now": "Es geht los!",
  "pattern-for-prize": "{pattern}: {prize}",
  "colour-initial": "{colour, select, red {R} yellow {G} blue {B} other {W}}",
  "items-left": "Noch {items}",
  "no-balls-under": "Ohne {letters}",
  "call-number": "Aufruf {call}",
  "calls-before-it": "Davor: {calls}",
  "nothing-called-yet": "Hier steht, was aufgerufen wird.",
  "read-back-as": "Vorgelesen: {numbers}",
  "card-legend": "{wins, select, true {(aufgerufen)  [Gewinnmuster]} other {(aufgerufen)  <fehlt>}}",
  "card-in-a-line": "Karte {card}",
  "card-of-set": "{card}, Serie {set}",
  "card-in-book": "{card}, Heft {book}, Seite {page}",
  "true-claims": "BINGO! {count, plural, one {# gültige Karte} other {# gültige Karten}}",
  "game-ended":
    "{isLast, select, true {Das letzte Spiel} other {Das Spiel}} ist zu Ende. {items}, davon aufgerufen: {calls}.",
  "nobody-won": "Niemand hat gewonnen.",
  "no-lucky-word": "Kein Glückswort",
  "lucky-word-named": "Glückswort: {word}",
  "cage-has-no-seal": "Echte Trommel: kein Siegel",
  "seal-of-typed-seed": "{seal} (eingetippter Startwert)",
  "prize-drawn-again": "{prize}, neu gezogen",
  "next-prize": "Als Nächstes: {prize}",
  "prize-not-drawn": "nicht gezogen",
};
