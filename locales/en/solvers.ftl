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
