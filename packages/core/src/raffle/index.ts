export { announcement, describeDrum, keptOf, raffleTitle, type ShownRaffle, sharingWarning } from "./announce.ts";
export {
  EMPTY_RAFFLE,
  type RaffleDraft,
  type RaffleReading,
  readEntries,
  readRaffle,
  type TicketSales,
} from "./draft.ts";
export { describeTicket, RaffleDrum, RaffleTicket, type TicketData, ticketFact } from "./drum.ts";
export { type EntryChoice, formatRun, type RaffleEntry } from "./entries.ts";
export {
  type LoggedRaffleMove,
  Raffle,
  type RaffleChoices,
  type RaffleMove,
  type RaffleOptions,
  type RafflePrize,
  type RaffleSettings,
  type RaffleView,
  type SavedRaffle,
} from "./raffle.ts";
export {
  type KeptRaffle,
  RaffleHost,
  type RaffleSnapshot,
  type RaffleWorld,
} from "./raffle-host.ts";
export { checkEntriesFileSize, entriesText, isSpreadsheetFile, parseEntrants } from "./read-names.ts";
export { resumeRaffle } from "./replay.ts";
export { type DrawRaffleOptions, drawRaffle, PRIZE_COUNT, type RaffleResult, seededDrum } from "./sealed-draw.ts";
export { paperOf, type TicketPaper } from "./ticket-colours.ts";
export { parseTickets } from "./ticket-ranges.ts";
