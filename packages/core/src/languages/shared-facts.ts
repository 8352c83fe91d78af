import { PAPER_FACTS } from "./part-paper-en.ts";
import { PHONE_FACTS } from "./part-phone-en.ts";
import { PROOF_FACTS } from "./part-proof-en.ts";
import { RAFFLE_FACTS } from "./part-raffle-en.ts";
import { ROOM_FACTS } from "./part-room-en.ts";
import { TERMINAL_FACTS } from "./part-terminal-en.ts";
import { VOICE_FACTS } from "./part-voice-en.ts";

const BASE = [
  { code: "call-aloud", ball: 42, tens: 4, units: 2, letter: "N", spellDigits: true },
  { code: "song-number", call: 3 },
  { code: "headline", outcome: "win" },
  { code: "card-awarded", heading: "Card", card: "417B" },
  { code: "card-wins", heading: "Card", card: "417B", call: 22, inPlay: false },
  { code: "card-lacks", heading: "Card", card: "417B", missing: ["B-7", "O-61"], inPlay: true },
  { code: "card-missed-the-prize", heading: "Card", card: "417B", call: 22 },
  { code: "card-late", heading: "Card", card: "417B", call: 22 },
  { code: "card-not-in-play", heading: "Card", card: "417B", call: 22 },
  { code: "card-already-won", heading: "Card", card: "417B" },
  { code: "card-withdrawn", noun: "card", card: "417B" },
  { code: "card-on-wrong-page", heading: "Card", card: "417B", book: 12, page: 3 },
  { code: "not-called", balls: ["B-7"] },
  { code: "all-called", noun: "number" },
  { code: "too-few-called", count: 3, needed: 4, noun: "number" },
  { code: "numbers-late", call: 22 },
  { code: "numbers-missed-the-prize", call: 22 },
  { code: "tie", players: 4, shares: ["$2.51", "$2.50"] },
] as const;

/**
 * The facts that the room is told as well as the host, each with an example of its values. Their English is in `words`,
 * where errors and the library's results get it with no catalogue to load. In a message, a list `name` reads `a, b and c`,
 * and brings `nameOr` and `nameCount` with it. `nameKey` has `_` for each hyphen, for a `select`. `null` reads `none`.
 */
export const SHARED_FACTS: readonly (
  | (typeof BASE)[number]
  | (typeof ROOM_FACTS)[number]
  | (typeof VOICE_FACTS)[number]
  | (typeof PHONE_FACTS)[number]
  | (typeof PROOF_FACTS)[number]
  | (typeof RAFFLE_FACTS)[number]
  | (typeof PAPER_FACTS)[number]
  | (typeof TERMINAL_FACTS)[number]
)[] = [
  ...BASE,
  ...ROOM_FACTS,
  ...VOICE_FACTS,
  ...PHONE_FACTS,
  ...PROOF_FACTS,
  ...RAFFLE_FACTS,
  ...PAPER_FACTS,
  ...TERMINAL_FACTS,
];
