## A game's board

maze-unnamed = An uploaded maze
# The name of a maze that was pasted in a message.
maze-posted = posted maze
title-in-fog = { $title } in fog
par = par { $par }
mover-named = Last move by <@{ $id }>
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

## What a board asks first. Each question should fit one line of a phone: about 42 letters.

question-quit = **Quit for good?** There is no way back.
question-hint = **Take a hint?** It costs the third star.
question-unfog = **Show the whole maze?** If you then keep playing, your win counts as helped.
button-yes-hint = Yes, hint
button-yes-show = Yes, show
button-no = No
typed-too-late = Nothing moved: the game ended while you typed { $moves }.
text-is-kept-for-later = { $problem } Your text is kept: press **{ button-keep-playing }**, and then **{ button-type }**.
board-retired-private = This game goes on in a newer private message.
