
## Making a puzzle

command-make = Baue dein eigenes Rätsel
option-draft-name = Mit einem Rätselcode beginnen, etwa cat-hard-brie
option-draft-size = Felder pro Seite, 7 bis 11
button-place = Setzen
button-line = Linie
button-end-line = Beenden
button-redo = Vor
button-text = Text
button-new = Neu
button-harder = Schwerer
button-play-it = Spielen
button-edit = Ändern
button-edit-here = Hier ändern
fixture-wall = Wand
fixture-floor = Boden
fixture-start = Start
fixture-exit = Ausgang
draft-title = Dein Entwurf
draft-menu = Was gesetzt wird
draft-cursor = { $mark } auf { $under } · { $place }
draft-under-cursor = Unter dem Cursor: { $name }.
alt-piece-cursor = Der Cursor ist in { $place }.
draft-retired = Dein Entwurf geht in einer anderen privaten Nachricht weiter.
draft-gone = Dieser Entwurf ist abgelaufen oder wurde gelöscht. Beginne mit `/make` einen neuen.

## A draft's verdict, and its line of news. Each should fit one line of a phone.

verdict-par = Par { $par }
verdict-idle = { $names } { $count ->
        [one] ändert
       *[other] ändern
    } nichts
verdict-pending = Par wird berechnet…
verdict-no-start = Der Start fehlt
verdict-no-exit = Der Ausgang fehlt
verdict-no-way-out = Kein Weg führt hinaus
verdict-walled-off = { $name } zugemauert: unlösbar
verdict-door-without-key = Einer Tür fehlt der Schlüssel
verdict-hole-without-twin = Einem Loch fehlt das Gegenstück
verdict-too-intricate = Zu verzwickt: Nimm Teile heraus
verdict-daily = Wie das Tagesrätsel: noch kein Par
draft-tip-first = Bewegen, im Menü wählen, dann **{ button-place }**.
draft-tip-line = **{ button-line }** setzt bei jedem Schritt.
draft-tip-drawing = Linie: Jeder Pfeil setzt ein Feld mehr.
draft-edge = Hier ist der Rand.
draft-limit = { $name }: höchstens { $most } pro Rätsel.
draft-nothing-to-undo = Es gibt nichts zurückzunehmen.
draft-nothing-to-redo = Es gibt nichts wiederherzustellen.
draft-replaced = **{ button-undo }** holt den vorigen Entwurf zurück.
draft-caught-up = Diese Ansicht war veraltet. Drück noch mal.
draft-needs-par = Dafür braucht der Entwurf ein Par.
harder-done = Par war { $par }. **{ button-undo }** nimmt es zurück.
harder-none = Nichts Schwereres in wenigen Feldern gefunden.
harder-overtaken = Entwurf geändert. Drück noch mal **{ button-harder }**.

## A draft's form. Its label holds 45 characters, and a description 100.

draft-form-label = Felder
draft-form-description = Eine Reihe pro Zeile, in diesen Zeichen oder in den Emoji des Spielfelds.
draft-form-slip = Das ist wieder dein Text. Schick das Formular leer ab, um ihn zu verwerfen.
slip-is-kept = ⚠️ { $problem } Deine Eingabe: **{ button-text }**.
slip-empty = Der Text hatte keine Felder. Nichts geändert.
slip-stranger = { $mark } in Zeile { $row } ist kein Feld.
slip-uneven = Zeile { $row } ist { $length } lang statt { $width }.
