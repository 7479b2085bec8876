## Why a solver took a step

reason-hand-on-wall = { $hand ->
        [left] The rat puts its left hand on the wall.
       *[right] The rat puts its right hand on the wall.
    }
reason-side-open = { $hand ->
        [left] Its left is open, so it turns left.
       *[right] Its right is open, so it turns right.
    }
reason-straight = { $hand ->
        [left] Wall on its left, so it goes straight ahead.
       *[right] Wall on its right, so it goes straight ahead.
    }
reason-corner = { $hand ->
        [left] Walls on its left and ahead, so it turns right.
       *[right] Walls on its right and ahead, so it turns left.
    }
reason-meets-wall = { $hand ->
        [left] It meets a wall, and turns right. { $next }
       *[right] It meets a wall, and turns left. { $next }
    }
reason-no-wall = The rat has no wall beside it.
reason-walks-up = No wall to hold yet, so it walks upward.
reason-dead-end = A dead end, so it turns back.
reason-chalks-start = The rat chalks the start.
reason-all-chalked = Every way on is wall or chalked, so it backs out.
reason-one-unchalked = One way has no chalk yet, so it takes that.
reason-several-unchalked = Several ways have no chalk, so it takes the one furthest to its right.
reason-flood-begins = The flood begins at the start.
reason-nearest = The nearest unexplored tile is { $distance ->
        [one] { $distance } step
       *[other] { $distance } steps
    } from the start.
reason-search-begins = The search begins at the start.
reason-most-promising = The most promising tile: { $walked } from the start, and at least { $toGo } to go.
reason-fixed-order = The rat will try up, right, down and left, always in that order.
reason-first-unvisited = { $way ->
        [up] Up is open and unvisited, so it goes up.
        [right] Up is wall or visited, so it goes right.
        [down] Up and right are wall or visited, so it goes down.
       *[left] Up, right and down are wall or visited, so it goes left.
    }
reason-all-visited = Every way from here is wall or visited, so it goes back.
reason-pledges = The rat will head upward, and count its turns round any wall in its way.
reason-heads-up = It has no turns to undo, so it heads upward.
# $next is a whole sentence, such as reason-straight. $turns is left turns less right turns.
reason-counts-turns = { $next } Left turns to undo: { $turns }.
reason-filling-begins = The filling begins. The start and the exit are never filled in.
reason-fills-dead-end = This tile is a dead end, so it is filled in.
reason-fills-next = That made this tile a dead end, so it is filled in too.
reason-only-route-left = No dead end is left, and what stays open is the route.
reason-floods-the-rest = No dead end is left, but no single route either, so a flood explores the rest.
# What a programmer's own solver said. Keep it as it is.
reason-own = { $reason }

## Choosing and comparing solvers

# $solver is a name such as right-hand. "algorithm" is the name of an option.
solver-not-for-puzzles = `{ $solver }` knows only plain mazes, so it can't play a puzzle. Leave out `algorithm` to watch a best line.
compare-not-for-puzzles = The solvers know only plain mazes, so they can't be compared on a puzzle. Use `/solve` to watch a best line.
compare-flood-note = For `bfs`, `astar` and `dead-ends`, steps are tiles explored, not moves walked.
# The heading of a column in a table of fixed width. At most 10 letters.
compare-solver = solver
# The heading of "did it get out?". At most 3 letters.
compare-out = out
# At most 6 letters.
compare-steps = steps
# The heading of the route's length. At most 5 letters.
compare-route = route
# At most 3 letters.
compare-yes = yes
# At most 3 letters.
compare-no = no

## How a run ended

outcome-escaped = { $solver ->
        [search] The search
       *[rat] The rat
    } reached the exit in { step-count }. The shortest route is { shortest-count }.
outcome-no-exit = { $solver ->
        [search] The search
       *[rat] The rat
    } gave up after { step-count }: there is no exit to reach.
outcome-walled-off = { $solver ->
        [search] The search
       *[rat] The rat
    } gave up after { step-count }: the exit is walled off.
outcome-outer-wall = An exit can be reached, but after { step-count } the rat is still going round the outer wall, which the exit doesn't touch.
# A puzzle, played in the fewest moves.
outcome-solved = The rat solved the puzzle in { move-count }, which is par.
outcome-island = An exit can be reached, but after { step-count } the rat is circling an island.
reason-flood-arrives = The flood has reached the exit.
