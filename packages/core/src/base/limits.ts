/** It stands apart so that `createRandom` bundles without the other limits. */
export const TEXT_LENGTH = 1_000;

/** The largest input of each kind. Anything past a limit is refused before work starts. */
export const LIMITS = {
  capacity: 10_000,
  rounds: 1_000,
  capacityTimesRounds: 1_000_000,
  /** In a lesson: the characters in a team's name, the votes for one answer, and the games of one prediction. */
  teamName: 24,
  lessonVotes: 999,
  lessonGames: 100_000,
  hands: 10,
  /** Characters in a range of poker hands, and chips in one player's stake. */
  rangeLength: 10_000,
  chips: 1_000_000_000_000,
  decks: 100,
  dice: 1_000_000,
  /** Characters in a seed, word, title or name. */
  textLength: TEXT_LENGTH as number,
  /** In minor units. */
  amount: 1_000_000_000_000,
  piecesOfOneDenomination: 1_000_000,
  /** For change in denominations that are not those of a known currency. */
  ownDenominations: 20,
  ownAmount: 1_000_000,
  /** In minor units. The fullest box of such pieces is still below 2⁵³, so its total is exact. */
  denomination: 400_000_000,
  cardNumber: 1_000_000,
  cardsAtOnce: 100_000,
  /** The different squares of a list, its rows, and the characters in a square or a clue. */
  listItems: 1_000,
  listRows: 5_000,
  listItemLength: 200,
  listFileBytes: 20_000_000,
  /** One image as it is opened. */
  imageFileBytes: 20_000_000,
  imagePixels: 50_000_000,
  /** All of an evening's, once scaled down. */
  pictureBytes: 6_000_000,
  /** In a raffle: all its tickets, those that have names, and its prizes. */
  tickets: 100_000_000,
  namedTickets: 5_000_000,
  rafflePrizes: 1_000,
  /** Its lines of entries, when it is drawn at once and when it is saved. */
  entryLines: 1_000_000,
  savedEntryLines: 50_000,
  /** Characters in all the names of a saved raffle, and in its typed ranges. */
  savedNamesLength: 2_000_000,
  ticketRangesLength: 100_000,
  entriesFileBytes: 100_000_000,
  savedGameBytes: 32_000_000,
} as const;
