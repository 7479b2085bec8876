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
illegal-move = Das geht nicht – versuch es noch mal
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
fault-storage-unknown = Die Datenbank ist ausgelastet, voll oder ausgefallen, und der Bot weiß nicht, ob das gespeichert wurde. Sieh gleich noch mal nach, bevor du es wiederholst.

## Choosing a maze

rival-options = { $options } wählen jeweils ein Labyrinth. Gib nur eins davon an.
legend-without-file = `legend` erklärt, wie die Datei in `file` zu lesen ist. Häng eine an oder lass die Legende weg.
file-without-kind = Diese Datei enthält keine Elemente wie `C` für eine Katze oder `o` für Käse. Füge welche hinzu, gib `kind:ice` zum Rutschen an oder spiele sie mit `/maze`.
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
message-has-no-maze = Diese Nachricht enthält kein Labyrinth. Sie braucht eine Zeichnung, eine angehängte Datei oder einen Code wie `medium-brie`.
message-is-no-board = Diese Nachricht ist kein Brett eines Spiels oder Laufs, also gibt es kein Labyrinth zu spielen.
maze-is-in-fog = Dieses Labyrinth liegt im Nebel, und eine Kopie würde es verraten.
maze-is-secret = Andere haben dieses Labyrinth noch vor sich, und eine Kopie würde es verraten.
legend-needs-upload = { $cause } Um eine Legende anzugeben, lade das Labyrinth mit `/maze file:` hoch.
guess = **Vielleicht so?** ({ $number } von { $total }) Gib nächstes Mal die Legende { $legend } an.
guess-expired = Dieser Vorschlag ist abgelaufen, oder seine Daten wurden gelöscht. Schick die Datei noch mal.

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
code-bad-level = Der Code eines Levels nennt erst die Welt und dann das Level, jeweils von 1 bis 10, etwa `journey-3-7`.

## /forget

forget-bar = ein Hashwert mit geheimem Schlüssel, der bis zum Ende des Tages einen zweiten Versuch beim heutigen Tagesrätsel verhindert
forget-question =
    Das löscht deine privaten Spiele und Läufe, deinen Entwurf, deine Ergebnisse beim Tagesrätsel und deine Serie, deine Sterne, Rennen und die gewählte Ansicht, und es entfernt deine ID aus gemeinsamen Spielen und Läufen. Das lässt sich nicht rückgängig machen.
    Auch deine Kronen und gespeicherten Namen werden gelöscht. Bleiben kann nur ein Hashwert mit geheimem Schlüssel: für deinen heutigen Versuch oder für einen Ausschluss aus den Ranglisten eines Servers.
    Läufst du gerade ein Rennen, bleibt auch { forget-race-bar }.
erased-wholly = Deine Daten sind gelöscht. Über dich ist nichts mehr gespeichert.
erased-but-bar = Deine Daten sind gelöscht. Es bleibt nur { $kept }.
erased-but-upload = Deine Daten sind gelöscht. Die Wände eines Labyrinths, das du geteilt hast, bleiben so lange wie sein Spiel, sein Lauf oder seine Herausforderung, ohne deine ID und ohne den Namen deiner Datei.
erased-bar-too = Außerdem bleibt { $kept }.
erased-meanwhile = Du hast deine Daten gelöscht, während das noch lief. Darum wurde es verworfen.
forget-exclusion = ein Hashwert mit geheimem Schlüssel, der dich so lange aus den Ranglisten eines Servers heraushält, wie dessen Verwaltung es will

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
reason-flood-arrives = Die Flut hat den Ausgang erreicht.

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

## Why the rat made a move, and why parts don't make a puzzle

reason-line-goes = Sie geht { $way }.
reason-exit-barred-by-cheese = Sie geht { $way } auf den Ausgang, der noch zu ist.
reason-doors-open = Sie geht { $way } und nimmt den Schlüssel. Alle Türen öffnen sich.
reason-crate-pushed = Sie schiebt eine Kiste { $way }.
reason-crate-trapped = Sie schiebt eine Kiste { $way } in eine Falle. Beide verschwinden.
reason-cat-trapped = Sie geht { $way } und lockt eine Katze in eine Falle.
reason-hole-used = Sie geht { $way } in ein Mauseloch und kommt aus seinem Gegenstück heraus.
puzzle-stray = Hier steht { $letter }, das nicht in diese Art von Rätsel gehört. Nimm es heraus oder wähle die Art „Mix“.
puzzle-too-many = Ein Rätsel darf { $letter } höchstens { $most }-mal enthalten. Hier steht es { $count }-mal.
puzzle-door-without-key = Es gibt eine Tür, { $door }, aber keinen Schlüssel. Füge ihn mit { $key } hinzu.
puzzle-hole-without-twin = Ein Mauseloch braucht genau ein Gegenstück, also muss { $letter } zweimal vorkommen. Hier steht es { $count }-mal.
puzzle-unsolvable-mix = Dieses Rätsel ist unlösbar: Es gibt keinen Weg hinaus.
puzzle-too-intricate = Dieses Rätsel ist zu verzwickt, um es zu berechnen. Nimm Figuren oder Boden heraus.
puzzle-unknown-letter = { $letter } ist weder Wand, Boden, Start, Ausgang noch Baustein.
puzzle-uneven-row = Zeile { $row } ist nicht so lang wie die erste.
puzzle-count-start = Ein Rätsel braucht genau einen Start, markiert mit `S`. Dieses hat { $count }.
hint-too-intricate = Kein Tipp: von hier aus zu verzwickt.
recipe-puzzle-mix = Ein { $level ->
        [easy] leichter
        [hard] schwerer
       *[medium] mittelschwerer
    } Mix
reason-line-waits-for = Sie wartet. { $news }

## The journey

command-journey = Hundert Level, vom ersten Schritt bis zur Meisterschaft
button-maze = Labyrinth
button-journey = Reise
button-daily = Tagesrätsel
button-map = Karte
button-skip-level = Auslassen
button-hard-mix = Schwerer Mix
journey-title-of-world = Welt { $world }: { $name }
journey-world-1 = Speisekammer
journey-world-2 = Eishaus
journey-world-3 = Lager
journey-world-4 = Keller
journey-world-5 = Küche
journey-world-6 = Schuppen
journey-world-7 = Gemäuer
journey-world-8 = Dachboden
journey-world-9 = Dächer
journey-world-10 = Heimweg
journey-tally = { $stars } von { $most } ⭐ · Gelöst: { $wins } von { $levels }
journey-wins-needed = Noch { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    } bis Welt { $world }.
journey-world-opened = 🔓 **{ $world }** ist offen.
journey-world-finished = 🏅 Du hast **{ $world }** geschafft!
journey-finished =
    🏆 **Die Ratte ist zu Hause. Du hast die Reise geschafft!**
    Alle hundert Level sind gelöst, mit { $stars } von { $most } ⭐. **{ button-hard-mix }** hat jederzeit ein neues Rätsel für dich.
journey-best-kept = Dein Bestwert hier bleibt { $stars }.
journey-left = Du bist zu einem anderen Level gewechselt. Deine Züge hier bleiben erhalten.
journey-no-other-level = Es ist kein anderes Level mehr zu lösen. Über **{ button-map }** kannst du jedes wiederholen.
journey-world-shut = Diese Welt ist noch nicht offen. Sieben Siege in einer Welt öffnen die nächste.
journey-not-finished = Eine Welt kannst du teilen, sobald alle zehn Level gelöst sind.
journey-map-title = 🗺️ **Deine Reise**
journey-map-key = Deine Sterne je Level; - ist ungelöst
journey-map-here = Du bist bei `{ $code }`.
journey-choose-level = Ein Level aus Welt { $world } spielen
alt-map = Eine Karte der Reise mit den Sternen jedes Levels. { $total }
journey-card = 🏅 { $name } hat **{ $world }** geschafft!
journey-card-of-all = 🏆 { $name } hat **die ganze Reise** geschafft!
journey-invitation = Lust auf mehr? { $command } hat hundert Level, eine Idee nach der anderen.
journey-not-counted = Das ist ein Level der Reise. Für sie zählt nur { $command }.

## What a world's first two levels teach, in one sentence

lesson-walk = Lauf mit den Pfeilen zum Ausgang.
lesson-ice-stop = Um auf Eis abzubiegen, rutsch erst gegen eine Wand.
lesson-crate-no-pull = Eine Kiste lässt sich schieben, aber nie zurückziehen.
lesson-one-key = Ein Schlüssel öffnet alle Türen auf einmal.
lesson-wait = Mit **{ button-wait }** bleibst du stehen, während die Katze zieht.
lesson-crate-in-trap = Eine Falle würde dich fangen, also schieb erst eine Kiste hinein.
lesson-cat-in-trap = Lock die Katze in die Falle, dann sind beide weg.
lesson-hole-again = Verlass ein Loch und betritt es wieder, um noch einmal hindurchzugehen.
lesson-door-holds-cat = Eine Tür, die zu bleibt, hält die Katze auf.
lesson-crate-stops-slide = Eine Kiste am richtigen Platz stoppt das Rutschen.
lesson-hole-behind-cat = Ein Loch kann dich hinter die Katze bringen.
lesson-crate-walls-cat = An einer Kiste kommt keine Katze vorbei.
lesson-all-together = Hier ist nichts neu: Nutze alles, was du gelernt hast.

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

button-challenge = Herausfordern
button-take-on = Annehmen
challenge-by = ⚔️ **{ $name }** fordert euch heraus
challenge-by-nobody = ⚔️ **Eine Herausforderung**
challenge-in-fog = Ein Labyrinth im Nebel
challenge-to-beat = Zu schlagen: **{ $score }**
challenge-helped = { $dare } (💡 mit Hilfe)
challenge-at-par = Kürzer geht es nicht: Du kannst nur gleichziehen.
challenge-tally = Versucht: { $tried } · Geschafft: { $won }
challenge-untried = Noch hat es niemand versucht.
challenge-title = Herausforderung
challenge-spoiled = Dir oder diesem Kanal wurde Hilfe zu diesem Labyrinth gezeigt. Dieser Versuch zählt daher nicht für die Karte.
challenge-practice = Mit Hilfe: Der Versuch zählt nicht
challenge-question-quit = **Versuch beenden?** Du kannst neu anfangen.
challenge-beaten = **{ $score }**: geschlagen!
challenge-matched = **{ $score }**: gleichgezogen!
challenge-not-beaten = **{ $score }**: Das zählt, schlägt die Vorgabe aber nicht.
challenge-not-counted = **{ $score }**. { $helped } Daher zählt es nicht für die Karte.
challenge-best-kept = Deine Bestleistung bleibt: { $score }.
challenge-movers-only = Nur wer in diesem Spiel gezogen hat, kann damit herausfordern.
challenge-repeated = Zu diesem Sieg gibt es schon eine Herausforderung.
challenge-too-soon = Du kannst einmal pro Minute herausfordern. Versuch es <t:{ $time }:R> wieder.
challenge-lapsed = Diese Herausforderung ist abgelaufen, weil sie 30 Tage lang niemand versucht hat.
challenge-kept-private = Dieser Server macht die Nachrichten des Bots privat, also sähe hier niemand sonst eine Herausforderung. Es wurde keine erstellt.
maze-is-a-challenge = Das ist eine Herausforderung. Drück zum Spielen auf ihrer Karte **{ button-take-on }**.
denied-spoil-challenge = Das würde allen hier die Lösung einer Herausforderung verraten: { $link } Nach zehn Minuten ohne Versuch ist es erlaubt. { $instead }
stats-challenges-title = ⚔️ **Deine Herausforderungen**
stats-challenges = Gestellt: { $set } · Geschafft: { $won }
stats-challenges-none = Noch keine. Gewinn ein Labyrinth und drück **{ button-challenge }**.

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
alt-podium = Das Podest des Pokals: { $places }.
alt-podium-place = { $name } auf Platz { $place } mit { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkten
    }
button-leave = Verlassen
button-not-yet = Noch nicht
button-reopen = Wieder öffnen
stopwatch = { $minutes }:{ $seconds },{ $tenths }
race-anyone-starts = Alle, die mitmachen, dürfen starten.
race-anyone-starts-later = Alle, die mitmachen, dürfen <t:{ $time }:R> starten.
race-is-empty = Noch ist niemand dabei. Drück zuerst **{ button-join }**.
race-has-begun = Das Rennen läuft schon. Zum Aufgeben drück **{ button-quit }** auf deinem Brett.
race-barred = Deinen einen Versuch bei diesem Rennen hattest du schon. Beim nächsten kannst du wieder mitmachen.
forget-race-bar = ein Hashwert mit geheimem Schlüssel, der bis zum Ende deines laufenden Rennens einen zweiten Versuch verhindert
racer-nameless = Jemand
racer-you = Du
racer-left = Du bist nicht mehr dabei. Mit **{ button-join }** steigst du wieder ein.
racer-hurry = 🏁 Jemand ist im Ziel. Ende <t:{ $time }:R>
racer-place-so-far = Du bist draußen, vorläufig auf Platz { $place }.
racer-place = Du bist auf Platz { $place } ins Ziel gekommen.

## Cups

option-rounds = Macht daraus einen Pokal mit 2 bis 10 Runden
button-next-round = Nächste Runde
button-end-cup = Pokal beenden
cup-title = Pokal, Runde { $round } von { $rounds }: { $title }
cup-rules = Jede Runde bringt je nach Platz 10, 8, 6, 5, 4, 3 und 2 Punkte, und allen anderen im Ziel 1.
cup-bad-rounds = Ein Pokal hat { $least } bis { $most } Runden. Lass `rounds` für ein einzelnes Rennen weg.
cup-boards-turn = Dein Brett wechselt von selbst zu dieser Runde. Siehst du es nicht, drück **{ button-my-board }**.
cup-round-over = Die Runde ist vorbei.
cup-round-not-run = Niemand ist in dieser Runde gelaufen, also endet der Pokal mit diesem Stand.
cup-more-results = Nicht aufgeführt: { $others }
cup-table = Der Pokal bisher
cup-next = Als Nächstes: { $title }
cup-waits = Der Pokal endet <t:{ $time }:R> mit diesem Stand.
cup-champion = { $count ->
        [1] Den Pokal gewinnt **{ $names }**!
       *[other] **{ $names }** teilen sich den Pokal!
    }
cup-no-champion = Niemand hat gepunktet, also gewinnt niemand den Pokal.
cup-cannot-post = Dieser Server zeigt die Antworten des Bots nur dir. Bitte jemand anderen, **{ button-next-round }** zu drücken.
racer-cup-so-far = Dein Platz im Pokal bisher: { $place } · Punkte: { $points }
racer-cup-ended = Der Pokal ist vorbei. Dein Platz: { $place } · Punkte: { $points }
racer-waiting-round = Die nächste Runde erscheint hier. Falls nicht, drück **{ button-my-board }**.
stats-cups = Pokale: { $cups } · Gewonnen: { $cupsWon }
button-refresh = Aktualisieren
cup-round = Runde { $round } von { $rounds }

## The daily

command-daily = Spiel das heutige Rätsel: für alle gleich, mit nur einem Versuch
button-share = Teilen
button-yesterday = Gestern
button-play-daily = Tagesrätsel spielen
button-play-unranked = Ohne Wertung spielen
button-yes-quit = Ja, aufgeben
daily-title = Tagesrätsel vom { $date }
daily-terms = Du hast **einen Versuch**. Die wenigsten Züge gewinnen, die Zeit ist egal.
daily-terms-of-puzzle = „{ button-undo }“ und „{ button-restart }“ erstatten keine Züge. Es nicht woanders zu lösen, ist Ehrensache.
daily-quit-question = **Aufgeben?** Du hast nur einen Versuch.
daily-barred = Du hattest deinen Versuch beim heutigen Tagesrätsel schon, auch wenn das Ergebnis gelöscht ist. Das nächste startet <t:{ $time }:R>.
daily-streak = 🔥 Serie: { day-count }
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
share-result = { $name }: { $result }{ $rat ->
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
review-winner = 👑 { $names } { $crown ->
        [shared] haben
       *[sole] hat
    } hier gewonnen ({ $score }).

## /leaderboard

command-leaderboard = Die Besten dieses Servers beim Tagesrätsel; in DMs deine letzten sieben Tage
option-period = Welche Rangliste (ohne Angabe: heute)
choice-period = { $period ->
        [yesterday] gestern
        [week] diese Woche
        [last-week] letzte Woche
        [month] dieser Monat
        [last-month] letzter Monat
        [all] gesamt
       *[today] heute
    }
leaderboard-title-week = Tagesrätsel: Woche vom { $date }
leaderboard-title-all = Tagesrätsel: Gesamtwertung
leaderboard-points-rule = Ein Sieg bringt { $most } × Par ÷ Züge, mindestens aber { $least } Punkte.
point-count = { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
leaderboard-empty = Hier hat es noch niemand geschafft.
leaderboard-empty-past = Hier hat es niemand geschafft.
leaderboard-more = … und { $more } weitere
leaderboard-own = { $name } ist auf Platz { $place } ({ $score }).
leaderboard-absent-unplayed = { $name } ist hier heute nicht platziert. Einen Platz bekommt, wer hier `/daily` spielt und gewinnt.
leaderboard-absent-spent = { $name } hat den heutigen Versuch verbraucht und ist hier nicht platziert. Das nächste Tagesrätsel startet <t:{ $time }:R>.
leaderboard-absent-elsewhere = { $name } hat das heutige Tagesrätsel woanders geschafft. Einmal `/daily` hier, und das Ergebnis zählt auch hier.
leaderboard-absent-struck = { $name } wurde für heute aus den Ranglisten dieses Servers gestrichen.
leaderboard-absent-unplaced = { $name } steht nicht in dieser Rangliste.
leaderboard-streaks = 🔥 **Längste Serien**
week-title = 🏆 **Deine letzten sieben Tage**

## The recap, which a server gets each morning

recap-title = 🌅 **Das Tagesrätsel von gestern, { $date }**
recap-played = { $people ->
        [one] { $people } Person hat gespielt.
       *[other] { $people } Personen haben gespielt.
    }
recap-streak = 🔥 Serie dieses Servers: { day-count } mit einem Sieg.

## A daily's board. The first two share one short line with other news.

daily-closes = Endet <t:{ $time }:R>
daily-off-briefly = Zählt hier nicht
daily-off = Auf diesem Server zählt das nicht: Die Verwaltung hat dich aus seinen Ranglisten gestrichen.
daily-par-later = Par bleibt bis zum Ende des Tages geheim.
maze-is-the-daily = Das ist das heutige Tagesrätsel oder ihm sehr ähnlich. Spiel es mit `/daily`. Für alles andere wird es <t:{ $time }:R> frei.

## Points and champions

review-points = Das brachte { point-count }.
month = { $month }/{ $year }
leaderboard-title-month = Tagesrätsel: Monat { $month }
leaderboard-best-days = Es zählen jeweils die besten { $days } Tage.
leaderboard-points-later = Die heutigen Punkte erscheinen <t:{ $time }:R>.
leaderboard-no-points = Hier hat noch niemand Punkte.
leaderboard-absent-removed = { $name } wurde aus den Ranglisten dieses Servers entfernt.
champion-of-week = 🏆 **{ $crown ->
        [shared] Die Champions der letzten Woche
       *[sole] Champion der letzten Woche
    }**: { $names } ({ $score }).
champion-of-month = 🏆 **{ $crown ->
        [shared] Die Champions des letzten Monats
       *[sole] Champion des letzten Monats
    }**: { $names } ({ $score }).
champion-others = { $others ->
        [one] { $others } weitere Person
       *[other] { $others } weitere
    }
stats-crowns = 👑 Kronen · Tage: { $day } · Wochen: { $week } · Monate: { $month }

## The day's post in a server's channel

post-title = 🐀 **{ daily-title }** · { daily-closes }
post-nobody = Noch ist niemand fertig.
post-quitters = 🏳️ { $people ->
        [one] { $people } Person hat aufgegeben.
       *[other] { $people } Personen haben aufgegeben.
    }

## /stats

command-stats = Deine Tagesrätsel, Reise, Rätselsterne, Rennen und Herausforderungen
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
option-recap = Ob der Bot jeden Tag das Podium von gestern postet
option-default-look = Wie Bretter für Mitglieder aussehen, die keine Ansicht gewählt haben
option-language = Die Sprache öffentlicher Bretter und Nachrichten
option-strike = Streich ein Mitglied für heute aus den Ranglisten dieses Servers
choice-recap = { $recap ->
        [off] aus
        [no-channel] an, ohne eigenen Kanal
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
option-channel = Ein Kanal, in dem der Bot das Tagesrätsel von selbst postet
option-remove = Entferne ein Mitglied bis auf Weiteres aus allen Ranglisten dieses Servers
option-restore = Nimm ein entferntes Mitglied wieder in die Ranglisten auf
settings-removed = <@{ $id }> ist aus allen Ranglisten dieses Servers entfernt, bis zu `/settings restore:`.
settings-restored = <@{ $id }> steht wieder in den Ranglisten dieses Servers.
settings-not-removed = <@{ $id }> war nicht entfernt, also ändert sich nichts. Eine Streichung für heute lässt sich nicht zurücknehmen.
settings-channel = Kanal für das Tagesrätsel: <#{ $id }>
settings-no-channel = Kanal für das Tagesrätsel: **keiner**
permission-view-channel = „Kanal anzeigen“
permission-send-messages = „Nachrichten senden“
channel-lacks = Nichts wurde geändert. In <#{ $id }> fehlt dem Bot: { $missing }. Erlaube das und versuch es noch einmal.
channel-needs-install = Nichts wurde geändert: Der Bot kann nur auf Servern von selbst posten, die ihn hinzugefügt haben.
channel-fallback = Bis ein Beitrag gelingt, folgt der Rückblick auf das erste `/daily` des Tages. `/settings channel:` versucht es erneut.
channel-gone = ⚠️ Diesen Kanal gibt es nicht mehr. { channel-fallback }
channel-forbidden = ⚠️ Der Bot darf dort nicht posten: Er braucht { permission-view-channel } und { permission-send-messages }. { channel-fallback }
channel-refused = ⚠️ Discord hat den Beitrag abgelehnt, vielleicht wegen einer AutoMod-Regel. { channel-fallback }

## /help

command-help = So wird gespielt
help-how-to-play = { "**" }So wird gespielt**
help-commands = { "**" }Befehle**
help-play-this-maze = - **{ $name }**, bei einer Nachricht unter „Apps“: Spiel das Labyrinth aus ihrem Codeblock, Anhang oder Brett

## Its pages. A phone's row holds three labels of about ten letters.

button-help-mazes = Labyrinthe
button-help-commands = Befehle
button-help-puzzles = Rätsel
button-help-races = Rennen
button-help-daily = Tagesrätsel
button-help-drawing = Dein Labyrinth
help-mazes =
    { "**" }Labyrinthe**
    Lauf mit den Pfeilen zum Ausgang. Alle im Kanal dürfen ziehen.
    - **Tempo** wechselt zwischen einem Feld pro Klick und einem Sprint zur nächsten Kreuzung.
    - **{ button-type }** nimmt mehrere Züge auf einmal an, etwa `4r 2d`.
    - Ein Spiel beenden oder seine Lösung zeigen dürfen nur die Spielleitung (wer es gestartet hat) und die Moderation, nach zehn Minuten ohne Zug dann alle.

    { "**" }Zeichen**
    Im Spiel: `*` du · `E` Ausgang · `.` Spur · `#` oder `|` Wand · `~` Nebel
    Im Lauf: `^ > v <` die Ratte · `*` ihr Weg · `-` Irrweg oder erkundet · `.` unberührt
help-puzzles =
    { "**" }Rätsel**
    `/puzzle` startet eins. Wähle `kind` und `level` oder gib einen Code wie `cat-hard-brie` an.
    `kind:mix` verbindet zwei oder drei dieser Elemente:
    { $rules }

    `/journey` führt sie in hundert Leveln nacheinander ein. Sieben Siege öffnen die nächste Welt.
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
    - `/race rounds:5` macht daraus einen Pokal: Jede Runde bringt Punkte, und die meisten gewinnen.
help-daily =
    { "**" }Das Tagesrätsel**
    `/daily` ist für alle dasselbe Rätsel, und du hast einen Versuch. Auf dem Spielfeld steht, wann es endet.
    - Donnerstag und Sonntag kommt die Katze, sonst ein Mix. Montag ist leicht, Freitag bis Sonntag schwer.
    - Die wenigsten Züge gewinnen, bei Gleichstand wird die Krone geteilt. **{ button-undo }** und **{ button-restart }** erstatten nichts, also denk voraus.
    - Ein Sieg bringt 100 × Par ÷ Züge. Pro Woche zählen deine besten fünf Tage, pro Monat die besten zwanzig.
    - `/leaderboard` zeigt die Ranglisten, `/stats` deine Serie und Kronen. **{ button-yesterday }** zeigt die Lösung.
    - **{ button-share }** postet eine Karte deines Versuchs von Anfang bis Ende: 🟩 Züge, die blieben, 🔴 zurückgenommene Züge, 🔶 von beidem etwas, ➖ nicht aufgezeichnet.
help-drawing =
    { "**" }Dein Labyrinth**
    Zeichne Wände mit `#` und den Boden mit Punkten oder Leerzeichen, markiere den Start mit `S` und den Ausgang mit `E`:
    { $example }
    - Poste es in einem Codeblock und wähle dann bei der Nachricht unter „Apps“ **Play this maze**.
    - Oder speichere es als Textdatei und gib sie bei `/maze`, `/solve` oder `/race` als `file` an.
    - Für ein Rätsel zeichne Elemente hinein: { $parts }.
    - Andere Zeichen, Emojis und Tabellen gehen auch. Ist eine Datei unklar, macht der Bot Vorschläge.
button-help-privacy = Datenschutz
help-privacy =
    { "**" }Datenschutz**
    - Der Bot speichert deine Discord-ID mit deinen Spielen, Ergebnissen, Sternen, deinem Entwurf und deinen Herausforderungen. Deinen Namen speichert er dort, wo du das Tagesrätsel, ein Rennen oder eine Herausforderung spielst.
    - Er liest nur Nachrichten, auf die du ihn ansetzt. Von einer Datei behält er nur das Labyrinth und den Dateinamen.
    - Spiele, Läufe und Rennen werden 30 Tage nach ihrem Ende gelöscht, Entwürfe und Herausforderungen nach 30 Tagen ohne Nutzung. Ergebnisse, Sterne und dein Name bleiben, bis du sie löschst.
    - `/forget` löscht deine Daten und sagt dir, falls etwas bleibt. Nachrichten auf Discord und Sicherungen des Betreibers erreicht es nicht.
help-support = Probleme melden oder nach deinen Daten fragen: <{ $url }>
help-support-unset = Wende dich bei Problemen oder Fragen zu deinen Daten an die Person, die diesen Bot betreibt.

## Commands, options and choices. Each holds at most 100 characters. Their names are not translated.

command-maze = Starte ein Labyrinth oder hol das laufende zurück
command-puzzle = Überliste eine Katze, schieb Kisten, rutsch übers Eis oder wag einen Mix
command-solve = Sieh zu, wie die Ratte Schritt für Schritt ein Labyrinth löst
command-compare = Vergleiche alle Algorithmen im selben Labyrinth
command-forget = Lösch alles, was der Bot über dich gespeichert hat
option-name = Der Name eines Labyrinths oder ein Code wie medium-cheese
option-size = Ein neues zufälliges Labyrinth dieser Größe
option-file = Dein eigenes Labyrinth als Textdatei oder Bild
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
option-puzzle-file = Dein eigenes Rätsel als Textdatei, etwa mit C für eine Katze oder o für Käse
choice-size = { $size ->
        [small] klein
        [large] groß
        [huge] riesig
       *[medium] mittel
    } ({ $width } × { $height })
choice-look = { $look ->
        [words] Worte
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
        [mix] Mix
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
reading-no-walls = Diese Tabelle hat keine Wände, denn eine CSV-Datei speichert keine Farben. Schreibe `x` in jede Zelle, die eine Wand ist, und speichere sie erneut.
reading-hidden-wall = { $mark } steht an der Stelle eines Unterstrichs. So ist unklar, ob darunter eine Wand ist, und das ändert den Weg. Zeichne die Räume breiter oder lass für Start und Ausgang Lücken im Rand.
legend-bad-under = In der Legende braucht { $entry } `start`, `exit`, `both` oder `none`: die Enden, unter denen eine Wand ist.
legend-bad-part = In der Legende braucht { $entry } genau ein Zeichen, wie in `cat=M`.
legend-absent-part = Die Legende enthält { $entry }, aber dieses Zeichen kommt im Labyrinth nicht vor. Gib eines an, das vorkommt, in derselben Schreibweise.

## Bilder von Labyrinthen

picture-read = So wurde das Bild gelesen: Wände in Blau, vom grünen Punkt zum roten Quadrat.
picture-unclear-ends = Das Bild zeigt nicht genau einen Start und einen Ausgang, darum sind diese geraten.
picture-unclear-walls = Einige Wände im Bild sind undeutlich, und der Weg hängt von ihnen ab.
picture-no-route = Im Bild führt kein Weg vom Start zum Ausgang. Vielleicht wurde es falsch gelesen.
picture-in-doubt = { $cause } `check --guesses` listet die Lesarten auf. Die wahrscheinlichste hat die Legende { $legend }.
picture-no-maze = In diesem Bild war kein Labyrinth zu erkennen. Es muss ein Labyrinth aus Linien oder Blöcken auf quadratischem Raster genau von oben zeigen: nicht rund, sechseckig oder schräg fotografiert.
picture-too-big = Ein Bild darf höchstens { $most } MB groß sein. Schick eine kleinere Kopie oder einen Screenshot davon.
picture-too-many-pixels = Das Bild hat { $width } × { $height } Pixel, erlaubt sind höchstens { $most } Megapixel. Schick eine kleinere Kopie oder einen Screenshot davon.
picture-too-many-tiles = Das Labyrinth im Bild hat { $width } × { $height } Felder, eine Seite darf aber höchstens { $most } haben.
picture-damaged = Das Bild ist beschädigt oder unvollständig. Speichere es neu und schick die neue Kopie.
reading-file-other-picture = Dieses Bildformat kann nicht gelesen werden. Speichere das Bild als PNG, JPEG, WebP oder GIF.
picture-no-pieces = Ein Bild liefert nur Wände, Start und Ausgang, aber keine Figuren für dieses Rätsel. Schick das Rätsel als Text.
picture-legend = Die Legende eines Bildes kennt nur `start` und `exit`, jeweils als Zeile und Spalte: `start=2,1 exit=20,21`.
picture-end-on-wall = Im Bild ist { $position } eine Wand. Gib zuerst die Zeile an, zähle ab 1 und zähle die Wände mit.
picture-same-tile = Die Legende setzt Start und Ausgang auf dasselbe Feld.
picture-not-attached = Das Bild mit dem Weg lässt sich hier nicht anhängen. Die Ratte kann den Weg trotzdem zeigen.
read-picture-as = Aus einem Bild gelesen als { $width } × { $height }; Start in { $start }; { $ending }.
alt-picture-reading = Das Bild mit blau nachgezeichneten Wänden, einem grünen Punkt am Start und einem roten Quadrat am Ausgang.
alt-picture-route = Das Bild mit dem kürzesten Weg, falls es einen gibt, in Rot von einem grünen Punkt zu einem roten Quadrat.
help-solve-this-maze = - **{ $name }**, ebenda: Schick die Ratte los oder zeichne den Weg in ein Bild

## When Discord does not take an answer

answer-refused = Discord hat die Antwort des Bots abgelehnt. Vielleicht stört sich AutoMod auf diesem Server an ihr oder an einem Dateinamen.
answer-failed = Bei Discord gab es eine Störung, als der Bot geantwortet hat. Falls du die Antwort nicht siehst, versuch es noch mal.
answer-cut-short = Der Bot wurde heruntergefahren, bevor er antworten konnte. Versuch es noch mal, sobald er wieder da ist.
form-too-late = Das hat zu lange gedauert. Drück den Button noch mal.
