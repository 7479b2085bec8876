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
