import type { RAFFLE as EN, RAFFLE_FACTS as FACTS } from "./part-raffle-en.ts";

export const RAFFLE: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
  // A raffle’s tickets and prizes
  "raffle-title": "Rifa{count, plural, one {} other { {number}}}",
  "raffle-ticket":
    "{hasName, select, true {{name} ({hasColour, select, true {{colour}} other {boleto}} {number})} other {{hasColour, select, true {{colour}} other {Boleto}} {number}}}",
  "drum-holds":
    "{tickets, plural, one {# boleto} other {# boletos}}{people, plural, =0 {.} one {, de # persona.} other {, de # personas.}}{people, plural, =0 {} other {{once, select, true { Cada persona puede ganar una sola vez.} other { Se puede ganar con cada boleto.}}}}",
  "raffle-winner": "{prize}{isRedraw, select, true {, nuevo sorteo} other {}}: {ticket}",
  "raffle-ticket-word": "Boleto",
  "raffle-prizes": "Premios",
  "raffle-prize-heading":
    "{prizes, plural, one {El premio} other {Premio {prize, number} de #}}{isRedraw, select, true {, nuevo sorteo} other {}}",
  "raffle-prizes-shown": "Premios {from, number} a {to, number} de {prizes, number}",
  "raffle-absent": "Ausente: {ticket}{more, plural, =0 {} other { y # más}}",

  // A raffle’s stage
  "raffle-tickets-ready": "Tengan a mano sus boletos",
  "raffle-sealed-heading": "La rifa está sellada",
  "raffle-seal-photo": "Haga una foto de este sello. Después demostrará que no se cambió ningún boleto ni premio.",
  "raffle-typed-heading": "La rifa sigue una semilla escrita a mano",
  "raffle-typed-meaning":
    "Quien conoce la semilla conoce a los ganadores. Sirve para un ensayo, pero no demuestra nada.",
  "raffle-word-invited": "Ahora cualquiera puede decir una palabra de la suerte, que cambia todo el sorteo.",
  "raffle-drawing": "Sorteando…",
  "raffle-over-heading": "La rifa ha terminado",
  "raffle-thanks": "Gracias por participar.",
  "raffle-code-label": "Código QR para comprobar esta rifa",
  "raffle-ask-for-record": "Para comprobar el sorteo, pida su registro a la organización.",
  "raffle-awaits-host": "Esperando a la organización",

  // A raffle’s results
  "raffle-drawn-from": "En el bombo: {drum}",
  "raffle-absent-before": "Salieron antes, ausentes: {tickets}",
  "raffle-seed-was-typed": "Semilla, escrita por la organización",
  "raffle-seed-hidden": "No se muestra mientras dure la rifa",
};
