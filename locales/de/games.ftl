## A game's board

maze-unnamed = Ein hochgeladenes Labyrinth
maze-posted = gepostetes Labyrinth
title-in-fog = { $title } im Nebel
par = Par { $par }
mover-named = Letzter Zug von <@{ $id }>
mover-solo = Nur <@{ $id }> zieht
key-dash = Ein Sprint geht bis zur Kreuzung
ways-open = Frei: { $ways }
ways-separator = { ", " }
ways-none = Frei: nichts
stumble = **{ illegal-move }** ({ $way })
stumble-typed = **{ illegal-move }** (Zug { $number } von { $total }, { $way })
score-of-maze = Du hast { step-count } gebraucht. { $par }
score-of-puzzle = Du hast { move-count } gebraucht. { $par }
par-with-rat = Der kürzeste Weg ist { shortest-count } lang, die Ratte braucht { $rat }.
par-rat-lost = Der kürzeste Weg ist { shortest-count } lang, und die Ratte findet nie hinaus.
par-of-puzzle = Par: { move-count }.
none-wasted = Kein Schritt zu viel!
quit-by = <@{ $id }> hat aufgegeben.
game-replaced = Dieses Spiel wurde durch ein neueres ersetzt.
board-retired = Dieses Spiel geht hier weiter: { $link }
board-was-behind = Das Brett war veraltet. Drück noch mal.
board-retired-private = Dieses Spiel geht in einer neueren privaten Nachricht weiter.
question-quit = **Aufgeben?** Es gibt kein Zurück.
question-hint = **Ein Tipp?** Er kostet den dritten Stern.
question-unfog = **Das ganze Labyrinth zeigen?** Spielst du danach weiter, gilt dein Sieg als Sieg mit Hilfe.
button-yes-hint = Ja, Tipp
button-yes-show = Ja, zeigen
button-no = Nein
typed-too-late = Nichts bewegt: Das Spiel endete, während du { $moves } getippt hast.
text-is-kept-for-later = { $problem } Dein Text bleibt erhalten: Drück **{ button-keep-playing }** und dann **{ button-type }**.
helped-by-rat = Die Ratte hat geholfen.
helped-by-hint = Ein Tipp hat geholfen.
helped-by-fog = Der Nebel hatte sich gelichtet, das hat geholfen.
puzzle-rule-crate = Lauf gegen eine Kiste, um sie ein Feld zu schieben.
puzzle-rule-key = Der Schlüssel öffnet alle Türen.
puzzle-rule-trap = Eine Falle fängt dich. Eine Katze oder Kiste verbraucht sie.
puzzle-rule-hole = Aus einem Mauseloch kommst du an seinem Gegenstück heraus.
news-caught-by-cat = Die Katze hat dich! Nimm’s zurück.
news-caught-by-trap = Die Falle hat dich! Nimm’s zurück.
news-cat-trapped = Die Katze sitzt in der Falle.
news-crate-trapped = Die Kiste hat die Falle ausgelöst.
news-doors-open = Die Türen öffnen sich.
news-hole-used = Du kommst aus dem anderen Loch.
news-cheese-eaten = { $count ->
        [0] Der letzte Käse! Der Ausgang ist offen.
       *[other] Lecker! Noch { $count } Käse.
    }
news-exit-barred-by-cheese = Der Ausgang ist zu: noch { $count } Käse.
question-watch = **Zusehen?** Das kostet den dritten Stern.
button-yes-watch = Ja, zusehen
