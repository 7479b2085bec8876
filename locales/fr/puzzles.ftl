## Why the rat made a move in a puzzle. $way is move-up, move-down, move-left or move-right.

reason-line-begins = Le rat a trouvé une solution optimale en { move-count }.
reason-line-waits = Il attend et laisse le chat s’approcher.
reason-cat-follows = Il va { $way }. Le chat le suit, sans pouvoir l’atteindre.
reason-cat-stuck = Il va { $way }, pendant que le chat est bloqué.
reason-line-to-cheese = Il va { $way }, en direction du prochain fromage de la tournée la plus courte.
reason-cheese-eaten = { $count ->
        [0] Il va { $way } et mange le dernier fromage.
       *[other] Il va { $way } et mange un fromage. Il en reste { $count }.
    }
reason-line-to-exit = Il va { $way }, en direction de la sortie.
reason-slid = { $tiles ->
        [one] Il glisse { $way } sur { $tiles } case.
       *[other] Il glisse { $way } sur { $tiles } cases.
    }
reason-line-wins = Il va { $way } et atteint la sortie.

## The rule that a puzzle's first board teaches

puzzle-rule-cat = Après ton coup, un chat fait deux pas vers toi : à l’horizontale s’il le peut, sinon à la verticale.
puzzle-rule-cheese = Mange tous les fromages pour ouvrir la sortie.
puzzle-rule-ice = Sur la glace, tu glisses jusqu’à ce que quelque chose t’arrête.

## Why someone's own file is not a puzzle. `C`, `o`, `S` and `E` are typed in the file.

puzzle-too-big = Un casse-tête fait au plus { $mostWidth } cases de large et { $mostHeight } de haut. Celui-ci fait { $width } sur { $height }.
puzzle-count-cat = Un casse-tête du chat demande exactement un chat, marqué { $letter }. Celui-ci en a { $count }.
puzzle-count-cheese = Un casse-tête au fromage demande de 1 à { $most } fromages, marqués { $letter }. Celui-ci en a { $count }.
puzzle-piece-on-end = { $letter } se trouve sur le départ ou sur une sortie. Marque-les d’un `S` et d’un `E`, sur des cases à part.
puzzle-no-exit = Un casse-tête a besoin d’une sortie. Marques-en une d’un `E`.
puzzle-unsolvable-cat = Ce casse-tête est insoluble : impossible d’atteindre une sortie sans se faire attraper.
puzzle-unsolvable-cheese = Ce casse-tête est insoluble : aucun chemin ne passe par tous les fromages et une sortie.
puzzle-unsolvable-ice = Ce casse-tête est insoluble : aucune suite de glissades ne mène à une sortie.

## Hints

hint-move = Indice : { $move ->
        [up] monte
        [down] descends
        [left] à gauche
        [right] à droite
       *[wait] attends
    }. Victoire en { move-count }.
hint-undo = Indice : c’est sans issue. Annule { $presses } fois.
hint-restart = Indice : c’est sans issue. Recommence.

## A generated puzzle whose code is withheld

recipe-puzzle-cat = Un casse-tête du chat ({ choice-level })
recipe-puzzle-cheese = Un casse-tête au fromage ({ choice-level })
recipe-puzzle-ice = Un casse-tête sur glace ({ choice-level })
