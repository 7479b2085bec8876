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
