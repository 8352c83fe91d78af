import type { PHONE as EN, PHONE_FACTS as FACTS } from "./part-phone-en.ts";

export const PHONE: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
  // Every page of a player's
  "choose-language": "Langue",
  "old-browser":
    "Ce navigateur est trop ancien pour Fairdraw, qui demande Safari ou iOS 16.4, Chrome ou Edge 111, ou Firefox 121. Mettez-le à jour ou changez d’appareil. Pour jouer au bingo, demandez un carton en papier.",
  "damaged-link":
    "Ce lien est coupé ou endommagé. {holds, select, cards {Redemandez-le à l’animateur, ou scannez le code.} other {Copiez-le en entier, ou scannez à nouveau le code.}}",
  "newer-link": "Ce lien vient d’une version plus récente de Fairdraw. Ouvrez-le sur le site d’où il provient.",

  // Handing out links and codes
  "slip-scan": "{hasCode, select, true {Scannez} other {Ouvrez le lien}} pour jouer : {holding}",
  "slip-scan-by-name": "{name}, {hasCode, select, true {scannez} other {ouvrez le lien}} pour jouer : {holding}",
  "slip-code": "Code QR : {holding}",
  "run-of-ids": "{first} à {last}",
  "player-holds":
    "{unit, select, book {{count, plural, one {carnet} other {carnets}}} other {{count, plural, one {carton} other {cartons}}}} {names}",
  "links-for-all": "{title} : ouvrez le lien sous votre nom, puis touchez une case pour la marquer.",

  // Linked cards
  "card-page-title": "Votre carton de bingo",
  "card-page-no-script": "Votre carton de bingo a besoin de JavaScript. Activez-le, ou demandez un carton en papier.",
  "card-page-no-link": "Scannez le code QR de l’animateur, ou ouvrez le lien que vous avez reçu.",
  "card-page-for-host": "J’anime la soirée : distribuer des cartons",
  "card-page-back": "Retour",
  "card-page-next": "Suivante",
  "card-page-first": "Au début",
  "card-page-how":
    "Touchez {showsText, select, true {une case pour la} other {un numéro pour le}} marquer. Si vous gagnez, criez, puis lisez le code au bas du carton.",
  "card-page-clear": "Effacer les marques",
  "card-page-cleared": "Marques effacées.",
  "card-page-bring-back": "Les rétablir",
  "card-page-brought-back": "{count, plural, one {# marque rétablie} other {# marques rétablies}}.",
  "card-page-not-kept":
    "Ce navigateur ne peut pas garder vos marques. Continuez, mais sans recharger ni quitter la page.",
  "card-page-set": "Série Fairdraw {set}, {holding}",

  // The door of a live room
  "door-title": "Rejoindre une partie",
  "door-no-script": "Une partie en direct a besoin de JavaScript. Activez-le, ou demandez un carton en papier.",
  "door-code-hint": "Six lettres et chiffres, sur l’écran de l’animateur.",
  "door-find": "Trouver la salle",
  "door-back": "Retour à la salle {room}",
  "door-for-host": "J’anime la soirée : lancer une partie",
  "door-check-network": "Vérifiez que vous êtes sur le réseau de l’animateur, et à l’adresse qu’il affiche.",
  "door-room": "Salle {room}",
  "door-name": "Votre nom",
  "door-name-hint": "L’animateur le voit, et peut le montrer à la salle si vous gagnez.",
  "door-join": "Rejoindre",
  "door-joining": "Connexion…",
  "door-game-has-begun": "Cette partie a commencé : vous jouerez à partir de la suivante.",
  "door-removed": "L’animateur a supprimé cette place. Prévenez-le si c’est une erreur.",
  "door-seat-lost": "Cette place a été donnée à un autre téléphone. Vous pouvez revenir, avec de nouveaux cartons.",
  "door-taking-back": "Reprise de votre place…",
  "door-try-again": "Réessayer",
  "door-another-room": "Rejoindre une autre salle",
  "bad-room-code": "Le code d’une salle compte six lettres et chiffres.",
  "bad-player-name": "Donnez un nom de 1 à {limit} caractères.",
  "text-too-long": "Ce texte est trop long.",
  "no-relay": "Aucun serveur de salles en direct ne répond à l’adresse {site}.",
  "relay-says":
    "{reasonKey, select, no_such_room {Aucune salle n’a ce code. Vérifiez-le, ou demandez à l’animateur.} locked {L’animateur a verrouillé cette salle. Demandez à entrer.} full {Cette salle est pleine.} removed {L’animateur a supprimé cette place.} unreachable {Le serveur de {site} est injoignable.} other {Le serveur ne peut pas répondre pour l’instant. Réessayez dans un moment.}}",

  // How a live room stands
  "live-connecting": "Connexion…",
  "live-behind": "Pas de connexion : l’affichage peut être en retard. Il se mettra à jour tout seul.",
  "live-no-host": "L’animateur n’est pas connecté : l’affichage peut être en retard.",
  "live-gone": "La salle est introuvable. Si la partie continue, elle reviendra toute seule.",
  "live-closed": "L’animateur a fermé cette salle : plus aucun tirage n’arrivera ici.",

  // A phone in a live game
  "phone-live": "{isLive, select, true {En direct} other {Hors ligne}}",
  "phone-card-count": "{count, plural, one {# carton} other {# cartons}}",
  "phone-not-sealed": "Non scellé",
  "phone-latest-calls": "Derniers tirages, du plus récent au plus ancien",
  "phone-how":
    "{daubing, select, hints {Les cases sorties s’allument. Touchez-les pour les marquer.} auto {Les cases se marquent toutes seules à chaque tirage.} other {Touchez une case pour la marquer, et à nouveau pour ôter la marque.}} Appuyez sur « Bingo ! » quand vous avez la figure.",
  "phone-calls": "Tirages",
  "phone-options": "Options",
  "phone-close": "Fermer",
  "phone-joined-as": "Vous avez rejoint la salle {room} sous le nom {name}.",
  "phone-say-calls": "Annoncer chaque tirage à voix haute",
  "phone-cannot-speak": "Ce navigateur n’a pas pu parler. Les tirages restent affichés ici.",
  "phone-about-draw": "Le tirage est-il honnête ?",
  "phone-plays-next": "Vous jouerez à partir de la prochaine partie.",
  "phone-not-kept":
    "Ce navigateur ne peut garder ni votre place ni vos marques. Continuez, mais sans recharger la page.",

  // What came of a phone’s claim
  "you-won-prize":
    "Vous avez gagné{stage, plural, =0 {} other { la manche #}}{isShared, select, true {, à égalité} other {}} : {prize} !",
  "you-won":
    "Vous avez gagné{stage, plural, =0 {} other { la manche #}}{isShared, select, true {, à égalité} other {}} !",
  "your-claim-unsent": "Envoi de votre annonce…",
  "your-claim-pending": "Votre annonce est arrivée, vérification en cours…",
  "your-claim-win": "Bingo ! Votre figure est complète. L’animateur va confirmer le lot.",
  "your-claim-already-won": "Ce carton a déjà gagné.",
  "your-claim-not-accepted": "Votre annonce n’est pas retenue. Demandez pourquoi à l’animateur.",
  "your-claim-no-win": "Pas encore. Votre carton n’a pas la figure.",
  "your-claim-late":
    "Trop tard. Un autre tirage a précédé votre annonce, et ici les annonces tardives ne comptent pas.",
  "your-claim-missed-the-prize": "Votre figure est complète, mais le lot est déjà gagné.",
  "your-claim-withdrawn": "L’animateur a annulé le gain de ce carton.",
  "your-claim-not-in-play": "Votre carton n’est pas en jeu dans cette partie.",
  "your-claim-game-over": "Cette partie est terminée.",
  "your-claim-wrong-token": "Cette place a été donnée à un autre téléphone.",
  "your-claim-removed": "L’animateur a supprimé cette place.",
  "your-claim-unknown": "Votre annonce n’a pas pu être vérifiée. Appelez l’animateur.",

  // What a phone finds of a draw
  "your-draw-fair":
    "La partie {game} était honnête : ce téléphone a vu le sceau avant le mot porte-bonheur, et la graine donne tous les tirages qu’il a vus.",
  "your-draw-let-in":
    "Le tirage de la partie {game} était honnête, mais l’animateur a admis des retardataires alors que l’ordre pouvait être connu.",
  "your-draw-no-word":
    "La partie {game} correspond à son sceau. Sans mot porte-bonheur, l’animateur a pu connaître l’ordre.",
  "your-draw-came-late":
    "La partie {game} correspond à son sceau. Arrivé après le mot porte-bonheur, ce téléphone ne peut dire si le sceau l’a précédé.",
  "your-draw-not-sealed":
    "La partie {game} n’est pas scellée : l’animateur a saisi sa graine et peut connaître l’ordre.",
  "your-draw-cage": "La partie {game} est tirée à la main : il n’y a pas de sceau à vérifier.",
  "your-draw-seal-changed": "La partie {game} n’est pas conforme : son sceau a changé depuis que ce téléphone l’a vu.",
  "your-draw-word-changed":
    "La partie {game} n’est pas conforme : son mot porte-bonheur a changé, ou est venu après un tirage.",
  "your-draw-calls-changed": "La partie {game} n’est pas conforme : un tirage a été remplacé par un autre.",
  "your-draw-wrong-seed":
    "La partie {game} n’est pas conforme : sa graine ne correspond pas au sceau vu par ce téléphone.",
  "your-draw-wrong-calls":
    "La partie {game} n’est pas conforme : sa graine ne donne pas les tirages vus par ce téléphone.",
};
