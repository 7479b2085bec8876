## A game's board

maze-unnamed = An uploaded maze
# The name of a maze that was pasted in a message.
maze-posted = posted maze
title-in-fog = { $title } in fog
par = par { $par }
mover-none = No move yet
mover-named = Last move by <@{ $id }>
mover-forgotten = Last move by someone
mover-solo = Only <@{ $id }> moves
key-dash = A dash follows a corridor to its next junction
ways-open = Open: { $ways }
# What stands between two of those ways.
ways-separator = { ", " }
ways-none = Open: nothing
stumble = **{ illegal-move }** ({ $way })
stumble-typed = **{ illegal-move }** (move { $number } of { $total }, { $way })
score-of-maze = You took { step-count }. { $par }
score-of-puzzle = You took { move-count }. { $par }
par-with-rat = The shortest route is { shortest-count }, and the rat takes { $rat }.
par-rat-lost = The shortest route is { shortest-count }, and the rat never gets out.
par-of-puzzle = Par is { move-count }.
rat-helped = The rat helped.
none-wasted = Not one step wasted!
quit-by = <@{ $id }> quit.
game-replaced = This game was replaced by a newer one.
board-retired = This game goes on at { $link }
board-was-behind = This was an older board, so that press did not move. It is now the live one.
