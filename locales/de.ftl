## This language

language-name = Deutsch
language-locales = de
date = { $day }.{ $month }.{ $year }

## Counts. A message that uses one passes on its own argument of that name.

step-count = { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    }
shortest-count = { $shortest ->
        [one] { $shortest } Schritt
       *[other] { $shortest } Schritte
    }
move-count = { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
day-count = { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }

## Moves

move-up = nach oben
move-down = nach unten
move-left = nach links
move-right = nach rechts
move-wait = warten
illegal-move = Dieser Zug geht nicht – versuch es noch mal
won = Glückwunsch! Du hast gewonnen!
lost = Schade, du hast verloren
typed-how = Tippe die Buchstaben u (hoch), d (runter), l (links) und r (rechts), etwa `rrrrdd`, oder mit Anzahl, etwa `4r 2d`.
typed-not-a-move = Nichts bewegt: { $token } ist kein Zug. { typed-how }
typed-too-many = Nichts bewegt: Das sind über 1000 Züge. Schick weniger auf einmal.
typed-nothing = Nichts bewegt: Darin stehen keine Züge. { typed-how }

## A game's board

maze-unnamed = Ein hochgeladenes Labyrinth
maze-posted = gepostetes Labyrinth
title-in-fog = { $title } im Nebel
par = Par { $par }
mover-none = Noch kein Zug
mover-named = Letzter Zug von <@{ $id }>
mover-forgotten = Letzter Zug von unbekannt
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
rat-helped = Die Ratte hat geholfen.
none-wasted = Kein Schritt zu viel!
quit-by = <@{ $id }> hat aufgegeben.
game-replaced = Dieses Spiel wurde durch ein neueres ersetzt.
board-retired = Dieses Spiel geht hier weiter: { $link }
board-was-behind = Dieses Brett war veraltet, daher hat sich nichts bewegt. Jetzt ist es das aktuelle.

## Buttons. A phone's row holds three labels of about ten letters.

button-stride = Tempo: { $stride ->
        [dash] Sprint
       *[step] Schritt
    }
button-type = Eingeben
button-look = Ansicht
button-quit = Aufgeben
button-wait = Warten
button-undo = Rückgängig
button-restart = Neustart
button-hint = Tipp
button-next = Nächstes
button-play-again = Noch mal
button-watch = Ratte zusehen
button-keep-playing = Weiterspielen
button-play-here = Hier spielen
button-play-privately = Privat spielen
button-watch-privately = Privat zusehen
button-back = Zurück
button-pause = Pause
button-resume = Fortsetzen
button-step = Schritt
button-junction = Nächste Kreuzung
button-skip = Zum Ende
button-replay = Von vorn
button-tremaux = Trémaux probieren
button-play-this = Labyrinth spielen
button-use-guess = Das passt
button-another-guess = Anderer Vorschlag
button-erase = Meine Daten löschen

## The form for typed moves. The letters u, d, l, r and w are the same in every language.

form-title = Gib deine Züge ein
form-label = Züge
form-description = { $kind ->
        [cat] u = hoch, d = runter, l = links, r = rechts, w = warten. Jeder Buchstabe ist ein Zug.
        [ice] u = hoch, d = runter, l = links, r = rechts. Pro Buchstabe rutschst du einmal.
       *[other] u = hoch, d = runter, l = links, r = rechts. Jeder Buchstabe ist ein Feld.
    }
form-placeholder = rrrrdd oder 4r 2d
typed-overtaken = Nichts bewegt: Während du getippt hast, hat jemand anderes gezogen.
text-is-kept = { $problem } Mit **{ button-type }** bekommst du deinen Text zurück.

## A run's board

run-step = Schritt { $step } von { $last }
run-spread = Der Lauf ist gleichmäßig auf { $frames } Bilder verteilt.
run-paused = Pausiert.
run-stopped = Die Ratte wurde angehalten.
run-erased = Die Ratte hat angehalten, weil dieser Lauf gelöscht wurde.
run-interrupted-token = Pausiert, weil Discord Bots ein Brett nur 15 Minuten lang bearbeiten lässt. Mit „{ button-resume }“ geht es weiter.
run-interrupted-shutdown = Pausiert: Die Ratte hat angehalten, weil der Bot herunterfährt. Setz den Lauf fort, sobald er wieder da ist.
run-interrupted-board-lost = Pausiert, weil sich dieses Brett nicht bearbeiten ließ.
run-interrupted-replaced = Beendet: Dieser Lauf wurde durch einen neueren ersetzt.
run-interrupted-crowded = Pausiert, weil pro Person nur fünf Ratten zugleich laufen dürfen. Mit „{ button-resume }“ geht es weiter.

## Who may do what

starter-named = die Spielleitung (<@{ $id }>)
starter-forgotten = die Spielleitung
denied-until-idle = Das darf nur { $starter } oder jemand mit „Nachrichten verwalten“, nach zehn Minuten ohne Zug dann alle. { $instead }
denied-end-game =
    Das würde ein laufendes Spiel beenden: { $link }
    { denied-until-idle }
denied-spoil-game =
    Das würde die Lösung eines laufenden Spiels verraten: { $link }
    { denied-until-idle }
denied-spoil-fog =
    Das würde ein laufendes Spiel im Nebel verraten, selbst privat: { $link }
    { denied-until-idle }
denied-control-run =
    Das würde den Lauf einer anderen Person unterbrechen: { $link }
    Das darf nur { $starter } oder jemand mit „Nachrichten verwalten“, nach zehn Minuten Stillstand der Ratte dann alle. { $instead }
denied-move-solo = Auf diesem Brett zieht nur <@{ $id }>. { $instead }
instead-move-solo = { instead-end-game }
instead-end-game = Ein eigenes Spiel bekommst du mit `/maze` und `private:true`.
instead-puzzle = Ein eigenes Rätsel bekommst du mit `/puzzle` und `private:true`.
instead-spoil-game = Mit `private:true` kannst du sie dir allein ansehen.
instead-spoil-fog = Du kannst ein anderes Labyrinth wählen und es dir mit `private:true` allein ansehen.
instead-control-run = Einen eigenen Lauf bekommst du mit `/solve` und `private:true`.
instead-button = Du kannst stattdessen ein eigenes, privates Brett bekommen.
instead-wait = Versuch es noch mal, wenn das Spiel vorbei ist.
resume-starter-only = Dieses Spiel kann nur fortsetzen, wer es gestartet hat oder die Berechtigung „Nachrichten verwalten“ hat.
resume-moderator-only = Die Moderation hat dieses Spiel beendet, daher kann es nur jemand mit „Nachrichten verwalten“ fortsetzen.
board-not-yours = Das ist das private Brett einer anderen Person.

## What can't be done

board-expired = Dieses Brett ist abgelaufen, oder seine Daten wurden gelöscht. Fang mit `/maze` oder `/solve` neu an.
unknown-button = Diesen Button kennt der Bot nicht. Fang mit `/maze` oder `/solve` neu an.
unknown-command = Diesen Befehl gibt es nicht mehr. `/help` zeigt alle aktuellen.
too-many-commands = Das sind zu viele Befehle auf einmal. Mach langsam und versuch es in zehn Sekunden noch mal.
press-repeated = Ein Klick kam doppelt an: Offenbar läuft der Bot noch ein zweites Mal.
fault-storage = Das hat nicht gezählt: Die Datenbank ist ausgelastet, voll oder ausgefallen, daher wurde es nicht gespeichert. Sonst ist nichts verloren. Versuch es gleich noch mal.
fault-busy = Der Bot ist mit anderen Bildern und Labyrinthen beschäftigt. Versuch es in einer Minute noch mal.
fault-other = Beim Bot ist etwas schiefgelaufen. Versuch es gleich noch mal.

## Choosing a maze

rival-options = { $options } wählen jeweils ein Labyrinth. Gib nur eins davon an.
legend-without-file = `legend` erklärt, wie die Datei in `file` zu lesen ist. Häng eine an oder lass die Legende weg.
file-without-kind = Gib zu `file` auch `kind` an, damit klar ist, welches Rätsel es ist.
not-a-puzzle = { $name } ist ein normales Labyrinth, das du mit `/maze` spielst. { puzzle-code-form }
no-such-puzzle = Es gibt kein Rätsel namens { $name }. { puzzle-code-form }
puzzle-code-form = Ein Rätselcode besteht aus Art, Stufe und einem Wort, etwa `cat-hard-brie`.
puzzle-in-fog = Ein Rätsel plant man mit Blick aufs Ganze, daher gibt es hier kein `fog`. Lass das weg.
no-such-maze = Es gibt kein Labyrinth namens { $name }. Es gibt { $names }. Ein Code geht auch: eine Größe, ein Bindestrich und bis zu 32 Buchstaben oder Ziffern, etwa `medium-cheese`.
other-count = { $others ->
        [one] { $others } weiteres
       *[other] { $others } weitere
    }
in-file = { $file }: { $cause }
download-refused = Die Datei ließ sich nicht herunterladen: Discord hat mit { $status } geantwortet. Lade sie noch mal hoch.
download-timed-out = Die Datei ließ sich nicht herunterladen: Zeitüberschreitung nach 10 s. Lade sie noch mal hoch.
download-failed = Die Datei ließ sich nicht herunterladen: Die Verbindung ist fehlgeschlagen. Lade sie noch mal hoch.
message-has-no-maze = Diese Nachricht enthält kein Labyrinth. Es muss in einem Codeblock oder einer angehängten Textdatei stehen.
message-is-no-board = Diese Nachricht ist kein Brett eines Spiels oder Laufs, also gibt es kein Labyrinth zu spielen.
maze-is-in-fog = Dieses Labyrinth liegt im Nebel, und eine Kopie würde es verraten.
maze-is-secret = Andere haben dieses Labyrinth noch vor sich, und eine Kopie würde es verraten.
legend-needs-upload = { $cause } Um eine Legende anzugeben, lade das Labyrinth mit `/maze file:` hoch.
guess = **Vielleicht so?** ({ $number } von { $total }) Gib nächstes Mal die Legende { $legend } an.
guess-expired = Dieser Vorschlag ist abgelaufen, oder seine Daten wurden gelöscht. Schick die Datei noch mal.

## /forget

forget-bar = ein Hashwert mit geheimem Schlüssel, der bis Mitternacht UTC einen zweiten Versuch beim heutigen Tagesrätsel verhindert
forget-question =
    Das löscht deine privaten Spiele und Läufe, deine Ergebnisse beim Tagesrätsel und deine Serie, deine Sterne, Rennen und die gewählte Ansicht, und es entfernt deine ID aus gemeinsamen Spielen und Läufen. Das lässt sich nicht rückgängig machen.
    Wenn du heute gespielt hast, bleibt nur { forget-bar }.
erased-wholly = Deine Daten sind gelöscht. Über dich ist nichts mehr gespeichert.
erased-but-bar = Deine Daten sind gelöscht. Es bleibt nur { forget-bar }.
erased-but-upload = Deine Daten sind gelöscht. Die Wände eines Labyrinths, das du geteilt hast, bleiben so lange wie sein Spiel oder Lauf, ohne deine ID und ohne den Namen deiner Datei.
erased-bar-too = Außerdem bleibt { forget-bar }.

## A board's key is one line: a first entry, which has a capital, and then others in a list.
## $mark is a character such as `*`, an emoji, or one of the art- messages below.

key-list = { $entries }, { $next }
key-player = Du: { $mark }
key-rat = Ratte: { $mark }
key-probe = Suche: { $mark }
key-exit = Ausgang: { $mark }
key-fog = Nebel: { $mark }
key-cat = Katze: { $mark }
key-cheese = Käse: { $mark }
key-ice = Eis: { $mark }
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
art-exit = die grüne Tür
art-fog = grau
art-cat = orange
art-cheese = gelb
art-ice = blau
art-trail = rosa
art-route = gelb
art-both = rosa auf Gelb
art-spent = blau

## Where a window is

window = Zeilen { $top }–{ $bottom } von { $height }, Spalten { $left }–{ $right } von { $width }. { $bearing }
bearing = Zum Ausgang: { $legs }.
bearing-here = Der Ausgang ist hier.
bearing-of-probe = Die Suche ist außer Sicht, in Zeile { $row }, Spalte { $column }.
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
alt-start = Der Start ist in { $place }.
alt-piece-player = Du bist in { $place }.
alt-piece-rat = Die Ratte ist in { $place }.
alt-piece-probe = Die Suche ist in { $place }.
alt-piece-cat = Die Katze ist in { $place }.
alt-piece-cheese = Käse in { $place }.
alt-exit = { $exits ->
        [1] Der Ausgang ist in { $place }.
       *[other] { $exits } Ausgänge, der erste in { $place }.
    }
alt-ways = Freie Wege: { $ways }.
alt-comparison = Wo jeder Algorithmus in einem Labyrinth aus { $width } mal { $height } Feldern endet.
alt-run = Animation eines Laufs durch ein Labyrinth aus { $width } mal { $height } Feldern: { $result }
alt-marks = Ein Ring ist der Start, eine grüne Tür ein Ausgang und eine helle Linie der Weg. Punkte oder blasse Flächen sind erkundete und wieder verlassene Felder.
alt-race = Wiederholung eines Rennens durch ein Labyrinth aus { $width } mal { $height } Feldern, jede Ratte in ihrer eigenen Farbe. Im Ziel: { $finishers } von { $racers }.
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

## Why a solver took a step

reason-hand-on-wall = { $hand ->
        [left] Die Ratte legt die linke Pfote an die Wand.
       *[right] Die Ratte legt die rechte Pfote an die Wand.
    }
reason-side-open = { $hand ->
        [left] Links von ihr ist frei, also biegt sie links ab.
       *[right] Rechts von ihr ist frei, also biegt sie rechts ab.
    }
reason-straight = { $hand ->
        [left] Links von ihr ist eine Wand, also geht sie geradeaus.
       *[right] Rechts von ihr ist eine Wand, also geht sie geradeaus.
    }
reason-corner = { $hand ->
        [left] Links und vor ihr sind Wände, also biegt sie rechts ab.
       *[right] Rechts und vor ihr sind Wände, also biegt sie links ab.
    }
reason-meets-wall = { $hand ->
        [left] Sie stößt auf eine Wand und dreht sich nach rechts. { $next }
       *[right] Sie stößt auf eine Wand und dreht sich nach links. { $next }
    }
reason-no-wall = Die Ratte hat keine Wand neben sich.
reason-walks-up = Noch keine Wand zum Entlangtasten, also geht sie nach oben.
reason-dead-end = Eine Sackgasse, also kehrt sie um.
reason-chalks-start = Die Ratte markiert den Start mit Kreide.
reason-all-chalked = Überall Wand oder Kreide, also geht sie zurück.
reason-one-unchalked = Ein Weg ist noch ohne Kreide, also nimmt sie den.
reason-several-unchalked = Mehrere Wege sind ohne Kreide, also nimmt sie den, der für sie am weitesten rechts liegt.
reason-flood-begins = Die Flut beginnt am Start.
reason-nearest = Das nächste unerkundete Feld liegt { $distance ->
        [one] { $distance } Schritt
       *[other] { $distance } Schritte
    } vom Start entfernt.
reason-search-begins = Die Suche beginnt am Start.
reason-most-promising = Das aussichtsreichste Feld: { $walked } vom Start entfernt und mindestens { $toGo } vom Ziel.
reason-fixed-order = Die Ratte probiert oben, rechts, unten und links, immer in dieser Reihenfolge.
reason-first-unvisited = { $way ->
        [up] Oben ist frei und unbesucht, also geht sie nach oben.
        [right] Oben ist Wand oder schon besucht, also geht sie nach rechts.
        [down] Oben und rechts ist Wand oder schon besucht, also geht sie nach unten.
       *[left] Oben, rechts und unten ist Wand oder schon besucht, also geht sie nach links.
    }
reason-all-visited = Ringsum ist alles Wand oder schon besucht, also geht sie zurück.
reason-pledges = Die Ratte strebt nach oben und zählt ihre Drehungen, wenn sie eine Wand umgeht.
reason-heads-up = Sie hat keine Drehung auszugleichen, also geht sie nach oben.
reason-counts-turns = { $next } Auszugleichende Linksdrehungen: { $turns }.
reason-filling-begins = Das Auffüllen beginnt. Start und Ausgang bleiben immer frei.
reason-fills-dead-end = Dieses Feld ist eine Sackgasse, also wird es aufgefüllt.
reason-fills-next = Dadurch ist dieses Feld zur Sackgasse geworden und wird auch aufgefüllt.
reason-only-route-left = Keine Sackgasse mehr: Was frei bleibt, ist der Weg.
reason-floods-the-rest = Keine Sackgasse mehr, aber auch kein eindeutiger Weg, also erkundet eine Flut den Rest.
reason-own = { $reason }

## Why the rat made a move in a puzzle. $way is move-up, move-down, move-left or move-right.

reason-line-begins = Die Ratte hat eine optimale Lösung ausgetüftelt: { move-count }.
reason-line-waits = Sie wartet und lässt die Katze näher kommen.
reason-line-chased = Sie geht { $way }. Die Katze folgt, erwischt sie aber nicht.
reason-line-cat-stuck = Sie geht { $way }, während eine Wand die Katze aufhält.
reason-line-to-cheese = Sie geht { $way }, zum nächsten Käse der kürzesten Runde.
reason-line-eats = { $left ->
        [0] Sie geht { $way } und frisst den letzten Käse.
       *[other] Sie geht { $way } und frisst einen Käse. Noch { $left } übrig.
    }
reason-line-to-exit = Sie geht { $way }, Richtung Ausgang.
reason-line-slides = { $tiles ->
        [one] Sie rutscht { $tiles } Feld { $way }, bis eine Wand sie stoppt.
       *[other] Sie rutscht { $tiles } Felder { $way }, bis eine Wand sie stoppt.
    }
reason-line-wins = Sie geht { $way } und erreicht den Ausgang.

## Choosing and comparing solvers

solver-not-for-puzzles = `{ $solver }` kennt nur normale Labyrinthe und kann daher kein Rätsel spielen. Lass `algorithm` weg, um eine optimale Lösung zu sehen.
compare-not-for-puzzles = Die Algorithmen kennen nur normale Labyrinthe und lassen sich an einem Rätsel nicht vergleichen. `/solve` zeigt dir eine optimale Lösung.
compare-flood-note = Bei `bfs`, `astar` und `dead-ends` zählen als Schritte die erkundeten Felder, nicht gelaufene Züge.
compare-solver = Methode
compare-out = ok?
compare-steps = Schr.
compare-route = Weg
compare-yes = ja
compare-no = nie

## How a run ended

outcome-escaped = { $solver ->
        [search] Die Suche
       *[rat] Die Ratte
    } hat bis zum Ausgang { step-count } gebraucht. Der kürzeste Weg ist { shortest-count } lang.
outcome-no-exit = { $solver ->
        [search] Die Suche
       *[rat] Die Ratte
    } hat { step-count } gemacht und aufgegeben: Es gibt keinen Ausgang.
outcome-walled-off = { $solver ->
        [search] Die Suche
       *[rat] Die Ratte
    } hat { step-count } gemacht und aufgegeben: Der Ausgang ist zugemauert.
outcome-outer-wall = Ein Ausgang ist erreichbar, doch { step-count } später folgt die Ratte noch immer der Außenwand, an der er nicht liegt.
outcome-solved = Die Ratte hat für das Rätsel { move-count } gebraucht, genau Par.
outcome-island = Ein Ausgang ist erreichbar, doch { step-count } später umkreist die Ratte eine Insel.

## The rule that a puzzle's first board teaches

puzzle-rule-cat = Entkomme, ohne erwischt zu werden. Nach deinem Zug macht die Katze zwei Schritte auf dich zu: seitwärts, wenn sie kann, sonst nach oben oder unten. Wände halten sie auf.
puzzle-rule-cheese = Friss jeden Käse, dann ab zum Ausgang. Jedes Feld ist ein Zug, also plane die Reihenfolge.
puzzle-rule-ice = Der Boden ist aus Eis: Du rutschst, bis dich eine Wand stoppt. Erreiche oder überquere den Ausgang.
puzzle-caught = Die Katze hat dich erwischt! Nimm den Zug zurück oder starte neu.

## Why someone's own file is not a puzzle. `C`, `o`, `S` and `E` are typed in the file.

puzzle-too-big = Ein Rätsel darf höchstens { $mostWidth } Felder breit und { $mostHeight } hoch sein. Dieses misst { $width } mal { $height }.
puzzle-stray-cat = Hier ist eine Katze, `C`, die nur in ein Katzenrätsel gehört. Nimm sie heraus oder wähle diese Art.
puzzle-stray-cheese = Hier ist Käse, `o`, der nur in ein Käserätsel gehört. Nimm ihn heraus oder wähle diese Art.
puzzle-count-cat = Ein Katzenrätsel braucht genau eine Katze, markiert mit `C`. Dieses hat { $count }.
puzzle-count-cheese = Ein Käserätsel braucht 1 bis { $most } Käsestücke, jedes markiert mit `o`. Dieses hat { $count }.
puzzle-piece-on-end = Eine Figur steht auf dem Start oder einem Ausgang. Markiere beide mit `S` und `E` auf eigenen Feldern.
puzzle-no-exit = Ein Rätsel braucht einen Ausgang. Markiere einen mit `E`.
puzzle-unsolvable-cat = Dieses Rätsel ist unlösbar: Auf jedem Weg zu einem Ausgang wird man erwischt.
puzzle-unsolvable-cheese = Dieses Rätsel ist unlösbar: Kein Weg führt zu jedem Käse und zu einem Ausgang.
puzzle-unsolvable-ice = Dieses Rätsel ist unlösbar: Keine Rutschpartie führt zu einem Ausgang.

## Hints

hint-move = Tipp: { $move ->
        [up] Geh nach oben
        [down] Geh nach unten
        [left] Geh nach links
        [right] Geh nach rechts
       *[wait] Warte
    }. Von hier aus brauchst du noch { move-count } zum Sieg.
hint-undo = Tipp: Von hier aus kannst du nicht mehr gewinnen. Drück { $presses }-mal auf „{ button-undo }“.
hint-restart = Tipp: Von hier aus kannst du nicht mehr gewinnen, und „{ button-undo }“ reicht nicht weit genug zurück. Starte neu.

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

## Races

command-race = Tretet im selben Labyrinth gegeneinander und gegen die Ratte an
option-rat = Wie schnell die Ratte rennt (ohne Angabe: gemütlich)
choice-rat = { $rat ->
        [keen] ehrgeizig
        [none] ohne Ratte
       *[lazy] gemütlich
    }
button-join = Mitmachen
button-start = Starten
button-cancel = Abbrechen
button-my-board = Mein Brett
button-show-maze = Labyrinth zeigen
button-rematch = Revanche
race-title = Rennen: { $title }
race-lobby = Mit **{ button-join }** bekommst du ein eigenes Brett. Wer zuerst draußen ist, gewinnt. Dabei: { $racers } von { $most }
race-lapses = Diese Lobby verfällt <t:{ $time }:R>.
race-is-private = Niemand sonst sieht diese Lobby, also kann auch niemand mitmachen. Drück **{ button-start }**, um gegen die Ratte anzutreten.
race-countdown = Auf die Plätze: **{ $seconds }**
race-ends = Das Rennen endet spätestens <t:{ $time }:R>.
race-over = Das Rennen ist vorbei.
race-closed-lapsed = Diese Lobby ist verfallen, weil zehn Minuten lang niemand das Rennen gestartet hat. `/race` öffnet eine neue.
race-closed-cancelled = Dieses Rennen wurde abgebrochen. `/race` eröffnet ein neues.
race-moved = Dieses Rennen geht hier weiter: { $link }
race-tally = 🏆 Siege: { $wins }
racer-rat = Die Ratte
racer-quit = aufgegeben
racer-unfinished = nicht im Ziel
racer-rat-unfinished = nicht im Ziel, auf Kurs für { $time }
racer-waiting-lobby = Du bist dabei. Das Labyrinth erscheint hier, sobald das Rennen beginnt. Falls nicht, drück **{ button-show-maze }**.
racer-waiting-countdown = **Mach dich bereit!** Das Labyrinth erscheint gleich hier. Falls nicht, drück **{ button-show-maze }**.
racer-time = Deine Zeit: { $time }.
race-is-on =
    In diesem Kanal gibt es schon ein Rennen: { $link }
    Mach dort mit oder warte, bis es vorbei ist. `/race` ohne Option postet es erneut.
race-is-closed = Dieses Rennen ist vorbei, du kannst nicht mehr mitmachen. `/race` eröffnet ein neues.
race-is-full = Dieses Rennen ist voll: Es hat Platz für { $most } Personen.
race-not-joined = Du bist bei diesem Rennen noch nicht dabei. Mit **{ button-join }** bekommst du ein Brett.
race-unwinnable = Aus diesem Labyrinth führt kein Weg hinaus, also könnte niemand das Rennen gewinnen. Wähle ein anderes.
denied-control-race =
    Das würde das Rennen einer anderen Person starten oder abbrechen: { $link }
    Das darf nur { $starter } oder jemand mit „Nachrichten verwalten“. { $instead }
instead-control-race = Drück **{ button-join }**, um dabei zu sein.

## The daily

command-daily = Spiel das heutige Rätsel oder Nebellabyrinth: für alle gleich, mit nur einem Versuch
button-share = Teilen
button-yesterday = Gestern
button-play-daily = Tagesrätsel spielen
button-play-unranked = Ohne Wertung spielen
button-yes-quit = Ja, aufgeben
daily-title = Tagesrätsel vom { $date }
daily-terms = Du hast **einen Versuch**. Es zählen die wenigsten Züge, dann die kürzeste Zeit ab jetzt.
daily-terms-of-puzzle = „{ button-undo }“ und „{ button-restart }“ kosten keinen Zug und erstatten keinen. Kein Tipp, kein Code, Par erst am Ende. Es nicht woanders zu lösen, ist Ehrensache.
daily-quit-question = **Dieses Tagesrätsel aufgeben?** Es zählt als verloren, und du bekommst keinen zweiten Versuch.
daily-barred = Du hattest deinen Versuch beim heutigen Tagesrätsel schon, auch wenn das Ergebnis gelöscht ist. Um Mitternacht UTC gibt es ein neues.
daily-streak = 🔥 Serie: { day-count }
daily-streak-sentence = { daily-streak }.
daily-next = Das nächste Tagesrätsel startet <t:{ $time }:R>.
daily-unranked = Der Tag ist vorbei, daher wird das nicht gewertet.
daily-is-old = Das heutige Labyrinth gibt es mit `/daily`.
daily-is-gone = Das Labyrinth dieses Tages ist nicht verfügbar. Das heutige gibt es mit `/daily`.

## Results. $score is a count of steps or of moves, such as "72 steps".

result-won = { $score } bis zum Sieg
result-late = { $score } bis zum Sieg, zu spät für die Wertung
result-lost = { $score }, dann aufgegeben
result-none = kein Ergebnis
share-title = 🐀 **Maze Rat: Tagesrätsel vom { $date }**
share-result = <@{ $id }>: { $result }{ $rat ->
        [beaten] . Besser als die Ratte!
       *[not] .
    }
share-repeated = Du hast dieses Ergebnis in diesem Kanal schon geteilt.

## Yesterday

review-walked = Du bist { step-count } gegangen.
review-moved = Du hast { move-count } gemacht.
review-not-played = Du hast es nicht gespielt.
review-won = Du hast in { $time } hinausgefunden.
review-late = Du hast hinausgefunden, aber zu spät für die Wertung.
review-lost = Du hast nicht hinausgefunden.
review-place = Du warst hier auf Platz { $place }.
review-own-route = Kürzer als dein Weg ging es nicht.
review-line = Eine optimale Lösung: { $moves }
review-line-waits = Eine optimale Lösung ({ $wait } heißt warten): { $moves }
review-winner = 👑 <@{ $id }> hat hier gewonnen und dafür { $score } gebraucht.

## /leaderboard

command-leaderboard = Die Besten dieses Servers beim Tagesrätsel; in DMs deine letzten sieben Tage
option-period = Welche Rangliste (ohne Angabe: heute)
choice-period = { $period ->
        [yesterday] gestern
        [week] diese Woche
        [all] gesamt
       *[today] heute
    }
leaderboard-title-week = Tagesrätsel: Woche vom { $date }
leaderboard-title-all = Tagesrätsel: Gesamtwertung
leaderboard-points-rule = Ein Sieg bringt { $most } Punkte minus die Zahl der Züge, aber nie weniger als { $least }.
point-count = { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
leaderboard-empty = Hier hat es noch niemand geschafft.
leaderboard-empty-past = Hier hat es niemand geschafft.
leaderboard-more = … und { $more } weitere
leaderboard-own = <@{ $id }> ist auf Platz { $place } ({ $score }).
leaderboard-absent-unplayed = <@{ $id }> ist hier heute nicht platziert. Einen Platz bekommt, wer hier `/daily` spielt und gewinnt.
leaderboard-absent-spent = <@{ $id }> hat den heutigen Versuch verbraucht und ist hier nicht platziert. Um Mitternacht UTC gibt es ein neues Tagesrätsel.
leaderboard-absent-elsewhere = <@{ $id }> hat das heutige Tagesrätsel woanders geschafft. Einmal `/daily` hier, und das Ergebnis zählt auch hier.
leaderboard-absent-struck = <@{ $id }> wurde für heute aus den Ranglisten dieses Servers gestrichen.
leaderboard-absent-unplaced = <@{ $id }> steht nicht in dieser Rangliste.
leaderboard-streaks = 🔥 **Längste Serien**
week-title = 🏆 **Deine letzten sieben Tage**

## The recap, which a server gets each morning

recap-title = 🌅 **Das Tagesrätsel von gestern, { $date }**
recap-played = { $people ->
        [one] { $people } Person hat gespielt.
       *[other] { $people } Personen haben gespielt.
    }
recap-streak = 🔥 Serie dieses Servers: { day-count } mit einem Sieg.

## /stats

command-stats = Deine Tagesrätsel, Rätselsterne und Rennen
stats-daily-title = 📅 **Deine Tagesrätsel**
stats-daily = Gespielt: { $played } · Gewonnen: { $won } · Serie: { $streak } · Beste Serie: { $best }
stats-daily-none = Noch keine. Das heutige gibt es mit `/daily`.
stats-spread = Deine Siege im Vergleich zum Par:
spread-at-par = genau Par
spread-within = bis { $percent } % darüber
spread-beyond = mehr als { $percent } % darüber
stats-puzzles-title = ⭐ **Deine Rätselsterne**
stats-level = { $level }: { $stars } ⭐ aus { $solved ->
        [one] { $solved } Rätsel
       *[other] { $solved } Rätseln
    }
stats-puzzles-none = Noch keine. `/puzzle` startet ein Rätsel.
stats-races-title = 🏁 **Deine Rennen der letzten 30 Tage**
stats-races = Angetreten: { $raced } · Gewonnen: { $won }
stats-races-none = Noch keine. `/race` eröffnet eins.

## /settings

command-settings = Zeig oder ändere die Einstellungen von Maze Rat auf diesem Server
option-recap = Ob das erste /daily des Tages das Podium von gestern postet
option-default-look = Wie Bretter für Mitglieder aussehen, die keine Ansicht gewählt haben
option-language = Die Sprache öffentlicher Bretter und Nachrichten
option-strike = Streich ein Mitglied für heute aus den Ranglisten dieses Servers
choice-recap = { $recap ->
        [off] aus
       *[on] an
    }
choice-no-default = keine Vorgabe
choice-language = { $name }
settings-title = ⚙️ **Einstellungen dieses Servers**
settings-recap = Rückblick am Morgen: **{ $value }**
settings-look = Ansicht für Mitglieder, die keine gewählt haben: **{ $value }**
settings-language = Sprache öffentlicher Nachrichten: **{ $value }**
settings-saved = Gespeichert.
settings-struck = <@{ $id }> ist für heute aus den Ranglisten dieses Servers gestrichen.
settings-denied = Für `/settings` brauchst du die Berechtigung „Server verwalten“.
settings-need-server = `/settings` geht nur auf einem Server.

## /help

command-help = So wird gespielt
help-how-to-play =
    { "**" }So wird gespielt**
    Lauf mit den Pfeilen zum Ausgang. Alle im Kanal dürfen ziehen.
    - **Tempo** wechselt zwischen einem Feld pro Klick und einem Sprint zur nächsten Kreuzung.
    - **{ button-type }** nimmt mehrere Züge auf einmal an, etwa `4r 2d`.
    - Ein Spiel beenden oder seine Lösung zeigen dürfen nur die Spielleitung (wer es gestartet hat) und die Moderation, nach zehn Minuten ohne Zug dann alle.

    { "**" }Zeichen**
    Im Spiel: `*` du · `E` Ausgang · `.` Spur · `#` oder `|` Wand · `~` Nebel
    Im Lauf: `^ > v <` die Ratte · `*` ihr Weg · `-` Irrweg oder erkundet · `.` unberührt

    { "**" }Befehle**
help-play-this-maze = - **{ $name }**, bei einer Nachricht unter „Apps“: Spiel das Labyrinth aus ihrem Codeblock, Anhang oder Brett

## Its pages. A phone's row holds three labels of about ten letters.

button-help-puzzles = Rätsel
button-help-races = Rennen
button-help-daily = Tagesrätsel
button-help-drawing = Dein Labyrinth
help-puzzles =
    { "**" }Rätsel**
    `/puzzle` startet eins. Wähle `kind` und `level` oder gib einen Code wie `cat-hard-brie` an.
    - 🐱 { puzzle-rule-cat }
    - 🧀 { puzzle-rule-cheese }
    - 🧊 { puzzle-rule-ice }

    Par ist die kleinste Zahl an Zügen, die zum Sieg reicht. **{ button-undo }** nimmt einen Klick zurück, **{ button-restart }** alle. **{ button-hint }** nennt den besten Zug und zählt als Hilfe.
    Ein Sieg mit Par und ohne Hilfe bringt ⭐⭐⭐, einer bis zum Anderthalbfachen des Pars ⭐⭐ und jeder andere ⭐. `/stats` zählt sie.
help-races =
    { "**" }Rennen**
    `/race` öffnet eine Lobby für bis zu 25 Personen, mit einem Labyrinth oder Rätsel.
    - **{ button-join }** gibt dir ein privates Brett. **{ button-start }** löst den Countdown aus, dann zeigt jedes Brett dasselbe Labyrinth.
    - Wer zuerst draußen ist, gewinnt, und der Kanal verfolgt den Zwischenstand.
    - Die Ratte rennt mit, also reicht eine Person. Mit `rat` machst du sie ehrgeizig oder lässt sie weg.
    - Ein Rennen endet, wenn alle draußen sind oder aufgegeben haben, eine Minute nachdem die erste Person draußen ist (bei Rätseln drei) oder nach zehn Minuten.
    - **{ button-rematch }** bringt ein neues Labyrinth und zählt die Siege weiter.
help-daily =
    { "**" }Das Tagesrätsel**
    `/daily` ist für alle gleich, und du hast einen Versuch. Um Mitternacht UTC gibt es ein neues.
    - Montag und Freitag gibt es Käse, Dienstag und Samstag Eis, Donnerstag und Sonntag die Katze, Mittwoch ein Labyrinth im Nebel. Von Freitag bis Sonntag wird es schwer.
    - Vorn liegt, wer die wenigsten Züge braucht, bei Gleichstand zählt die Zeit. **{ button-undo }** und **{ button-restart }** erstatten nichts, also denk voraus.
    - Gewinne an mehreren Tagen in Folge, um eine Serie aufzubauen.
    - `/leaderboard` zeigt heute, gestern, diese Woche und die Gesamtwertung. **{ button-yesterday }** zeigt die Lösung.
    - **{ button-share }** postet eine Karte deines Versuchs von Anfang bis Ende: 🟩 Züge, die blieben, 🟥 zurückgenommene Züge, 🟨 von beidem etwas, ⬜ nicht aufgezeichnet.
help-drawing =
    { "**" }Dein Labyrinth**
    Zeichne Wände mit `#` und den Boden mit Punkten oder Leerzeichen, markiere den Start mit `S` und den Ausgang mit `E`:
    { $example }
    - Poste es in einem Codeblock und wähle dann bei der Nachricht unter „Apps“ **Play this maze**.
    - Oder speichere es als Textdatei und gib sie bei `/maze`, `/solve` oder `/race` als `file` an.
    - Für ein Rätsel ergänze `C` für die Katze oder `o` für jeden Käse und gib bei `/puzzle` `file` und `kind` an.
    - Andere Zeichen, Emojis und Tabellen gehen auch. Ist eine Datei unklar, macht der Bot Vorschläge.

## Commands, options and choices. Each holds at most 100 characters. Their names are not translated.

command-maze = Starte ein Labyrinth oder hol das laufende zurück
command-puzzle = Überliste eine Katze, sammle Käse oder rutsch übers Eis
command-solve = Sieh zu, wie die Ratte Schritt für Schritt ein Labyrinth löst
command-compare = Vergleiche alle Algorithmen im selben Labyrinth
command-forget = Lösch alles, was der Bot über dich gespeichert hat
option-name = Der Name eines Labyrinths oder ein Code wie medium-cheese
option-size = Ein neues zufälliges Labyrinth dieser Größe
option-file = Dein eigenes Labyrinth als Textdatei
option-legend = Wie die Datei zu lesen ist, etwa: wall=1 start=2 exit=9,14
option-fog = Verbirgt, was du noch nicht gesehen hast
option-private = Nur du siehst es
option-look = Wie das Brett aussieht; wird zu deiner Standardansicht
option-solo = Alle sehen das Brett, aber nur du ziehst
option-generator = Der Algorithmus, der ein neues Labyrinth erzeugt
option-loops = Wie viele Rundwege ein neues Labyrinth hat
option-algorithm = Wie sie sucht (ohne Angabe: right-hand)
option-speed = Wie schnell sie läuft; pausiert wartet sie am Start
option-kind = Welche Art Rätsel
option-level = Wie schwer ein neues Rätsel ist
option-puzzle-name = Ein Rätselcode wie cat-hard-brie
option-puzzle-file = Dein eigenes Rätsel als Textdatei, mit C für die Katze oder o für Käse; gib auch kind an
choice-size = { $size ->
        [small] klein
        [large] groß
        [huge] riesig
       *[medium] mittel
    } ({ $width } × { $height })
choice-look = { $look ->
        [emoji] Emoji
        [picture] Bild
       *[text] Text
    }
choice-speed = { $speed ->
        [fast] schnell
        [slow] langsam
        [paused] pausiert
       *[normal] normal
    }
choice-kind = { $kind ->
        [cheese] Käse
        [ice] Eis
       *[cat] Katze
    }
choice-level = { $level ->
        [medium] mittel
        [hard] schwer
       *[easy] leicht
    }
choice-algorithm = { $name ->
        [right-hand] { $name } (Rechte-Hand-Regel)
        [left-hand] { $name } (Linke-Hand-Regel)
        [tremaux] { $name } (Kreidezeichen)
        [bfs] { $name } (Breitensuche)
        [astar] { $name } (A*-Suche)
        [dfs] { $name } (Tiefensuche)
        [pledge] { $name } (Drehungen zählen)
        [dead-ends] { $name } (Sackgassen auffüllen)
       *[other] { $name }
    }
choice-generator = { $name ->
        [backtracker] { $name } (Tiefensuche)
        [hunt-and-kill] { $name } (Jagen und Erlegen)
        [binary-tree] { $name } (Binärbaum)
        [division] { $name } (rekursive Teilung)
        [growing-tree] { $name } (wachsender Baum)
       *[other] { $name }
    }

## A generated maze whose code is withheld

recipe-sized = Ein { $size ->
        [small] kleines
        [large] großes
        [huge] riesiges
       *[medium] mittelgroßes
    } Labyrinth
recipe-planned = Ein Labyrinth aus { $width } × { $height } Feldern

## Why a code, or a choice of size, generator and loops, gives no maze

code-unknown-generator = Es gibt keinen Generator namens { $name }. Wähle { $generators }.
code-side-out-of-range = Breite und Höhe müssen zwischen { $least } und { $most } Feldern liegen, { $side } geht also nicht.
code-side-even = Breite und Höhe müssen ungerade sein, aber { $side } ist gerade. Probier { $less } oder { $more }.
code-too-many-loops = Ein Labyrinth aus { $width } × { $height } Feldern hat Platz für { $most ->
        [one] { $most } Rundweg
       *[other] { $most } Rundwege
    }, nicht für { $loops }. Nimm weniger oder ein größeres Labyrinth.
code-bad-loops = Die Zahl der Rundwege muss eine ganze Zahl von 0 bis { $most } sein.
code-bad-word = Ein Code endet auf einen Bindestrich und 1 bis 32 Buchstaben a–z oder Ziffern, etwa { $example }.
code-needs-size = Der Code eines Generators nennt Breite und Höhe in Feldern, etwa { $example } oder { $looped } für zehn Rundwege.

## How a maze file was read

read-as = Gelesen als { $width } × { $height }, Wände { $walls }; Start in { $start }; { $ending }.
read-tile = Zeile { $row }, Spalte { $column }
read-no-exit = es gibt keinen Ausgang
read-exits = { $count ->
        [1] Ausgang in { $tile }
       *[other] { $count } Ausgänge, der erste in { $tile }
    }
read-unreachable = { $count ->
        [1] { $exits }; der Ausgang ist unerreichbar
       *[other] { $exits }; keiner ist erreichbar
    }
read-route = { $exits }; kürzester Weg { step-count }
read-par = { $exits }; Par { move-count }

## Parts of the refusals below. `S`, `E`, `#` and `.` are what people type: keep them as they are.

reading-place = Zeile { $line }, Spalte { $column }
reading-space = das Leerzeichen
reading-more = { $count ->
        [one] { $count } weiteres
       *[other] { $count } weitere
    }
reading-symbol-at = { $symbol } ({ $place })
reading-with-guess = { $cause } Oder gib eine Legende an; { $legend } könnte passen.

## A file that is not a maze's text

reading-too-big = Die Datei hat { $size } KiB, eine Labyrinthdatei darf aber höchstens { $most } KiB haben. Nimm eine kleinere.
reading-file-rich-text = Das ist formatierter Text (RTF). Speichere ihn als reinen Text: Wähle in TextEdit „Format“, dann „In reinen Text umwandeln“.
reading-file-pdf = Das ist ein PDF. Kopiere das Labyrinth in einen Texteditor und speichere es als reinen Text.
reading-file-picture = Das ist ein Bild. Tippe das Labyrinth mit `#` für Wände, `S` für den Start und `E` für den Ausgang ab und speichere es als reinen Text.
reading-file-word = Das ist ein Word-Dokument. Speichere es als reinen Text (.txt).
reading-file-workbook = Das ist eine Excel-Arbeitsmappe. Speichere sie als reinen Text (.csv).
reading-file-office = Das ist ein Word- oder anderes Office-Dokument oder ein ZIP-Archiv. Speichere das Labyrinth als reinen Text (.txt oder .csv).
reading-not-utf8 = Das ist kein UTF-8-Text, siehe { $place }. Speichere das Labyrinth als reinen Text in UTF-8.
reading-invisible = In { $place } steht ein unsichtbares Zeichen, { $symbol }. Lösch es.
reading-no-grid = Darin ist kein Raster. Zeichne eins mit `#` für Wände, `S` für den Start und `E` für den Ausgang.
reading-words = In Zeile { $line } stehen Wörter, wo eine Reihe des Labyrinths sein sollte. Schick nur das Raster, mit höchstens einer Titelzeile.
reading-not-a-maze = Das sieht nicht wie ein Labyrinth aus: Es hat { $count } verschiedene Zeichen, darunter { $culprit }. Schick nur das Raster, mit `#` für Wände, Leerzeichen oder `.` für den Boden, `S` für den Start und `E` für den Ausgang.

## The shape of the grid

reading-too-wide = Zeile { $line } hat mehr als die erlaubten { $most } Felder. Nimm ein schmaleres Labyrinth, mit einer Reihe pro Zeile.
reading-too-tall = Das sind mehr als die erlaubten { $most } Reihen. Nimm ein kleineres Labyrinth und schreib sonst nichts in die Datei.
reading-too-small = Ein Labyrinth braucht mindestens zwei Reihen und zwei Spalten. Zeichne eine Reihe pro Zeile, mit `#` für Wände, `S` für den Start und `E` für den Ausgang.
reading-tab = In { $place } steht ein Tabulator, der beliebig viele Felder bedeuten könnte. Ersetze ihn durch Leerzeichen.
reading-not-a-tile = { $text } ({ $place }) ist kein Feld. Schreib jedes Feld als ein Zeichen, etwa `#` für Wand und `.` für Boden.
reading-wrong-size = Zeile { $line } gibt die Größe mit { $first } × { $second } an, aber das Raster misst { $width } × { $height }. Korrigiere die Angabe oder lösch sie.
reading-coordinates = Die Zahlen ab Zeile { $line } sehen wie Koordinaten aus, und deren Reihenfolge ist von Datei zu Datei verschieden. Lösch sie und markiere den Start mit `S` und den Ausgang mit `E`.
reading-uneven = Zeile { $line } hat { $length ->
        [one] { $length } Feld
       *[other] { $length } Felder
    }, Zeile { $model } aber { $usual }. Mach alle Reihen gleich lang.
reading-uneven-drawing = Zeile { $line } hat { $length } Zeichen, Zeile { $model } aber { $usual }, daher passen die Wände nicht aneinander. Mach alle Reihen gleich lang.
reading-blank-line = Zeile { $line } ist leer, mitten im Raster. Lösch sie und bleib bei einem Labyrinth pro Datei; falls sie ein Gang ist, zeichne den Boden mit `.`.
reading-lost-indent = Zeile { $line } beginnt weiter links als alle anderen, als hätte sie ihre Einrückung verloren. Richte die Reihen bündig aus oder zeichne den Boden mit `.`.
reading-indent-or-corridor = Ab Zeile { $line } beginnt jede Reihe mit Leerraum, der eine Einrückung oder ein Gang sein könnte. Entferne die Einrückung oder zeichne den Boden mit `.`.
reading-collapsed-message = Zeile { $line } ist kürzer als die anderen, und nirgends stehen zwei Leerzeichen nebeneinander: Vielleicht wurden sie beim Einfügen zusammengezogen. Schick das Labyrinth als Datei oder in einem Codeblock oder zeichne den Boden mit `.`.
reading-collapsed-file = Zeile { $line } ist kürzer als die anderen, und nirgends stehen zwei Leerzeichen nebeneinander: Vielleicht wurden sie beim Einfügen zusammengezogen. Ergänze die fehlenden Leerzeichen oder zeichne den Boden mit `.`.

## Wall and floor. $symbols is a list.

reading-foreign = Es ist unklar, was { $culprit } bedeutet: Neben den Markierungen enthält das Labyrinth { $symbols }. Nimm ein Zeichen für Wände und eins für den Boden, dazu `S` für den Start und `E` für den Ausgang.
reading-only-marks = Ein Labyrinth braucht ein Zeichen für Wände und ein anderes für den Boden, dieses enthält aber nur Markierungen. Zeichne die Wände mit `#` und den Boden mit `.`.
reading-one-symbol = Ein Labyrinth braucht ein Zeichen für Wände und ein anderes für den Boden, dieses enthält neben den Markierungen aber nur { $symbol }. Zeichne die Wände mit `#` und den Boden mit `.`.
reading-which-wall = Als Wand kommen { $symbols } infrage, und der Rand gibt keinen Aufschluss. Zeichne die Wände mit `#` und den Boden mit `.`.

## The start and the exit. $first, $second and $mark are reading-symbol-at.

reading-two-starts = Es gibt mehr als einen Start: { $first } und { $second }. Behalte einen.
reading-two-exits = Sowohl { $first } als auch { $second } könnte einen Ausgang markieren. Nimm für alle Ausgänge denselben Buchstaben, und für nichts sonst.
reading-a-without-b = { $mark } ist nur dann ein Start, wenn der Ausgang `B` ist. Markiere den Start mit `S` und den Ausgang mit `E`.
reading-unmarked-start = Es ist kein Start markiert, und { $gaps }. Markiere den Start mit `S`.
reading-unmarked-exit = Es ist kein Ausgang markiert, und { $gaps }. Markiere den Ausgang mit `E`.
reading-unmarked-both = Weder Start noch Ausgang ist markiert, und { $gaps }. Markiere den Start mit `S` und den Ausgang mit `E`.
reading-no-gap = der Rand hat keine Lücke
reading-wide-door = die Öffnung in { $place } könnte eine einzige breite Tür sein
reading-gaps = { $count ->
        [1] der Rand hat nur eine Lücke, in { $place }
       *[other] der Rand hat { $count } Lücken, die erste in { $place }
    }

## A legend, which says how to read a file. Its keys (wall, start, exit, lines) are never translated.

legend-example = Eine Legende sieht so aus: `wall=1 start=2 exit=9,14`.
legend-too-long = Diese Legende ist zu lang. { legend-example }
legend-unknown-key = { $entry } gehört nicht in eine Legende. { legend-example }
legend-key-twice = In der Legende steht `{ $key }` zweimal. Gib es nur einmal an.
legend-bad-end = In der Legende braucht { $entry } ein einzelnes Zeichen oder Zeile und Spalte, ab 1 gezählt. { legend-example }
legend-bad-lines = In der Legende braucht { $entry } die erste und letzte Zeile des Labyrinths, ab 1 gezählt, etwa `lines=2-10`.
legend-past-end = Laut Legende beginnt das Labyrinth in Zeile { $line }, aber die Datei endet vorher. Gib die Zeilen an, in denen das Labyrinth steht.
legend-absent-wall = Die Legende nennt als Wand { $walls }, aber das Labyrinth enthält nur { $symbols }. Gib die Wände so an, wie sie in der Datei stehen.
legend-absent-start = Die Legende nennt als Start { $symbol }, aber das kommt im Labyrinth nicht vor. Gib ein vorhandenes Zeichen an (Groß- und Kleinschreibung zählt) oder Zeile und Spalte.
legend-absent-exit = Die Legende nennt als Ausgang { $symbol }, aber das kommt im Labyrinth nicht vor. Gib ein vorhandenes Zeichen an (Groß- und Kleinschreibung zählt) oder Zeile und Spalte.
legend-outside-start = Der Start der Legende, { $position }, liegt außerhalb der { $height } Zeilen und { $width } Spalten des Labyrinths. Gib zuerst die Zeile an und zähle ab 1.
legend-outside-exit = Der Ausgang der Legende, { $position }, liegt außerhalb der { $height } Zeilen und { $width } Spalten des Labyrinths. Gib zuerst die Zeile an und zähle ab 1.
legend-on-wall = Die Legende setzt Start oder Ausgang auf eine Wand, in { $place }. Gib ein Bodenfeld an, die Zeile zuerst und ab 1 gezählt.
legend-same-tile = Start und Ausgang sind dasselbe Feld, in { $place }. Gib in der Legende zwei verschiedene Felder an.

## When Discord does not take an answer

answer-refused = Discord hat die Antwort des Bots abgelehnt. Vielleicht stört sich AutoMod auf diesem Server an ihr oder an einem Dateinamen.
answer-failed = Bei Discord gab es eine Störung, als der Bot geantwortet hat. Falls du die Antwort nicht siehst, versuch es noch mal.
answer-cut-short = Der Bot wurde heruntergefahren, bevor er antworten konnte. Versuch es noch mal, sobald er wieder da ist.
form-too-late = Das hat zu lange gedauert. Drück den Button noch mal.
