import type { TERMINAL as EN, TERMINAL_FACTS as FACTS } from "./part-terminal-en.ts";

export const TERMINAL: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
  // The terminal, where a room can see it
  "eyes-down-now": "¡Empezamos!",
  "pattern-for-prize": "{pattern}: {prize}",
  "colour-initial": "{colour, select, red {R} yellow {Am} blue {Az} other {B}}",
  "items-left": "Por salir: {items}",
  "no-balls-under": "Sin la {letters}",
  "call-number": "Extracción {call}",
  "calls-before-it": "Antes: {calls}",
  "nothing-called-yet": "Aquí se ve lo que va saliendo.",
  "read-back-as": "Leído: {numbers}",
  "card-legend": "{wins, select, true {(ha salido)  [figura ganadora]} other {(ha salido)  <falta>}}",
  "card-in-a-line": "cartón {card}",
  "card-of-set": "{card}, serie {set}",
  "card-in-book": "{card}, talonario {book}, página {page}",
  "true-claims": "¡BINGO! {count, plural, one {# cartón correcto} other {# cartones correctos}}",
  "game-ended": "{isLast, select, true {Fin de la última partida} other {Fin de la partida}}, tras {calls} de {items}.",
  "nobody-won": "No ha ganado nadie.",
  "no-lucky-word": "Sin palabra de la suerte",
  "lucky-word-named": "Palabra de la suerte: {word}",
  "cage-has-no-seal": "Bombo de verdad: sin sello",
  "seal-of-typed-seed": "{seal} (semilla escrita)",
  "prize-drawn-again": "{prize}, nuevo sorteo",
  "next-prize": "A continuación: {prize}",
  "prize-not-drawn": "sin sortear",
};
