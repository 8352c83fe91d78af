export const PAPER = {
  // Cards and books
  "set-with-code": "Set {set}",
  "book-number": "Book {book}",
  "game-numbers": "Games {games}",
  "for-an-extra-game": "For an extra game",
  "stage-for-prize": "{pattern}: {prize}",
  "game-with-stages": "Game\u00a0{game}:\u00a0{stages}.",
  "cards-of-set": "Bingo cards of set {set}",
  "set-and-card": "Set {set}, card {card}",
  "page-of-pages": "Page {page} of {pages}",

  // A raffle’s certificate, on the site and as a PDF
  certificate: "Raffle certificate",
  "certificate-drawn-on": "Drawn on {date}",
  "certificate-draw": "The draw",
  "certificate-entries": "Entries",
  "certificate-seal": "Seal",
  "certificate-word": "Lucky word",
  "certificate-no-word": "No word",
  "certificate-seed": "Seed",
  "certificate-winners": "Winners",
  "certificate-not-drawn": "Not drawn",
  "certificate-how-to-check":
    "To check it, {canScan, select, true {scan the code, or } other {}}open the raffle’s record on Fairdraw’s page “Check a draw”.",
  "certificate-compare": "The seal and the word there must be those that the room saw before the first ticket.",
  "certificate-typed-seed": "The host typed the seed, so that does not show that the draw was left to chance.",
  "certificate-code": "QR code that checks this certificate",
  "certificate-drawn-by": "Drawn by",
  "certificate-witnessed-by": "Witnessed by",
  "written-as-json": "{text} (as JSON)",
} as const;

export const PAPER_FACTS = [
  { code: "after-absent", tickets: ["Blue 171"] },
  { code: "share-of-takings", percent: 12.5 },
] as const;
