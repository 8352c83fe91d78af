import type { Translation } from "./catalogue.ts";

/** German. No native speaker has checked it. */
export const DE: Translation = {
  // Everywhere
  "game-number": "Spiel {game}",
  "game-of-games": "Spiel {game} von {games}",
  "page-number": "Seite {page}",
  "card-with-id": "Karte {card}",
  "count-of-items":
    "{noun, select, word {{count, plural, one {# Wort} other {# Wörter}}} clue {{count, plural, one {# Hinweis} other {# Hinweise}}} picture {{count, plural, one {# Bild} other {# Bilder}}} song {{count, plural, one {# Lied} other {# Lieder}}} other {{count, plural, one {# Kugel} other {# Kugeln}}}}",
  "free-square": "Frei",
  "colour-name": "{colour, select, red {Rot} yellow {Gelb} blue {Blau} other {Weiß}}",
  "eyes-down": "Achtung, es geht los",
  "lucky-word-is": "Das Glückswort ist {word}",

  // Calls and claims
  // Digits are not joined by “und”: “vier und zwei” would begin like 24.
  "call-aloud":
    "{letter, select, B {Be, } I {Ih, } N {En, } G {Ge, } O {Oh, } red {Rot, } yellow {Gelb, } blue {Blau, } white {Weiß, } other {}}{spellDigits, select, true {{tens, plural, =0 {einstellig,} other {{tens}, {units}, also}} } other {}}{ball}",
  "song-number": "Lied {call}",
  headline:
    "{outcomeKey, select, win {Bingo!} no_win {Noch nicht} late {Zu spät} already_won {Schon gewonnen} withdrawn {Aberkannt} not_in_play {Nicht im Spiel} wrong_page {Falsche Seite} missed_the_prize {Der Preis ist vergeben} awarded {Zuerkannt} all_called {Alles aufgerufen} too_few {Zu wenige Zahlen} other {Zu wenige Felder}}",
  "card-awarded": "Die Spielleitung hat Karte {card} den Gewinn zuerkannt.",
  "card-wins":
    "Karte {card} gewinnt: Sie war bei Aufruf {call} vollständig.{inPlay, select, true {} other { Sie ist nicht für dieses Spiel eingetragen.}}",
  "card-lacks":
    "Karte {card} gewinnt noch nicht. Es {missingCount, plural, one {fehlt} other {fehlen}} {missing}.{inPlay, select, true {} other { Sie ist nicht für dieses Spiel eingetragen.}}",
  "card-missed-the-prize": "Karte {card} war bei Aufruf {call} vollständig, als der Preis schon vergeben war.",
  "card-late": "Karte {card} war bei Aufruf {call} vollständig, und verspätete Meldungen zählen hier nicht.",
  "card-not-in-play": "Karte {card} war bei Aufruf {call} vollständig, ist aber nicht für dieses Spiel eingetragen.",
  "card-already-won": "Karte {card} hat diese Runde schon gewonnen.",
  "card-withdrawn": "Der Gewinn von Karte {card} wurde aberkannt. Nur die Spielleitung kann ihn zurückgeben.",
  "card-on-wrong-page":
    "Karte {card} steht auf Seite {page} von Heft {book}. Dieses Spiel läuft auf einer anderen Seite.",
  "not-called": "{balls} {ballsCount, plural, one {wurde} other {wurden}} nicht aufgerufen.",
  "all-called": "Alle {noun, select, square {Felder} other {Zahlen}} wurden aufgerufen.",
  "too-few-called":
    "Alles wurde aufgerufen, aber das {count, plural, one {ist nur # {noun, select, square {Feld} other {Zahl}}} other {sind nur # {noun, select, square {Felder} other {Zahlen}}}}: Das Muster braucht {needed}.",
  "numbers-late": "Vollständig war es bei Aufruf {call}, und verspätete Meldungen zählen hier nicht.",
  "numbers-missed-the-prize": "Vollständig war es bei Aufruf {call}, als der Preis schon vergeben war.",
  tie: "{players, plural, one {# Person} other {# Personen}}{sharesCount, plural, =0 {} other {, je {sharesOr}}}",

  // The projector: a game
  "label-and-text": "{label}: {text}",
  "drawn-by-hand": "Von Hand gezogen",
  "from-a-cage": "Kugeln aus einer echten Trommel",
  "seal-badge": "Siegel {seal}",
  "typed-seed-badge": "Eingegebener Startwert",
  "word-badge": "Wort {word}",
  "no-word-badge": "Kein Wort",
  "calls-before": "Die Aufrufe davor, der letzte zuerst",
  "called-and-left": "{called} aufgerufen, {left} übrig",
  flashboard: "Anzeigetafel. Aufgerufen: {count, plural, =0 {noch nichts} other {{called}}}.",
  "called-so-far": "Bisher aufgerufen",
  "earlier-calls": "{count, plural, one {# früherer Aufruf} other {# frühere Aufrufe}}",
  "calls-in-order": "Die Aufrufe der Reihe nach",
  "call-before-number": "Aufruf",
  logo: "Logo des Abends",
  // What is played for, and who has won
  "playing-for": "Gewinnmuster",
  "playing-for-pattern": "Gewinnmuster: {pattern}.",
  "playing-for-prize": "Gewinnmuster: {pattern}. Preis: {prize}.",
  "stage-of-stages": "Runde {stage} von {stages}",
  "ways-to-win": "{count, plural, one {# Möglichkeit} other {# Möglichkeiten}}",
  "letters-passed-over": "Keine Kugeln mit {letters}",
  "won-by": "Gewonnen: {winners}",
  "pattern-won-by": "{pattern} gewonnen: {winners}",
  "a-player": "Jemand im Raum",
  "other-players": "andere",
  "no-winner": "kein Gewinn",
  // A claim
  "held-by": "Gespielt von {holder}",
  "numbers-read-back": "Vorgelesene Zahlen",
  "squares-read-back": "Vorgelesene Felder",
  "was-not-called": "nicht aufgerufen",
  "square-state": "{state, select, winning {gewinnt} missing {fehlt} called {aufgerufen} other {markiert}}",
  "game-is-paused": "Das Spiel ist angehalten.",
  // Before and after a game
  "the-game": "Das Spiel",
  "eyes-down-for": "Spiel {game} beginnt",
  "the-seal": "Das Siegel",
  "draw-is-sealed": "Die Ziehung ist versiegelt",
  "draw-follows-typed-seed": "Die Ziehung folgt einem eingegebenen Startwert",
  "photo-of-game-seal": "Fotografieren Sie dieses Siegel. Damit lässt sich nach dem Spiel die Reihenfolge prüfen.",
  "typed-seed-proves-nothing":
    "Wer den Startwert kennt, kennt die Reihenfolge. Das passt zum Nachspielen oder zum Unterricht und beweist nichts.",
  "call-out-a-word": "Jetzt darf jemand ein Glückswort rufen. Es ändert die ganze Ziehung.",
  "seal-qr": "QR-Code des Siegels",
  "proof-qr": "QR-Code des Links, der diese Ziehung prüft",
  "the-result": "Das Ergebnis",
  "game-is-over": "Spiel {game} ist zu Ende.",
  "game-over-after": "Spiel {game} ist zu Ende: {calls}",
  "scan-to-check-draw": "Scannen Sie den Code, um die Ziehung zu prüfen.",
  "ask-for-the-record":
    "{obstacle, select, unreachable {Handys erreichen diese Website nicht} other {Dieses Spiel ist zu lang für einen QR-Code}}: Zum Prüfen der Ziehung gibt es das Protokoll bei der Spielleitung.",
  "its-seed-was": "Der Startwert war{seed}",
  // The welcome, the interval and the way into a live room
  "scene-welcome": "Willkommen",
  "scene-interval": "Pause",
  "scene-raffle": "Die Tombola",
  "welcome-to": "Herzlich willkommen",
  "take-your-seats": "Bitte nehmen Sie Platz",
  "time-left": "Verbleibende Zeit",
  "next-game-is": "Als Nächstes: Spiel {game}",
  "back-to-game": "Danach weiter mit Spiel {game}",
  "more-stages": "und {count, plural, one {# weitere Runde} other {# weitere Runden}}",
  "join-qr": "QR-Code zum Mitspielen",
  "code-of-the-room": "Raumcode",
  "join-by-scan": "Zum Mitspielen scannen oder öffnen Sie {address}",
  "join-by-address": "Zum Mitspielen öffnen Sie {address}",
  "join-and-type": "mit dem Code {code}",

  // Speech
  "speed-of-speech": "Sprechtempo",
  "speed-name":
    "{speed, select, slowest {Sehr langsam} slow {Langsam} quick {Schnell} quickest {Sehr schnell} other {Normal}}",
  "phone-has-bingo": "Bingo! Auf einem Handy ist eine Gewinnkarte.",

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
  "phone-cannot-speak": "Die Sprachausgabe funktioniert in diesem Browser nicht. Die Aufrufe werden weiter angezeigt.",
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

  // The frame of the page that checks a draw
  "frame-skip": "Zum Inhalt springen",
  "frame-footer":
    "Fairdraw ist kostenlos und quelloffen. Es läuft in Ihrem Browser, und Ihre Eingaben werden nirgendwohin gesendet.",
  "frame-update-ready": "Eine neue Version von Fairdraw ist bereit. Beim Aktualisieren wird diese Seite neu geladen.",
  "frame-update-now": "Aktualisieren",
  "frame-update-refused":
    "Schließen Sie zuerst die anderen Tabs und Fenster von Fairdraw, denn dort läuft vielleicht ein Spiel.",

  // What to check, and how that works
  "verify-title": "Ziehung prüfen",
  "verify-lead": "Diese Seite spielt ein Spiel aus seinem Startwert nach, hier in Ihrem Browser.",
  "verify-no-script": "Zum Prüfen einer Ziehung ist JavaScript nötig, denn es geschieht hier in Ihrem Browser.",
  "verify-what": "Was soll geprüft werden?",
  "verify-link": "Ein Prüflink",
  "verify-link-hint": "Vom Ende eines Bingospiels oder einer Tombola.",
  "verify-check": "Prüfen",
  "verify-file": "Protokoll wählen",
  "verify-file-hint":
    "Die Datei eines Bingoabends, einer Tombola, eines Münzspiels oder einer Pokerrunde, von dieser Website oder aus dem Terminal.",
  "verify-how": "So wird eine Ziehung bewiesen",
  "verify-how-seal": "Vor dem ersten Aufruf sehen alle ein Siegel: den Fingerabdruck eines geheimen Startwerts.",
  "verify-how-word":
    "Jemand im Raum kann ein Glückswort wählen. Startwert und Wort legen die Reihenfolge der Aufrufe fest.",
  "verify-how-seed": "Nach dem Spiel wird der Startwert gezeigt, und diese Seite berechnet die Aufrufe neu.",
  "verify-how-raffle": "Das Siegel einer Tombola umfasst auch ihre Lose und Preise.",
  "verify-how-limits":
    "Nur ein Wort, das jemand anderes nach dem Zeigen des Siegels wählt, hindert die Spielleitung daran, Startwerte auszuprobieren, bis einer passt. Liest sie den Startwert, kann sie die Reihenfolge vorab kennen, aber nicht ändern.",

  // Files that cannot be opened
  "file-not-opened": "{name} lässt sich nicht öffnen.",
  "file-fault": "Die Datei ist beschädigt oder nicht lesbar. Technische Angabe, auf Englisch: {detail}",
  "record-too-large": "Die Datei ist zu groß für ein Protokoll.",
  "record-empty": "Die Datei ist leer und damit kein Protokoll.",
  "record-cut-off": "Das Protokoll ist unvollständig oder beschädigt. Versuchen Sie es mit einer anderen Kopie.",
  "record-not-unicode":
    "Das Protokoll ist nicht in UTF-8, seine Namen wären also entstellt. Speichern Sie es als UTF-8, oder versuchen Sie es mit einer anderen Kopie.",
  "not-a-record": "Die Datei ist kein Protokoll von Fairdraw.",
  "record-too-new":
    "Das Protokoll stammt von einer neueren Fairdraw-Version, im Format {version}. Diese liest bis Format {newest}: Bitte aktualisieren Sie sie.",
  "record-needs-more":
    "Das Protokoll stammt von einer neueren Fairdraw-Version. Aktualisieren Sie diese, um es zu öffnen.",

  // Verdicts
  "verify-sealed": "{isRaffle, select, true {Die Gewinnlose} other {Die Aufrufe}} passen zum Siegel",
  "verify-consistent": "Stimmig, aber nicht versiegelt",
  "verify-wrong": "Prüfung nicht bestanden",
  "verify-fault":
    "Das Protokoll stimmt nicht mit dem nachgespielten Verlauf überein: Es wurde verändert oder beschädigt. Technische Angabe, auf Englisch: {detail}",
  "proof-breaks-seal": "Der Startwert passt nicht zum Siegel.",
  "proof-call-differs":
    "Aufruf {call} ist als {given} angegeben, aber Startwert und Wort ergeben {due, select, none {keinen weiteren Aufruf} other {{due}}}.",
  "proof-agrees":
    "{sealed, select, true {Der Startwert passt zum Siegel und} other {Das Spiel ist stimmig: Sein Startwert}} ergibt {calls, plural, one {den einzigen Aufruf} other {die # Aufrufe in ihrer Reihenfolge}}{passedOverCount, plural, =0 {} other {, ohne die Kugeln mit {passedOver}}}.{letIn, select, true { Nachzügler wurden nach Schluss der Platzvergabe zugelassen, als die Spielleitung die Reihenfolge kennen konnte.} other {}} {sealed, select, true {Ein stimmiges Protokoll kann jeder schreiben. Vergleichen Sie deshalb Siegel und Wort mit denen, die vor der ersten Kugel zu sehen waren.} other {Die Spielleitung hat den Startwert eingegeben. Dass der Zufall entschied, ist also nicht bewiesen.}}",
  "evening-agrees":
    "{sealed, select, true {Das Protokoll stimmt mit dem nachgespielten Verlauf überein: Jeder Startwert passt zu seinem Siegel und ergibt die notierten Aufrufe und Meldungen. Ein stimmiges Protokoll kann jeder schreiben. Vergleichen Sie deshalb Siegel und Wort mit denen, die vor der ersten Kugel zu sehen waren.} other {Das Protokoll ist stimmig: Aufrufe und Meldungen passen zum nachgespielten Verlauf. {cage, select, true {Die Kugeln kamen aus einer echten Trommel} other {Die Spielleitung hat den Startwert eingegeben}}. Dass der Zufall entschied, ist also nicht bewiesen.}}",
  "raffle-agrees":
    "{sealed, select, true {Das Protokoll stimmt mit dem nachgespielten Verlauf überein: Startwert, Lose und Preise passen zum Siegel und ergeben die notierten Gewinnlose. Ein stimmiges Protokoll kann jeder schreiben. Vergleichen Sie deshalb Siegel und Wort mit denen, die vor dem ersten Los zu sehen waren.} other {Das Protokoll ist stimmig: Sein Startwert ergibt die notierten Gewinnlose. Die Spielleitung hat den Startwert eingegeben. Dass der Zufall entschied, ist also nicht bewiesen.}}",
  "draw-agrees":
    "Das Protokoll ist stimmig: Sein Startwert ergibt die notierten Ergebnisse. Ohne Siegel ist nicht bewiesen, dass der Zufall entschied.",
  "seed-not-fresh": "Spiel {game}: Sein Startwert soll neu sein, wurde aber eingegeben oder schon einmal benutzt.",
  "raffle-seed-not-fresh": "Der Startwert der Tombola soll neu sein, wurde aber eingegeben.",
  "terms-break-seal": "Startwert, Lose und Preise passen nicht zum Siegel. Etwas davon wurde also geändert.",

  // Notes on a verdict
  "verify-game-open":
    "Ein Spiel in diesem Protokoll läuft noch. Geben Sie es nicht weiter: Der Startwert verrät die kommenden Aufrufe.",
  "verify-raffle-open":
    "Eine Tombola in diesem Protokoll läuft noch. Geben Sie es nicht weiter: Der Startwert verrät die kommenden Lose.",
  "changed-after-word":
    "Spiel {game}: {what, select, latecomers {Nachzügler wurden nach Schluss der Platzvergabe} plan {Muster oder Preise wurden nach dem Glückswort} other {Die mitspielenden Karten wurden nach dem Glückswort}}{calls, plural, =0 {} one { und # Aufruf} other { und # Aufrufen}} {what, select, latecomers {zugelassen} other {geändert}}, als die Spielleitung die Reihenfolge der Kugeln kennen konnte.",
  "games-not-held":
    "Der Plan hat {planned, plural, one {# Spiel} other {# Spiele}}, und dieses Protokoll enthält {found}. Über den Rest sagt es nichts.",
  "raffle-seed-typed":
    "Die Spielleitung hat den Startwert einer Tombola eingegeben. Deren Siegel beweist also nicht, dass der Zufall entschied.",
  "raffle-without-word":
    "Die Tombola hatte kein Glückswort. Die Spielleitung konnte die Gewinnlose also kennen, bevor sie das Siegel zeigte.",
  "prizes-undrawn": "Für {count, plural, one {# Preis} other {# Preise}} der Tombola wurde kein Los gezogen.",

  // What there is to compare
  "verify-compare": "Vergleichen Sie mit dem, was zu sehen war",
  "verify-claimed": "Was der Link angibt",
  "verify-passed-over": "Ausgelassen",
  "verify-balls-under": "Die Kugeln mit {letters}",
  "verify-list": "Liste",
  "verify-items": "{count, plural, one {# Eintrag} other {# Einträge}}",
  "verify-list-hint":
    "Ein Siegel umfasst die Reihenfolge der Nummern, nicht die Liste selbst. {hasTexts, select, true {Prüfen Sie, ob dies die Aufrufe im Raum waren und ob die Liste so viele Einträge hatte.} other {Die Texte dieser Liste passen nicht in den Link. Sie stehen im Protokoll der Spielleitung.}}",
  "verify-entries": "Die Lose unter dem Siegel",
  "entries-find": "Name oder Los suchen",
  "entries-numbers": "Nummern",
  "entries-name": "Name",
  "entries-tickets": "Lose",
  "entries-shown": "Angezeigte Einträge: {shown, number} von {entries, number}.",
  "verify-heads-game": "Ein Münzspiel",
  "verify-heads": "Kopf",
  "verify-heads-counts": "{player} für den Menschen, {computer} für den Computer",
  "verify-poker-deal": "Eine Pokerrunde",
  "verify-hand": "Blatt {hand}",
  "verify-hand-is":
    "{cards}, {category, select, high_card {höchste Karte} pair {ein Paar} two_pair {zwei Paare} three_of_a_kind {Drilling} straight {Straße} flush {Flush} full_house {Full House} four_of_a_kind {Vierling} other {Straight Flush}}{wins, select, true {, gewinnt} other {}}",

  // An evening’s winners and prizes
  "report-title": "Gewinner und Preise",
  "report-title-of": "{title}: Gewinner und Preise",
  "report-played-on": "Gespielt am {when}",
  "report-no-game": "Noch hat kein Spiel begonnen.",
  "report-game": "Spiel",
  "report-played-for": "Gespielt um",
  "report-winner": "Gewinner",
  "report-paid": "Ausgezahlt",
  "report-on-call": "Bei Aufruf {call}",
  "report-total": "{games, plural, one {# Spiel} other {# Spiele}}, {amount} ausgezahlt",
  "report-print": "Drucken",
  "report-csv": "CSV herunterladen",
  "report-cash-box": "Kasse öffnen",
  "report-seals": "Siegel und Wörter",
  "report-with-word": "{game}, Wort {word}, {sealed, select, true {Siegel:} other {eingegebener Startwert.}}",
  "report-without-word": "{game}, kein Wort, {sealed, select, true {Siegel:} other {eingegebener Startwert.}}",
  "report-check-game": "Ziehung von Spiel {game} prüfen",
  "report-game-open": "Es läuft noch, deshalb wird sein Startwert nicht gezeigt.",
  "note-withdrawn": "Aberkannt",
  "note-lapsed": "Nach Rücknahme oder Korrektur verfallen; Karte noch einmal prüfen",
  "note-by-hand": "Von der Spielleitung zuerkannt",
  "note-no-share": "Vollständig, als der Preis schon vergeben war",
  "note-no-winner": "Niemand hat gewonnen",
  "note-not-finished": "Nicht beendet",

  // A raffle’s tickets and prizes
  "raffle-title": "Tombola{count, plural, one {} other { {number}}}",
  "raffle-ticket":
    "{hasName, select, true {{name} ({hasColour, select, true {{colour}} other {Los}} {number})} other {{hasColour, select, true {{colour}} other {Los}} {number}}}",
  "drum-holds":
    "{tickets, plural, one {# Los} other {# Lose}}{people, plural, =0 {.} one { von # Person.} other { von # Personen.}}{people, plural, =0 {} other {{once, select, true { Jede Person kann nur einmal gewinnen.} other { Jedes Los kann gewinnen.}}}}",
  "raffle-winner": "{prize}{isRedraw, select, true {, neu gezogen} other {}}: {ticket}",
  "raffle-ticket-word": "Los",
  // After a full stop, an amount would read as one number with its place.
  "numbered-prize": "{place}) {prize}",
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
  "raffle-typed-meaning":
    "Wer den Startwert kennt, kennt die Gewinnlose. Das taugt für eine Probe, beweist aber nichts.",
  "raffle-drawing": "Es wird gezogen …",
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

  // Cards and books
  "set-with-code": "Serie {set}",
  "book-number": "Heft {book}",
  "game-numbers": "Spiele {games}",
  "for-an-extra-game": "Für ein Zusatzspiel",
  "game-with-stages": "Spiel\u00a0{game}:\u00a0{stages}.",
  "cards-of-set": "Bingokarten der Serie {set}",
  "set-and-card": "Serie {set}, Karte {card}",
  "page-of-pages": "Seite {page} von {pages}",

  // A raffle’s certificate, on the site and as a PDF
  certificate: "Ziehungsnachweis",
  "certificate-drawn-on": "Ziehung vom {date}",
  "certificate-draw": "Die Ziehung",
  "certificate-entries": "In der Lostrommel",
  "certificate-seal": "Siegel",
  "certificate-word": "Glückswort",
  "certificate-seed": "Startwert",
  "certificate-winners": "Gewinner",
  "certificate-not-drawn": "Nicht gezogen",
  "certificate-how-to-check":
    "Zum Prüfen {canScan, select, true {scannen Sie den Code oder } other {}}öffnen Sie das Protokoll der Tombola auf der Fairdraw-Seite „Ziehung prüfen“.",
  "certificate-compare": "Siegel und Wort müssen dort dieselben sein, die vor dem ersten Los zu sehen waren.",
  "certificate-typed-seed":
    "Die Spielleitung hat den Startwert eingegeben. Dass der Zufall entschied, ist also nicht bewiesen.",
  "certificate-code": "QR-Code zum Prüfen dieses Nachweises",
  "certificate-drawn-by": "Gezogen von",
  "certificate-witnessed-by": "Bezeugt von",
  "written-as-json": "{text} (als JSON)",

  // Facts
  "after-absent": "Neu gezogen; nicht da: {tickets}",
  "share-of-takings": "{percent, number}\u00a0% der Einnahmen",

  // The terminal, where a room can see it
  "eyes-down-now": "Es geht los!",
  "pattern-for-prize": "{pattern}: {prize}",
  "colour-initial": "{colour, select, red {R} yellow {G} blue {B} other {W}}",
  "items-left": "Noch {items}",
  "no-balls-under": "Ohne {letters}",
  "call-number": "Aufruf {call}",
  "calls-before-it": "Davor: {calls}",
  "nothing-called-yet": "Hier steht, was aufgerufen wird.",
  "read-back-as": "Vorgelesen: {numbers}",
  "card-legend": "{wins, select, true {(aufgerufen)  [Gewinnmuster]} other {(aufgerufen)  <fehlt>}}",
  "card-in-a-line": "Karte {card}",
  "card-of-set": "{card}, Serie {set}",
  "card-in-book": "{card}, Heft {book}, Seite {page}",
  "true-claims": "BINGO! {count, plural, one {# gültige Karte} other {# gültige Karten}}",
  "game-ended":
    "{isLast, select, true {Das letzte Spiel} other {Das Spiel}} ist zu Ende. {items}, davon aufgerufen: {calls}.",
  "nobody-won": "Niemand hat gewonnen.",
  "no-lucky-word": "Kein Glückswort",
  "lucky-word-named": "Glückswort: {word}",
  "cage-has-no-seal": "Echte Trommel: kein Siegel",
  "seal-of-typed-seed": "{seal} (eingegebener Startwert)",
  "prize-drawn-again": "{prize}, neu gezogen",
  "next-prize": "Als Nächstes: {prize}",
  "prize-not-drawn": "nicht gezogen",

  // Patterns
  "Any line": "Eine Linie",
  "One line": "Eine Linie",
  "Two lines": "Zwei Linien",
  "Three lines": "Drei Linien",
  "Full house": "Volle Karte",
  Coverall: "Volle Karte",
  "Own pattern": "Eigenes Muster",
  "Four corners": "Vier Ecken",
  "Any row": "Eine Reihe",
  "Any column": "Eine Spalte",
  "Either diagonal": "Eine Diagonale",
  "A line the hard way": "Linie ohne das freie Feld",
  "Line or four corners": "Linie oder vier Ecken",
  "Inside corners": "Innere Ecken",
  "Postage stamp": "Briefmarke",
  "Two postage stamps": "Zwei Briefmarken",
  Cloverleaf: "Kleeblatt",
  "Centre square": "Mittleres Quadrat",
  "Block of four": "Viererblock",
  "Six pack": "Sechserblock",
  "Block of eight": "Achterblock",
  "Block of nine": "Neunerblock",
  Frame: "Rahmen",
  "Large frame": "Großer Rahmen",
  "Small frame": "Kleiner Rahmen",
  "Broken frame": "Unterbrochener Rahmen",
  "Large diamond": "Große Raute",
  "Small diamond": "Kleine Raute",
  "Full diamond": "Volle Raute",
  "Plus sign": "Pluszeichen",
  Starburst: "Stern",
  Checkerboard: "Schachbrett",
  "Top and bottom": "Oben und unten",
  "B and O": "B und O",
  "Railroad tracks": "Bahngleise",
  "Layer cake": "Schichttorte",
  "Picket fence": "Lattenzaun",
  "Crazy kite": "Drehbarer Drachen",
  "Crazy arrow": "Drehbarer Pfeil",
  "Crazy arrowhead": "Drehbare Pfeilspitze",
  Pyramid: "Pyramide",
  "Crazy pyramid": "Drehbare Pyramide",
  Hourglass: "Sanduhr",
  "Bow tie": "Fliege",
  Airplane: "Flugzeug",
  Tree: "Baum",
  Heart: "Herz",
  Smile: "Lächeln",
  "Wine glass": "Weinglas",
  Anchor: "Anker",
  "Dog bone": "Knochen",
  Turtle: "Schildkröte",
  Staircase: "Treppe",
  "Lucky seven": "Glückssieben",
  "Crazy L": "Drehbares L",
  "Crazy T": "Drehbares T",
  "Letter C": "Buchstabe C",
  "Letter E": "Buchstabe E",
  "Letter H": "Buchstabe H",
  "Letter I": "Buchstabe I",
  "Letter L": "Buchstabe L",
  "Letter M": "Buchstabe M",
  "Letter N": "Buchstabe N",
  "Letter T": "Buchstabe T",
  "Letter U": "Buchstabe U",
  "Letter X": "Buchstabe X",
  "Letter Y": "Buchstabe Y",
  "Letter Z": "Buchstabe Z",
};
