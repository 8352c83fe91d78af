export const PROOF = {
  // The frame of the page that checks a draw
  "frame-skip": "Skip to the content",
  "frame-footer": "Fairdraw is free and open source. It runs in your browser, and nothing you type is sent anywhere.",
  "frame-update-ready": "A new version of Fairdraw is ready. Updating reloads this page.",
  "frame-update-now": "Update now",
  "frame-update-refused": "Close Fairdraw’s other tabs and windows first, since a game may be going on there.",

  // What to check, and how that works
  "verify-title": "Check a draw",
  "verify-lead": "This page plays a game again from its seed, here in your browser.",
  "verify-no-script": "Checking a draw needs JavaScript, since it is done here in your browser.",
  "verify-what": "What to check",
  "verify-link": "A proof link",
  "verify-link-hint": "From the end of a bingo game or a raffle.",
  "verify-check": "Check",
  "verify-file": "Choose a saved file",
  "verify-file-hint":
    "A bingo evening, a raffle, a game of Count Heads or a poker deal, from this site or the terminal.",
  "verify-how": "How a draw is proved",
  "verify-how-seal": "Before the first call, the room is shown a seal: the fingerprint of a secret seed.",
  "verify-how-word": "Someone in the room may choose a lucky word. The seed and the word fix the order of the calls.",
  "verify-how-seed": "After the game the seed is shown, and this page works the calls out again.",
  "verify-how-raffle": "A raffle’s seal also covers its entries and its prizes.",
  "verify-how-limits":
    "Only a word that someone else chose, after the seal was shown, stops a host from trying seeds until one suits. A host who reads the seed can know the order ahead, but cannot change it.",

  // Files that cannot be opened
  "file-not-opened": "{name} cannot be opened.",
  "file-fault": "{detail}",

  // Verdicts
  "verify-sealed": "{isRaffle, select, true {The winners match} other {The calls match}} the seal",
  "verify-consistent": "Consistent, but not sealed",
  "verify-wrong": "This does not check out",
  "verify-fault": "{detail}",

  // Notes on a verdict
  "verify-game-open": "A game in this file is still open, so keep the file private: its seed tells the coming calls.",
  "verify-raffle-open":
    "A raffle in this file is still open, so keep the file private: its seed tells the coming tickets.",

  // What there is to compare
  "verify-compare": "Compare with what the room saw",
  "verify-claimed": "What the link claims",
  "verify-passed-over": "Passed over",
  "verify-balls-under": "The {letters} balls",
  "verify-list": "List",
  "verify-items": "{count, plural, one {# item} other {# items}}",
  "verify-list-hint":
    "A seal covers the order of the items’ numbers, and not the list. {hasTexts, select, true {Check that these are the calls that the room had, and that the list had this many items.} other {The link has no room for this list’s texts: the host’s saved file has them.}}",
  "verify-entries": "The entries under the seal",
  "entries-find": "Find a name or a ticket",
  "entries-numbers": "Numbers",
  "entries-name": "Name",
  "entries-tickets": "Tickets",
  "entries-shown": "Showing {shown, number} of {entries, number} entries.",
  "verify-heads-game": "A game of Count Heads",
  "verify-heads": "Heads",
  "verify-heads-counts": "{player} for the player, {computer} for the computer",
  "verify-poker-deal": "A poker deal",
  "verify-hand": "Hand {hand}",
  "verify-hand-is":
    "{cards}, {category, select, high_card {high card} pair {pair} two_pair {two pair} three_of_a_kind {three of a kind} straight {straight} flush {flush} full_house {full house} four_of_a_kind {four of a kind} other {straight flush}}{wins, select, true {, wins} other {}}",

  // An evening’s winners and prizes
  "report-title": "Winners and prizes",
  "report-title-of": "{title}: winners and prizes",
  "report-played-on": "Played on {when}",
  "report-no-game": "No game has begun yet.",
  "report-game": "Game",
  "report-played-for": "Played for",
  "report-winner": "Winner",
  "report-paid": "Paid",
  "report-book": "Book {book}",
  "report-on-call": "On call {call}",
  "report-total": "{games, plural, one {# game} other {# games}}, {amount} paid out",
  "report-print": "Print",
  "report-csv": "Download CSV",
  "report-cash-box": "Open the cash box",
  "report-seals": "Seals and words",
  "report-with-word": "{game}, word {word}, {sealed, select, true {seal:} other {typed seed.}}",
  "report-without-word": "{game}, no word, {sealed, select, true {seal:} other {typed seed.}}",
  "report-check-game": "Check the draw of game {game}",
  "report-game-open": "It is still open, so its seed is not shown.",
} as const;

export const PROOF_FACTS = [
  { code: "record-too-large", limit: 32000000 },
  { code: "record-empty" },
  { code: "record-cut-off" },
  { code: "record-not-unicode" },
  { code: "not-a-record" },
  { code: "record-too-new", version: 3, newest: 2 },
  { code: "record-needs-more", needs: ["more"] },
  { code: "proof-breaks-seal" },
  { code: "proof-call-differs", call: 5, given: "B-9", due: "O-71" },
  { code: "proof-agrees", sealed: true, calls: 18, passedOver: ["N"], letIn: true },
  { code: "evening-agrees", sealed: true, cage: false },
  { code: "raffle-agrees", sealed: true },
  { code: "draw-agrees" },
  { code: "seed-not-fresh", game: 2 },
  { code: "raffle-seed-not-fresh" },
  { code: "terms-break-seal" },
  { code: "changed-after-word", game: 1, what: "plan", calls: 3 },
  { code: "games-not-held", planned: 3, found: 1 },
  { code: "raffle-seed-typed" },
  { code: "raffle-without-word" },
  { code: "prizes-undrawn", count: 2 },
  { code: "note-withdrawn" },
  { code: "note-lapsed" },
  { code: "note-by-hand" },
  { code: "note-no-share" },
  { code: "note-no-winner" },
  { code: "note-not-finished" },
] as const;
