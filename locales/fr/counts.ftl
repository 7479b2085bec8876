## Counts. A message that uses one passes on its own argument of that name.

step-count = { $steps } pas
shortest-count = { $shortest } pas
move-count = { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
day-count = { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }

## Moves

move-up = vers le haut
move-down = vers le bas
move-left = à gauche
move-right = à droite
move-wait = attendre
illegal-move = Coup impossible, réessaie
won = Bravo ! Tu as gagné !
lost = Dommage, tu as perdu
typed-how = Tape les lettres u (haut), d (bas), l (gauche) et r (droite), comme `rrrrdd`, ou avec des nombres, comme `4r 2d`.
typed-not-a-move = Rien n’a bougé : { $token } n’est pas un coup. { typed-how }
typed-too-many = Rien n’a bougé : ça fait plus de 1000 coups. Envoies-en moins à la fois.
typed-nothing = Rien n’a bougé : ce texte ne contient aucun coup. { typed-how }
