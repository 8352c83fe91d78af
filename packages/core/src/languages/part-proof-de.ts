import type { PROOF as EN, PROOF_FACTS as FACTS } from "./part-proof-en.ts";

export const PROOF: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {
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
  "verify-file": "Gespeicherte Datei wählen",
  "verify-file-hint":
    "Ein Bingoabend, eine Tombola, ein Münzspiel oder eine Pokerrunde, von dieser Website oder aus dem Terminal.",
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
  "record-too-large": "Die Datei ist zu groß für ein gespeichertes Spiel.",
  "record-empty": "Die Datei ist leer und damit kein gespeichertes Spiel.",
  "record-cut-off": "Das gespeicherte Spiel ist unvollständig oder beschädigt. Versuchen Sie eine andere Kopie.",
  "record-not-unicode":
    "Das gespeicherte Spiel ist nicht in UTF-8, seine Namen wären also entstellt. Speichern Sie es als UTF-8, oder versuchen Sie eine andere Kopie.",
  "not-a-record": "Die Datei ist kein von Fairdraw gespeichertes Spiel.",
  "record-too-new":
    "Das Spiel stammt von einer neueren Fairdraw-Version, im Format {version}. Diese liest bis Format {newest}: Bitte aktualisieren Sie sie.",
  "record-needs-more": "Das Spiel stammt von einer neueren Fairdraw-Version. Aktualisieren Sie diese, um es zu öffnen.",

  // Verdicts
  "verify-sealed": "{isRaffle, select, true {Die Gewinne} other {Die Aufrufe}} passen zum Siegel",
  "verify-consistent": "Stimmig, aber nicht versiegelt",
  "verify-wrong": "Prüfung nicht bestanden",
  "verify-fault":
    "Das Protokoll stimmt nicht mit dem nachgespielten Verlauf überein: Es wurde verändert oder beschädigt. Technische Angabe, auf Englisch: {detail}",
  "proof-breaks-seal": "Der Startwert passt nicht zum Siegel.",
  "proof-call-differs":
    "Aufruf {call} ist als {given} angegeben, aber Startwert und Wort ergeben {due, select, none {keinen weiteren Aufruf} other {{due}}}.",
  "proof-agrees":
    "{sealed, select, true {Der Startwert passt zum Siegel und} other {Das Spiel ist stimmig: Sein Startwert}} ergibt {calls, plural, one {den einzigen Aufruf} other {die # Aufrufe in ihrer Reihenfolge}}{passedOverCount, plural, =0 {} other {, ohne die Kugeln unter {passedOver}}}.{letIn, select, true { Nachzügler wurden nach Schluss der Platzvergabe zugelassen, als die Spielleitung die Reihenfolge kennen konnte.} other {}} {sealed, select, true {Ein stimmiges Protokoll kann jeder schreiben. Vergleichen Sie deshalb Siegel und Wort mit denen, die vor der ersten Kugel zu sehen waren.} other {Die Spielleitung hat den Startwert eingegeben. Dass der Zufall entschied, ist also nicht bewiesen.}}",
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
    "Ein Spiel in dieser Datei läuft noch. Geben Sie sie nicht weiter: Der Startwert verrät die kommenden Aufrufe.",
  "verify-raffle-open":
    "Eine Tombola in dieser Datei läuft noch. Geben Sie sie nicht weiter: Der Startwert verrät die kommenden Lose.",
  "changed-after-word":
    "Spiel {game}: {what, select, latecomers {Nachzügler wurden nach Schluss der Platzvergabe} plan {Muster oder Preise wurden nach dem Glückswort} other {Die mitspielenden Karten wurden nach dem Glückswort}}{calls, plural, =0 {} one { und # Aufruf} other { und # Aufrufen}} {what, select, latecomers {zugelassen} other {geändert}}, als die Spielleitung die Reihenfolge der Kugeln kennen konnte.",
  "games-not-held":
    "Der Plan hat {planned, plural, one {# Spiel} other {# Spiele}}, und dieses Protokoll enthält {found}. Über den Rest sagt es nichts.",
  "raffle-seed-typed":
    "Die Spielleitung hat den Startwert einer Tombola eingegeben. Deren Siegel beweist also nicht, dass der Zufall entschied.",
  "raffle-without-word":
    "Die Tombola hatte kein Glückswort. Die Spielleitung konnte die Gewinne also kennen, bevor sie das Siegel zeigte.",
  "prizes-undrawn": "Für {count, plural, one {# Preis} other {# Preise}} der Tombola wurde kein Los gezogen.",

  // What there is to compare
  "verify-compare": "Vergleichen Sie mit dem, was zu sehen war",
  "verify-claimed": "Was der Link angibt",
  "verify-passed-over": "Ausgelassen",
  "verify-balls-under": "Die Kugeln unter {letters}",
  "verify-list": "Liste",
  "verify-items": "{count, plural, one {# Eintrag} other {# Einträge}}",
  "verify-list-hint":
    "Ein Siegel umfasst die Reihenfolge der Nummern, nicht die Liste selbst. {hasTexts, select, true {Prüfen Sie, ob dies die Aufrufe im Raum waren und ob die Liste so viele Einträge hatte.} other {Die Texte dieser Liste passen nicht in den Link. Sie stehen in der Datei der Spielleitung.}}",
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
  "report-title": "Gewinne und Preise",
  "report-title-of": "{title}: Gewinne und Preise",
  "report-played-on": "Gespielt am {when}",
  "report-no-game": "Noch hat kein Spiel begonnen.",
  "report-game": "Spiel",
  "report-played-for": "Gespielt um",
  "report-winner": "Gewonnen",
  "report-paid": "Bezahlt",
  "report-book": "Heft {book}",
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
};
