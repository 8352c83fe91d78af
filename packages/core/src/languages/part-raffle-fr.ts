import type { RAFFLE as EN, RAFFLE_FACTS as FACTS } from "./part-raffle-en.ts";

export const RAFFLE: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
  // A raffle’s tickets and prizes
  "raffle-title": "Tombola{count, plural, one {} other { {number}}}",
  "raffle-ticket":
    "{hasName, select, true {{name} ({hasColour, select, true {{colour}} other {billet}} {number})} other {{hasColour, select, true {{colour}} other {Billet}} {number}}}",
  "drum-holds":
    "{tickets, plural, one {# billet} other {# billets}}{people, plural, =0 {.} one {, pour # personne.} other {, pour # personnes.}}{people, plural, =0 {} other {{once, select, true { Chacun ne peut gagner qu’une fois.} other { On peut gagner avec chaque billet.}}}}",
  "raffle-winner": "{prize}{isRedraw, select, true {, nouveau tirage} other {}} : {ticket}",
  "raffle-ticket-word": "Billet",
  "raffle-prizes": "Lots",
  "raffle-prize-heading":
    "{prizes, plural, one {Le lot} other {Lot {prize, number} sur #}}{isRedraw, select, true {, nouveau tirage} other {}}",
  "raffle-prizes-shown": "Lots {from, number} à {to, number} sur {prizes, number}",
  "raffle-absent": "Absent : {ticket}{more, plural, =0 {} one { et # autre} other { et # autres}}",

  // A raffle’s stage
  "raffle-tickets-ready": "Préparez vos billets",
  "raffle-sealed-heading": "La tombola est scellée",
  "raffle-seal-photo": "Prenez ce sceau en photo. Il prouvera qu’aucun billet ni aucun lot n’a été changé.",
  "raffle-typed-heading": "La tombola suit une graine saisie",
  "raffle-typed-meaning":
    "Qui connaît la graine connaît les gagnants. Cela convient à une répétition, mais ne prouve rien.",
  "raffle-word-invited": "Chacun peut proposer un mot porte-bonheur, qui change tout le tirage.",
  "raffle-drawing": "Tirage en cours…",
  "raffle-over-heading": "La tombola est terminée",
  "raffle-thanks": "Merci d’avoir participé.",
  "raffle-code-label": "Code QR pour vérifier cette tombola",
  "raffle-ask-for-record": "Pour vérifier le tirage, demandez son enregistrement à l’animateur.",
  "raffle-awaits-host": "En attente de l’animateur",

  // A raffle’s results
  "raffle-drawn-from": "Dans l’urne : {drum}",
  "raffle-absent-before": "Tirés avant, et absents : {tickets}",
  "raffle-seed-was-typed": "Graine, saisie par l’animateur",
  "raffle-seed-hidden": "Cachée tant que la tombola est en cours",
};
