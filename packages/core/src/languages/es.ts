import type { Translation } from "./catalogue.ts";
import { PAPER } from "./part-paper-es.ts";
import { PHONE } from "./part-phone-es.ts";
import { PROOF } from "./part-proof-es.ts";
import { RAFFLE } from "./part-raffle-es.ts";
import { ROOM } from "./part-room-es.ts";
import { TERMINAL } from "./part-terminal-es.ts";
import { VOICE } from "./part-voice-es.ts";

/** Spanish. No native speaker has checked it. */
export const ES: Translation = {
  // Everywhere
  "game-number": "Partida {game}",
  "game-of-games": "Partida {game} de {games}",
  "page-number": "Página {page}",
  "card-with-id": "Cartón {card}",
  "count-of-items":
    "{noun, select, word {{count, plural, one {# palabra} other {# palabras}}} clue {{count, plural, one {# pista} other {# pistas}}} picture {{count, plural, one {# imagen} other {# imágenes}}} song {{count, plural, one {# canción} other {# canciones}}} other {{count, plural, one {# bola} other {# bolas}}}}",
  "free-square": "Libre",
  "colour-name": "{colour, select, red {Rojo} yellow {Amarillo} blue {Azul} other {Blanco}}",
  "eyes-down": "Atención, empezamos",
  "lucky-word-is": "La palabra de la suerte es {word}",

  // Calls and claims
  "call-aloud":
    "{letter, select, B {be, } I {i, } N {ene, } G {ge, } O {o, } red {rojo, } yellow {amarillo, } blue {azul, } white {blanco, } other {}}{spellDigits, select, true {{tens, plural, =0 {el {units} solo} other {{tens} y {units}}}, } other {}}{ball}",
  "song-number": "Canción {call}",
  headline:
    "{outcomeKey, select, win {¡Bingo!} no_win {Todavía no} late {Demasiado tarde} already_won {Ya ha ganado} withdrawn {Anulado} not_in_play {No está en juego} wrong_page {Otra página} missed_the_prize {El premio ya se ha dado} awarded {Concedido} all_called {Ha salido todo} too_few {Faltan números} other {Faltan casillas}}",
  "card-awarded": "La organización da por ganador el cartón {card}.",
  "card-wins":
    "El cartón {card} gana: se completó en la extracción {call}.{inPlay, select, true {} other { No figura entre los que están en juego.}}",
  "card-lacks":
    "El cartón {card} todavía no gana. Le {missingCount, plural, one {falta} other {faltan}} {missing}.{inPlay, select, true {} other { No figura entre los que están en juego.}}",
  "card-missed-the-prize": "El cartón {card} se completó en la extracción {call}, cuando el premio ya se había ganado.",
  "card-late": "El cartón {card} se completó en la extracción {call}, y aquí no vale cantar tarde.",
  "card-not-in-play":
    "El cartón {card} se completó en la extracción {call}, pero no figura entre los que están en juego.",
  "card-already-won": "El cartón {card} ya ha ganado esta fase.",
  "card-withdrawn": "El premio del cartón {card} se anuló. Solo la organización puede devolvérselo.",
  "card-on-wrong-page": "El cartón {card} está en la página {page} del talonario {book}, que no es la de esta partida.",
  "not-called": "No {ballsCount, plural, one {ha} other {han}} salido {balls}.",
  "all-called": "{noun, select, square {Han salido todas las casillas.} other {Han salido todos los números.}}",
  "too-few-called":
    "Ha salido todo, pero solo hay {count, plural, one {# {noun, select, square {casilla} other {número}}} other {# {noun, select, square {casillas} other {números}}}} y la figura necesita {needed}.",
  "numbers-late": "El último salió en la extracción {call}, y aquí no vale cantar tarde.",
  "numbers-missed-the-prize": "El último salió en la extracción {call}, cuando el premio ya se había ganado.",
  tie: "{players, plural, one {# jugador} other {# jugadores}}{sharesCount, plural, =0 {} other {, {sharesOr} cada uno}}",

  ...ROOM,
  ...VOICE,
  ...PHONE,
  ...PROOF,
  ...RAFFLE,
  ...PAPER,
  ...TERMINAL,

  // Patterns
  "Any line": "Una línea",
  "One line": "Línea",
  "Two lines": "Dos líneas",
  "Three lines": "Tres líneas",
  "Full house": "Cartón lleno",
  Coverall: "Cartón lleno",
  "Own pattern": "Figura propia",
  "Four corners": "Cuatro esquinas",
  "Any row": "Una fila",
  "Any column": "Una columna",
  "Either diagonal": "Una diagonal",
  "A line the hard way": "Línea sin la casilla libre",
  "Line or four corners": "Línea o cuatro esquinas",
  "Inside corners": "Esquinas interiores",
  "Postage stamp": "Sello de correos",
  "Two postage stamps": "Dos sellos de correos",
  Cloverleaf: "Trébol",
  "Centre square": "Cuadrado central",
  "Block of four": "Bloque de cuatro",
  "Six pack": "Bloque de seis",
  "Block of eight": "Bloque de ocho",
  "Block of nine": "Bloque de nueve",
  Frame: "Marco",
  "Large frame": "Marco grande",
  "Small frame": "Marco pequeño",
  "Broken frame": "Marco roto",
  "Large diamond": "Rombo grande",
  "Small diamond": "Rombo pequeño",
  "Full diamond": "Rombo lleno",
  "Plus sign": "Signo más",
  Starburst: "Estrella",
  Checkerboard: "Damero",
  "Top and bottom": "Arriba y abajo",
  "B and O": "B y O",
  "Railroad tracks": "Vías del tren",
  "Layer cake": "Pastel de tres pisos",
  "Picket fence": "Valla",
  "Crazy kite": "Cometa loca",
  "Crazy arrow": "Flecha loca",
  "Crazy arrowhead": "Punta de flecha loca",
  Pyramid: "Pirámide",
  "Crazy pyramid": "Pirámide loca",
  Hourglass: "Reloj de arena",
  "Bow tie": "Pajarita",
  Airplane: "Avión",
  Tree: "Árbol",
  Heart: "Corazón",
  Smile: "Sonrisa",
  "Wine glass": "Copa",
  Anchor: "Ancla",
  "Dog bone": "Hueso",
  Turtle: "Tortuga",
  Staircase: "Escalera",
  "Lucky seven": "Siete de la suerte",
  "Crazy L": "L loca",
  "Crazy T": "T loca",
  "Letter C": "Letra C",
  "Letter E": "Letra E",
  "Letter H": "Letra H",
  "Letter I": "Letra I",
  "Letter L": "Letra L",
  "Letter M": "Letra M",
  "Letter N": "Letra N",
  "Letter T": "Letra T",
  "Letter U": "Letra U",
  "Letter X": "Letra X",
  "Letter Y": "Letra Y",
  "Letter Z": "Letra Z",
};
