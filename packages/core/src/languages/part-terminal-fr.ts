import type { TERMINAL as EN, TERMINAL_FACTS as FACTS } from "./part-terminal-en.ts";

export const TERMINAL: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
  // The terminal, where a room can see it
  "eyes-down-now": "On commence !",
  "pattern-for-prize": "{pattern} : {prize}",
  "colour-initial": "{colour, select, red {R} yellow {J} blue {Be} other {Bc}}",
  "items-left": "Encore {items}",
  "no-balls-under": "Pas de {letters}",
  "call-number": "Tirage {call}",
  "calls-before-it": "Avant : {calls}",
  "nothing-called-yet": "Ce qui sort s’affiche ici.",
  "read-back-as": "Relu : {numbers}",
  "card-legend": "{wins, select, true {(sorti)  [figure gagnante]} other {(sorti)  <manquant>}}",
  "card-in-a-line": "carton {card}",
  "card-of-set": "{card}, série {set}",
  "card-in-book": "{card}, carnet {book}, page {page}",
  "true-claims": "BINGO ! {count, plural, one {# carton valable} other {# cartons valables}}",
  "game-ended":
    "{isLast, select, true {Fin de la dernière partie} other {Fin de la partie}}, {items} en jeu, dernier tirage : {calls}.",
  "nobody-won": "Personne n’a gagné.",
  "no-lucky-word": "Sans mot porte-bonheur",
  "lucky-word-named": "Mot porte-bonheur : {word}",
  "cage-has-no-seal": "Vrai boulier : pas de sceau",
  "seal-of-typed-seed": "{seal} (graine saisie)",
  "prize-drawn-again": "{prize}, nouveau tirage",
  "next-prize": "À suivre : {prize}",
  "prize-not-drawn": "non tiré",
};
