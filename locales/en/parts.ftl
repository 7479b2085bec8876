
## Why the rat made a move, by the event that it caused. $way is move-up, move-down, move-left or move-right.

reason-line-goes = It goes { $way }.
reason-exit-barred-by-cheese = It goes { $way }, onto the exit, which is still shut.
reason-doors-open = It goes { $way }, and takes the key. Every door opens.
reason-crate-pushed = It pushes a crate { $way }.
reason-crate-trapped = It pushes a crate { $way }, into a trap. Both are gone.
reason-cat-trapped = It goes { $way }, and lures a cat into a trap.
reason-hole-used = It goes { $way } into a mouse hole, and comes out of its twin.

## Why parts don't make a puzzle. $letter, $door and $key are as they were drawn.

puzzle-stray = This has { $letter }, which doesn't belong in that kind of puzzle. Take it out, or choose the kind `mix`.
puzzle-too-many = A puzzle can have at most { $most } of { $letter }. This has { $count }.
puzzle-door-without-key = There is a door, { $door }, with no key. Add one with { $key }.
puzzle-hole-without-twin = A mouse hole needs exactly one twin, so { $letter } must be there twice. This has { $count }.
puzzle-unsolvable-mix = This puzzle can't be solved: there is no way out.
puzzle-too-intricate = This puzzle is too intricate to work out. Take out some pieces or some floor.
puzzle-unknown-letter = { $letter } is not a wall, floor, start, exit or part.
puzzle-uneven-row = Row { $row } is not as long as the first.
puzzle-count-start = A puzzle needs exactly one start, marked `S`. This has { $count }.

## Mixes

hint-too-intricate = No hint: too intricate from here.
recipe-puzzle-mix = { $level ->
        [easy] An easy mix
        [hard] A hard mix
       *[medium] A medium mix
    }
reason-line-waits-for = It waits. { $news }
