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
