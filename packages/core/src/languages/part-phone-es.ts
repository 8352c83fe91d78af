import type { PHONE as EN, PHONE_FACTS as FACTS } from "./part-phone-en.ts";

export const PHONE: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
  // Every page of a player's
  "choose-language": "Idioma",
  "old-browser":
    "Este navegador es demasiado antiguo para Fairdraw, que necesita Safari o iOS 16.4, Chrome o Edge 111, o Firefox 121. Actualícelo o use otro dispositivo. Para jugar al bingo, pida un cartón de papel.",
  "damaged-link":
    "El enlace está cortado o dañado. {holds, select, cards {Pídalo otra vez o escanee el código.} other {Cópielo entero o vuelva a escanear el código.}}",
  "newer-link": "Este enlace es de una versión más reciente de Fairdraw. Ábralo en el sitio del que procede.",

  // Handing out links and codes
  "slip-scan": "{hasCode, select, true {Escanee} other {Abra el enlace}} para jugar: {holding}",
  "slip-scan-by-name": "{name}, {hasCode, select, true {escanee} other {abra el enlace}} para jugar: {holding}",
  "slip-code": "Código QR: {holding}",
  "run-of-ids": "{first} a {last}",
  "player-holds":
    "{unit, select, book {{count, plural, one {talonario} other {talonarios}}} other {{count, plural, one {cartón} other {cartones}}}} {names}",
  "links-for-all": "{title}: abra el enlace que hay bajo su nombre y toque una casilla para marcarla.",

  // Linked cards
  "card-page-title": "Su cartón de bingo",
  "card-page-no-script": "Su cartón de bingo necesita JavaScript. Actívelo o pida un cartón de papel.",
  "card-page-no-link": "Escanee el código QR de la organización o abra el enlace que le han enviado.",
  "card-page-for-host": "Soy de la organización: repartir cartones",
  "card-page-back": "Atrás",
  "card-page-next": "Siguiente",
  "card-page-first": "Al inicio",
  "card-page-how":
    "Toque {showsText, select, true {una casilla para marcarla} other {un número para marcarlo}}. Si gana, cante bingo y lea el código que hay al pie del cartón.",
  "card-page-clear": "Borrar marcas",
  "card-page-cleared": "Marcas borradas.",
  "card-page-bring-back": "Recuperarlas",
  "card-page-brought-back": "{count, plural, one {# marca recuperada} other {# marcas recuperadas}}.",
  "card-page-not-kept":
    "Este navegador no puede guardar sus marcas. Siga jugando, pero no recargue la página ni salga de ella.",
  "card-page-set": "Serie {set} de Fairdraw, {holding}",

  // The door of a live room
  "door-title": "Unirse a una partida",
  "door-no-script": "Una partida en directo necesita JavaScript. Actívelo o pida un cartón de papel.",
  "door-code-hint": "Seis letras y cifras, en la pantalla de la organización.",
  "door-find": "Buscar la sala",
  "door-back": "Volver a la sala {room}",
  "door-for-host": "Soy de la organización: cantar una partida",
  "door-check-network": "Compruebe que está en la red de la organización y en la dirección que esta indica.",
  "door-room": "Sala {room}",
  "door-name": "Su nombre",
  "door-name-hint": "La organización lo ve y puede mostrarlo a la sala si usted gana.",
  "door-join": "Entrar",
  "door-joining": "Entrando…",
  "door-game-has-begun": "Esta partida ya ha empezado: jugará a partir de la siguiente.",
  "door-removed": "La organización ha retirado esta plaza. Avísela si es un error.",
  "door-seat-lost": "Esta plaza ha pasado a otro teléfono. Puede volver a entrar, con cartones nuevos.",
  "door-taking-back": "Recuperando su plaza…",
  "door-try-again": "Reintentar",
  "door-another-room": "Entrar en otra sala",
  "bad-room-code": "El código de una sala tiene seis letras y cifras.",
  "bad-player-name": "Escriba un nombre de 1 a {limit} caracteres.",
  "text-too-long": "Este texto es demasiado largo.",
  "no-relay": "En {site} no responde ningún servidor de salas en directo.",
  "relay-says":
    "{reasonKey, select, no_such_room {No hay ninguna sala con ese código. Compruébelo o pregunte a la organización.} locked {La organización ha bloqueado esta sala. Pida que le dejen entrar.} full {Esta sala está llena.} removed {La organización ha retirado esta plaza.} unreachable {No se puede conectar con el servidor de {site}.} other {El servidor no puede atenderle ahora. Inténtelo de nuevo en un momento.}}",

  // How a live room stands
  "live-connecting": "Conectando…",
  "live-behind": "Sin conexión: esto puede ir con retraso. Se pondrá al día solo.",
  "live-no-host": "La organización no está conectada: esto puede ir con retraso.",
  "live-gone": "No se encuentra la sala. Si la partida sigue, volverá sola.",
  "live-closed": "La organización ha cerrado esta sala: aquí no llegarán más extracciones.",

  // A phone in a live game
  "phone-live": "{isLive, select, true {En directo} other {Sin señal}}",
  "phone-card-count": "{count, plural, one {# cartón} other {# cartones}}",
  "phone-not-sealed": "Sin sellar",
  "phone-latest-calls": "Últimas extracciones, desde la más reciente",
  "phone-how":
    "{daubing, select, hints {Las casillas que han salido se iluminan. Tóquelas para marcarlas.} auto {Las casillas se marcan solas a medida que salen.} other {Toque una casilla para marcarla, y otra vez para quitar la marca.}} Pulse «¡Bingo!» cuando tenga la figura.",
  "phone-calls": "Historial",
  "phone-options": "Opciones",
  "phone-close": "Cerrar",
  "phone-joined-as": "Ha entrado en la sala {room} como {name}.",
  "phone-say-calls": "Decir cada extracción en voz alta",
  "phone-cannot-speak": "Este navegador no ha podido hablar. Las extracciones siguen viéndose aquí.",
  "phone-about-draw": "¿Es limpio el sorteo?",
  "phone-plays-next": "Jugará a partir de la siguiente partida.",
  "phone-not-kept": "Este navegador no puede guardar su plaza ni sus marcas. Siga jugando, pero no recargue la página.",

  // What came of a phone’s claim
  "you-won-prize":
    "¡Ha ganado{stage, plural, =0 {} other { en la fase #}}{isShared, select, true {, con empate} other {}}: {prize}!",
  "you-won": "¡Ha ganado{stage, plural, =0 {} other { en la fase #}}{isShared, select, true {, con empate} other {}}!",
  "your-claim-unsent": "Enviando su bingo…",
  "your-claim-pending": "Su bingo ha llegado y se está comprobando…",
  "your-claim-win": "¡Bingo! Tiene la figura completa. La organización confirmará el premio enseguida.",
  "your-claim-already-won": "Ese cartón ya ha ganado.",
  "your-claim-not-accepted": "Su bingo no se ha dado por válido. Pregunte a la organización por qué.",
  "your-claim-no-win": "Todavía no. Su cartón no tiene la figura.",
  "your-claim-late": "Demasiado tarde. Hubo otra extracción antes de su bingo, y aquí no vale cantar tarde.",
  "your-claim-missed-the-prize": "Tiene la figura completa, pero el premio ya se ha dado.",
  "your-claim-withdrawn": "La organización ha anulado el premio de este cartón.",
  "your-claim-not-in-play": "Su cartón no juega en esta partida.",
  "your-claim-game-over": "Esta partida ha terminado.",
  "your-claim-wrong-token": "Esta plaza ha pasado a otro teléfono.",
  "your-claim-removed": "La organización ha retirado esta plaza.",
  "your-claim-unknown": "No se ha podido comprobar su bingo. Cántelo en voz alta.",

  // What a phone finds of a draw
  "your-draw-fair":
    "La partida {game} fue limpia: este teléfono vio el sello antes de la palabra de la suerte, y la semilla da todas las extracciones que vio.",
  "your-draw-let-in":
    "El sorteo de la partida {game} fue limpio, pero la organización dejó entrar a rezagados cuando ya podía saberse el orden.",
  "your-draw-no-word":
    "La partida {game} coincide con su sello. No hubo palabra de la suerte, así que la organización pudo conocer el orden.",
  "your-draw-came-late":
    "La partida {game} coincide con su sello. Este teléfono llegó tras la palabra de la suerte y no puede saber si el sello fue antes.",
  "your-draw-not-sealed":
    "La partida {game} no está sellada: la organización escribió la semilla y puede conocer el orden.",
  "your-draw-cage": "La partida {game} se sortea a mano: no hay sello que comprobar.",
  "your-draw-seal-changed": "La partida {game} no cuadra: su sello ha cambiado desde que este teléfono lo vio.",
  "your-draw-word-changed":
    "La partida {game} no cuadra: su palabra de la suerte cambió o llegó después de una extracción.",
  "your-draw-calls-changed": "La partida {game} no cuadra: una extracción se cambió por otra.",
  "your-draw-wrong-seed": "La partida {game} no cuadra: su semilla no coincide con el sello que vio este teléfono.",
  "your-draw-wrong-calls": "La partida {game} no cuadra: su semilla no da las extracciones que vio este teléfono.",
};
