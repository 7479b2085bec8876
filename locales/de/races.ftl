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
