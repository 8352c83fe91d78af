export const PHONE = {
  // Every page of a player's
  "choose-language": "Language",
  "old-browser":
    "This browser is too old for Fairdraw, which needs Safari or iOS 16.4, Chrome or Edge 111, or Firefox 121. Update it, or use another device. To play bingo, ask your host for a paper card.",

  // Handing out links and codes
  "slip-scan": "{hasCode, select, true {Scan} other {Open the link}} for {holding}",
  "slip-scan-by-name": "{name}: {hasCode, select, true {scan} other {open the link}} for {holding}",
  "slip-code": "QR code for {holding}",

  // Linked cards
  "card-page-title": "Your bingo card",
  "card-page-no-script": "Your bingo card needs JavaScript. Switch it on, or ask your host for a paper card.",
  "card-page-no-link": "Scan your host’s QR code, or open the link that they sent you.",
  "card-page-for-host": "I am the host: hand out cards",
  "card-page-back": "Back",
  "card-page-next": "Next game",
  "card-page-first": "First page",
  "card-page-how":
    "Tap a {showsText, select, true {square} other {number}} to mark it. If you win, shout, then read out the id under that {noun, select, ticket {ticket} other {card}}.",
  "card-page-clear": "Clear marks",
  "card-page-cleared": "Marks cleared.",
  "card-page-bring-back": "Bring them back",
  "card-page-brought-back": "{count, plural, one {# mark} other {# marks}} brought back.",
  "card-page-not-kept": "This browser cannot keep your marks. Play on, but do not reload or leave the page.",
  "card-page-set": "Fairdraw set {set}, {holding}",

  // The door of a live room
  "door-title": "Join a game",
  "door-no-script": "A live game needs JavaScript. Switch it on, or ask your host for a paper card.",
  "door-code-hint": "Six letters and digits, on the host’s screen.",
  "door-find": "Find the room",
  "door-back": "Back to room {room}",
  "door-for-host": "I am the host: call a game",
  "door-check-network": "Check that you are on the host’s network, and at the address that the host shows.",
  "door-room": "Room {room}",
  "door-name": "Your name",
  "door-name-hint": "The host sees it, and may show it to the room if you win.",
  "door-join": "Join",
  "door-joining": "Joining…",
  "door-game-has-begun": "This game has begun, so you will play from the next.",
  "door-removed": "The host has removed this seat. Ask the host if that is a mistake.",
  "door-seat-lost": "This seat has been given to another phone. You can join again, with new cards.",
  "door-taking-back": "Taking your seat back…",
  "door-try-again": "Try again",
  "door-another-room": "Join another room",

  // How a live room stands
  "live-connecting": "Connecting…",
  "live-behind": "No connection, so this may be behind. It catches up by itself.",
  "live-no-host": "The host is not connected, so this may be behind.",
  "live-gone": "The room cannot be found. If the game is still on, it comes back by itself.",
  "live-closed": "The host has closed this room, so no more calls come here.",

  // A phone in a live game
  "phone-live": "{isLive, select, true {Live} other {Not live}}",
  "phone-card-count":
    "{noun, select, ticket {{count, plural, one {# ticket} other {# tickets}}} other {{count, plural, one {# card} other {# cards}}}}",
  "phone-not-sealed": "Not sealed",
  "phone-latest-calls": "The last calls, latest first",
  "phone-how":
    "{daubing, select, hints {Squares that were called light up. Tap them to mark them.} auto {Squares are marked for you as they are called.} other {Tap a square to mark it, and again to take the mark off.}} Press Bingo! when you have the pattern.",
  "phone-calls": "Calls",
  "phone-options": "Options",
  "phone-close": "Close",
  "phone-joined-as": "You joined room {room} as {name}.",
  "phone-say-calls": "Say each call aloud",
  "phone-cannot-speak": "This browser could not speak. The calls still show here.",
  "phone-about-draw": "Is the draw fair?",
  "phone-plays-next": "You play from the next game.",
  "phone-not-kept": "This browser cannot keep your seat and marks. Play on, but do not reload.",

  // What came of a phone’s claim
  "you-won-prize":
    "You have won {prize}{stage, plural, =0 {} other { in stage #}}{isShared, select, true {, in a tie} other {}}!",
  "you-won": "You have won{stage, plural, =0 {} other { in stage #}}{isShared, select, true {, in a tie} other {}}!",
  "your-claim-unsent": "Sending your claim…",
  "your-claim-pending": "Your claim has arrived, and is being checked…",
  "your-claim-win": "Bingo! Your card is complete. The host confirms the prize in a moment.",
  "your-claim-already-won": "That card has won already.",
  "your-claim-not-accepted": "Your claim does not stand. Ask the host why.",
  "your-claim-no-win": "Not yet. Your card does not show the pattern.",
  "your-claim-late": "Too late. Another call came before your claim, and late claims do not count here.",
  "your-claim-missed-the-prize": "Your card is complete, but the prize has gone.",
  "your-claim-withdrawn": "The host has withdrawn this card’s win.",
  "your-claim-not-in-play": "Your card is not in play in this game.",
  "your-claim-game-over": "This game is over.",
  "your-claim-wrong-token": "This seat has been given to another phone.",
  "your-claim-removed": "The host has removed this seat.",
  "your-claim-unknown": "Your claim could not be checked. Call out to the host.",

  // What a phone finds of a draw
  "your-draw-fair":
    "Game {game} was fair: this phone saw the seal before the lucky word, and the seed gives every call that it saw.",
  "your-draw-let-in": "Game {game} was fair in its draw, but the host let latecomers in when the order could be known.",
  "your-draw-no-word": "Game {game} matches its seal. It had no lucky word, so the host could have known the order.",
  "your-draw-came-late":
    "Game {game} matches its seal. This phone came after the lucky word, so it cannot tell that the seal came first.",
  "your-draw-not-sealed": "Game {game} is not sealed: the host typed its seed, and can know the order.",
  "your-draw-cage": "Game {game} is drawn by hand, so there is no seal to check.",
  "your-draw-seal-changed": "Game {game} does not check out: its seal has changed since this phone first saw it.",
  "your-draw-word-changed": "Game {game} does not check out: its lucky word changed, or came after a call.",
  "your-draw-calls-changed": "Game {game} does not check out: a call was replaced by another.",
  "your-draw-wrong-seed": "Game {game} does not check out: its seed does not match the seal that this phone saw.",
  "your-draw-wrong-calls": "Game {game} does not check out: its seed does not give the calls that this phone saw.",
} as const;

export const PHONE_FACTS = [
  { code: "damaged-link", holds: "cards" },
  { code: "newer-link", holds: "cards" },
  { code: "run-of-ids", first: "1K", last: "6D" },
  { code: "player-holds", unit: "card", count: 2, names: ["1K", "2D"] },
  { code: "links-for-all", title: "Bingo" },
  { code: "bad-room-code", typed: "abc" },
  { code: "bad-player-name", limit: 24 },
  { code: "text-too-long", name: "A name", limit: 1000 },
  { code: "no-relay", site: "https://example.org/" },
  { code: "relay-says", reason: "locked", site: "https://example.org/", message: "" },
] as const;
