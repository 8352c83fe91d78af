import type { PAPER as EN, PAPER_FACTS as FACTS } from "./part-paper-en.ts";

export const PAPER: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
  // Cards and books
  "set-with-code": "Serie {set}",
  "book-number": "Heft {book}",
  "game-numbers": "Spiele {games}",
  "for-an-extra-game": "Für ein Zusatzspiel",
  "stage-for-prize": "{pattern}: {prize}",
  "game-with-stages": "Spiel\u00a0{game}:\u00a0{stages}.",
  "cards-of-set": "Bingokarten der Serie {set}",
  "set-and-card": "Serie {set}, Karte {card}",
  "page-of-pages": "Seite {page} von {pages}",

  // A raffle’s certificate, on the site and as a PDF
  certificate: "Tombola-Urkunde",
  "certificate-drawn-on": "Ziehung vom {date}",
  "certificate-draw": "Die Ziehung",
  "certificate-entries": "In der Trommel",
  "certificate-seal": "Siegel",
  "certificate-word": "Glückswort",
  "certificate-no-word": "Keines",
  "certificate-seed": "Startwert",
  "certificate-winners": "Gewinner",
  "certificate-not-drawn": "Nicht gezogen",
  "certificate-how-to-check":
    "Zum Prüfen {canScan, select, true {scannen Sie den Code oder } other {}}öffnen Sie das Protokoll der Tombola auf der Fairdraw-Seite „Ziehung prüfen“.",
  "certificate-compare": "Siegel und Wort müssen dort dieselben sein, die der Raum vor dem ersten Los gesehen hat.",
  "certificate-typed-seed":
    "Die Spielleitung hat den Startwert eingegeben. Dass der Zufall entschieden hat, ist damit nicht belegt.",
  "certificate-code": "QR-Code zum Prüfen dieser Urkunde",
  "certificate-drawn-by": "Gezogen von",
  "certificate-witnessed-by": "Bezeugt von",
  "written-as-json": "{text} (als JSON)",

  // Facts
  "after-absent": "Neu gezogen; nicht anwesend: {tickets}",
  "share-of-takings": "{percent, number}\u00a0% der Einnahmen",
};
