import type { Translation } from "./catalogue.ts";
import { PAPER } from "./part-paper-de.ts";
import { PHONE } from "./part-phone-de.ts";
import { PROOF } from "./part-proof-de.ts";
import { RAFFLE } from "./part-raffle-de.ts";
import { ROOM } from "./part-room-de.ts";
import { TERMINAL } from "./part-terminal-de.ts";
import { VOICE } from "./part-voice-de.ts";

/** German. No native speaker has checked it. */
export const DE: Translation = {
  // Everywhere
  "game-number": "Spiel {game}",
  "game-of-games": "Spiel {game} von {games}",
  "page-number": "Seite {page}",
  "card-with-id": "Karte {card}",
  "count-of-items":
    "{noun, select, word {{count, plural, one {# Wort} other {# Wörter}}} clue {{count, plural, one {# Hinweis} other {# Hinweise}}} picture {{count, plural, one {# Bild} other {# Bilder}}} song {{count, plural, one {# Lied} other {# Lieder}}} other {{count, plural, one {# Kugel} other {# Kugeln}}}}",
  "free-square": "Frei",
  "colour-name": "{colour, select, red {Rot} yellow {Gelb} blue {Blau} other {Weiß}}",
  "eyes-down": "Achtung, es geht los",
  "lucky-word-is": "Das Glückswort ist {word}",

  // Calls and claims
  "call-aloud":
    "{letter, select, B {Be, } I {Ih, } N {En, } G {Ge, } O {Oh, } red {Rot, } yellow {Gelb, } blue {Blau, } white {Weiß, } other {}}{spellDigits, select, true {{tens, plural, =0 {einstellig} other {{tens} und {units}}}, } other {}}{ball}",
  "song-number": "Lied {call}",
  headline:
    "{outcomeKey, select, win {Bingo!} no_win {Noch nicht} late {Zu spät} already_won {Schon gewonnen} withdrawn {Aberkannt} not_in_play {Nicht im Spiel} wrong_page {Falsche Seite} missed_the_prize {Der Preis ist vergeben} awarded {Zuerkannt} all_called {Alles aufgerufen} too_few {Zu wenige Zahlen} other {Zu wenige Felder}}",
  "card-awarded": "Die Spielleitung hat Karte {card} den Gewinn zuerkannt.",
  "card-wins":
    "Karte {card} gewinnt: Sie war bei Aufruf {call} vollständig.{inPlay, select, true {} other { Sie ist nicht für dieses Spiel eingetragen.}}",
  "card-lacks":
    "Karte {card} gewinnt noch nicht. Es {missingCount, plural, one {fehlt} other {fehlen}} {missing}.{inPlay, select, true {} other { Sie ist nicht für dieses Spiel eingetragen.}}",
  "card-missed-the-prize": "Karte {card} war bei Aufruf {call} vollständig, als der Preis schon vergeben war.",
  "card-late": "Karte {card} war bei Aufruf {call} vollständig, und verspätete Meldungen zählen hier nicht.",
  "card-not-in-play": "Karte {card} war bei Aufruf {call} vollständig, ist aber nicht für dieses Spiel eingetragen.",
  "card-already-won": "Karte {card} hat diese Runde schon gewonnen.",
  "card-withdrawn": "Der Gewinn von Karte {card} wurde aberkannt. Nur die Spielleitung kann ihn zurückgeben.",
  "card-on-wrong-page":
    "Karte {card} steht auf Seite {page} von Heft {book}. Dieses Spiel läuft auf einer anderen Seite.",
  "not-called": "{balls} {ballsCount, plural, one {wurde} other {wurden}} nicht aufgerufen.",
  "all-called": "Alle {noun, select, square {Felder} other {Zahlen}} wurden aufgerufen.",
  "too-few-called":
    "Alles wurde aufgerufen, aber das {count, plural, one {ist nur # {noun, select, square {Feld} other {Zahl}}} other {sind nur # {noun, select, square {Felder} other {Zahlen}}}}: Das Muster braucht {needed}.",
  "numbers-late": "Vollständig war es bei Aufruf {call}, und verspätete Meldungen zählen hier nicht.",
  "numbers-missed-the-prize": "Vollständig war es bei Aufruf {call}, als der Preis schon vergeben war.",
  tie: "{players, plural, one {# Person} other {# Personen}}{sharesCount, plural, =0 {} other {, je {sharesOr}}}",

  ...ROOM,
  ...VOICE,
  ...PHONE,
  ...PROOF,
  ...RAFFLE,
  ...PAPER,
  ...TERMINAL,

  // Patterns
  "Any line": "Eine Linie",
  "One line": "Eine Linie",
  "Two lines": "Zwei Linien",
  "Three lines": "Drei Linien",
  "Full house": "Volle Karte",
  Coverall: "Volle Karte",
  "Own pattern": "Eigenes Muster",
  "Four corners": "Vier Ecken",
  "Any row": "Eine Reihe",
  "Any column": "Eine Spalte",
  "Either diagonal": "Eine Diagonale",
  "A line the hard way": "Linie ohne das freie Feld",
  "Line or four corners": "Linie oder vier Ecken",
  "Inside corners": "Innere Ecken",
  "Postage stamp": "Briefmarke",
  "Two postage stamps": "Zwei Briefmarken",
  Cloverleaf: "Kleeblatt",
  "Centre square": "Mittleres Quadrat",
  "Block of four": "Viererblock",
  "Six pack": "Sechserblock",
  "Block of eight": "Achterblock",
  "Block of nine": "Neunerblock",
  Frame: "Rahmen",
  "Large frame": "Großer Rahmen",
  "Small frame": "Kleiner Rahmen",
  "Broken frame": "Unterbrochener Rahmen",
  "Large diamond": "Große Raute",
  "Small diamond": "Kleine Raute",
  "Full diamond": "Volle Raute",
  "Plus sign": "Pluszeichen",
  Starburst: "Stern",
  Checkerboard: "Schachbrett",
  "Top and bottom": "Oben und unten",
  "B and O": "B und O",
  "Railroad tracks": "Bahngleise",
  "Layer cake": "Schichttorte",
  "Picket fence": "Lattenzaun",
  "Crazy kite": "Drehender Drachen",
  "Crazy arrow": "Drehender Pfeil",
  "Crazy arrowhead": "Drehende Pfeilspitze",
  Pyramid: "Pyramide",
  "Crazy pyramid": "Drehende Pyramide",
  Hourglass: "Sanduhr",
  "Bow tie": "Fliege",
  Airplane: "Flugzeug",
  Tree: "Baum",
  Heart: "Herz",
  Smile: "Lächeln",
  "Wine glass": "Weinglas",
  Anchor: "Anker",
  "Dog bone": "Knochen",
  Turtle: "Schildkröte",
  Staircase: "Treppe",
  "Lucky seven": "Glückssieben",
  "Crazy L": "Drehendes L",
  "Crazy T": "Drehendes T",
  "Letter C": "Buchstabe C",
  "Letter E": "Buchstabe E",
  "Letter H": "Buchstabe H",
  "Letter I": "Buchstabe I",
  "Letter L": "Buchstabe L",
  "Letter M": "Buchstabe M",
  "Letter N": "Buchstabe N",
  "Letter T": "Buchstabe T",
  "Letter U": "Buchstabe U",
  "Letter X": "Buchstabe X",
  "Letter Y": "Buchstabe Y",
  "Letter Z": "Buchstabe Z",
};
