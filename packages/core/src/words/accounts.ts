import { showAmount } from "./amounts.ts";
import { formatCount, printable, quote } from "./phrases.ts";

type Share = { percent: number };
type In = { currency: string; locale?: string };
type Of = Share & In & { takings: number };

function show(cents: number, { currency, locale }: In): string {
  return showAmount(cents, currency, locale);
}

/** Shares of the takings, an evening's accounts and its raffles. */
export const ACCOUNTS = {
  "bad-share": (it: Share): string =>
    `A share of the takings must be above 0% and at most 100%, with up to two decimals, not ${it.percent}%.`,
  "unclear-share": (it: { typed: string }): string =>
    `It is unclear what the winner gets of ${quote(it.typed)}. Write the winner's share as a percentage, like 40%.`,
  "shares-over-whole": (it: Share): string => `The shares come to ${it.percent}% of the takings, which is over 100%.`,
  "share-of-takings": (it: Share): string => `${it.percent}% of the takings`,
  "share-worked-out": (it: Of): string => `${it.percent}% of ${show(it.takings, it)}`,
  "share-as-announced": (it: Share): string => `${it.percent}% of the takings when it was announced`,
  "share-out-of-date": (it: Of & { what: string; was: number; is: number }): string =>
    `${printable(it.what)} was announced as ${show(it.was, it)}. ${it.percent}% of the takings is now ${show(it.is, it)}.`,
  "share-of-nothing":
    "This game is played for a share of the takings, and there are none yet. Enter the card sales in the accounts.",
  "ask-reprice": "Work the shares out again, for games that are won already?",
  "yes-reprice": "Change the prizes",
  "shares-up-to-date": "Every share already fits the takings.",
  "rounding-to-nothing": "Shares cannot be rounded to 0. Give an amount such as 1, or leave it empty.",
  "not-cash-over-takings": (it: { takings: number; currency: string }): string =>
    `That is more than all that was taken, which is ${showAmount(it.takings, it.currency)}.`,
  "line-needs-amount": "Give the amount too.",
  "too-many-account-lines": (it: { limit: number }): string => `The accounts can have ${formatCount(it.limit)} lines.`,
  "statement-over-limit": (it: { cents: number; currency: string }): string =>
    `The accounts come to more than the limit of ${showAmount(it.cents, it.currency)}.`,
  "no-card-price-yet": (it: { unit: string }): string =>
    `No price is given for a ${it.unit}, so their sales count as nothing.`,
  "no-ticket-price-yet": (it: { what: string }): string =>
    `${printable(it.what)} has no price or takings, so its tickets count as nothing.`,
  "raffle-not-drawn": (it: { what: string }): string =>
    `${printable(it.what)} has prizes that are not drawn, and so are not counted.`,
  "cash-in-words": (it: { prize: string }): string =>
    `The prize ${quote(it.prize)} is in words, and so counts as nothing. If it was paid in money, enter it as a cost.`,
  "sold-by-ledger": "As handed out",
  "sold-corrected": (it: { out: number }): string => `Corrected from ${formatCount(it.out)} handed out`,
  "takings-corrected": "Takings as counted",
  "units-sold": (it: { unit: string }): string => `${it.unit[0].toUpperCase()}${it.unit.slice(1)}s sold`,
  "tickets-sold": (it: { what: string }): string => `${it.what}: tickets sold`,
  "prize-of-game": (it: { game: number; pattern: string }): string => `Game ${it.game}: ${it.pattern}`,
  "prize-of-raffle": (it: { what: string; prize: number }): string => `${it.what}: prize ${it.prize}`,
  "raffle-title": (it: { number: number; count: number }): string => (it.count > 1 ? `Raffle ${it.number}` : "Raffle"),
  "after-absent": (it: { tickets: string[] }): string => `Drawn again; absent: ${it.tickets.join(", ")}`,
  "line-sales": "More sales",
  "line-donation": "Donation",
  "line-income": "Other income",
  "line-cost": "Cost",
  "line-box-cost": "Cost paid from the box",
  "no-raffles-yet": "The evening has no raffle yet.",
  "too-many-raffles": (it: { limit: number }): string => `An evening can have ${it.limit} raffles.`,
  "raffle-cannot-go": "A raffle that is sealed cannot be removed.",
  "raffle-before-start": "Start the evening before you seal its raffle.",
};
