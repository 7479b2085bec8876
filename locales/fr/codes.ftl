## A generated maze whose code is withheld

recipe-sized = { $size ->
        [small] Un petit labyrinthe
        [large] Un grand labyrinthe
        [huge] Un labyrinthe immense
       *[medium] Un labyrinthe moyen
    }
recipe-planned = Un labyrinthe de { $width } × { $height } cases

## Why a code, or a choice of size, generator and loops, gives no maze

code-unknown-generator = Aucun générateur ne s’appelle { $name }. Choisis { $generators }.
code-side-out-of-range = La largeur et la hauteur vont de { $least } à { $most } cases, donc { $side } ne convient pas.
code-side-even = La largeur et la hauteur doivent être impaires, or { $side } est pair. Essaie { $less } ou { $more }.
code-too-many-loops = Un labyrinthe de { $width } × { $height } cases peut contenir { $most ->
        [one] { $most } boucle
       *[other] { $most } boucles
    }, pas { $loops }. Demandes-en moins, ou choisis un labyrinthe plus grand.
code-bad-loops = Le nombre de boucles doit être un entier de 0 à { $most }.
code-bad-word = Un code se termine par un tiret et 1 à 32 lettres a–z ou chiffres, comme { $example }.
code-needs-size = Le code d’un générateur donne une largeur et une hauteur en cases, comme { $example }, ou { $looped } pour dix boucles.
code-bad-level = Le code d’un niveau donne son monde puis son niveau, chacun de 1 à 10, comme `journey-3-7`.
