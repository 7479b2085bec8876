## A board's key is one line: a first entry, which has a capital, and then others in a list.
## $mark is a character such as `*`, an emoji, or one of the art- messages below.

key-list = { $entries }, { $next }
key-player = Du: { $mark }
key-rat = Ratte: { $mark }
key-probe = Suche: { $mark }
key-exit = Ausgang: { $mark }
key-fog = Nebel: { $mark }
key-trail = Spur: { $mark }
key-route = { $subject ->
        [review] Kürzester Weg: { $mark }
        [flood] gefundener Weg: { $mark }
       *[run] ihr Weg: { $mark }
    }
key-both = beides: { $mark }
key-spent = { $subject ->
        [flood] erkundet: { $mark }
       *[run] Irrwege: { $mark }
    }

## What things look like in a picture. Each ends the key- message of the same name.

art-player = die weiße Ratte
art-rat = weiß
art-probe = die Lupe
art-exit = der grüne Bogen
art-fog = grau
art-trail = rosa
art-route = gelb
art-both = rosa auf Gelb
art-spent = blau

## Where a window is

window = Zeilen { $top }–{ $bottom } von { $height }, Spalten { $left }–{ $right } von { $width }. { $bearing }
bearing = Zum Ausgang: { $legs }.
bearing-here = Der Ausgang ist hier.
bearing-none = Kein Ausgang markiert.
bearing-leg = { $tiles } nach { $way ->
        [up] oben
        [down] unten
        [left] links
       *[right] rechts
    }

## Drawn in the picture of a comparison, each beside an icon, in at most 18 letters.
## The font has only a to z: if any of the four needs more, the picture leaves them all out.

label-steps = Schritte
label-tiles = erkundete Felder
label-route = Weg
label-stuck = nie entkommen

## Alt text, for people who can't see a picture

alt-maze = Ein Labyrinth aus { $width } mal { $height } Feldern.
alt-place = Zeile { $row }, Spalte { $column }
alt-piece-start = Der Start ist in { $place }.
alt-piece-player = Du bist in { $place }.
alt-piece-rat = Die Ratte ist in { $place }.
alt-piece-probe = Die Suche ist in { $place }.
alt-exit = { $exits ->
        [1] Der Ausgang ist in { $place }.
       *[other] { $exits } Ausgänge, der erste in { $place }.
    }
alt-ways = Freie Wege: { $ways }.
alt-comparison = Wo jeder Algorithmus in einem Labyrinth aus { $width } mal { $height } Feldern endet.
alt-run = Animation eines Laufs durch ein Labyrinth aus { $width } mal { $height } Feldern: { $result }
alt-marks = Ein Ring ist der Start, eine grüne Tür ein Ausgang und eine helle Linie der Weg. Punkte oder blasse Flächen sind erkundete und wieder verlassene Felder.
alt-race = Wiederholung eines Rennens durch ein Labyrinth aus { $width } mal { $height } Feldern, mit den Führenden und ihrem Platz als Zahl. Im Ziel: { $finishers } von { $racers }.
result-escaped = { $counts ->
        [tiles] { $solver } erkundet { result-tile-count } und findet einen Weg der Länge { $route }.
       *[steps] { $solver } braucht { step-count } bis zum Ausgang, auf einem Weg der Länge { $route }.
    }
result-no-exit = { $solver } macht { step-count } und hält an: Es gibt keinen Ausgang.
result-walled-off = { $solver } macht { step-count } und hält an: Der Ausgang ist zugemauert.
result-island = { $solver } hat { step-count } gemacht und umkreist eine Insel.
result-outer-wall = { $solver } hat { step-count } gemacht und folgt noch immer der Außenwand.
result-solved = Die Ratte braucht für das Rätsel { move-count }.
result-tile-count = { $steps ->
        [one] { $steps } Feld
       *[other] { $steps } Felder
    }

## Pieces, in a key and in words

key-start = Start: { $mark }
art-start = der Ring
piece-cat = Katze
piece-crate = Kiste
piece-cheese = Käse
piece-key = Schlüssel
piece-door = Tür
piece-trap = Falle
piece-hole1 = Loch 1
piece-hole2 = Loch 2
piece-ice = Eis
alt-stretch = Zeile { $row }, Spalten { $from } bis { $to }
alt-pieces = { $name }: { $places }.
alt-pieces-gone = { $name }: nicht mehr da.
alt-pieces-unseen = { $name }: nicht in Sicht.
alt-pieces-everywhere = { $name }: der ganze Boden.
