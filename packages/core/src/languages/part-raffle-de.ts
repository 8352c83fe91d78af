import type { RAFFLE as EN, RAFFLE_FACTS as FACTS } from "./part-raffle-en.ts";

export const RAFFLE: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
  // A raffle’s tickets and prizes
  "raffle-title": "Tombola{count, plural, one {} other { {number}}}",
  "raffle-ticket":
    "{hasName, select, true {{name} ({hasColour, select, true {{colour}} other {Los}} {number})} other {{hasColour, select, true {{colour}} other {Los}} {number}}}",
  "drum-holds":
    "{tickets, plural, one {# Los} other {# Lose}}{people, plural, =0 {.} one { von # Person.} other { von # Personen.}}{people, plural, =0 {} other {{once, select, true { Jede Person kann nur einmal gewinnen.} other { Jedes Los kann gewinnen.}}}}",
  "raffle-winner": "{prize}{isRedraw, select, true {, neu gezogen} other {}}: {ticket}",
  "raffle-ticket-word": "Los",
  "raffle-prizes": "Preise",
  "raffle-prize-heading":
    "{prizes, plural, one {Der Preis} other {Preis {prize, number} von #}}{isRedraw, select, true {, neu gezogen} other {}}",
  "raffle-prizes-shown": "Preise {from, number} bis {to, number} von {prizes, number}",
  "raffle-absent": "Nicht da: {ticket}{more, plural, =0 {} one { und # weiteres} other { und # weitere}}",

  // A raffle’s stage
  "raffle-tickets-ready": "Halten Sie Ihre Lose bereit",
  "raffle-sealed-heading": "Die Tombola ist versiegelt",
  "raffle-seal-photo": "Fotografieren Sie dieses Siegel. Es zeigt später, dass kein Los und kein Preis geändert wurde.",
  "raffle-typed-heading": "Die Tombola folgt einem eingegebenen Startwert",
  "raffle-typed-meaning": "Wer den Startwert kennt, kennt die Gewinner. Das taugt für eine Probe, beweist aber nichts.",
  "raffle-word-invited": "Rufen Sie jetzt ein Glückswort. Es verändert die ganze Ziehung.",
  "raffle-drawing": "Es wird gezogen…",
  "raffle-over-heading": "Die Tombola ist zu Ende",
  "raffle-thanks": "Danke fürs Mitmachen.",
  "raffle-code-label": "QR-Code zum Prüfen dieser Tombola",
  "raffle-ask-for-record": "Mit dem Protokoll der Spielleitung lässt sich die Ziehung prüfen.",
  "raffle-awaits-host": "Warten auf die Spielleitung",

  // A raffle’s results
  "raffle-drawn-from": "In der Lostrommel: {drum}",
  "raffle-absent-before": "Zuvor gezogen und nicht da: {tickets}",
  "raffle-seed-was-typed": "Startwert, von der Spielleitung eingegeben",
  "raffle-seed-hidden": "Bleibt bis zum Ende der Tombola verborgen",
};
