import type { Translation } from "./catalogue.ts";
import { PAPER } from "./part-paper-fr.ts";
import { PHONE } from "./part-phone-fr.ts";
import { PROOF } from "./part-proof-fr.ts";
import { RAFFLE } from "./part-raffle-fr.ts";
import { ROOM } from "./part-room-fr.ts";
import { TERMINAL } from "./part-terminal-fr.ts";
import { VOICE } from "./part-voice-fr.ts";

/** French. No native speaker has checked it. */
export const FR: Translation = {
  // Everywhere
  "game-number": "Partie {game}",
  "game-of-games": "Partie {game} sur {games}",
  "page-number": "Page {page}",
  "card-with-id": "Carton {card}",
  "count-of-items":
    "{noun, select, word {{count, plural, one {# mot} other {# mots}}} clue {{count, plural, one {# indice} other {# indices}}} picture {{count, plural, one {# image} other {# images}}} song {{count, plural, one {# chanson} other {# chansons}}} other {{count, plural, one {# boule} other {# boules}}}}",
  "free-square": "Libre",
  "colour-name": "{colour, select, red {Rouge} yellow {Jaune} blue {Bleu} other {Blanc}}",
  "eyes-down": "Attention, on commence",
  "lucky-word-is": "Le mot porte-bonheur est {word}",

  // Calls and claims
  "call-aloud":
    "{letter, select, B {bé, } I {i, } N {enne, } G {gé, } O {o, } red {rouge, } yellow {jaune, } blue {bleu, } white {blanc, } other {}}{spellDigits, select, true {{tens, plural, =0 {le {units} tout seul} other {{tens} et {units}}}, } other {}}{ball}",
  "song-number": "Chanson {call}",
  headline:
    "{outcomeKey, select, win {Bingo !} no_win {Pas encore} late {Trop tard} already_won {Déjà gagnant} withdrawn {Annulé} not_in_play {Pas en jeu} wrong_page {Mauvaise page} missed_the_prize {Le lot est déjà gagné} awarded {Accordé} all_called {Tout est sorti} too_few {Trop peu de numéros} other {Trop peu de cases}}",
  "card-awarded": "L’animateur déclare le carton {card} gagnant.",
  "card-wins":
    "Le carton {card} gagne : il était complet au tirage {call}.{inPlay, select, true {} other { Il ne figure pas parmi les cartons en jeu.}}",
  "card-lacks":
    "Le carton {card} ne gagne pas encore. Il lui manque {missing}.{inPlay, select, true {} other { Il ne figure pas parmi les cartons en jeu.}}",
  "card-missed-the-prize": "Le carton {card} était complet au tirage {call}, alors que le lot était déjà gagné.",
  "card-late": "Le carton {card} était complet au tirage {call}, et ici les annonces tardives ne comptent pas.",
  "card-not-in-play":
    "Le carton {card} était complet au tirage {call}, mais il ne figure pas parmi les cartons en jeu.",
  "card-already-won": "Le carton {card} a déjà gagné cette manche.",
  "card-withdrawn": "Le gain du carton {card} a été annulé. Seul l’animateur peut le rétablir.",
  "card-on-wrong-page": "Le carton {card} est à la page {page} du carnet {book}, qui n’est pas celle de cette partie.",
  "not-called": "{balls} {ballsCount, plural, one {n’est pas sorti} other {ne sont pas sortis}}.",
  "all-called": "{noun, select, square {Toutes les cases sont sorties.} other {Tous les numéros sont sortis.}}",
  "too-few-called":
    "Tout est sorti, mais cela ne fait que {count, plural, one {# {noun, select, square {case} other {numéro}}} other {# {noun, select, square {cases} other {numéros}}}} : la figure en demande {needed}.",
  "numbers-late": "Le dernier est sorti au tirage {call}, et ici les annonces tardives ne comptent pas.",
  "numbers-missed-the-prize": "Le dernier est sorti au tirage {call}, alors que le lot était déjà gagné.",
  tie: "{players, plural, one {# joueur} other {# joueurs}}{sharesCount, plural, =0 {} other {, {sharesOr} chacun}}",

  ...ROOM,
  ...VOICE,
  ...PHONE,
  ...PROOF,
  ...RAFFLE,
  ...PAPER,
  ...TERMINAL,

  // Patterns
  "Any line": "Une ligne",
  "One line": "Une ligne",
  "Two lines": "Deux lignes",
  "Three lines": "Trois lignes",
  "Full house": "Carton plein",
  Coverall: "Carton plein",
  "Own pattern": "Figure libre",
  "Four corners": "Quatre coins",
  "Any row": "Une rangée",
  "Any column": "Une colonne",
  "Either diagonal": "Une diagonale",
  "A line the hard way": "Une ligne sans la case libre",
  "Line or four corners": "Une ligne ou quatre coins",
  "Inside corners": "Coins intérieurs",
  "Postage stamp": "Timbre-poste",
  "Two postage stamps": "Deux timbres-poste",
  Cloverleaf: "Trèfle",
  "Centre square": "Carré central",
  "Block of four": "Bloc de quatre",
  "Six pack": "Bloc de six",
  "Block of eight": "Bloc de huit",
  "Block of nine": "Bloc de neuf",
  Frame: "Cadre",
  "Large frame": "Grand cadre",
  "Small frame": "Petit cadre",
  "Broken frame": "Cadre brisé",
  "Large diamond": "Grand losange",
  "Small diamond": "Petit losange",
  "Full diamond": "Losange plein",
  "Plus sign": "Signe plus",
  Starburst: "Étoile",
  Checkerboard: "Damier",
  "Top and bottom": "Haut et bas",
  "B and O": "B et O",
  "Railroad tracks": "Voie ferrée",
  "Layer cake": "Mille-feuille",
  "Picket fence": "Palissade",
  "Crazy kite": "Cerf-volant tournant",
  "Crazy arrow": "Flèche tournante",
  "Crazy arrowhead": "Pointe de flèche tournante",
  Pyramid: "Pyramide",
  "Crazy pyramid": "Pyramide tournante",
  Hourglass: "Sablier",
  "Bow tie": "Nœud papillon",
  Airplane: "Avion",
  Tree: "Arbre",
  Heart: "Cœur",
  Smile: "Sourire",
  "Wine glass": "Verre à pied",
  Anchor: "Ancre",
  "Dog bone": "Os",
  Turtle: "Tortue",
  Staircase: "Escalier",
  "Lucky seven": "Sept porte-bonheur",
  "Crazy L": "L tournant",
  "Crazy T": "T tournant",
  "Letter C": "Lettre C",
  "Letter E": "Lettre E",
  "Letter H": "Lettre H",
  "Letter I": "Lettre I",
  "Letter L": "Lettre L",
  "Letter M": "Lettre M",
  "Letter N": "Lettre N",
  "Letter T": "Lettre T",
  "Letter U": "Lettre U",
  "Letter X": "Lettre X",
  "Letter Y": "Lettre Y",
  "Letter Z": "Lettre Z",
};
