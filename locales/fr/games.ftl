## A game's board

maze-unnamed = Un labyrinthe importé
maze-posted = labyrinthe posté
title-in-fog = { $title } dans le brouillard
par = par : { $par }
mover-named = Dernier coup de <@{ $id }>
mover-solo = <@{ $id }> joue en solo
key-dash = Un sprint suit le couloir jusqu’au prochain carrefour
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
board-was-behind = Ce plateau n’était plus à jour, donc rien n’a bougé. C’est maintenant le plateau actif.
board-retired-private = Cette partie continue dans un message privé plus récent.
