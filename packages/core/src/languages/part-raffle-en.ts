export const RAFFLE = {
  // A raffle’s tickets and prizes
  "raffle-ticket-word": "Ticket",
  "raffle-prizes": "Prizes",
  "raffle-prize-heading":
    "{prizes, plural, one {The prize} other {Prize {prize, number} of #}}{isRedraw, select, true {, drawn again} other {}}",
  "raffle-prizes-shown": "Prizes {from, number} to {to, number} of {prizes, number}",
  "raffle-absent": "Absent: {ticket}{more, plural, =0 {} other { and # more}}",

  // A raffle’s stage
  "raffle-tickets-ready": "Have your tickets ready",
  "raffle-sealed-heading": "The raffle is sealed",
  "raffle-seal-photo": "Take a photo of this seal. It shows afterwards that no ticket or prize was changed.",
  "raffle-typed-heading": "The raffle follows a typed seed",
  "raffle-typed-meaning": "Whoever knows the seed knows the winners. That suits a rehearsal, and proves nothing.",
  "raffle-word-invited": "Anyone may now call out a lucky word, which changes the whole draw.",
  "raffle-drawing": "Drawing…",
  "raffle-over-heading": "The raffle is over",
  "raffle-thanks": "Thank you for taking part.",
  "raffle-code-label": "QR code that checks this raffle",
  "raffle-ask-for-record": "To check the draw, ask the host for its record.",
  "raffle-awaits-host": "Waiting for the host",

  // A raffle’s results
  "raffle-drawn-from": "Drawn from {drum}",
  "raffle-absent-before": "Drawn before, and absent: {tickets}",
  "raffle-seed-was-typed": "Seed, typed by the host",
  "raffle-seed-hidden": "Not shown while the raffle is open",
} as const;

export const RAFFLE_FACTS = [
  { code: "raffle-title", number: 2, count: 2 },
  { code: "raffle-ticket", name: "Kitchen", colour: null, number: "007", hasName: true, hasColour: false },
  { code: "drum-holds", tickets: 250, people: 12, once: true },
  { code: "raffle-winner", prize: "Hamper", ticket: "Blue 7", isRedraw: true },
] as const;
