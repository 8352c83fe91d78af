import type { PAPER as EN, PAPER_FACTS as FACTS } from "./part-paper-en.ts";

export const PAPER: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
  // Cards and books
  "set-with-code": "Serie {set}",
  "book-number": "Talonario {book}",
  "game-numbers": "Partidas {games}",
  "for-an-extra-game": "Para una partida extra",
  "stage-for-prize": "{pattern}: {prize}",
  "game-with-stages": "Partida\u00a0{game}:\u00a0{stages}.",
  "cards-of-set": "Cartones de bingo de la serie {set}",
  "set-and-card": "Serie {set}, cartón {card}",
  "page-of-pages": "Página {page} de {pages}",

  // A raffle’s certificate, on the site and as a PDF
  certificate: "Acta de la rifa",
  "certificate-drawn-on": "Sorteo del {date}",
  "certificate-draw": "El sorteo",
  "certificate-entries": "En el bombo",
  "certificate-seal": "Sello",
  "certificate-word": "Palabra de la suerte",
  "certificate-no-word": "Ninguna",
  "certificate-seed": "Semilla",
  "certificate-winners": "Ganadores",
  "certificate-not-drawn": "Sin sortear",
  "certificate-how-to-check":
    "Para comprobarla, {canScan, select, true {escanee el código o } other {}}abra el registro de la rifa en la página «Comprobar un sorteo» de Fairdraw.",
  "certificate-compare":
    "El sello y la palabra que aparezcan allí deben ser los que vio la sala antes del primer boleto.",
  "certificate-typed-seed":
    "La organización escribió la semilla, así que eso no demuestra que el sorteo se dejara al azar.",
  "certificate-code": "Código QR para comprobar esta acta",
  "certificate-drawn-by": "Sorteado por",
  "certificate-witnessed-by": "Testigo",
  "written-as-json": "{text} (en JSON)",

  // Facts
  "after-absent": "Sorteado de nuevo; {ticketsCount, plural, one {ausente} other {ausentes}}: {tickets}",
  "share-of-takings": "{percent, number}\u00a0% de la recaudación",
};
