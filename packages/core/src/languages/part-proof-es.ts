import type { PROOF as EN, PROOF_FACTS as FACTS } from "./part-proof-en.ts";

export const PROOF: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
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
  "verify-file": "Elegir un archivo guardado",
  "verify-file-hint":
    "Una sesión de bingo, una rifa, una partida de cara o cruz o un reparto de póquer, de este sitio o del terminal.",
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
  "record-too-large": "El archivo es demasiado grande para ser una partida guardada.",
  "record-empty": "El archivo está vacío, así que no es una partida guardada.",
  "record-cut-off": "La partida guardada está cortada o dañada. Pruebe con otra copia.",
  "record-not-unicode":
    "La partida guardada no está en UTF-8, y sus nombres saldrían mal. Guárdela de nuevo en UTF-8 o pruebe con otra copia.",
  "not-a-record": "El archivo no es una partida guardada por Fairdraw.",
  "record-too-new":
    "La partida se guardó con una versión más reciente de Fairdraw, en el formato {version}. Esta lee hasta el {newest}: actualícela para abrirla.",
  "record-needs-more": "La partida se guardó con una versión más reciente de Fairdraw. Actualice esta para abrirla.",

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
    "{sealed, select, true {La semilla coincide con el sello y} other {La partida es coherente: su semilla}} da {calls, plural, one {la única extracción} other {las # extracciones en su orden}}{passedOverCount, plural, =0 {} other {, sin las bolas de {passedOver}}}.{letIn, select, true { Se dejó entrar a rezagados con las plazas ya cerradas, cuando la organización podía conocer el orden.} other {}} {sealed, select, true {Cualquiera puede escribir un registro coherente: compare el sello y la palabra con los que vio la sala antes de la primera bola.} other {La organización escribió la semilla, así que esto no demuestra que el sorteo fuera al azar.}}",
  "evening-agrees":
    "{sealed, select, true {El registro coincide con su repetición: cada semilla coincide con su sello y da las extracciones y los bingos registrados. Cualquiera puede escribir un registro coherente: compare el sello y la palabra con los que vio la sala antes de la primera bola.} other {El registro es coherente: sus extracciones y bingos coinciden con su repetición. {cage, select, true {Las bolas salieron de un bombo real} other {La organización escribió la semilla}}, así que esto no demuestra que el sorteo fuera al azar.}}",
  "raffle-agrees":
    "{sealed, select, true {El registro coincide con su repetición: la semilla, las participaciones y los premios coinciden con el sello y dan los boletos registrados. Cualquiera puede escribir un registro coherente: compare el sello y la palabra con los que vio la sala antes del primer boleto.} other {El registro es coherente: su semilla da los boletos registrados. La organización escribió la semilla, así que esto no demuestra que el sorteo fuera al azar.}}",
  "draw-agrees":
    "El registro es coherente: su semilla da los resultados registrados. No tenía sello, así que esto no demuestra que el sorteo fuera al azar.",
  "seed-not-fresh": "Partida {game}: su semilla figura como nueva, pero se escribió a mano o ya se había usado.",
  "raffle-seed-not-fresh": "La semilla de la rifa figura como nueva, pero se escribió a mano.",
  "terms-break-seal": "La semilla, las participaciones y los premios no coinciden con el sello: se ha cambiado algo.",

  // Notes on a verdict
  "verify-game-open":
    "Una partida de este archivo sigue abierta. No lo comparta: su semilla revela las próximas extracciones.",
  "verify-raffle-open":
    "Una rifa de este archivo sigue abierta. No lo comparta: su semilla revela los próximos boletos.",
  "changed-after-word":
    "Partida {game}: {what, select, latecomers {se dejó entrar a rezagados con las plazas ya cerradas} plan {se cambiaron las figuras o los premios tras la palabra de la suerte} other {se cambiaron los cartones en juego tras la palabra de la suerte}}{calls, plural, =0 {} one {, con # extracción hecha} other {, con # extracciones hechas}}, cuando la organización podía conocer el orden de las bolas.",
  "games-not-held":
    "El plan tiene {planned, plural, one {# partida} other {# partidas}} y este registro contiene {found}. Del resto no dice nada.",
  "raffle-seed-typed":
    "La organización escribió la semilla de una rifa, así que su sello no demuestra que el sorteo fuera al azar.",
  "raffle-without-word":
    "La rifa no tuvo palabra de la suerte, así que la organización pudo conocer a los ganadores antes de mostrar el sello.",
  "prizes-undrawn":
    "{count, plural, one {# premio de la rifa quedó} other {# premios de la rifa quedaron}} sin sortear.",

  // What there is to compare
  "verify-compare": "Compare con lo que vio la sala",
  "verify-claimed": "Lo que dice el enlace",
  "verify-passed-over": "Omitidas",
  "verify-balls-under": "Las bolas de {letters}",
  "verify-list": "Lista",
  "verify-items": "{count, plural, one {# elemento} other {# elementos}}",
  "verify-list-hint":
    "Un sello cubre el orden de los números de los elementos, no la lista. {hasTexts, select, true {Compruebe que estas son las extracciones que hubo en la sala y que la lista tenía tantos elementos.} other {Los textos de esta lista no caben en el enlace: están en el archivo que guardó la organización.}}",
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
  "report-book": "Talonario {book}",
  "report-on-call": "En la extracción {call}",
  "report-total": "{games, plural, one {# partida} other {# partidas}}, {amount} en premios",
  "report-print": "Imprimir",
  "report-csv": "Descargar CSV",
  "report-cash-box": "Abrir la caja",
  "report-seals": "Sellos y palabras",
  "report-with-word": "{game}, palabra {word}, {sealed, select, true {sello:} other {semilla escrita a mano.}}",
  "report-without-word": "{game}, sin palabra, {sealed, select, true {sello:} other {semilla escrita a mano.}}",
  "report-check-game": "Comprobar el sorteo de la partida {game}",
  "report-game-open": "Sigue abierta, así que no se muestra su semilla.",
  "note-withdrawn": "Anulado",
  "note-lapsed": "Sin efecto tras deshacer o corregir; hay que comprobar el cartón otra vez",
  "note-by-hand": "Concedido por la organización",
  "note-no-share": "Completado cuando el premio ya se había ganado",
  "note-no-winner": "Sin ganador",
  "note-not-finished": "Sin terminar",
};
