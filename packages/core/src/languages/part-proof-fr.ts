import type { PROOF as EN, PROOF_FACTS as FACTS } from "./part-proof-en.ts";

export const PROOF: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
  // The frame of the page that checks a draw
  "frame-skip": "Aller au contenu",
  "frame-footer":
    "Fairdraw est gratuit et libre. Il fonctionne dans votre navigateur, et rien de ce que vous saisissez n’est envoyé.",
  "frame-update-ready": "Une nouvelle version de Fairdraw est prête. La mise à jour recharge cette page.",
  "frame-update-now": "Mettre à jour",
  "frame-update-refused":
    "Fermez d’abord les autres onglets et fenêtres de Fairdraw : une partie y est peut-être en cours.",

  // What to check, and how that works
  "verify-title": "Vérifier un tirage",
  "verify-lead": "Cette page rejoue une partie à partir de sa graine, ici, dans votre navigateur.",
  "verify-no-script":
    "La vérification d’un tirage a besoin de JavaScript, car elle se fait ici, dans votre navigateur.",
  "verify-what": "Que vérifier ?",
  "verify-link": "Un lien de vérification",
  "verify-link-hint": "Celui de la fin d’une partie de bingo ou d’une tombola.",
  "verify-check": "Vérifier",
  "verify-file": "Choisir un fichier enregistré",
  "verify-file-hint":
    "Une soirée de bingo, une tombola, une partie de pile ou face ou une donne de poker, de ce site ou du terminal.",
  "verify-how": "Comment se prouve un tirage",
  "verify-how-seal": "Avant le premier tirage, la salle voit un sceau : l’empreinte d’une graine secrète.",
  "verify-how-word":
    "Quelqu’un dans la salle peut choisir un mot porte-bonheur. La graine et le mot fixent l’ordre des tirages.",
  "verify-how-seed": "Après la partie, la graine est dévoilée, et cette page recalcule les tirages.",
  "verify-how-raffle": "Le sceau d’une tombola couvre aussi ses participations et ses lots.",
  "verify-how-limits":
    "Seul un mot choisi par quelqu’un d’autre, une fois le sceau montré, empêche l’animateur d’essayer des graines jusqu’à trouver la bonne. S’il lit la graine, il peut connaître l’ordre à l’avance, mais pas le changer.",

  // Files that cannot be opened
  "file-not-opened": "Impossible d’ouvrir {name}.",
  "file-fault": "Le fichier est endommagé ou illisible. Détail technique, en anglais : {detail}",
  "record-too-large": "Le fichier est trop gros pour être une partie enregistrée.",
  "record-empty": "Le fichier est vide : ce n’est pas une partie enregistrée.",
  "record-cut-off": "La partie enregistrée est coupée ou endommagée. Essayez une autre copie.",
  "record-not-unicode":
    "La partie enregistrée n’est pas en UTF-8, et ses noms seraient déformés. Enregistrez-la en UTF-8, ou essayez une autre copie.",
  "not-a-record": "Ce fichier n’est pas une partie enregistrée par Fairdraw.",
  "record-too-new":
    "La partie vient d’une version plus récente de Fairdraw, au format {version}. Celle-ci lit jusqu’au format {newest} : mettez-la à jour.",
  "record-needs-more": "La partie vient d’une version plus récente de Fairdraw. Mettez celle-ci à jour pour l’ouvrir.",

  // Verdicts
  "verify-sealed": "{isRaffle, select, true {Les gagnants} other {Les tirages}} correspondent au sceau",
  "verify-consistent": "Cohérent, mais non scellé",
  "verify-wrong": "Ce n’est pas conforme",
  "verify-fault":
    "L’enregistrement ne correspond pas à la partie rejouée : il a été modifié ou endommagé. Détail technique, en anglais : {detail}",
  "proof-breaks-seal": "La graine ne correspond pas au sceau.",
  "proof-call-differs":
    "Le tirage {call} est indiqué comme {given}, mais la graine et le mot {due, select, none {n’en donnent plus aucun} other {donnent {due}}}.",
  "proof-agrees":
    "{sealed, select, true {La graine correspond au sceau et} other {La partie est cohérente : sa graine}} donne {calls, plural, =1 {l’unique tirage} other {les # tirages dans l’ordre}}{passedOverCount, plural, =0 {} other {, sans les boules sous {passedOver}}}.{letIn, select, true { Des retardataires ont été admis après la clôture des places, alors que l’animateur pouvait connaître l’ordre.} other {}} {sealed, select, true {N’importe qui peut écrire un enregistrement cohérent : comparez le sceau et le mot à ceux que la salle a vus avant la première boule.} other {L’animateur a saisi la graine : cela ne prouve donc pas que le tirage a été laissé au hasard.}}",
  "evening-agrees":
    "{sealed, select, true {L’enregistrement correspond à la soirée rejouée : chaque graine correspond à son sceau, et donne les tirages et les annonces notés. N’importe qui peut écrire un enregistrement cohérent : comparez le sceau et le mot à ceux que la salle a vus avant la première boule.} other {L’enregistrement est cohérent : ses tirages et ses annonces correspondent à la soirée rejouée. {cage, select, true {Les boules sortaient d’un vrai boulier} other {L’animateur a saisi la graine}} : cela ne prouve donc pas que le tirage a été laissé au hasard.}}",
  "raffle-agrees":
    "{sealed, select, true {L’enregistrement correspond à la tombola rejouée : la graine, les participations et les lots correspondent au sceau, et donnent les billets notés. N’importe qui peut écrire un enregistrement cohérent : comparez le sceau et le mot à ceux que la salle a vus avant le premier billet.} other {L’enregistrement est cohérent : sa graine donne les billets notés. L’animateur a saisi la graine : cela ne prouve donc pas que le tirage a été laissé au hasard.}}",
  "draw-agrees":
    "L’enregistrement est cohérent : sa graine donne les résultats notés. Faute de sceau, cela ne prouve pas que le tirage a été laissé au hasard.",
  "seed-not-fresh": "Partie {game} : sa graine est dite neuve, mais elle a été saisie ou a déjà servi.",
  "raffle-seed-not-fresh": "La graine de la tombola est dite neuve, mais elle a été saisie.",
  "terms-break-seal":
    "La graine, les participations et les lots ne correspondent pas au sceau : l’un d’eux a été modifié.",

  // Notes on a verdict
  "verify-game-open":
    "Une partie de ce fichier est encore en cours. Ne le partagez pas : sa graine révèle les prochains tirages.",
  "verify-raffle-open":
    "Une tombola de ce fichier est encore en cours. Ne le partagez pas : sa graine révèle les prochains billets.",
  "changed-after-word":
    "Partie {game} : {what, select, latecomers {des retardataires ont été admis après la clôture des places} plan {les figures ou les lots ont été changés après le mot porte-bonheur} other {les cartons en jeu ont été changés après le mot porte-bonheur}}{calls, plural, =0 {} one { et # tirage} other { et # tirages}}, alors que l’animateur pouvait connaître l’ordre des boules.",
  "games-not-held":
    "Le programme compte {planned, plural, one {# partie} other {# parties}}, et cet enregistrement en contient {found}. Il ne dit rien du reste.",
  "raffle-seed-typed":
    "L’animateur a saisi la graine d’une tombola : son sceau ne prouve donc pas que le tirage a été laissé au hasard.",
  "raffle-without-word":
    "La tombola n’a pas eu de mot porte-bonheur : l’animateur a donc pu connaître les gagnants avant de montrer le sceau.",
  "prizes-undrawn":
    "{count, plural, one {# lot de la tombola n’a pas été tiré} other {# lots de la tombola n’ont pas été tirés}}.",

  // What there is to compare
  "verify-compare": "Comparez avec ce que la salle a vu",
  "verify-claimed": "Ce qu’affirme le lien",
  "verify-passed-over": "Écartées",
  "verify-balls-under": "Les boules sous {letters}",
  "verify-list": "Liste",
  "verify-items": "{count, plural, one {# élément} other {# éléments}}",
  "verify-list-hint":
    "Un sceau couvre l’ordre des numéros des éléments, pas la liste. {hasTexts, select, true {Vérifiez que ce sont bien les tirages de la salle, et que la liste comptait autant d’éléments.} other {Les textes de cette liste ne tiennent pas dans le lien : ils sont dans le fichier de l’animateur.}}",
  "verify-entries": "Les participations sous le sceau",
  "entries-find": "Chercher un nom ou un billet",
  "entries-numbers": "Numéros",
  "entries-name": "Nom",
  "entries-tickets": "Billets",
  "entries-shown": "Participations affichées : {shown, number} sur {entries, number}.",
  "verify-heads-game": "Une partie de pile ou face",
  "verify-heads": "Faces",
  "verify-heads-counts": "{player} pour le joueur, {computer} pour l’ordinateur",
  "verify-poker-deal": "Une donne de poker",
  "verify-hand": "Main {hand}",
  "verify-hand-is":
    "{cards}, {category, select, high_card {carte haute} pair {paire} two_pair {double paire} three_of_a_kind {brelan} straight {quinte} flush {couleur} full_house {full} four_of_a_kind {carré} other {quinte flush}}{wins, select, true {, gagne} other {}}",

  // An evening’s winners and prizes
  "report-title": "Gagnants et lots",
  "report-title-of": "{title} : gagnants et lots",
  "report-played-on": "Joué le {when}",
  "report-no-game": "Aucune partie n’a encore commencé.",
  "report-game": "Partie",
  "report-played-for": "Enjeu",
  "report-winner": "Gagnant",
  "report-paid": "Versé",
  "report-book": "Carnet {book}",
  "report-on-call": "Au tirage {call}",
  "report-total": "{games, plural, one {# partie} other {# parties}}, {amount} de gains",
  "report-print": "Imprimer",
  "report-csv": "Télécharger le CSV",
  "report-cash-box": "Ouvrir la caisse",
  "report-seals": "Sceaux et mots",
  "report-with-word": "{game}, mot {word}, {sealed, select, true {sceau :} other {graine saisie.}}",
  "report-without-word": "{game}, pas de mot, {sealed, select, true {sceau :} other {graine saisie.}}",
  "report-check-game": "Vérifier le tirage de la partie {game}",
  "report-game-open": "Elle est encore en cours : sa graine n’est pas affichée.",
  "note-withdrawn": "Annulé",
  "note-lapsed": "Caduc après une annulation ou une correction ; carton à revérifier",
  "note-by-hand": "Accordé par l’animateur",
  "note-no-share": "Complété alors que le lot était déjà gagné",
  "note-no-winner": "Pas de gagnant",
  "note-not-finished": "Non terminé",
};
