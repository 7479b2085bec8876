## A board's key is one line: a first entry, which has a capital, and then others in a list.
## $mark is a character such as `*`, an emoji, or one of the art- messages below.

# Adds one more entry to those so far.
key-list = { $entries }, { $next }
key-player = You are { $mark }
key-rat = The rat is { $mark }
key-probe = The search is at { $mark }
key-exit = the exit is { $mark }
key-fog = fog is { $mark }
key-trail = the trail is { $mark }
# In a review, which sets the players' trail beside a shortest route, this is the first entry.
key-route = { $subject ->
        [review] A shortest route is { $mark }
        [flood] the route it finds is { $mark }
       *[run] its route is { $mark }
    }
# Tiles on both the trail and the shortest route.
key-both = both at once is { $mark }
key-spent = { $subject ->
        [flood] explored is { $mark }
       *[run] where it backed out is { $mark }
    }

## What things look like in a picture. Each ends the key- message of the same name.

art-player = the white rat
art-rat = white
art-probe = the magnifying glass
art-exit = the green arch
art-fog = grey
art-trail = pink
art-route = yellow
art-both = pink on yellow
art-spent = blue

## Where a window is

window = Rows { $top }–{ $bottom } of { $height }, columns { $left }–{ $right } of { $width }. { $bearing }
bearing = The exit is { $legs }.
bearing-here = The exit is here.
bearing-none = No exit is marked.
bearing-leg = { $tiles } { $way ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }

## Drawn in the picture of a comparison, each beside an icon, in at most 18 letters.
## The font has only a to z: if any of the four needs more, the picture leaves them all out.

label-steps = steps
label-tiles = tiles explored
label-route = route
label-stuck = never got out

## Alt text, for people who can't see a picture

alt-maze = A maze of { $width } by { $height } tiles.
alt-place = row { $row }, column { $column }
alt-piece-start = The start is at { $place }.
alt-piece-player = You are at { $place }.
alt-piece-rat = The rat is at { $place }.
alt-piece-probe = The search is at { $place }.
alt-exit = { $exits ->
        [1] The exit is at { $place }.
       *[other] Exits: { $exits }, the first at { $place }.
    }
# $ways is a list such as "up and left".
alt-ways = Open ways: { $ways }.
alt-comparison = Where each solver ends in a maze of { $width } by { $height } tiles.
# $result is one of the result- sentences.
alt-run = An animation of a run through a maze of { $width } by { $height } tiles: { $result }
alt-marks = A ring is the start, a green door an exit, a bright line the route, and dots or a dim fill are tiles explored and left.
alt-race = A replay of the leaders of a race through a maze of { $width } by { $height } tiles, each with its place as a number. Finished: { $finishers } of { $racers }.

# $solver is a name such as right-hand, which is not translated.
result-escaped = { $counts ->
        [tiles] { $solver } explores { result-tile-count }, and finds a route of { $route }.
       *[steps] { $solver } gets out in { step-count }, by a route of { $route }.
    }
result-no-exit = { $solver } stops after { step-count }, with no exit to reach.
result-walled-off = { $solver } stops after { step-count }: the exit is walled off.
result-island = { $solver } is circling an island after { step-count }.
result-outer-wall = { $solver } is still on the outer wall after { step-count }.
result-solved = the rat solves the puzzle in { move-count }.
result-tile-count = { $steps ->
        [one] { $steps } tile
       *[other] { $steps } tiles
    }

## Pieces, in a key and in words

key-start = the start is { $mark }
art-start = the ring
piece-cat = Cat
piece-crate = Crate
piece-cheese = Cheese
piece-key = Key
piece-door = Door
piece-trap = Trap
piece-hole1 = Hole 1
piece-hole2 = Hole 2
piece-ice = Ice
alt-stretch = row { $row }, columns { $from } to { $to }
alt-pieces = { $name }: { $places }.
alt-pieces-gone = { $name }: none left.
alt-pieces-unseen = { $name }: none in sight.
alt-pieces-everywhere = { $name }: all of the floor.
