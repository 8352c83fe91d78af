import type { PHONE as EN, PHONE_FACTS as FACTS } from "./part-phone-en.ts";

export const PHONE: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
  // Every page of a player's
  "choose-language": "Sprache",
  "old-browser":
    "Dieser Browser ist zu alt für Fairdraw. Nötig ist Safari oder iOS 16.4, Chrome oder Edge 111 oder Firefox 121. Aktualisieren Sie ihn, oder nehmen Sie ein anderes Gerät. Zum Mitspielen bitten Sie um eine Papierkarte.",
  "damaged-link":
    "Dieser Link ist unvollständig oder beschädigt. {holds, select, cards {Lassen Sie ihn sich noch einmal geben, oder scannen Sie den Code.} other {Kopieren Sie ihn ganz, oder scannen Sie den Code noch einmal.}}",
  "newer-link":
    "Dieser Link stammt von einer neueren Fairdraw-Version. Öffnen Sie ihn auf der Website, von der er kommt.",

  // Handing out links and codes
  "slip-scan": "{hasCode, select, true {Zum Spielen scannen} other {Zum Spielen den Link öffnen}}: {holding}",
  "slip-scan-by-name": "{name}, bitte {hasCode, select, true {scannen} other {den Link öffnen}}: {holding}",
  "slip-code": "QR-Code: {holding}",
  "run-of-ids": "{first} bis {last}",
  "player-holds":
    "{unit, select, book {{count, plural, one {Heft} other {Hefte}}} other {{count, plural, one {Karte} other {Karten}}}} {names}",
  "links-for-all": "{title}: Öffnen Sie den Link unter Ihrem Namen, und tippen Sie auf ein Feld, um es zu markieren.",

  // Linked cards
  "card-page-title": "Ihre Bingokarte",
  "card-page-no-script":
    "Ihre Bingokarte braucht JavaScript. Schalten Sie es ein, oder bitten Sie um eine Papierkarte.",
  "card-page-no-link": "Scannen Sie den QR-Code der Spielleitung, oder öffnen Sie den Link, den Sie bekommen haben.",
  "card-page-for-host": "Ich leite das Spiel: Karten ausgeben",
  "card-page-back": "Zurück",
  "card-page-next": "Weiter",
  "card-page-first": "Zum Anfang",
  "card-page-how":
    "Tippen Sie auf {showsText, select, true {ein Feld, um es} other {eine Zahl, um sie}} zu markieren. Wenn Sie gewinnen, rufen Sie Bingo und lesen die Kennung unten auf der Karte vor.",
  "card-page-clear": "Markierungen löschen",
  "card-page-cleared": "Markierungen gelöscht.",
  "card-page-bring-back": "Zurückholen",
  "card-page-brought-back": "{count, plural, one {# Markierung} other {# Markierungen}} zurückgeholt.",
  "card-page-not-kept":
    "Dieser Browser kann Ihre Markierungen nicht speichern. Spielen Sie weiter, ohne die Seite neu zu laden oder zu verlassen.",
  "card-page-set": "Fairdraw-Serie {set}, {holding}",

  // The door of a live room
  "door-title": "Mitspielen",
  "door-no-script": "Ein Live-Spiel braucht JavaScript. Schalten Sie es ein, oder bitten Sie um eine Papierkarte.",
  "door-code-hint": "Sechs Buchstaben und Ziffern, auf dem Bildschirm der Spielleitung.",
  "door-find": "Raum suchen",
  "door-back": "Zurück zu Raum {room}",
  "door-for-host": "Ich leite das Spiel: Spiel starten",
  "door-check-network": "Prüfen Sie, ob Sie im Netz der Spielleitung sind und die angezeigte Adresse geöffnet haben.",
  "door-room": "Raum {room}",
  "door-name": "Ihr Name",
  "door-name-hint": "Die Spielleitung sieht ihn und kann ihn allen zeigen, wenn Sie gewinnen.",
  "door-join": "Beitreten",
  "door-joining": "Einen Moment …",
  "door-game-has-begun": "Dieses Spiel läuft schon. Sie spielen ab dem nächsten mit.",
  "door-removed": "Die Spielleitung hat diesen Platz entfernt. Fragen Sie nach, falls das ein Irrtum ist.",
  "door-seat-lost": "Dieser Platz wurde einem anderen Handy gegeben. Sie können mit neuen Karten wieder beitreten.",
  "door-taking-back": "Ihr Platz wird zurückgeholt …",
  "door-try-again": "Erneut versuchen",
  "door-another-room": "Anderem Raum beitreten",
  "bad-room-code": "Ein Raumcode besteht aus sechs Buchstaben und Ziffern.",
  "bad-player-name": "Geben Sie einen Namen mit 1 bis {limit} Zeichen ein.",
  "text-too-long": "Dieser Text ist zu lang.",
  "no-relay": "Unter {site} antwortet kein Server für Live-Räume.",
  "relay-says":
    "{reasonKey, select, no_such_room {Es gibt keinen Raum mit diesem Code. Prüfen Sie ihn, oder fragen Sie die Spielleitung.} locked {Die Spielleitung hat diesen Raum gesperrt. Bitten Sie um Einlass.} full {Dieser Raum ist voll.} removed {Die Spielleitung hat diesen Platz entfernt.} unreachable {Der Server unter {site} ist nicht erreichbar.} other {Der Server kann gerade nicht antworten. Versuchen Sie es gleich noch einmal.}}",

  // How a live room stands
  "live-connecting": "Verbinden …",
  "live-behind": "Keine Verbindung: Die Anzeige kann veraltet sein. Sie holt von selbst auf.",
  "live-no-host": "Die Spielleitung ist nicht verbunden: Die Anzeige kann veraltet sein.",
  "live-gone": "Der Raum ist nicht zu finden. Läuft das Spiel noch, kommt er von selbst zurück.",
  "live-closed": "Die Spielleitung hat diesen Raum geschlossen. Hier kommen keine Aufrufe mehr an.",

  // A phone in a live game
  "phone-live": "{isLive, select, true {Live} other {Nicht live}}",
  "phone-card-count": "{count, plural, one {# Karte} other {# Karten}}",
  "phone-not-sealed": "Nicht versiegelt",
  "phone-latest-calls": "Die letzten Aufrufe, der neueste zuerst",
  "phone-how":
    "{daubing, select, hints {Aufgerufene Felder leuchten auf. Tippen Sie darauf, um sie zu markieren.} auto {Aufgerufene Felder werden für Sie markiert.} other {Einmal tippen markiert ein Feld, noch einmal tippen löscht die Markierung.}} Drücken Sie „Bingo!“, wenn Sie das Muster haben.",
  "phone-calls": "Aufrufe",
  "phone-options": "Optionen",
  "phone-close": "Schließen",
  "phone-joined-as": "Sie spielen in Raum {room} als {name}.",
  "phone-say-calls": "Jeden Aufruf vorlesen",
  "phone-cannot-speak": "Dieser Browser konnte nicht sprechen. Die Aufrufe werden weiter angezeigt.",
  "phone-about-draw": "Ist die Ziehung fair?",
  "phone-plays-next": "Sie spielen ab dem nächsten Spiel mit.",
  "phone-not-kept":
    "Dieser Browser kann Platz und Markierungen nicht speichern. Spielen Sie weiter, ohne neu zu laden.",

  // What came of a phone’s claim
  "you-won-prize":
    "Sie haben{stage, plural, =0 {} other { in Runde #}}{isShared, select, true { zusammen mit anderen} other {}} gewonnen: {prize}!",
  "you-won":
    "Sie haben{stage, plural, =0 {} other { in Runde #}}{isShared, select, true { zusammen mit anderen} other {}} gewonnen!",
  "your-claim-unsent": "Ihre Meldung wird gesendet …",
  "your-claim-pending": "Ihre Meldung ist angekommen und wird geprüft …",
  "your-claim-win": "Bingo! Ihr Muster ist vollständig. Die Spielleitung bestätigt gleich den Preis.",
  "your-claim-already-won": "Diese Karte hat schon gewonnen.",
  "your-claim-not-accepted": "Ihre Meldung gilt nicht. Fragen Sie die Spielleitung nach dem Grund.",
  "your-claim-no-win": "Noch nicht. Ihre Karte zeigt das Muster nicht.",
  "your-claim-late": "Zu spät. Vor Ihrer Meldung kam ein weiterer Aufruf, und verspätete Meldungen zählen hier nicht.",
  "your-claim-missed-the-prize": "Ihr Muster ist vollständig, aber der Preis ist schon vergeben.",
  "your-claim-withdrawn": "Die Spielleitung hat dieser Karte den Gewinn aberkannt.",
  "your-claim-not-in-play": "Ihre Karte ist in diesem Spiel nicht dabei.",
  "your-claim-game-over": "Dieses Spiel ist zu Ende.",
  "your-claim-wrong-token": "Dieser Platz wurde einem anderen Handy gegeben.",
  "your-claim-removed": "Die Spielleitung hat diesen Platz entfernt.",
  "your-claim-unknown": "Ihre Meldung konnte nicht geprüft werden. Rufen Sie die Spielleitung.",

  // What a phone finds of a draw
  "your-draw-fair":
    "Spiel {game} war fair: Dieses Handy sah das Siegel vor dem Glückswort, und der Startwert ergibt alle Aufrufe, die es sah.",
  "your-draw-let-in":
    "Die Ziehung von Spiel {game} war fair, aber die Spielleitung ließ Nachzügler zu, als die Reihenfolge bekannt sein konnte.",
  "your-draw-no-word":
    "Spiel {game} passt zu seinem Siegel. Ohne Glückswort konnte die Spielleitung die Reihenfolge aber kennen.",
  "your-draw-came-late":
    "Spiel {game} passt zu seinem Siegel. Dieses Handy kam nach dem Glückswort und weiß nicht, ob das Siegel zuerst da war.",
  "your-draw-not-sealed":
    "Spiel {game} ist nicht versiegelt: Die Spielleitung hat den Startwert eingegeben und kann die Reihenfolge kennen.",
  "your-draw-cage": "Spiel {game} wird von Hand gezogen. Es gibt kein Siegel zu prüfen.",
  "your-draw-seal-changed":
    "Spiel {game} besteht die Prüfung nicht: Sein Siegel hat sich geändert, seit dieses Handy es sah.",
  "your-draw-word-changed":
    "Spiel {game} besteht die Prüfung nicht: Sein Glückswort hat sich geändert oder kam nach einem Aufruf.",
  "your-draw-calls-changed": "Spiel {game} besteht die Prüfung nicht: Ein Aufruf wurde durch einen anderen ersetzt.",
  "your-draw-wrong-seed":
    "Spiel {game} besteht die Prüfung nicht: Sein Startwert passt nicht zu dem Siegel, das dieses Handy sah.",
  "your-draw-wrong-calls":
    "Spiel {game} besteht die Prüfung nicht: Sein Startwert ergibt nicht die Aufrufe, die dieses Handy sah.",
};
