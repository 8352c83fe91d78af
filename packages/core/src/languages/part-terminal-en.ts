export const TERMINAL = {
  // The terminal, where a room can see it
  "eyes-down-now": "Eyes down!",
  "pattern-for-prize": "{pattern} for {prize}",
  "colour-initial": "{colour, select, red {R} yellow {Y} blue {B} other {W}}",
  "items-left": "{items} left",
  "no-balls-under": "No balls under {letters}",
  "call-number": "Call {call}",
  "calls-before-it": "Before it: {calls}",
  "nothing-called-yet": "What is called shows here.",
  "read-back-as": "Read back: {numbers}",
  "card-legend": "{wins, select, true {(called)  [winning shape]} other {(called)  <missing>}}",
  "card-in-a-line": "{noun} {card}",
  "card-of-set": "{card}, set {set}",
  "card-in-book": "{card}, book {book}, page {page}",
  "true-claims": "BINGO! {count, plural, one {# true claim} other {# true claims}}",
  "game-ended": "{isLast, select, true {The last game is over} other {Game over}}, after {calls} of {items}.",
  "nobody-won": "Nobody won.",
  "no-lucky-word": "No lucky word",
  "lucky-word-named": "Lucky word: {word}",
  "cage-has-no-seal": "A real cage: no seal",
  "seal-of-typed-seed": "{seal} (typed seed)",
  "prize-drawn-again": "{prize}, drawn again",
  "next-prize": "Next: {prize}",
  "prize-not-drawn": "not drawn",
} as const;

export const TERMINAL_FACTS = [] as const;
