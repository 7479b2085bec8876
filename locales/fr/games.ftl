## A game's board

maze-unnamed = Un labyrinthe importé
maze-posted = labyrinthe posté
title-in-fog = { $title } dans le brouillard
par = par : { $par }
mover-named = Dernier coup de <@{ $id }>
mover-solo = <@{ $id }> joue en solo
key-dash = Un sprint va jusqu’au prochain carrefour
ways-open = Voie libre : { $ways }
ways-separator = { ", " }
ways-none = Aucune voie libre
stumble = **{ illegal-move }** ({ $way })
stumble-typed = **{ illegal-move }** (coup { $number } sur { $total }, { $way })
score-of-maze = Tu as fait { step-count }. { $par }
score-of-puzzle = Tu as joué { move-count }. { $par }
par-with-rat = Le plus court chemin fait { shortest-count }, et il en faut { $rat } au rat.
par-rat-lost = Le plus court chemin fait { shortest-count }, et le rat ne sort jamais.
par-of-puzzle = Le par est de { move-count }.
none-wasted = Pas un pas de trop !
quit-by = <@{ $id }> a abandonné.
game-replaced = Cette partie a été remplacée par une plus récente.
board-retired = Cette partie continue ici : { $link }
board-was-behind = Ce plateau était en retard. Réessaie.
board-retired-private = Cette partie continue dans un message privé plus récent.
question-quit = **Abandonner ?** C’est définitif.
question-hint = **Un indice ?** Il coûte la troisième étoile.
question-unfog = **Afficher tout le labyrinthe ?** Si tu continues ensuite, ta victoire comptera comme aidée.
button-yes-hint = Oui, un indice
button-yes-show = Oui, afficher
button-no = Non
typed-too-late = Rien n’a bougé : la partie s’est terminée pendant que tu saisissais { $moves }.
text-is-kept-for-later = { $problem } Ton texte est conservé : appuie sur **{ button-keep-playing }**, puis sur **{ button-type }**.
helped-by-rat = Le rat t’a donné un coup de patte.
helped-by-hint = Avec l’aide d’un indice.
helped-by-fog = Avec de l’aide : le brouillard s’était levé.
puzzle-rule-crate = Avance contre une caisse pour la pousser d’une case.
puzzle-rule-key = La clé ouvre toutes les portes.
puzzle-rule-trap = Un piège t’attrape. Un chat ou une caisse le fait disparaître.
puzzle-rule-hole = Entre dans un trou de souris pour ressortir par son jumeau.
news-caught-by-cat = Le chat te tient ! Annule ou recommence.
news-caught-by-trap = Pris au piège ! Annule ou recommence.
news-cat-trapped = Le chat est pris au piège.
news-crate-trapped = La caisse a déclenché le piège.
news-doors-open = Les portes s’ouvrent.
news-hole-used = Tu ressors par l’autre trou.
news-cheese-eaten = { $count ->
        [0] Dernier fromage ! La sortie est ouverte.
        [one] Miam ! Encore { $count } fromage.
       *[other] Miam ! Encore { $count } fromages.
    }
news-exit-barred-by-cheese = La sortie est fermée : encore { $count ->
        [one] { $count } fromage
       *[other] { $count } fromages
    }.
question-watch = **Voir le rat ?** Ça coûte la troisième étoile.
button-yes-watch = Oui, voir
