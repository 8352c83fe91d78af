import type { ReactElement } from "react";

import {
  BagPicture,
  BingoPicture,
  CardsPicture,
  CashPicture,
  HeadsPicture,
  LabPicture,
  RafflePicture,
} from "./pictures.tsx";

/** A page that has a tile on the home page and an entry in the header. */
export interface SitePage {
  /** With a slash at each end. */
  path: string;
  /** Short enough for the header. */
  name: string;
  /** One sentence for the tile. */
  summary: string;
  /** Drawn on the server, so it can have no state or handlers. */
  Picture: () => ReactElement;
}

/** The games and tools, in the order in which they are offered. */
export const PAGES: readonly SitePage[] = [
  {
    path: "/bingo/",
    name: "Bingo",
    summary: "Print the cards, call numbers, words, pictures or songs, and check the claims.",
    Picture: BingoPicture,
  },
  {
    path: "/raffle/",
    name: "Raffle",
    summary: "Draw numbered tickets or names, under a seal that anyone can check.",
    Picture: RafflePicture,
  },
  {
    path: "/poker/",
    name: "Poker",
    summary: "Deal, settle who won and the side pots, and get the odds of hands and ranges.",
    Picture: CardsPicture,
  },
  {
    path: "/heads/",
    name: "Count Heads",
    summary: "Empty a piggy bank against the computer, and watch the odds move.",
    Picture: HeadsPicture,
  },
  {
    path: "/bag/",
    name: "Money bag",
    summary: "Fill two bags, pour them together, and shop for the fewest coins back.",
    Picture: BagPicture,
  },
  {
    path: "/cash/",
    name: "Cash box",
    summary: "Count the takings, pay exactly, and share a prize to the last coin.",
    Picture: CashPicture,
  },
  {
    path: "/lab/",
    name: "Lab",
    summary: "Watch broken shuffles give themselves away, or check a log of real draws.",
    Picture: LabPicture,
  },
];
