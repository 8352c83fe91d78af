import type { PAPER as EN, PAPER_FACTS as FACTS } from "./part-paper-en.ts";

export const PAPER: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
  // Cards and books
  "set-with-code": "Série {set}",
  "book-number": "Carnet {book}",
  "game-numbers": "Parties {games}",
  "for-an-extra-game": "Pour une partie en plus",
  "stage-for-prize": "{pattern}\u00a0: {prize}",
  "game-with-stages": "Partie\u00a0{game}\u00a0:\u00a0{stages}.",
  "cards-of-set": "Cartons de bingo de la série {set}",
  "set-and-card": "Série {set}, carton {card}",
  "page-of-pages": "Page {page} sur {pages}",

  // A raffle’s certificate, on the site and as a PDF
  certificate: "Attestation de tombola",
  "certificate-drawn-on": "Tirage du {date}",
  "certificate-draw": "Le tirage",
  "certificate-entries": "Dans l’urne",
  "certificate-seal": "Sceau",
  "certificate-word": "Mot porte-bonheur",
  "certificate-no-word": "Aucun",
  "certificate-seed": "Graine",
  "certificate-winners": "Gagnants",
  "certificate-not-drawn": "Non tiré",
  "certificate-how-to-check":
    "Pour la vérifier, {canScan, select, true {scannez le code ou } other {}}ouvrez l’enregistrement de la tombola sur la page «\u00a0Vérifier un tirage\u00a0» de Fairdraw.",
  "certificate-compare":
    "Le sceau et le mot qui s’y affichent doivent être ceux que la salle a vus avant le premier billet.",
  "certificate-typed-seed":
    "L’animateur a saisi la graine\u00a0: cela ne prouve donc pas que le tirage a été laissé au hasard.",
  "certificate-code": "Code QR pour vérifier cette attestation",
  "certificate-drawn-by": "Tirage effectué par",
  "certificate-witnessed-by": "Témoin",
  "written-as-json": "{text} (en JSON)",

  // Facts
  "after-absent": "Tiré à nouveau\u00a0; {ticketsCount, plural, one {absent} other {absents}}\u00a0: {tickets}",
  "share-of-takings": "{percent, number}\u00a0% de la recette",
};
