import { type BingoCard, checkCard } from "../bingo/cards/index.ts";
import type { StageView } from "../bingo/evening/index.ts";
import type { CurrencyCode, Prize } from "../money/index.ts";
import { cardsOfSeat } from "./door.ts";
import type { FollowedRoom } from "./follower.ts";

/** One of a player's cards in the current game. */
export interface SeatCard {
  card: BingoCard;
  marked: number[];
  /** Called and not yet marked, if the host allows hints. */
  hinted: number[];
}

/** A claim that a phone has sent, or is sending. */
export interface SentClaim {
  id: string;
  card: string;
  seenCall: number;
  /** The game and the stage, as in `2/1`. */
  stage: string;
  /** `unsent`, `pending`, or the host's verdict. */
  verdict: string;
  /** Whether the room was seen to hold it for the host. */
  wasHeld: boolean;
}

/** What a player's cards have won together. */
interface Winnings {
  prize: Prize;
  currency: CurrencyCode;
  isShared: boolean;
  /** Its number, or 0 if it is the one being played. */
  stage: number;
}

/** What a player is told of their claim or their win. */
export type ClaimNews = { tone: "good" | "open" | "bad" } & ({ verdict: string } | { won: Winnings });

/** Which stage a room is playing, as a claim notes it. */
export function stageOf({ view: { game } }: FollowedRoom): string {
  return `${game.number}/${game.stageNumber}`;
}

/** @param marks Each a card's number and an item, as in `417:27`. */
export function seatCards({ snapshot }: FollowedRoom, seat: number, marks: readonly string[]): SeatCard[] {
  const { door, game, calls, daubing } = snapshot;
  return cardsOfSeat(door, seat, game.number).map((card) => {
    const items = card.rows.flat().filter((item) => item !== null);
    const marked = items.filter(
      (item) => marks.includes(`${card.number}:${item}`) || (daubing === "auto" && calls.includes(item)),
    );
    return {
      card,
      marked,
      hinted: daubing === "hints" ? items.filter((item) => calls.includes(item) && !marked.includes(item)) : [],
    };
  });
}

/** The cards that one press of Bingo claims: each that shows the pattern and has not won yet, or else the nearest. */
export function cardsToClaim({ snapshot, view }: FollowedRoom, cards: readonly SeatCard[]): BingoCard[] {
  const hasWon = ({ id }: BingoCard): boolean =>
    snapshot.claimed.includes(id) || view.stage.wins.some(({ card, status }) => card === id && status === "standing");
  // While answers are hidden, the player's own marks are all that the phone has to go by.
  const hasHidden = snapshot.calls.length < snapshot.game.order.length;
  const open = cards
    .filter(({ card }) => !hasWon(card))
    .map(({ card, marked }) => {
      const covered = [...new Set([...snapshot.calls, ...(hasHidden ? marked : [])])];
      return { card, lacks: checkCard(card, view.stage.pattern, covered).missing.length };
    });
  const winners = open.filter(({ lacks }) => lacks === 0);
  return (winners.length > 0 ? winners : open.sort((a, b) => a.lacks - b.lacks).slice(0, 1)).map(({ card }) => card);
}

/** What some cards have won in a stage, if anything. */
function winNews({ view }: FollowedRoom, isOwn: (id: string | null) => boolean, stage: StageView): ClaimNews | null {
  const sharers = stage.wins.filter(({ sharesPrize }) => sharesPrize);
  const won = sharers.filter(({ card }) => isOwn(card));
  if (won.length === 0) return null;
  return {
    tone: "good",
    won: {
      prize: won[0].cents === null ? stage.prize : { cents: won.reduce((all, win) => all + (win.cents ?? 0), 0) },
      currency: view.settings.currency,
      isShared: sharers.length > won.length,
      stage: stage === view.stage ? 0 : view.game.stages.indexOf(stage) + 1,
    },
  };
}

/** What has come of a seat's claims in this stage, or else its latest win in this game, even one that was given by hand. */
export function claimNews(
  room: FollowedRoom,
  cards: readonly SeatCard[],
  claims: readonly SentClaim[],
): ClaimNews | null {
  const { game, stage } = room.view;
  const isOwn = (id: string | null): boolean => cards.some(({ card }) => card.id === id);
  if (room.snapshot.claimed.some(isOwn)) return { tone: "good", verdict: "win" };
  const claim = claims.find(({ verdict }) => ["unsent", "pending", "win"].includes(verdict)) ?? claims.at(0);
  const won = (claim && !game.over ? [stage] : game.stages).map((it) => winNews(room, isOwn, it)).findLast(Boolean);
  if (won || !claim) return won ?? null;
  // A phone that was away may never have seen the room hold its claim.
  const isSettled = claim.verdict === "win" && (claim.wasHeld || game.over);
  const stands = stage.wins.some(({ card, status }) => card === claim.card && status === "standing");
  const verdict = isSettled ? (stands ? "missed-the-prize" : "not-accepted") : claim.verdict;
  const tone = verdict === "win" ? "good" : ["unsent", "pending"].includes(verdict) ? "open" : "bad";
  return { tone, verdict };
}
