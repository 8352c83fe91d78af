/** What people come to do, as the menu, the help and the site's home page name it. */
export const JOBS = {
  bingo: "Call bingo",
  raffle: "Draw a raffle",
  coins: "Teach with coins",
  cards: "Play and study cards",
  cash: "Count the cash",
  check: "Check a draw",
} as const;
