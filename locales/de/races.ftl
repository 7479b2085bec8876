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
