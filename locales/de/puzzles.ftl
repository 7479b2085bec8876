## Why the rat made a move in a puzzle. $way is move-up, move-down, move-left or move-right.

reason-line-begins = Die Ratte hat eine optimale Lösung ausgetüftelt: { move-count }.
reason-line-waits = Sie wartet und lässt die Katze näher kommen.
reason-cat-follows = Sie geht { $way }. Die Katze folgt, erwischt sie aber nicht.
reason-cat-stuck = Sie geht { $way }, während die Katze festsitzt.
reason-line-to-cheese = Sie geht { $way }, zum nächsten Käse der kürzesten Runde.
reason-cheese-eaten = { $count ->
        [0] Sie geht { $way } und frisst den letzten Käse.
       *[other] Sie geht { $way } und frisst einen Käse. Noch { $count } übrig.
    }
reason-line-to-exit = Sie geht { $way }, Richtung Ausgang.
reason-slid = { $tiles ->
        [one] Sie rutscht { $tiles } Feld { $way }.
       *[other] Sie rutscht { $tiles } Felder { $way }.
    }
reason-line-wins = Sie geht { $way } und erreicht den Ausgang.

## The rule that a puzzle's first board teaches

puzzle-rule-cat = Nach deinem Zug macht eine Katze zwei Schritte auf dich zu: seitwärts, wenn sie kann, sonst nach oben oder unten.
puzzle-rule-cheese = Friss jeden Käse, dann öffnet sich der Ausgang.
puzzle-rule-ice = Auf Eis rutschst du, bis dich etwas stoppt.

## Why someone's own file is not a puzzle. `C`, `o`, `S` and `E` are typed in the file.

puzzle-too-big = Ein Rätsel darf höchstens { $mostWidth } Felder breit und { $mostHeight } hoch sein. Dieses misst { $width } mal { $height }.
puzzle-count-cat = Ein Katzenrätsel braucht genau eine Katze, markiert mit { $letter }. Dieses hat { $count }.
puzzle-count-cheese = Ein Käserätsel braucht 1 bis { $most } Käsestücke, jedes markiert mit { $letter }. Dieses hat { $count }.
puzzle-piece-on-end = { $letter } steht auf dem Start oder einem Ausgang. Markiere beide mit `S` und `E` auf eigenen Feldern.
puzzle-no-exit = Ein Rätsel braucht einen Ausgang. Markiere einen mit `E`.
puzzle-unsolvable-cat = Dieses Rätsel ist unlösbar: Auf jedem Weg zu einem Ausgang wird man erwischt.
puzzle-unsolvable-cheese = Dieses Rätsel ist unlösbar: Kein Weg führt zu jedem Käse und zu einem Ausgang.
puzzle-unsolvable-ice = Dieses Rätsel ist unlösbar: Keine Rutschpartie führt zu einem Ausgang.

## Hints

hint-move = Tipp: { $move ->
        [up] nach oben
        [down] nach unten
        [left] nach links
        [right] nach rechts
       *[wait] warten
    }. Noch { move-count }.
hint-undo = Tipp: Kein Sieg mehr. { $presses }-mal zurück.
hint-restart = Tipp: Kein Sieg mehr. Starte neu.

## A generated puzzle whose code is withheld

recipe-puzzle-cat = Ein { $level ->
        [easy] leichtes
        [hard] schweres
       *[medium] mittelschweres
    } Katzenrätsel
recipe-puzzle-cheese = Ein { $level ->
        [easy] leichtes
        [hard] schweres
       *[medium] mittelschweres
    } Käserätsel
recipe-puzzle-ice = Ein { $level ->
        [easy] leichtes
        [hard] schweres
       *[medium] mittelschweres
    } Eisrätsel
