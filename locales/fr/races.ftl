## Races

command-race = Faites la course, entre vous et contre le rat, dans un même labyrinthe
option-rat = La vitesse du rat pendant la course (paresseux par défaut)
choice-rat = { $rat ->
        [keen] motivé
        [none] pas de rat
       *[lazy] paresseux
    }
button-join = Rejoindre
button-start = Lancer
button-cancel = Annuler
button-my-board = Mon plateau
button-show-maze = Afficher
button-rematch = Revanche
race-title = Course : { $title }
race-lobby = Appuie sur **{ button-join }** pour avoir ton plateau. La première personne à sortir gagne. En lice : { $racers } sur { $most }
race-lapses = Cette salle d’attente expire <t:{ $time }:R>.
race-is-private = Personne d’autre ne voit cette salle d’attente, ni ne peut la rejoindre. Appuie sur **{ button-start }** pour défier le rat.
race-countdown = À vos marques : **{ $seconds }**
race-ends = La course se termine au plus tard <t:{ $time }:R>.
race-over = La course est terminée.
race-closed-lapsed = Cette salle d’attente a expiré, car personne n’a lancé la course dans les dix minutes. `/race` en ouvre une autre.
race-closed-cancelled = Cette course a été annulée. `/race` en ouvre une autre.
race-moved = Cette course continue ici : { $link }
race-tally = 🏆 Victoires : { $wins }
racer-rat = Le rat
racer-quit = abandon
racer-unfinished = n’a pas fini
racer-rat-unfinished = n’a pas fini, était parti pour { $time }
racer-waiting-lobby = Tu es en lice. Le labyrinthe apparaîtra ici au départ de la course. Sinon, appuie sur **{ button-show-maze }**.
racer-waiting-countdown = **Prépare-toi !** Le labyrinthe va apparaître ici dans un instant. Sinon, appuie sur **{ button-show-maze }**.
racer-time = Ton temps : { $time }.
race-is-on =
    Il y a déjà une course dans ce salon : { $link }
    Rejoins-la, ou attends qu’elle se termine. `/race` sans option la réaffiche.
race-is-closed = Cette course est terminée, tu ne peux plus la rejoindre. `/race` en ouvre une autre.
race-is-full = Cette course est complète : elle n’a que { $most } places.
race-not-joined = Tu ne participes pas encore à cette course. Appuie sur **{ button-join }** pour avoir un plateau.
race-unwinnable = Ce labyrinthe est sans issue, personne ne pourrait y gagner une course. Choisis-en un autre.
denied-control-race =
    Ça lancerait ou annulerait la course de quelqu’un d’autre : { $link }
    Il faut être { $starter } ou avoir la permission Gérer les messages. { $instead }
instead-control-race = Appuie sur **{ button-join }** pour participer.
alt-podium = Le podium de la coupe : { $places }.
alt-podium-place = { $name } à la place { $place } avec { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
