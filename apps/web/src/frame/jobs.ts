/** Something that people come to do. It has a tile on the home page and an entry in the header. */
export interface Job {
  name: string;
  /** The names of its pages by their paths, which have a slash at each end. The job opens on the first. */
  pages: Record<string, string>;
}

/** The jobs, in the order in which they are offered. */
export const JOBS = {
  bingo: { name: "Call bingo", pages: { "/bingo/": "Bingo" } },
  raffle: { name: "Draw a raffle", pages: { "/raffle/": "Raffle" } },
  coins: {
    name: "Teach with coins",
    pages: { "/heads/": "Count Heads", "/heads/lesson/": "Heads lesson", "/bag/": "Money bag" },
  },
  cards: {
    name: "Play and study cards",
    pages: { "/poker/": "Deal", "/poker/showdown/": "Who won?", "/poker/odds/": "Odds" },
  },
  cash: { name: "Count the cash", pages: { "/cash/": "Cash box" } },
  check: { name: "Check a draw", pages: { "/verify/": "Proof", "/lab/": "Fairness lab" } },
} satisfies Record<string, Job>;

/** Where a job opens. */
export function pathOf(job: Job): string {
  return Object.keys(job.pages)[0];
}

/** The job that a page belongs to. */
export function jobAt(path = ""): Job | undefined {
  return Object.values<Job>(JOBS).find(({ pages }) => path in pages);
}
