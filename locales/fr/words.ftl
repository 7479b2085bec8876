
## The look in words, for a screen reader

button-describe = Décrire
button-more-rows = Autres lignes
words-last-move = Dernier coup : { $legs }.
words-last-wait = Dernier coup : tu as attendu.
words-last-undo = Tu as annulé un coup.
words-last-restart = Tu as recommencé.
words-leap = par un trou
words-route = Un plus court chemin : { $legs }.
words-way-open = { $heading } : libre sur { $tiles }, puis { $end }.
words-way-ends = { $heading } : { $end }.
words-wall = mur
words-fog = brouillard
words-exit = sortie
words-floor = sol
words-you = toi
words-rows = Colonnes { $left } à { $right }, ligne par ligne. Toute colonne non citée est un mur.
words-row = Ligne { $row } : { $tiles }.
words-tile = { $name } { $from }
words-stretch = { $name } { $from } à { $to }
words-together = { $things }
words-heading = { $way ->
        [up] En haut
        [down] En bas
        [left] À gauche
       *[right] À droite
    }
words-last-undo-restart = Tu as annulé le retour au départ.
words-no-maze = Il n’y a pas de labyrinthe à décrire tant que la course n’est pas en cours.
