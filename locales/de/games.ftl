## A game's board

maze-unnamed = Ein hochgeladenes Labyrinth
maze-posted = gepostetes Labyrinth
title-in-fog = { $title } im Nebel
par = Par { $par }
mover-named = Letzter Zug von <@{ $id }>
mover-solo = Nur <@{ $id }> zieht
key-dash = Ein Sprint folgt dem Gang bis zur nächsten Kreuzung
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
board-was-behind = Dieses Brett war veraltet, daher hat sich nichts bewegt. Jetzt ist es das aktuelle.
board-retired-private = Dieses Spiel geht in einer neueren privaten Nachricht weiter.
