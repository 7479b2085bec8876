
## The look in words, for a screen reader

button-describe = Beschreiben
button-more-rows = Mehr Zeilen
words-last-move = Letzter Zug: { $legs }.
words-last-wait = Letzter Zug: Du hast gewartet.
words-last-undo = Du hast einen Zug zurückgenommen.
words-last-restart = Du hast neu begonnen.
words-leap = durch ein Loch
words-route = Ein kürzester Weg: { $legs }.
words-way-open = { $heading }: { $tiles } frei, dann { $end }.
words-way-ends = { $heading }: { $end }.
words-wall = Wand
words-fog = Nebel
words-exit = Ausgang
words-floor = Boden
words-you = du
words-rows = Spalten { $left } bis { $right }, Zeile für Zeile. Jede nicht genannte Spalte ist Wand.
words-row = Zeile { $row }: { $tiles }.
words-tile = { $name } { $from }
words-stretch = { $name } { $from } bis { $to }
words-together = { $things }
words-heading = { $way ->
        [up] Oben
        [down] Unten
        [left] Links
       *[right] Rechts
    }
words-last-undo-restart = Du hast den Neustart zurückgenommen.
words-no-maze = Solange das Rennen nicht läuft, gibt es kein Labyrinth zu beschreiben.
