## A game's board

maze-unnamed = Un laberinto subido
maze-posted = laberinto publicado
title-in-fog = { $title } con niebla
par = par { $par }
mover-named = Último movimiento: <@{ $id }>
mover-solo = Solo mueve <@{ $id }>
key-dash = Un esprint sigue el pasillo hasta el próximo cruce
ways-open = Libre: { $ways }
ways-separator = { ", " }
ways-none = Libre: nada
stumble = **{ illegal-move }** ({ $way })
stumble-typed = **{ illegal-move }** (movimiento { $number } de { $total }, { $way })
score-of-maze = Diste { step-count }. { $par }
score-of-puzzle = Hiciste { move-count }. { $par }
par-with-rat = La ruta más corta es de { shortest-count }, y la rata necesita { $rat }.
par-rat-lost = La ruta más corta es de { shortest-count }, y la rata nunca logra salir.
par-of-puzzle = El par es de { move-count }.
none-wasted = ¡Ni un paso de más!
quit-by = <@{ $id }> se rindió.
game-replaced = Esta partida fue reemplazada por otra más reciente.
board-retired = Esta partida sigue en { $link }
board-was-behind = Este tablero era antiguo, así que esa pulsación no movió nada. Ahora es el activo.
board-retired-private = Esta partida sigue en un mensaje privado más reciente.
