import type { Translation } from "./catalogue.ts";

/** French. No native speaker has checked it. */
export const FR: Translation = {
  // Everywhere
  "game-number": "Partie {game}",
  "game-of-games": "Partie {game} sur {games}",
  "page-number": "Page {page}",
  "card-with-id": "Carton {card}",
  "count-of-items":
    "{noun, select, word {{count, plural, one {# mot} other {# mots}}} clue {{count, plural, one {# indice} other {# indices}}} picture {{count, plural, one {# image} other {# images}}} song {{count, plural, one {# chanson} other {# chansons}}} other {{count, plural, one {# boule} other {# boules}}}}",
  "free-square": "Libre",
  "colour-name": "{colour, select, red {Rouge} yellow {Jaune} blue {Bleu} other {Blanc}}",
  "eyes-down": "Attention, on commence",
  "lucky-word-is": "Le mot porte-bonheur est {word}",

  // Calls and claims
  "call-aloud":
    "{letter, select, B {bé, } I {i, } N {enne, } G {gé, } O {o, } red {rouge, } yellow {jaune, } blue {bleu, } white {blanc, } other {}}{spellDigits, select, true {{tens, plural, =0 {le {units} tout seul} other {{tens} et {units}}}, } other {}}{ball}",
  "song-number": "Chanson {call}",
  headline:
    "{outcomeKey, select, win {Bingo !} no_win {Pas encore} late {Trop tard} already_won {Déjà gagnant} withdrawn {Annulé} not_in_play {Pas en jeu} wrong_page {Mauvaise page} missed_the_prize {Le lot est déjà gagné} awarded {Accordé} all_called {Tout est sorti} too_few {Trop peu de numéros} other {Trop peu de cases}}",
  "card-awarded": "L’animateur déclare le carton {card} gagnant.",
  "card-wins":
    "Le carton {card} gagne : il était complet au tirage {call}.{inPlay, select, true {} other { Il ne figure pas parmi les cartons en jeu.}}",
  "card-lacks":
    "Le carton {card} ne gagne pas encore. Il lui manque {missing}.{inPlay, select, true {} other { Il ne figure pas parmi les cartons en jeu.}}",
  "card-missed-the-prize": "Le carton {card} était complet au tirage {call}, alors que le lot était déjà gagné.",
  "card-late": "Le carton {card} était complet au tirage {call}, et ici les annonces tardives ne comptent pas.",
  "card-not-in-play":
    "Le carton {card} était complet au tirage {call}, mais il ne figure pas parmi les cartons en jeu.",
  "card-already-won": "Le carton {card} a déjà gagné cette manche.",
  "card-withdrawn": "Le gain du carton {card} a été annulé. Seul l’animateur peut le rétablir.",
  "card-on-wrong-page": "Le carton {card} est à la page {page} du carnet {book}, qui n’est pas celle de cette partie.",
  "not-called": "{balls} {ballsCount, plural, one {n’est pas sorti} other {ne sont pas sortis}}.",
  "all-called": "{noun, select, square {Toutes les cases sont sorties.} other {Tous les numéros sont sortis.}}",
  "too-few-called":
    "Tout est sorti, mais cela ne fait que {count, plural, one {# {noun, select, square {case} other {numéro}}} other {# {noun, select, square {cases} other {numéros}}}} : la figure en demande {needed}.",
  "numbers-late": "Le dernier est sorti au tirage {call}, et ici les annonces tardives ne comptent pas.",
  "numbers-missed-the-prize": "Le dernier est sorti au tirage {call}, alors que le lot était déjà gagné.",
  tie: "{players, plural, one {# joueur} other {# joueurs}}{sharesCount, plural, =0 {} other {, {sharesOr} chacun}}",

  // The projector: a game
  "label-and-text": "{label} : {text}",
  "drawn-by-hand": "Tirage à la main",
  "from-a-cage": "Boules d’un vrai boulier",
  "seal-badge": "Sceau {seal}",
  "typed-seed-badge": "Graine saisie",
  "word-badge": "Mot {word}",
  "no-word-badge": "Sans mot",
  "calls-before": "Tirages précédents, du plus récent au plus ancien",
  "called-and-left":
    "{called, plural, one {# sorti} other {# sortis}}, {left, plural, one {# restant} other {# restants}}",
  flashboard:
    "Tableau. {count, plural, =0 {Rien n’est encore sorti} one {Sorti : {called}} other {Sortis : {called}}}.",
  "called-so-far": "Déjà sortis",
  "earlier-calls": "{count, plural, one {# tirage précédent} other {# tirages précédents}}",
  "calls-in-order": "Les tirages dans l’ordre",
  "call-before-number": "tirage",
  logo: "Logo de la soirée",
  // What is played for, and who has won
  "playing-for": "On joue pour",
  "playing-for-pattern": "On joue pour : {pattern}.",
  "playing-for-prize": "On joue pour : {pattern}. Lot : {prize}.",
  "stage-of-stages": "Manche {stage} sur {stages}",
  "ways-to-win": "{count, plural, one {# façon de gagner} other {# façons de gagner}}",
  "letters-passed-over": "Pas de boules {letters}",
  "won-by": "Gagné par {winners}",
  "pattern-won-by": "{pattern} : lot gagné par {winners}",
  "a-player": "Quelqu’un dans la salle",
  "other-players": "d’autres",
  "no-winner": "pas de gagnant",
  // A claim
  "held-by": "Détenu par {holder}",
  "numbers-read-back": "Numéros relus",
  "squares-read-back": "Cases relues",
  "was-not-called": "pas sorti",
  "square-state": "{state, select, winning {gagnante} missing {manquante} called {sortie} other {marquée}}",
  "game-is-paused": "La partie est en pause.",
  // Before and after a game
  "the-game": "La partie",
  "eyes-down-for": "La partie {game} commence",
  "the-seal": "Le sceau",
  "draw-is-sealed": "Le tirage est scellé",
  "draw-follows-typed-seed": "Le tirage suit une graine saisie",
  "photo-of-game-seal":
    "Prenez ce sceau en photo. Après la partie, il permet à chacun de vérifier l’ordre des tirages.",
  "typed-seed-proves-nothing":
    "Qui connaît la graine connaît l’ordre. Cela convient pour rejouer ou pour une leçon, et ne prouve rien.",
  "call-out-a-word": "Chacun peut maintenant proposer un mot porte-bonheur, qui change tout le tirage.",
  "seal-qr": "Code QR du sceau",
  "proof-qr": "Code QR du lien qui vérifie ce tirage",
  "the-result": "Le résultat",
  "game-is-over": "La partie {game} est terminée.",
  "game-over-after": "Fin de la partie {game}, après {calls}",
  "scan-to-check-draw": "Scannez le code pour vérifier le tirage.",
  "ask-for-the-record":
    "{obstacle, select, unreachable {Les téléphones n’atteignent pas ce site} other {Cette partie est trop longue pour un code QR}} : pour vérifier le tirage, demandez l’enregistrement à l’animateur.",
  "its-seed-was": "La graine était{seed}",
  // The welcome, the interval and the way into a live room
  "scene-welcome": "Bienvenue",
  "scene-interval": "Entracte",
  "scene-raffle": "La tombola",
  "welcome-to": "Bienvenue",
  "take-your-seats": "Veuillez reprendre vos places",
  "time-left": "Temps restant",
  "next-game-is": "À suivre : partie {game}",
  "back-to-game": "Puis retour à la partie {game}",
  "more-stages": "et {count, plural, one {# autre manche} other {# autres manches}}",
  "join-qr": "Code QR pour rejoindre la partie",
  "code-of-the-room": "Code de la salle",
  "join-by-scan": "Pour jouer, scannez ou allez sur {address}",
  "join-by-address": "Pour jouer, allez sur {address}",
  "join-and-type": "et tapez {code}",

  // Speech
  "speed-of-speech": "Vitesse de la voix",
  "speed-name":
    "{speed, select, slowest {Très lente} slow {Lente} quick {Rapide} quickest {Très rapide} other {Normale}}",
  "phone-has-bingo": "Bingo ! Un téléphone a un carton gagnant.",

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
    "Touchez {showsText, select, true {une case pour la} other {un numéro pour le}} marquer. Si vous gagnez, criez « Bingo ! », puis lisez l’identifiant au bas du carton.",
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
  "phone-say-calls": "Dire chaque tirage à voix haute",
  "phone-cannot-speak": "La voix ne fonctionne pas dans ce navigateur. Les tirages restent affichés ici.",
  "phone-about-draw": "Le tirage est-il honnête ?",
  "phone-plays-next": "Vous jouerez à partir de la prochaine partie.",
  "phone-not-kept":
    "Ce navigateur ne peut garder ni votre place ni vos marques. Continuez, mais sans recharger la page.",

  // What came of a phone’s claim
  "you-won-prize":
    "Vous avez gagné{stage, plural, =0 {} other { la manche #}}{isShared, select, true { ex æquo} other {}} : {prize} !",
  "you-won": "Vous avez gagné{stage, plural, =0 {} other { la manche #}}{isShared, select, true { ex æquo} other {}} !",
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
  "verify-file": "Choisir un enregistrement",
  "verify-file-hint":
    "Le fichier d’une soirée de bingo, d’une tombola, d’une partie de pile ou face ou d’une donne de poker, issu de ce site ou du terminal.",
  "verify-how": "Comment se prouve un tirage",
  "verify-how-seal": "Avant le premier tirage, la salle voit un sceau : l’empreinte d’une graine secrète.",
  "verify-how-word":
    "Quelqu’un dans la salle peut choisir un mot porte-bonheur. La graine et le mot fixent l’ordre des tirages.",
  "verify-how-seed": "Après la partie, la graine est dévoilée, et cette page recalcule les tirages.",
  "verify-how-raffle": "Le sceau d’une tombola couvre aussi ses participations et ses lots.",
  "verify-how-limits":
    "Seul un mot choisi par quelqu’un d’autre, une fois le sceau montré, empêche l’animateur d’essayer des graines jusqu’à en trouver une qui l’arrange. S’il lit la graine, il peut connaître l’ordre à l’avance, mais pas le changer.",

  // Files that cannot be opened
  "file-not-opened": "Impossible d’ouvrir {name}.",
  "file-fault": "Le fichier est endommagé ou illisible. Détail technique, en anglais : {detail}",
  "record-too-large": "Le fichier est trop gros pour être un enregistrement.",
  "record-empty": "Le fichier est vide : ce n’est pas un enregistrement.",
  "record-cut-off": "L’enregistrement est coupé ou endommagé. Essayez une autre copie.",
  "record-not-unicode":
    "L’enregistrement n’est pas en UTF-8, et ses noms seraient déformés. Convertissez-le en UTF-8, ou essayez une autre copie.",
  "not-a-record": "Ce fichier n’est pas un enregistrement de Fairdraw.",
  "record-too-new":
    "L’enregistrement vient d’une version plus récente de Fairdraw, au format {version}. Celle-ci lit jusqu’au format {newest} : mettez-la à jour.",
  "record-needs-more":
    "L’enregistrement vient d’une version plus récente de Fairdraw. Mettez celle-ci à jour pour l’ouvrir.",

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
    "{sealed, select, true {La graine correspond au sceau et} other {La partie est cohérente : sa graine}} donne {calls, plural, =1 {l’unique tirage} other {les # tirages dans l’ordre}}{passedOverCount, plural, =0 {} other {, sans les boules {passedOver}}}.{letIn, select, true { Des retardataires ont été admis après la clôture des places, alors que l’animateur pouvait connaître l’ordre.} other {}} {sealed, select, true {N’importe qui peut écrire un enregistrement cohérent : comparez le sceau et le mot à ceux que la salle a vus avant la première boule.} other {L’animateur a saisi la graine : cela ne prouve donc pas que le tirage a été laissé au hasard.}}",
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
    "Une partie de cet enregistrement est encore en cours. Ne le partagez pas : sa graine révèle les prochains tirages.",
  "verify-raffle-open":
    "Une tombola de cet enregistrement est encore en cours. Ne le partagez pas : sa graine révèle les prochains billets.",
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
  "verify-balls-under": "Les boules {letters}",
  "verify-list": "Liste",
  "verify-items": "{count, plural, one {# élément} other {# éléments}}",
  "verify-list-hint":
    "Un sceau couvre l’ordre des numéros des éléments, pas la liste. {hasTexts, select, true {Vérifiez que ce sont bien les tirages de la salle, et que la liste comptait autant d’éléments.} other {Les textes de cette liste ne tiennent pas dans le lien : ils sont dans l’enregistrement de l’animateur.}}",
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
  "report-played-on": "Date : {when}",
  "report-no-game": "Aucune partie n’a encore commencé.",
  "report-game": "Partie",
  "report-played-for": "Enjeu",
  "report-winner": "Gagnant",
  "report-paid": "Versé",
  "report-on-call": "Au tirage {call}",
  "report-total": "{games, plural, one {# partie} other {# parties}}, {amount} de gains",
  "report-print": "Imprimer",
  "report-csv": "Télécharger le CSV",
  "report-cash-box": "Ouvrir la caisse",
  "report-seals": "Sceaux et mots",
  "report-with-word": "{game}, mot {word}, {sealed, select, true {sceau :} other {graine saisie.}}",
  "report-without-word": "{game}, sans mot, {sealed, select, true {sceau :} other {graine saisie.}}",
  "report-check-game": "Vérifier le tirage de la partie {game}",
  "report-game-open": "Elle est encore en cours : sa graine n’est pas affichée.",
  "note-withdrawn": "Annulé",
  "note-lapsed": "Caduc après une annulation ou une correction ; carton à revérifier",
  "note-by-hand": "Accordé par l’animateur",
  "note-no-share": "Complet alors que le lot était déjà gagné",
  "note-no-winner": "Pas de gagnant",
  "note-not-finished": "Non terminé",

  // A raffle’s tickets and prizes
  "raffle-title": "Tombola{count, plural, one {} other { {number}}}",
  "raffle-ticket":
    "{hasName, select, true {{name} ({hasColour, select, true {{colour}} other {billet}} {number})} other {{hasColour, select, true {{colour}} other {Billet}} {number}}}",
  "drum-holds":
    "{tickets, plural, one {# billet} other {# billets}}{people, plural, =0 {.} one {, pour # personne.} other {, pour # personnes.}}{people, plural, =0 {} other {{once, select, true { Chacun ne peut gagner qu’une fois.} other { On peut gagner avec chaque billet.}}}}",
  "raffle-winner": "{prize}{isRedraw, select, true {, nouveau tirage} other {}} : {ticket}",
  "raffle-ticket-word": "Billet",
  // After a full stop, an amount would read as one number with its place.
  "numbered-prize": "{place}) {prize}",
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

  // Cards and books
  "set-with-code": "Série {set}",
  "book-number": "Carnet {book}",
  "game-numbers": "Parties {games}",
  "for-an-extra-game": "Pour une partie en plus",
  "game-with-stages": "Partie\u00a0{game}\u00a0:\u00a0{stages}.",
  "cards-of-set": "Cartons de bingo de la série {set}",
  "set-and-card": "Série {set}, carton {card}",
  "page-of-pages": "Page {page} sur {pages}",

  // A raffle’s certificate, on the site and as a PDF
  certificate: "Attestation de tombola",
  "certificate-drawn-on": "Tirage du {date}",
  "certificate-draw": "Le tirage",
  "certificate-entries": "Dans l’urne",
  "certificate-seal": "Sceau",
  "certificate-word": "Mot porte-bonheur",
  "certificate-seed": "Graine",
  "certificate-winners": "Gagnants",
  "certificate-not-drawn": "Non tiré",
  "certificate-how-to-check":
    "Pour la vérifier, {canScan, select, true {scannez le code ou } other {}}ouvrez l’enregistrement de la tombola sur la page «\u00a0Vérifier un tirage\u00a0» de Fairdraw.",
  "certificate-compare":
    "Le sceau et le mot qui s’y affichent doivent être ceux que la salle a vus avant le premier billet.",
  "certificate-typed-seed":
    "L’animateur a saisi la graine\u00a0: cela ne prouve donc pas que le tirage a été laissé au hasard.",
  "certificate-code": "Code QR pour vérifier cette attestation",
  "certificate-drawn-by": "Tirage effectué par",
  "certificate-witnessed-by": "Témoin",
  "written-as-json": "{text} (en JSON)",

  // Facts
  "after-absent": "Tiré à nouveau\u00a0; {ticketsCount, plural, one {absent} other {absents}}\u00a0: {tickets}",
  "share-of-takings": "{percent, number}\u00a0% de la recette",

  // The terminal, where a room can see it
  "eyes-down-now": "On commence !",
  "pattern-for-prize": "{pattern} : {prize}",
  "colour-initial": "{colour, select, red {R} yellow {J} blue {Be} other {Bc}}",
  "items-left": "Encore {items}",
  "no-balls-under": "Pas de {letters}",
  "call-number": "Tirage {call}",
  "calls-before-it": "Avant : {calls}",
  "nothing-called-yet": "Ce qui sort s’affiche ici.",
  "read-back-as": "Relu : {numbers}",
  "card-legend": "{wins, select, true {(sorti)  [figure gagnante]} other {(sorti)  <manquant>}}",
  "card-in-a-line": "carton {card}",
  "card-of-set": "{card}, série {set}",
  "card-in-book": "{card}, carnet {book}, page {page}",
  "true-claims": "BINGO ! {count, plural, one {# carton valable} other {# cartons valables}}",
  "game-ended":
    "{isLast, select, true {Fin de la dernière partie} other {Fin de la partie}}, {items} en jeu, dernier tirage : {calls}.",
  "nobody-won": "Personne n’a gagné.",
  "no-lucky-word": "Sans mot porte-bonheur",
  "lucky-word-named": "Mot porte-bonheur : {word}",
  "cage-has-no-seal": "Vrai boulier : pas de sceau",
  "seal-of-typed-seed": "{seal} (graine saisie)",
  "prize-drawn-again": "{prize}, nouveau tirage",
  "next-prize": "À suivre : {prize}",
  "prize-not-drawn": "non tiré",

  // Patterns
  "Any line": "Une ligne",
  "One line": "Une ligne",
  "Two lines": "Deux lignes",
  "Three lines": "Trois lignes",
  "Full house": "Carton plein",
  Coverall: "Carton plein",
  "Own pattern": "Figure libre",
  "Four corners": "Quatre coins",
  "Any row": "Une rangée",
  "Any column": "Une colonne",
  "Either diagonal": "Une diagonale",
  "A line the hard way": "Une ligne sans la case libre",
  "Line or four corners": "Une ligne ou quatre coins",
  "Inside corners": "Coins intérieurs",
  "Postage stamp": "Timbre-poste",
  "Two postage stamps": "Deux timbres-poste",
  Cloverleaf: "Trèfle",
  "Centre square": "Carré central",
  "Block of four": "Bloc de quatre",
  "Six pack": "Bloc de six",
  "Block of eight": "Bloc de huit",
  "Block of nine": "Bloc de neuf",
  Frame: "Cadre",
  "Large frame": "Grand cadre",
  "Small frame": "Petit cadre",
  "Broken frame": "Cadre brisé",
  "Large diamond": "Grand losange",
  "Small diamond": "Petit losange",
  "Full diamond": "Losange plein",
  "Plus sign": "Signe plus",
  Starburst: "Étoile",
  Checkerboard: "Damier",
  "Top and bottom": "Haut et bas",
  "B and O": "B et O",
  "Railroad tracks": "Voie ferrée",
  "Layer cake": "Mille-feuille",
  "Picket fence": "Palissade",
  "Crazy kite": "Cerf-volant tournant",
  "Crazy arrow": "Flèche tournante",
  "Crazy arrowhead": "Pointe de flèche tournante",
  Pyramid: "Pyramide",
  "Crazy pyramid": "Pyramide tournante",
  Hourglass: "Sablier",
  "Bow tie": "Nœud papillon",
  Airplane: "Avion",
  Tree: "Arbre",
  Heart: "Cœur",
  Smile: "Sourire",
  "Wine glass": "Verre à pied",
  Anchor: "Ancre",
  "Dog bone": "Os",
  Turtle: "Tortue",
  Staircase: "Escalier",
  "Lucky seven": "Sept porte-bonheur",
  "Crazy L": "L tournant",
  "Crazy T": "T tournant",
  "Letter C": "Lettre C",
  "Letter E": "Lettre E",
  "Letter H": "Lettre H",
  "Letter I": "Lettre I",
  "Letter L": "Lettre L",
  "Letter M": "Lettre M",
  "Letter N": "Lettre N",
  "Letter T": "Lettre T",
  "Letter U": "Lettre U",
  "Letter X": "Lettre X",
  "Letter Y": "Lettre Y",
  "Letter Z": "Lettre Z",
};
