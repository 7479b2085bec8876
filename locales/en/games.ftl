## A game's board

maze-unnamed = An uploaded maze
# The name of a maze that was pasted in a message.
maze-posted = posted maze
title-in-fog = { $title } in fog
par = par { $par }
mover-named = Last move by <@{ $id }>
mover-solo = Only <@{ $id }> moves
key-dash = A dash runs to the next junction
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
none-wasted = Not one step wasted!
quit-by = <@{ $id }> quit.
game-replaced = This game was replaced by a newer one.
board-retired = This game goes on at { $link }
board-was-behind = That board was behind. Press again.

## What a board asks first. Each question should fit one line of a phone: about 38 letters.

question-quit = **Quit for good?** There is no way back.
question-hint = **Take a hint?** It costs the third star.
question-unfog = **Show the whole maze?** If you then keep playing, your win counts as helped.
button-yes-hint = Yes, hint
button-yes-show = Yes, show
button-no = No
typed-too-late = Nothing moved: the game ended while you typed { $moves }.
text-is-kept-for-later = { $problem } Your text is kept: press **{ button-keep-playing }**, and then **{ button-type }**.
board-retired-private = This game goes on in a newer private message.

## How a win was helped

helped-by-rat = The rat helped.
helped-by-hint = A hint helped.
helped-by-fog = The fog had lifted, which helped.

## The rules of the other parts, one short line each

puzzle-rule-crate = Walk into a crate to push it one tile.
puzzle-rule-key = Take the key to open every door.
puzzle-rule-trap = A trap catches you. A cat or a crate uses it up.
puzzle-rule-hole = Step into a mouse hole to come out of its twin.

## What a move caused. Each should fit one line of a phone: about 38 letters.

news-caught-by-cat = The cat caught you! Undo, or restart.
news-caught-by-trap = The trap caught you! Undo, or restart.
news-cat-trapped = The cat is in the trap.
news-crate-trapped = The crate has sprung the trap.
news-doors-open = The doors open.
news-hole-used = You come out of the other hole.
news-cheese-eaten = { $count ->
        [0] The last cheese! The exit is open.
        [one] Tasty! { $count } cheese to go.
       *[other] Tasty! { $count } cheeses to go.
    }
news-exit-barred-by-cheese = The exit is shut: { $count ->
        [one] { $count } cheese
       *[other] { $count } cheeses
    } to go.
question-watch = **Watch the rat?** It costs the third star.
button-yes-watch = Yes, watch
