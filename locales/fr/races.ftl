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
button-leave = Se retirer
button-not-yet = Pas encore
button-reopen = Rouvrir
stopwatch = { $minutes }:{ $seconds },{ $tenths }
race-anyone-starts = Toute personne inscrite peut lancer.
race-anyone-starts-later = Toute personne inscrite peut lancer <t:{ $time }:R>.
race-is-empty = Personne ne court encore. Appuie d’abord sur **{ button-join }**.
race-has-begun = La course a commencé. Pour arrêter, appuie sur **{ button-quit }** sur ton plateau.
race-barred = Tu as déjà eu ton seul essai dans cette course. Tu pourras rejoindre la suivante.
forget-race-bar = une empreinte à clé secrète qui empêche de retenter la course où tu étais, jusqu’à sa fin
racer-nameless = Quelqu’un
racer-you = Toi
racer-left = Tu ne participes plus. **{ button-join }** te fait revenir.
racer-hurry = 🏁 Quelqu’un a fini. Fin <t:{ $time }:R>
racer-place-so-far = Te voilà dehors, pour l’instant à la place { $place }.
racer-place = Tu termines à la place { $place }.

## Cups

option-rounds = En fait une coupe de 2 à 10 manches
button-next-round = Manche suivante
button-end-cup = Finir la coupe
cup-title = Coupe, manche { $round } sur { $rounds } : { $title }
cup-rules = Chaque manche donne 10, 8, 6, 5, 4, 3 et 2 points selon la place, et 1 aux autres à l’arrivée.
cup-bad-rounds = Une coupe compte de { $least } à { $most } manches. Omets `rounds` pour une seule course.
cup-boards-turn = Ton plateau passe tout seul à cette manche. Si tu ne le vois pas, appuie sur **{ button-my-board }**.
cup-round-over = La manche est terminée.
cup-round-not-run = Personne n’a couru cette manche, donc la coupe se termine en l’état.
cup-more-results = Non affichés : { $others }
cup-table = Classement de la coupe
cup-next = À suivre : { $title }
cup-waits = La coupe se termine en l’état <t:{ $time }:R>.
cup-champion = { $count ->
        [1] **{ $names }** remporte la coupe !
       *[other] **{ $names }** se partagent la coupe !
    }
cup-no-champion = Personne n’a marqué, donc personne ne remporte la coupe.
cup-cannot-post = Ce serveur ne montre qu’à toi les réponses du bot. Demande à quelqu’un d’autre d’appuyer sur **{ button-next-round }**.
racer-cup-so-far = Ta place dans la coupe pour l’instant : { $place } · Points : { $points }
racer-cup-ended = La coupe est terminée. Ta place : { $place } · Points : { $points }
racer-waiting-round = La manche suivante apparaîtra ici. Sinon, appuie sur **{ button-my-board }**.
stats-cups = Coupes : { $cups } · Gagnées : { $cupsWon }
button-refresh = Actualiser
cup-round = Manche { $round } sur { $rounds }
