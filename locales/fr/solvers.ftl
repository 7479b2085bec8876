## Why a solver took a step

reason-hand-on-wall = { $hand ->
        [left] Le rat pose la patte gauche sur le mur.
       *[right] Le rat pose la patte droite sur le mur.
    }
reason-side-open = { $hand ->
        [left] C’est libre à sa gauche, donc il tourne à gauche.
       *[right] C’est libre à sa droite, donc il tourne à droite.
    }
reason-straight = { $hand ->
        [left] Un mur à sa gauche, donc il va tout droit.
       *[right] Un mur à sa droite, donc il va tout droit.
    }
reason-corner = { $hand ->
        [left] Des murs à sa gauche et devant, donc il tourne à droite.
       *[right] Des murs à sa droite et devant, donc il tourne à gauche.
    }
reason-meets-wall = { $hand ->
        [left] Il rencontre un mur et tourne à droite. { $next }
       *[right] Il rencontre un mur et tourne à gauche. { $next }
    }
reason-no-wall = Le rat n’a aucun mur à côté de lui.
reason-walks-up = Pas encore de mur à suivre, donc il monte.
reason-dead-end = Une impasse, donc il fait demi-tour.
reason-chalks-start = Le rat marque le départ à la craie.
reason-all-chalked = Partout un mur ou de la craie, donc il rebrousse chemin.
reason-one-unchalked = Une voie n’a pas encore de craie, donc il la prend.
reason-several-unchalked = Plusieurs voies sont sans craie, donc il prend celle qui est le plus à sa droite.
reason-flood-begins = L’inondation commence au départ.
reason-nearest = La case inexplorée la plus proche est à { $distance } pas du départ.
reason-search-begins = La recherche commence au départ.
reason-most-promising = La case la plus prometteuse : à { $walked } pas du départ, et au moins { $toGo } de la sortie.
reason-fixed-order = Le rat essaiera en haut, à droite, en bas puis à gauche, toujours dans cet ordre.
reason-first-unvisited = { $way ->
        [up] En haut, c’est libre et inexploré, donc il monte.
        [right] En haut, c’est un mur ou déjà vu, donc il va à droite.
        [down] En haut et à droite, c’est un mur ou déjà vu, donc il descend.
       *[left] En haut, à droite et en bas, c’est un mur ou déjà vu, donc il va à gauche.
    }
reason-all-visited = Partout un mur ou une case déjà vue, donc il revient en arrière.
reason-pledges = Le rat ira vers le haut, et comptera ses virages en contournant les murs sur sa route.
reason-heads-up = Il n’a aucun virage à compenser, donc il monte.
reason-counts-turns = { $next } Virages à gauche à compenser : { $turns }.
reason-filling-begins = Le remplissage commence. Le départ et la sortie ne sont jamais comblés.
reason-fills-dead-end = Cette case est une impasse, donc elle est comblée.
reason-fills-next = Cette case est devenue une impasse, donc elle est comblée à son tour.
reason-only-route-left = Plus aucune impasse : ce qui reste ouvert est le chemin.
reason-floods-the-rest = Plus aucune impasse, mais pas de chemin unique non plus : une inondation explore le reste.
reason-own = { $reason }

## Choosing and comparing solvers

solver-not-for-puzzles = `{ $solver }` ne connaît que les labyrinthes simples et ne peut pas jouer un casse-tête. Retire `algorithm` pour voir une solution optimale.
compare-not-for-puzzles = Les solveurs ne connaissent que les labyrinthes simples : impossible de les comparer sur un casse-tête. Utilise `/solve` pour voir une solution optimale.
compare-flood-note = Pour `bfs`, `astar` et `dead-ends`, les pas sont des cases explorées, et non des déplacements.
compare-solver = solveur
compare-out = fin
compare-steps = pas
compare-route = tracé
compare-yes = oui
compare-no = non

## How a run ended

outcome-escaped = { $solver ->
        [search] La recherche
       *[rat] Le rat
    } a atteint la sortie en { step-count }. Le plus court chemin fait { shortest-count }.
outcome-no-exit = { $solver ->
        [search] La recherche
       *[rat] Le rat
    } a abandonné après { step-count } : il n’y a pas de sortie.
outcome-walled-off = { $solver ->
        [search] La recherche
       *[rat] Le rat
    } a abandonné après { step-count } : la sortie est murée.
outcome-outer-wall = Une sortie est accessible, mais après { step-count }, le rat longe toujours le mur extérieur, qu’elle ne touche pas.
outcome-solved = Le rat a résolu le casse-tête en { move-count }, soit le par.
outcome-island = Une sortie est accessible, mais après { step-count }, le rat tourne autour d’un îlot.
reason-flood-arrives = L’inondation a atteint la sortie.
