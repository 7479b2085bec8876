
## Making a puzzle

command-make = Crée ton propre casse-tête
option-draft-name = Partir du code d’un casse-tête, comme cat-hard-brie
option-draft-size = Cases par côté, de 7 à 11
button-place = Poser
button-line = Ligne
button-end-line = Terminer
button-redo = Rétablir
button-text = Texte
button-new = Vider
button-harder = Plus dur
button-play-it = Jouer
button-edit = Modifier
button-edit-here = Modifier ici
fixture-wall = Mur
fixture-floor = Sol
fixture-start = Départ
fixture-exit = Sortie
draft-title = Ton brouillon
draft-menu = Quoi poser
draft-cursor = { $mark } sur { $under } · { $place }
draft-under-cursor = Sous le curseur : { $name }.
alt-piece-cursor = Le curseur est à la { $place }.
draft-retired = Ton brouillon continue dans un autre message privé.
draft-gone = Ce brouillon a expiré ou a été effacé. Commences-en un autre avec `/make`.

## A draft's verdict, and its line of news. Each should fit one line of a phone.

verdict-par = Par : { $par }
verdict-idle = { $names } ne { $count ->
        [one] change
       *[other] changent
    } rien
verdict-pending = Calcul du par…
verdict-no-start = Il manque le départ
verdict-no-exit = Il manque la sortie
verdict-no-way-out = Impossible de sortir
verdict-walled-off = Insoluble : { $name } hors d’atteinte
verdict-door-without-key = Une porte n’a pas de clé
verdict-hole-without-twin = Un trou n’a pas de jumeau
verdict-too-intricate = Trop complexe : retire des pièces
verdict-daily = Comme le défi du jour : pas de par
draft-tip-first = Déplace-toi, choisis dans le menu, puis **{ button-place }**.
draft-tip-line = **{ button-line }** pose à chaque pas du curseur.
draft-tip-drawing = Tracé en cours : chaque flèche pose une case.
draft-edge = C’est le bord.
draft-limit = { $name } : { $most } au plus par casse-tête.
draft-nothing-to-undo = Il n’y a rien à annuler.
draft-nothing-to-redo = Il n’y a rien à rétablir.
draft-replaced = **{ button-undo }** ramène le brouillon précédent.
draft-caught-up = Ce plateau était en retard. Appuie à nouveau.
draft-needs-par = Il faut pour cela un brouillon avec un par.
harder-done = Le par était de { $par }. Tu peux **{ button-undo }**.
harder-none = Rien de plus dur en changeant quelques cases.
harder-overtaken = Le brouillon a changé. Refais **{ button-harder }**.

## A draft's form. Its label holds 45 characters, and a description 100.

draft-form-label = Cases
draft-form-description = Une rangée par ligne, avec ces lettres ou les émojis du plateau.
draft-form-slip = Revoici ton texte. Pour l’abandonner, envoie le formulaire vide.
slip-is-kept = ⚠️ { $problem } Ta saisie est dans **{ button-text }**.
slip-empty = Le texte n’avait aucune case : rien n’a changé.
slip-stranger = { $mark }, ligne { $row }, n’est pas une case.
slip-uneven = La ligne { $row } mesure { $length } au lieu de { $width }.
