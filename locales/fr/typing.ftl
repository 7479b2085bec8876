## The form for typed moves. The letters u, d, l, r and w are the same in every language.

form-title = Saisis tes coups
form-label = Coups
form-description = { $kind ->
        [cat] u = haut, d = bas, l = gauche, r = droite, w = attendre. Chaque lettre vaut un coup.
        [ice] u = haut, d = bas, l = gauche, r = droite. Chaque lettre vaut une glissade.
       *[other] u = haut, d = bas, l = gauche, r = droite. Chaque lettre vaut une case.
    }
form-placeholder = rrrrdd, ou 4r 2d
typed-overtaken = Rien n’a bougé : quelqu’un d’autre a joué pendant ta saisie.
text-is-kept = { $problem } Appuie sur **{ button-type }** pour retrouver ton texte.
