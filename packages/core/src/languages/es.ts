import type { Translation } from "./catalogue.ts";

/** Spanish. No native speaker has checked it. */
export const ES: Translation = {
  // Everywhere
  "game-number": "Partida {game}",
  "game-of-games": "Partida {game} de {games}",
  "page-number": "Página {page}",
  "card-with-id": "Cartón {card}",
  "count-of-items":
    "{noun, select, word {{count, plural, one {# palabra} other {# palabras}}} clue {{count, plural, one {# pista} other {# pistas}}} picture {{count, plural, one {# imagen} other {# imágenes}}} song {{count, plural, one {# canción} other {# canciones}}} other {{count, plural, one {# bola} other {# bolas}}}}",
  "free-square": "Libre",
  "colour-name": "{colour, select, red {Rojo} yellow {Amarillo} blue {Azul} other {Blanco}}",
  "eyes-down": "Atención, empezamos",
  "lucky-word-is": "La palabra de la suerte es {word}",

  // Calls and claims
  "call-aloud":
    "{letter, select, B {be, } I {i, } N {ene, } G {ge, } O {o, } red {rojo, } yellow {amarillo, } blue {azul, } white {blanco, } other {}}{spellDigits, select, true {{tens, plural, =0 {el {units} solo} other {{tens} y {units}}}, } other {}}{ball}",
  "song-number": "Canción {call}",
  headline:
    "{outcomeKey, select, win {¡Bingo!} no_win {Todavía no} late {Demasiado tarde} already_won {Ya ha ganado} withdrawn {Anulado} not_in_play {No está en juego} wrong_page {Otra página} missed_the_prize {El premio ya se ha dado} awarded {Concedido} all_called {Ha salido todo} too_few {Faltan números} other {Faltan casillas}}",
  "card-awarded": "La organización da por ganador el cartón {card}.",
  "card-wins":
    "El cartón {card} gana: se completó en la extracción {call}.{inPlay, select, true {} other { No figura entre los que están en juego.}}",
  "card-lacks":
    "El cartón {card} todavía no gana. Le {missingCount, plural, one {falta} other {faltan}} {missing}.{inPlay, select, true {} other { No figura entre los que están en juego.}}",
  "card-missed-the-prize": "El cartón {card} se completó en la extracción {call}, cuando el premio ya se había ganado.",
  "card-late": "El cartón {card} se completó en la extracción {call}, y aquí no vale cantar tarde.",
  "card-not-in-play":
    "El cartón {card} se completó en la extracción {call}, pero no figura entre los que están en juego.",
  "card-already-won": "El cartón {card} ya ha ganado esta fase.",
  "card-withdrawn": "El premio del cartón {card} se anuló. Solo la organización puede devolvérselo.",
  "card-on-wrong-page": "El cartón {card} está en la página {page} del talonario {book}, que no es la de esta partida.",
  "not-called": "No {ballsCount, plural, one {ha} other {han}} salido {balls}.",
  "all-called": "{noun, select, square {Han salido todas las casillas.} other {Han salido todos los números.}}",
  "too-few-called":
    "Ha salido todo, pero solo hay {count, plural, one {# {noun, select, square {casilla} other {número}}} other {# {noun, select, square {casillas} other {números}}}} y la figura necesita {needed}.",
  "numbers-late": "El último salió en la extracción {call}, y aquí no vale cantar tarde.",
  "numbers-missed-the-prize": "El último salió en la extracción {call}, cuando el premio ya se había ganado.",
  tie: "{players, plural, one {# jugador} other {# jugadores}}{sharesCount, plural, =0 {} other {, {sharesOr} cada uno}}",

  // The projector: a game
  "label-and-text": "{label}: {text}",
  "drawn-by-hand": "Sorteo a mano",
  "from-a-cage": "Bolas de un bombo de verdad",
  "seal-badge": "Sello {seal}",
  "typed-seed-badge": "Semilla tecleada",
  "word-badge": "Palabra {word}",
  "no-word-badge": "Sin palabra",
  "calls-before": "Extracciones anteriores, la última primero",
  "called-and-left":
    "{called, plural, one {Ha salido #} other {Han salido #}}, {left, plural, one {queda #} other {quedan #}}",
  flashboard:
    "Panel. {count, plural, =0 {Aún no ha salido nada} one {Ha salido: {called}} other {Han salido: {called}}}.",
  "called-so-far": "Lo que ha salido",
  "earlier-calls": "{count, plural, one {# anterior} other {# anteriores}}",
  "calls-in-order": "Las extracciones por orden",
  "call-before-number": "extracción",
  logo: "Logotipo de la sesión",
  // What is played for, and who has won
  "playing-for": "En juego",
  "playing-for-pattern": "En juego: {pattern}.",
  "playing-for-prize": "En juego: {pattern}. Premio: {prize}.",
  "stage-of-stages": "Fase {stage} de {stages}",
  "ways-to-win": "{count, plural, one {# forma de ganar} other {# formas de ganar}}",
  "letters-passed-over": "No salen bolas de la {letters}",
  "won-by": "Premio para {winners}",
  "pattern-won-by": "{pattern}: premio para {winners}",
  "a-player": "Alguien de la sala",
  "other-players": "otros",
  "no-winner": "sin ganador",
  // A claim
  "held-by": "Es de {holder}",
  "numbers-read-back": "Números leídos",
  "squares-read-back": "Casillas leídas",
  "was-not-called": "no ha salido",
  "square-state": "{state, select, winning {ganadora} missing {falta} called {ha salido} other {marcada}}",
  "game-is-paused": "La partida está en pausa.",
  // Before and after a game
  "the-game": "La partida",
  "eyes-down-for": "Empieza la partida {game}",
  "the-seal": "El sello",
  "draw-is-sealed": "El sorteo está sellado",
  "draw-follows-typed-seed": "El sorteo sigue una semilla tecleada",
  "photo-of-game-seal": "Haga una foto de este sello. Con él, cualquiera podrá comprobar el orden tras la partida.",
  "typed-seed-proves-nothing":
    "Quien conoce la semilla conoce el orden. Sirve para repetir una partida o para una clase, y no demuestra nada.",
  "call-out-a-word": "Cualquiera puede decir ahora una palabra de la suerte, que cambia todo el sorteo.",
  "seal-qr": "Código QR del sello",
  "proof-qr": "Código QR del enlace que comprueba este sorteo",
  "the-result": "El resultado",
  "game-is-over": "La partida {game} ha terminado.",
  "game-over-after": "Fin de la partida {game}, tras {calls}",
  "scan-to-check-draw": "Escanee el código para comprobar el sorteo.",
  "ask-for-the-record":
    "{obstacle, select, unreachable {Los teléfonos no llegan a este sitio} other {Esta partida no cabe en un código QR}}: para comprobar el sorteo, pida el registro a la organización.",
  "its-seed-was": "La semilla era{seed}",
  // The welcome, the interval and the way into a live room
  "scene-welcome": "Bienvenida",
  "scene-interval": "Descanso",
  "scene-raffle": "La rifa",
  "welcome-to": "Le damos la bienvenida",
  "take-your-seats": "Tome asiento, por favor",
  "time-left": "Tiempo restante",
  "next-game-is": "A continuación: partida {game}",
  "back-to-game": "Después sigue la partida {game}",
  "more-stages": "y {count, plural, one {# fase más} other {# fases más}}",
  "join-qr": "Código QR para entrar en la partida",
  "code-of-the-room": "Código de la sala",
  "join-by-scan": "Para jugar, escanee o vaya a {address}",
  "join-by-address": "Para jugar, vaya a {address}",
  "join-and-type": "y escriba {code}",

  // Speech
  "speed-of-speech": "Velocidad de la voz",
  "speed-name": "{speed, select, slowest {Muy lenta} slow {Lenta} quick {Rápida} quickest {Muy rápida} other {Normal}}",
  "phone-has-bingo": "¡Bingo! Hay un cartón ganador en un teléfono.",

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
    "Toque {showsText, select, true {una casilla para marcarla} other {un número para marcarlo}}. Si gana, cante bingo y lea el identificador que hay al pie del cartón.",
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
  "door-check-network": "Compruebe que está en la red de la organización y en la dirección indicada.",
  "door-room": "Sala {room}",
  "door-name": "Su nombre",
  "door-name-hint": "La organización lo ve y puede mostrarlo a la sala si usted gana.",
  "door-join": "Entrar",
  "door-joining": "Entrando…",
  "door-game-has-begun": "Esta partida ya ha empezado: jugará a partir de la siguiente.",
  "door-removed": "La organización ha retirado esta plaza. Avísele si es un error.",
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
  "phone-live": "{isLive, select, true {En directo} other {Sin conexión}}",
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
  "phone-cannot-speak": "La voz no funciona en este navegador. Las extracciones siguen viéndose aquí.",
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
    "La partida {game} no está sellada: la organización tecleó la semilla y puede conocer el orden.",
  "your-draw-cage": "La partida {game} se sortea a mano: no hay sello que comprobar.",
  "your-draw-seal-changed": "La partida {game} no cuadra: su sello ha cambiado desde que este teléfono lo vio.",
  "your-draw-word-changed":
    "La partida {game} no cuadra: su palabra de la suerte cambió o llegó después de una extracción.",
  "your-draw-calls-changed": "La partida {game} no cuadra: una extracción se cambió por otra.",
  "your-draw-wrong-seed": "La partida {game} no cuadra: su semilla no coincide con el sello que vio este teléfono.",
  "your-draw-wrong-calls": "La partida {game} no cuadra: su semilla no da las extracciones que vio este teléfono.",

  // The frame of the page that checks a draw
  "frame-skip": "Saltar al contenido",
  "frame-footer":
    "Fairdraw es gratuito y de código abierto. Funciona en su navegador, y nada de lo que escriba se envía a ninguna parte.",
  "frame-update-ready": "Hay una nueva versión de Fairdraw. Al actualizar se recarga esta página.",
  "frame-update-now": "Actualizar",
  "frame-update-refused": "Cierre antes las demás pestañas y ventanas de Fairdraw, por si hay una partida en curso.",

  // What to check, and how that works
  "verify-title": "Comprobar un sorteo",
  "verify-lead": "Esta página repite una partida a partir de su semilla, aquí en su navegador.",
  "verify-no-script": "Para comprobar un sorteo hace falta JavaScript, porque se hace aquí, en su navegador.",
  "verify-what": "Qué comprobar",
  "verify-link": "Un enlace de comprobación",
  "verify-link-hint": "El del final de una partida de bingo o de una rifa.",
  "verify-check": "Comprobar",
  "verify-file": "Elegir un registro",
  "verify-file-hint":
    "El archivo de una sesión de bingo, una rifa, una partida de cara o cruz o un reparto de póquer, de este sitio o del terminal.",
  "verify-how": "Cómo se demuestra un sorteo",
  "verify-how-seal": "Antes de la primera extracción, la sala ve un sello: la huella de una semilla secreta.",
  "verify-how-word":
    "Alguien de la sala puede elegir una palabra de la suerte. La semilla y la palabra fijan el orden de las extracciones.",
  "verify-how-seed": "Tras la partida se muestra la semilla, y esta página vuelve a calcular las extracciones.",
  "verify-how-raffle": "El sello de una rifa cubre también sus participaciones y sus premios.",
  "verify-how-limits":
    "Solo una palabra elegida por otra persona, después de mostrarse el sello, impide que la organización pruebe semillas hasta dar con una que le convenga. Si lee la semilla, puede conocer el orden de antemano, pero no cambiarlo.",

  // Files that cannot be opened
  "file-not-opened": "No se puede abrir {name}.",
  "file-fault": "El archivo está dañado o no se puede leer. Detalle técnico, en inglés: {detail}",
  "record-too-large": "El archivo es demasiado grande para ser un registro.",
  "record-empty": "El archivo está vacío, así que no es un registro.",
  "record-cut-off": "El registro está cortado o dañado. Pruebe con otra copia.",
  "record-not-unicode":
    "El registro no está en UTF-8, y sus nombres saldrían mal. Guárdelo de nuevo en UTF-8 o pruebe con otra copia.",
  "not-a-record": "El archivo no es un registro de Fairdraw.",
  "record-too-new":
    "El registro es de una versión más reciente de Fairdraw, en el formato {version}. Esta lee hasta el {newest}: actualícela para abrirlo.",
  "record-needs-more": "El registro es de una versión más reciente de Fairdraw. Actualice esta para abrirlo.",

  // Verdicts
  "verify-sealed": "{isRaffle, select, true {Los ganadores} other {Las extracciones}} coinciden con el sello",
  "verify-consistent": "Coherente, pero sin sellar",
  "verify-wrong": "Esto no cuadra",
  "verify-fault":
    "El registro no coincide con su repetición: se ha modificado o dañado. Detalle técnico, en inglés: {detail}",
  "proof-breaks-seal": "La semilla no coincide con el sello.",
  "proof-call-differs":
    "La extracción {call} figura como {given}, pero la semilla y la palabra {due, select, none {no dan ninguna más} other {dan {due}}}.",
  "proof-agrees":
    "{sealed, select, true {La semilla coincide con el sello y} other {La partida es coherente: su semilla}} da {calls, plural, one {la única extracción} other {las # extracciones en su orden}}{passedOverCount, plural, =0 {} other {, sin las bolas de la {passedOver}}}.{letIn, select, true { Se dejó entrar a rezagados con las plazas ya cerradas, cuando la organización podía conocer el orden.} other {}} {sealed, select, true {Cualquiera puede escribir un registro coherente: compare el sello y la palabra con los que vio la sala antes de la primera bola.} other {La organización tecleó la semilla, así que esto no demuestra que el sorteo fuera al azar.}}",
  "evening-agrees":
    "{sealed, select, true {El registro coincide con su repetición: cada semilla coincide con su sello y da las extracciones y los bingos registrados. Cualquiera puede escribir un registro coherente: compare el sello y la palabra con los que vio la sala antes de la primera bola.} other {El registro es coherente: sus extracciones y bingos coinciden con su repetición. {cage, select, true {Las bolas salieron de un bombo de verdad} other {La organización tecleó la semilla}}, así que esto no demuestra que el sorteo fuera al azar.}}",
  "raffle-agrees":
    "{sealed, select, true {El registro coincide con su repetición: la semilla, las participaciones y los premios coinciden con el sello y dan los boletos registrados. Cualquiera puede escribir un registro coherente: compare el sello y la palabra con los que vio la sala antes del primer boleto.} other {El registro es coherente: su semilla da los boletos registrados. La organización tecleó la semilla, así que esto no demuestra que el sorteo fuera al azar.}}",
  "draw-agrees":
    "El registro es coherente: su semilla da los resultados registrados. No tenía sello, así que esto no demuestra que el sorteo fuera al azar.",
  "seed-not-fresh": "Partida {game}: su semilla figura como nueva, pero se tecleó o ya se había usado.",
  "raffle-seed-not-fresh": "La semilla de la rifa figura como nueva, pero se tecleó.",
  "terms-break-seal": "La semilla, las participaciones y los premios no coinciden con el sello: se ha cambiado algo.",

  // Notes on a verdict
  "verify-game-open":
    "Una partida de este registro sigue abierta. No lo comparta: su semilla revela las próximas extracciones.",
  "verify-raffle-open":
    "Una rifa de este registro sigue abierta. No lo comparta: su semilla revela los próximos boletos.",
  "changed-after-word":
    "Partida {game}: {what, select, latecomers {se dejó entrar a rezagados con las plazas ya cerradas} plan {se cambiaron las figuras o los premios tras la palabra de la suerte} other {se cambiaron los cartones en juego tras la palabra de la suerte}}{calls, plural, =0 {} one {, con # extracción hecha} other {, con # extracciones hechas}}, cuando la organización podía conocer el orden de las bolas.",
  "games-not-held":
    "El plan tiene {planned, plural, one {# partida} other {# partidas}} y este registro contiene {found}. Del resto no dice nada.",
  "raffle-seed-typed":
    "La organización tecleó la semilla de una rifa, así que su sello no demuestra que el sorteo fuera al azar.",
  "raffle-without-word":
    "La rifa no tuvo palabra de la suerte, así que la organización pudo conocer a los ganadores antes de mostrar el sello.",
  "prizes-undrawn":
    "{count, plural, one {# premio de la rifa quedó} other {# premios de la rifa quedaron}} sin sortear.",

  // What there is to compare
  "verify-compare": "Compare con lo que vio la sala",
  "verify-claimed": "Lo que dice el enlace",
  "verify-passed-over": "Omitidas",
  "verify-balls-under": "Las bolas de la {letters}",
  "verify-list": "Lista",
  "verify-items": "{count, plural, one {# elemento} other {# elementos}}",
  "verify-list-hint":
    "Un sello cubre el orden de los números de los elementos, no la lista. {hasTexts, select, true {Compruebe que estas son las extracciones que hubo en la sala y que la lista tenía tantos elementos.} other {Los textos de esta lista no caben en el enlace: están en el registro de la organización.}}",
  "verify-entries": "Las participaciones bajo el sello",
  "entries-find": "Buscar un nombre o un boleto",
  "entries-numbers": "Números",
  "entries-name": "Nombre",
  "entries-tickets": "Boletos",
  "entries-shown": "Participaciones a la vista: {shown, number} de {entries, number}.",
  "verify-heads-game": "Una partida de cara o cruz",
  "verify-heads": "Caras",
  "verify-heads-counts": "{player} para el jugador, {computer} para el ordenador",
  "verify-poker-deal": "Un reparto de póquer",
  "verify-hand": "Mano {hand}",
  "verify-hand-is":
    "{cards}, {category, select, high_card {carta alta} pair {pareja} two_pair {doble pareja} three_of_a_kind {trío} straight {escalera} flush {color} full_house {full} four_of_a_kind {póquer} other {escalera de color}}{wins, select, true {, gana} other {}}",

  // An evening’s winners and prizes
  "report-title": "Ganadores y premios",
  "report-title-of": "{title}: ganadores y premios",
  "report-played-on": "Fecha: {when}",
  "report-no-game": "Aún no ha empezado ninguna partida.",
  "report-game": "Partida",
  "report-played-for": "En juego",
  "report-winner": "Ganador",
  "report-paid": "Pagado",
  "report-on-call": "En la extracción {call}",
  "report-total": "{games, plural, one {# partida} other {# partidas}}, {amount} en premios",
  "report-print": "Imprimir",
  "report-csv": "Descargar CSV",
  "report-cash-box": "Abrir la caja",
  "report-seals": "Sellos y palabras",
  "report-with-word": "{game}, palabra {word}, {sealed, select, true {sello:} other {semilla tecleada.}}",
  "report-without-word": "{game}, sin palabra, {sealed, select, true {sello:} other {semilla tecleada.}}",
  "report-check-game": "Comprobar el sorteo de la partida {game}",
  "report-game-open": "Sigue abierta, así que no se muestra su semilla.",
  "note-withdrawn": "Anulado",
  "note-lapsed": "Sin efecto tras deshacer o corregir; hay que comprobar el cartón otra vez",
  "note-by-hand": "Concedido por la organización",
  "note-no-share": "Completado cuando el premio ya se había ganado",
  "note-no-winner": "Sin ganador",
  "note-not-finished": "Sin terminar",

  // A raffle’s tickets and prizes
  "raffle-title": "Rifa{count, plural, one {} other { {number}}}",
  "raffle-ticket":
    "{hasName, select, true {{name} ({hasColour, select, true {{colour}} other {boleto}} {number})} other {{hasColour, select, true {{colour}} other {Boleto}} {number}}}",
  "drum-holds":
    "{tickets, plural, one {# boleto} other {# boletos}}{people, plural, =0 {.} one {, de # persona.} other {, de # personas.}}{people, plural, =0 {} other {{once, select, true { Cada persona puede ganar una sola vez.} other { Se puede ganar con cada boleto.}}}}",
  "raffle-winner": "{prize}{isRedraw, select, true {, nuevo sorteo} other {}}: {ticket}",
  "raffle-ticket-word": "Boleto",
  // After a full stop, an amount would read as one number with its place.
  "numbered-prize": "{place}) {prize}",
  "raffle-prizes": "Premios",
  "raffle-prize-heading":
    "{prizes, plural, one {El premio} other {Premio {prize, number} de #}}{isRedraw, select, true {, nuevo sorteo} other {}}",
  "raffle-prizes-shown": "Premios {from, number} a {to, number} de {prizes, number}",
  "raffle-absent": "Ausente: {ticket}{more, plural, =0 {} other { y # más}}",

  // A raffle’s stage
  "raffle-tickets-ready": "Tenga a mano sus boletos",
  "raffle-sealed-heading": "La rifa está sellada",
  "raffle-seal-photo": "Haga una foto de este sello. Después demostrará que no se cambió ningún boleto ni premio.",
  "raffle-typed-heading": "La rifa sigue una semilla tecleada",
  "raffle-typed-meaning":
    "Quien conoce la semilla conoce a los ganadores. Sirve para un ensayo, pero no demuestra nada.",
  "raffle-drawing": "Sorteando…",
  "raffle-over-heading": "La rifa ha terminado",
  "raffle-thanks": "Gracias por participar.",
  "raffle-code-label": "Código QR para comprobar esta rifa",
  "raffle-ask-for-record": "Para comprobar el sorteo, pida su registro a la organización.",
  "raffle-awaits-host": "Esperando a la organización",

  // A raffle’s results
  "raffle-drawn-from": "En el bombo: {drum}",
  "raffle-absent-before": "Salieron antes, ausentes: {tickets}",
  "raffle-seed-was-typed": "Semilla, tecleada por la organización",
  "raffle-seed-hidden": "No se muestra mientras dure la rifa",

  // Cards and books
  "set-with-code": "Serie {set}",
  "book-number": "Talonario {book}",
  "game-numbers": "Partidas {games}",
  "for-an-extra-game": "Para una partida extra",
  "game-with-stages": "Partida\u00a0{game}:\u00a0{stages}.",
  "cards-of-set": "Cartones de bingo de la serie {set}",
  "set-and-card": "Serie {set}, cartón {card}",
  "page-of-pages": "Página {page} de {pages}",

  // A raffle’s certificate, on the site and as a PDF
  certificate: "Acta de la rifa",
  "certificate-drawn-on": "Sorteo del {date}",
  "certificate-draw": "El sorteo",
  "certificate-entries": "En el bombo",
  "certificate-seal": "Sello",
  "certificate-word": "Palabra de la suerte",
  "certificate-seed": "Semilla",
  "certificate-winners": "Ganadores",
  "certificate-not-drawn": "Sin sortear",
  "certificate-how-to-check":
    "Para comprobarla, {canScan, select, true {escanee el código o } other {}}abra el registro de la rifa en la página «Comprobar un sorteo» de Fairdraw.",
  "certificate-compare":
    "El sello y la palabra que aparezcan allí deben ser los que vio la sala antes del primer boleto.",
  "certificate-typed-seed": "La organización tecleó la semilla, así que eso no demuestra que el sorteo fuera al azar.",
  "certificate-code": "Código QR para comprobar esta acta",
  "certificate-drawn-by": "Sorteado por",
  "certificate-witnessed-by": "Testigo",
  "written-as-json": "{text} (en JSON)",

  // Facts
  "after-absent": "Sorteado de nuevo; {ticketsCount, plural, one {ausente} other {ausentes}}: {tickets}",
  "share-of-takings": "{percent, number}\u00a0% de la recaudación",

  // The terminal, where a room can see it
  "eyes-down-now": "¡Empezamos!",
  "pattern-for-prize": "{pattern}: {prize}",
  "colour-initial": "{colour, select, red {R} yellow {Am} blue {Az} other {B}}",
  "items-left": "Por salir: {items}",
  "no-balls-under": "Sin la {letters}",
  "call-number": "Extracción {call}",
  "calls-before-it": "Antes: {calls}",
  "nothing-called-yet": "Aquí se ve lo que va saliendo.",
  "read-back-as": "Leído: {numbers}",
  "card-legend": "{wins, select, true {(ha salido)  [figura ganadora]} other {(ha salido)  <falta>}}",
  "card-in-a-line": "cartón {card}",
  "card-of-set": "{card}, serie {set}",
  "card-in-book": "{card}, talonario {book}, página {page}",
  "true-claims": "¡BINGO! {count, plural, one {# cartón correcto} other {# cartones correctos}}",
  "game-ended": "{isLast, select, true {Fin de la última partida} other {Fin de la partida}}, tras {calls} de {items}.",
  "nobody-won": "No ha ganado nadie.",
  "no-lucky-word": "Sin palabra de la suerte",
  "lucky-word-named": "Palabra de la suerte: {word}",
  "cage-has-no-seal": "Bombo de verdad: sin sello",
  "seal-of-typed-seed": "{seal} (semilla tecleada)",
  "prize-drawn-again": "{prize}, nuevo sorteo",
  "next-prize": "A continuación: {prize}",
  "prize-not-drawn": "sin sortear",

  // Patterns
  "Any line": "Una línea",
  "One line": "Línea",
  "Two lines": "Dos líneas",
  "Three lines": "Tres líneas",
  "Full house": "Cartón lleno",
  Coverall: "Cartón lleno",
  "Own pattern": "Figura propia",
  "Four corners": "Cuatro esquinas",
  "Any row": "Una fila",
  "Any column": "Una columna",
  "Either diagonal": "Una diagonal",
  "A line the hard way": "Línea sin la casilla libre",
  "Line or four corners": "Línea o cuatro esquinas",
  "Inside corners": "Esquinas interiores",
  "Postage stamp": "Sello de correos",
  "Two postage stamps": "Dos sellos de correos",
  Cloverleaf: "Trébol",
  "Centre square": "Cuadrado central",
  "Block of four": "Bloque de cuatro",
  "Six pack": "Bloque de seis",
  "Block of eight": "Bloque de ocho",
  "Block of nine": "Bloque de nueve",
  Frame: "Marco",
  "Large frame": "Marco grande",
  "Small frame": "Marco pequeño",
  "Broken frame": "Marco roto",
  "Large diamond": "Rombo grande",
  "Small diamond": "Rombo pequeño",
  "Full diamond": "Rombo lleno",
  "Plus sign": "Signo más",
  Starburst: "Estrella",
  Checkerboard: "Damero",
  "Top and bottom": "Arriba y abajo",
  "B and O": "B y O",
  "Railroad tracks": "Vías del tren",
  "Layer cake": "Pastel de tres pisos",
  "Picket fence": "Valla",
  "Crazy kite": "Cometa loca",
  "Crazy arrow": "Flecha loca",
  "Crazy arrowhead": "Punta de flecha loca",
  Pyramid: "Pirámide",
  "Crazy pyramid": "Pirámide loca",
  Hourglass: "Reloj de arena",
  "Bow tie": "Pajarita",
  Airplane: "Avión",
  Tree: "Árbol",
  Heart: "Corazón",
  Smile: "Sonrisa",
  "Wine glass": "Copa",
  Anchor: "Ancla",
  "Dog bone": "Hueso",
  Turtle: "Tortuga",
  Staircase: "Escalera",
  "Lucky seven": "Siete de la suerte",
  "Crazy L": "L loca",
  "Crazy T": "T loca",
  "Letter C": "Letra C",
  "Letter E": "Letra E",
  "Letter H": "Letra H",
  "Letter I": "Letra I",
  "Letter L": "Letra L",
  "Letter M": "Letra M",
  "Letter N": "Letra N",
  "Letter T": "Letra T",
  "Letter U": "Letra U",
  "Letter X": "Letra X",
  "Letter Y": "Letra Y",
  "Letter Z": "Letra Z",
};
