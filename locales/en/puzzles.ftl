## Why the rat made a move in a puzzle. $way is move-up, move-down, move-left or move-right.

reason-line-begins = The rat has worked out a best line of { move-count }.
reason-line-waits = It waits, and lets the cat come closer.
reason-cat-follows = It goes { $way }. The cat follows, but can't reach it.
reason-cat-stuck = It goes { $way }, while the cat is held back.
reason-line-to-cheese = It goes { $way }, towards the next cheese of the shortest round.
reason-cheese-eaten = { $count ->
        [0] It goes { $way }, and eats the last cheese.
        [one] It goes { $way }, and eats a cheese. { $count } is left.
       *[other] It goes { $way }, and eats a cheese. { $count } are left.
    }
reason-line-to-exit = It goes { $way }, towards the exit.
reason-slid = { $tiles ->
        [one] It slides { $tiles } tile { $way }.
       *[other] It slides { $tiles } tiles { $way }.
    }
reason-line-wins = It goes { $way }, and reaches the exit.

## The rule that a puzzle's first board teaches

# People plan by this, so keep every condition, and their order.
puzzle-rule-cat = After your move, a cat takes two steps towards you: sideways if it can, else up or down.
puzzle-rule-cheese = Eat every cheese to open the exit.
puzzle-rule-ice = On ice you slide until something stops you.

## Why someone's own file is not a puzzle. `C`, `o`, `S` and `E` are typed in the file.

puzzle-too-big = A puzzle can be at most { $mostWidth } tiles wide and { $mostHeight } tall. This one is { $width } by { $height }.
puzzle-count-cat = A cat puzzle needs exactly one cat, marked { $letter }. This has { $count }.
puzzle-count-cheese = A cheese puzzle needs from 1 to { $most } cheeses, each marked { $letter }. This has { $count }.
puzzle-piece-on-end = { $letter } stands on the start or on an exit. Mark those with `S` and `E`, on tiles of their own.
puzzle-no-exit = A puzzle needs an exit. Mark one with `E`.
puzzle-unsolvable-cat = This puzzle can't be solved: no moves reach an exit without being caught.
puzzle-unsolvable-cheese = This puzzle can't be solved: no route takes in every cheese and an exit.
puzzle-unsolvable-ice = This puzzle can't be solved: no slides reach an exit.

## Hints

hint-move = Hint: { $move ->
        [up] go up
        [down] go down
        [left] go left
        [right] go right
       *[wait] wait
    }. A win is { move-count } away.
hint-undo = Hint: no win from here. Undo { $presses ->
        [one] { $presses } press
       *[other] { $presses } presses
    }.
hint-restart = Hint: no win from here. Restart.

## A generated puzzle whose code is withheld

recipe-puzzle-cat = { $level ->
        [easy] An easy cat puzzle
        [hard] A hard cat puzzle
       *[medium] A medium cat puzzle
    }
recipe-puzzle-cheese = { $level ->
        [easy] An easy cheese puzzle
        [hard] A hard cheese puzzle
       *[medium] A medium cheese puzzle
    }
recipe-puzzle-ice = { $level ->
        [easy] An easy ice puzzle
        [hard] A hard ice puzzle
       *[medium] A medium ice puzzle
    }
