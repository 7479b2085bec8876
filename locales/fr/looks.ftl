## A board's key is one line: a first entry, which has a capital, and then others in a list.
## $mark is a character such as `*`, an emoji, or one of the art- messages below.

key-list = { $entries }, { $next }
key-player = Toi : { $mark }
key-rat = Rat : { $mark }
key-probe = Recherche : { $mark }
key-exit = sortie : { $mark }
key-fog = brouillard : { $mark }
key-trail = trace : { $mark }
key-route = { $subject ->
        [review] Plus court chemin : { $mark }
        [flood] chemin trouvé : { $mark }
       *[run] son chemin : { $mark }
    }
key-both = les deux : { $mark }
key-spent = { $subject ->
        [flood] zone explorée : { $mark }
       *[run] chemin rebroussé : { $mark }
    }

## What things look like in a picture. Each ends the key- message of the same name.

art-player = le rat blanc
art-rat = en blanc
art-probe = la loupe
art-exit = l’arche verte
art-fog = en gris
art-trail = en rose
art-route = en jaune
art-both = en rose sur jaune
art-spent = en bleu

## Where a window is

window = Lignes { $top }–{ $bottom } sur { $height }, colonnes { $left }–{ $right } sur { $width }. { $bearing }
bearing = Sortie : { $legs }.
bearing-here = La sortie est ici.
bearing-none = Aucune sortie n’est indiquée.
bearing-leg = { $tiles } { $way ->
        [up] vers le haut
        [down] vers le bas
        [left] à gauche
       *[right] à droite
    }

## Drawn in the picture of a comparison, each beside an icon, in at most 18 letters.
## The font has only a to z: if any of the four needs more, the picture leaves them all out.

label-steps = pas
label-tiles = cases parcourues
label-route = chemin
label-stuck = jamais sorti

## Alt text, for people who can't see a picture

alt-maze = Un labyrinthe de { $width } cases sur { $height }.
alt-place = ligne { $row }, colonne { $column }
alt-piece-start = Le départ est à la { $place }.
alt-piece-player = Tu es à la { $place }.
alt-piece-rat = Le rat est à la { $place }.
alt-piece-probe = La recherche en est à la { $place }.
alt-exit = { $exits ->
        [1] La sortie est à la { $place }.
       *[other] { $exits } sorties, la première à la { $place }.
    }
alt-ways = Voie libre : { $ways }.
alt-comparison = Là où finit chaque solveur dans un labyrinthe de { $width } cases sur { $height }.
alt-run = L’animation d’un parcours dans un labyrinthe de { $width } cases sur { $height } : { $result }
alt-marks = Un anneau marque le départ, une porte verte une sortie, un trait vif le chemin, et des points ou un fond terne les cases explorées puis quittées.
alt-race = La rediffusion de la tête d’une course dans un labyrinthe de { $width } cases sur { $height }, où chaque rat porte le numéro de sa place. À l’arrivée : { $finishers } sur { $racers }.
result-escaped = { $counts ->
        [tiles] { $solver } explore { result-tile-count } et trouve un chemin de { $route } pas.
       *[steps] { $solver } sort en { step-count }, par un chemin de { $route } pas.
    }
result-no-exit = { $solver } s’arrête après { step-count }, faute de sortie.
result-walled-off = { $solver } s’arrête après { step-count } : la sortie est murée.
result-island = { $solver } tourne autour d’un îlot après { step-count }.
result-outer-wall = { $solver } longe toujours le mur extérieur après { step-count }.
result-solved = le rat résout le casse-tête en { move-count }.
result-tile-count = { $steps ->
        [one] { $steps } case
       *[other] { $steps } cases
    }

## Pieces, in a key and in words

key-start = départ : { $mark }
art-start = l’anneau
piece-cat = Chat
piece-crate = Caisse
piece-cheese = Fromage
piece-key = Clé
piece-door = Porte
piece-trap = Piège
piece-hole1 = Trou 1
piece-hole2 = Trou 2
piece-ice = Glace
alt-stretch = ligne { $row }, colonnes { $from } à { $to }
alt-pieces = { $name } : { $places }.
alt-pieces-gone = { $name } : il n’y en a plus.
alt-pieces-unseen = { $name } : rien en vue.
alt-pieces-everywhere = { $name } : tout le sol.
