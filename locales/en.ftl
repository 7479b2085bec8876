### Every sentence that a player reads. docs/languages.md says how to translate it.

## This language

# Its name in itself.
language-name = English
# The locales of Discord that it serves, with spaces between.
language-locales = en-GB en-US
# The month and the day have two digits.
date = { $year }-{ $month }-{ $day }

## Counts. A message that uses one passes on its own argument of that name.

step-count = { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
shortest-count = { $shortest ->
        [one] { $shortest } step
       *[other] { $shortest } steps
    }
move-count = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
day-count = { $days ->
        [one] { $days } day
       *[other] { $days } days
    }

## Moves

move-up = up
move-down = down
move-left = left
move-right = right
move-wait = wait
illegal-move = That move is illegal -- try again
won = Congratulations! You won!
lost = Sorry, you lost
typed-how = Type the letters u, d, l and r, as in `rrrrdd`, or with counts, as in `4r 2d`.
typed-not-a-move = Nothing moved: { $token } is not a move. { typed-how }
typed-too-many = Nothing moved: that is over 1,000 moves. Send fewer at a time.
typed-nothing = Nothing moved: there are no moves in that. { typed-how }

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

## Buttons. A phone's row holds three labels of about ten letters.

button-stride = Stride: { $stride ->
        [dash] dash
       *[step] step
    }
button-type = Type
button-look = Look
button-quit = Quit
button-wait = Wait
button-undo = Undo
button-restart = Restart
button-hint = Hint
button-next = Next
button-play-again = Play again
button-watch = Watch the rat
button-keep-playing = Keep playing
button-play-here = Play here
button-play-privately = Play in private
button-watch-privately = Watch in private
button-back = Back
button-pause = Pause
button-resume = Resume
button-step = Step
button-junction = Next junction
button-skip = Skip
button-replay = Replay
button-tremaux = Try Trémaux
button-play-this = Play this maze
button-use-guess = Use this
button-another-guess = Try another
button-erase = Erase my data

## The form for typed moves. The letters u, d, l, r and w are the same in every language.

# At most 45 characters, as is the label.
form-title = Type your moves
form-label = Moves
# At most 100 characters.
form-description = { $kind ->
        [cat] u is up, d down, l left, r right and w wait. Each is one move.
        [ice] u is up, d down, l left and r right. Each is one slide.
       *[other] u is up, d down, l left and r right. Each is one tile.
    }
form-placeholder = rrrrdd, or 4r 2d
typed-overtaken = Nothing moved: someone else moved while you typed.
text-is-kept = { $problem } Press **{ button-type }** to get your text back.

## A run's board

run-step = Step { $step } of { $last }
run-spread = The walk is spread evenly over { $frames } frames.
run-paused = Paused.
run-stopped = The rat was stopped.
run-erased = The rat has stopped, as this run was erased.
run-interrupted-token = Paused, as Discord lets a bot edit a board for only 15 minutes. Resume goes on.
run-interrupted-shutdown = Paused: the rat has stopped because the bot is shutting down. Resume once it is back.
run-interrupted-board-lost = Paused, as this board could not be edited.
run-interrupted-replaced = Stopped: this run was replaced by a newer one.
run-interrupted-crowded = Paused, as one person may have only five rats running. Resume goes on.

## Who may do what

starter-named = its starter (<@{ $id }>)
starter-forgotten = its starter
# It ends each of the three refusals below. $instead is one of the `instead-` messages.
denied-until-idle = It takes { $starter }, someone with Manage Messages, or ten minutes with no move. { $instead }
denied-end-game =
    That would end a game in play: { $link }
    { denied-until-idle }
denied-spoil-game =
    That would spoil a game in play: { $link }
    { denied-until-idle }
denied-spoil-fog =
    That would spoil a fogged game in play, even in private: { $link }
    { denied-until-idle }
denied-control-run =
    That would interrupt someone else's run: { $link }
    It takes { $starter }, someone with Manage Messages, or ten minutes in which the rat has stood still. { $instead }
denied-move-solo = Only <@{ $id }> moves on this board. { $instead }
instead-button = You can have a private board of your own instead.
instead-wait = Try again once that game is over.
resume-starter-only = Only its starter, or someone with Manage Messages, can go on with this game.
resume-moderator-only = A moderator quit this game, so only someone with Manage Messages can go on with it.
board-not-yours = That board is someone else's private one.

## What can't be done

board-expired = This board has expired, or its data was erased. Start anew with `/maze` or `/solve`.
unknown-button = That button is not one that this bot knows. Start anew with `/maze` or `/solve`.
unknown-command = That command no longer exists. `/help` lists those that do.
too-many-commands = That is too many commands at once. Slow down, and try again in ten seconds.
press-repeated = A press came twice: another copy of the bot seems to be running.
fault-storage = That did not count: the database is busy, full or down, so it could not be saved. Nothing else is lost. Try again in a moment.
fault-busy = The bot is busy with other pictures and mazes. Try again in a minute.
fault-other = Something went wrong on the bot's side. Try again in a moment.
fault-storage-unknown = The database is busy, full or down, and the bot can't tell whether that was saved. Look again in a moment before you repeat it.

## Choosing a maze

rival-options = { $options } each choose a maze. Give only one of them.
legend-without-file = `legend` says how to read a `file`. Attach one, or leave it out.
file-without-kind = That file has no parts, such as `C` for a cat or `o` for cheese. Add some, give `kind:ice` to slide on it, or play it with `/maze`.
not-a-puzzle = { $name } is a plain maze, which `/maze` plays. { puzzle-code-form }
no-such-puzzle = There is no puzzle named { $name }. { puzzle-code-form }
puzzle-code-form = A puzzle's code is a kind, a level and a word, as in `cat-hard-brie`.
puzzle-in-fog = A puzzle is planned with all of it in view, so it takes no `fog`. Leave that out.
no-such-maze = There is no maze named { $name }. There are { $names }. A code works too: a size, a hyphen and up to 32 letters or digits, as in `medium-cheese`.
other-count = { $others ->
        [one] { $others } other
       *[other] { $others } others
    }
in-file = { $file }: { $cause }
download-refused = The file could not be downloaded: Discord answered { $status }. Upload it again.
download-timed-out = The file could not be downloaded: it timed out after 10 s. Upload it again.
download-failed = The file could not be downloaded: the connection failed. Upload it again.
message-has-no-maze = That message has no maze. It needs a drawing, an attached file, or a code such as `medium-brie`.
message-is-no-board = That message is not the board of a game or run, so it has no maze to play.
maze-is-in-fog = That maze is in fog, and a copy would give it away.
maze-is-secret = Others have yet to play that maze, and a copy would give it away.
legend-needs-upload = { $cause } To give a legend, upload the maze with `/maze file:`.
guess = **It might be this** ({ $number } of { $total }). Next time, give the legend { $legend }.
guess-expired = That guess has expired, or its data was erased. Send the file again.

## A generated maze whose code is withheld

recipe-sized = A { $size ->
        [small] small
        [large] large
        [huge] huge
       *[medium] medium
    } maze
recipe-planned = A maze of { $width } × { $height } tiles

## Why a code, or a choice of size, generator and loops, gives no maze

# A generator is an algorithm that makes mazes. $generators is a list joined with "or".
code-unknown-generator = There is no generator named { $name }. Choose { $generators }.
code-side-out-of-range = A width or height must be from { $least } to { $most } tiles, and { $side } is not.
code-side-even = A width or height must be odd, and { $side } is even. Try { $less } or { $more }.
# A loop is a way round that comes back to where it began.
code-too-many-loops = A maze of { $width } × { $height } tiles has room for { $most ->
        [one] { $most } loop
       *[other] { $most } loops
    }, not { $loops }. Ask for fewer, or for a bigger maze.
code-bad-loops = The number of loops must be a whole number from 0 to { $most }.
code-bad-word = A code ends in a hyphen and 1 to 32 letters a–z or digits, as in { $example }.
code-needs-size = A generator's code gives a width and a height in tiles, as in { $example }, or { $looped } for ten loops.
code-bad-level = A level's code has its world and then its level, each from 1 to 10, as in `journey-3-7`.

## /forget

# The things that can be kept. $kept is one of them, or both.
forget-bar = a keyed hash that bars a second attempt at today's daily, until it closes
forget-question =
    This erases your private games and runs, your draft, your daily results and your streak, your stars, races and choice of look, and takes your id off shared games and runs. It can't be undone.
    Your crowns and stored names go too. Only a keyed hash can stay: of today's attempt at the daily, or of a server's having struck or removed you.
    If you are racing now, one more hash bars a second attempt at that race, until it ends.
erased-wholly = Your data is erased. Nothing about you is kept.
erased-but-bar = Your data is erased. All that is kept is { $kept }.
erased-but-upload = Your data is erased. The walls of a maze that you shared stay for as long as its game, run or challenge does, without your id or your file's name.
erased-bar-too = Also kept is { $kept }.
erased-meanwhile = You erased your data while this was under way, so it was dropped.
forget-exclusion = a keyed hash that keeps you off a server's tables, for as long as its managers chose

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

## The look in words, for a screen reader

button-describe = Describe
button-more-rows = More rows
words-last-move = Last move: { $legs }.
words-last-wait = Last move: you waited.
words-last-undo = You undid a move.
words-last-restart = You restarted.
words-leap = through a hole
words-route = A shortest route: { $legs }.
words-way-open = { $heading }: { $tiles } open, then { $end }.
words-way-ends = { $heading }: { $end }.
words-wall = wall
words-fog = fog
words-exit = exit
words-floor = floor
words-you = you
words-rows = Columns { $left } to { $right }, row by row. Any column that is not named is wall.
words-row = Row { $row }: { $tiles }.
words-tile = { $name } { $from }
words-stretch = { $name } { $from } to { $to }
words-together = { $things }
words-heading = { $way ->
        [up] Up
        [down] Down
        [left] Left
       *[right] Right
    }
words-last-undo-restart = You undid the restart.
words-no-maze = There is no maze to describe while the race is not running.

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

## The journey

command-journey = A hundred levels, from the first step to mastery
button-maze = Maze
button-journey = Journey
button-daily = Daily
button-map = Map
button-skip-level = Skip
button-hard-mix = Hard mix
journey-title-of-world = World { $world }: { $name }
journey-world-1 = The Pantry
journey-world-2 = The Ice House
journey-world-3 = The Storeroom
journey-world-4 = The Cellar
journey-world-5 = The Kitchen
journey-world-6 = The Shed
journey-world-7 = The Walls
journey-world-8 = The Attic
journey-world-9 = The Rooftops
journey-world-10 = The Way Home
journey-tally = { $stars } of { $most } ⭐ · Solved: { $wins } of { $levels }
journey-wins-needed = { $wins ->
        [one] { $wins } more win opens
       *[other] { $wins } more wins open
    } world { $world }.
journey-world-opened = 🔓 **{ $world }** is open.
journey-world-finished = 🏅 You have finished **{ $world }**!
journey-finished =
    🏆 **The rat is home. You have finished the journey!**
    All hundred levels are solved, with { $stars } of { $most } ⭐. **{ button-hard-mix }** has a new puzzle whenever you want one.
journey-best-kept = Your best here is still { $stars }.
journey-left = You went on to another level. Your moves here are kept.
journey-no-other-level = No other level is left to solve. **{ button-map }** can replay any of them.
journey-world-shut = That world is not open yet. Seven wins in a world open the next.
journey-not-finished = A world has a card once all ten of its levels are solved.
journey-map-title = 🗺️ **Your journey**
journey-map-key = Your stars on each level; - is unsolved
journey-map-here = You are at `{ $code }`.
journey-choose-level = Play a level of world { $world }
alt-map = A map of the journey, with the stars on each level. { $total }
journey-card = 🏅 { $name } has finished **{ $world }**!
journey-card-of-all = 🏆 { $name } has finished **the whole journey**!
journey-invitation = Want more? { $command } has a hundred levels, one idea at a time.
journey-not-counted = This is a level of the journey. Only { $command } counts towards it.

## What a world's first two levels teach, in one sentence

lesson-walk = Walk to the exit with the arrows.
lesson-ice-stop = To turn on ice, first slide into a wall.
lesson-crate-no-pull = A crate can be pushed, but never pulled back.
lesson-one-key = One key opens all the doors at once.
lesson-wait = Press **{ button-wait }** to stand still while the cat moves.
lesson-crate-in-trap = A trap would catch you, so push a crate into it first.
lesson-cat-in-trap = Lure the cat into the trap, and both are gone.
lesson-hole-again = Step off a hole and back on to go through it again.
lesson-door-holds-cat = A door that stays shut holds the cat.
lesson-crate-stops-slide = A crate in the right place stops a slide.
lesson-hole-behind-cat = A hole can take you behind the cat.
lesson-crate-walls-cat = A cat can't get past a crate.
lesson-all-together = Nothing here is new: use all that you have learnt.

## Making a puzzle

command-make = Make a puzzle of your own
option-draft-name = Begin from a puzzle's code, such as cat-hard-brie
option-draft-size = Tiles a side, from 7 to 11
button-place = Place
button-line = Line
button-end-line = End line
button-redo = Redo
button-text = Text
button-new = New
button-harder = Harder
button-play-it = Play it
button-edit = Edit
button-edit-here = Edit here
fixture-wall = Wall
fixture-floor = Floor
fixture-start = Start
fixture-exit = Exit
draft-title = Your draft
draft-menu = What to place
draft-cursor = { $mark } is on { $under } · { $place }
draft-under-cursor = Under the cursor: { $name }.
alt-piece-cursor = The cursor is at { $place }.
draft-retired = Your draft goes on in another private message.
draft-gone = This draft has lapsed, or was erased. Begin another with `/make`.

## A draft's verdict, and its line of news. Each should fit one line of a phone.

verdict-par = Par { $par }
verdict-idle = { $names } { $count ->
        [one] doesn't
       *[other] don't
    } matter
verdict-pending = Working out par…
verdict-no-start = It has no start
verdict-no-exit = It has no exit
verdict-no-way-out = There is no way out
verdict-walled-off = { $name } walled off: no way out
verdict-door-without-key = A door has no key
verdict-hole-without-twin = A hole has no twin
verdict-too-intricate = Too intricate: take out some pieces
verdict-daily = Too like today's daily: no par yet
draft-tip-first = Move, choose in the menu, then **{ button-place }**.
draft-tip-line = **{ button-line }** places at every step of the cursor.
draft-tip-drawing = Drawing a line: each arrow places one more.
draft-edge = That is the edge.
draft-limit = { $name }: a puzzle has at most { $most }.
draft-nothing-to-undo = There is nothing to undo.
draft-nothing-to-redo = There is nothing to redo.
draft-replaced = **{ button-undo }** brings back the draft before this.
draft-caught-up = This board was behind. Press again.
draft-needs-par = That needs a draft with a par.
harder-done = Par was { $par }. **{ button-undo }** takes this back.
harder-none = Found nothing harder a few tiles away.
harder-overtaken = The draft changed first. Press **{ button-harder }** again.

## A draft's form. Its label holds 45 characters, and a description 100.

draft-form-label = Tiles
draft-form-description = One row a line, in these letters or in the board's emoji.
draft-form-slip = This is your text again. To let it go, send the form empty.
slip-is-kept = ⚠️ { $problem } **{ button-text }** has your text.
slip-empty = The text had no tiles, so nothing changed.
slip-stranger = { $mark } in row { $row } is no tile.
slip-uneven = Row { $row } is { $length } long, not { $width }.

## A challenge's card. $score is a count of moves or steps.

button-challenge = Challenge
button-take-on = Take it on
challenge-by = ⚔️ **{ $name }** set a challenge
challenge-by-nobody = ⚔️ **A challenge**
challenge-in-fog = A maze in fog
challenge-to-beat = To beat: **{ $score }**
challenge-helped = { $dare } (💡 helped)
challenge-at-par = That is par: the best you can do is match it.
challenge-tally = Tried: { $tried } · Won: { $won }
challenge-untried = Nobody has tried it yet.

## A try at a challenge

challenge-title = Challenge
challenge-spoiled = You or this channel were shown help with this maze, so this try won't count on the card.
challenge-practice = Helped, so this try won't count
challenge-question-quit = **End this try?** You can start another.
challenge-beaten = **{ $score }**: you beat it!
challenge-matched = **{ $score }**: you matched it!
challenge-not-beaten = **{ $score }**: that counts, but doesn't beat it.
challenge-not-counted = **{ $score }**. { $helped } So it doesn't count on the card.
challenge-best-kept = Your best stands: { $score }.

## Why not

challenge-movers-only = Only someone who moved in this game can make it a challenge.
challenge-repeated = This win has its challenge already.
challenge-too-soon = You can set one challenge a minute. Try again <t:{ $time }:R>.
challenge-lapsed = This challenge has lapsed, as nobody tried it for 30 days.
challenge-kept-private = This server makes the bot's messages private, so nobody else would see a challenge here. None was set.
maze-is-a-challenge = That is a challenge. To play it, press **{ button-take-on }** on its card.
denied-spoil-challenge = That would spoil a challenge for everyone here: { $link } It can be shown after ten minutes with no try. { $instead }

## /stats

stats-challenges-title = ⚔️ **Your challenges**
stats-challenges = Set: { $set } · Won: { $won }
stats-challenges-none = None yet. Win a maze, and press **{ button-challenge }**.

## Races

command-race = Race each other, and the rat, through one maze
option-rat = How fast the rat races (lazy if you don't say)
choice-rat = { $rat ->
        [keen] keen
        [none] none
       *[lazy] lazy
    }
button-join = Join
button-start = Start
button-cancel = Cancel
button-my-board = My board
button-show-maze = Show maze
button-rematch = Rematch
# $title is a maze's name, or something like "A medium maze".
race-title = Race: { $title }
race-lobby = Press **{ button-join }** for a board of your own. The first one out wins. Racers: { $racers } of { $most }
race-lapses = This lobby lapses <t:{ $time }:R>.
race-is-private = Nobody else can see this lobby, so nobody else can join. Press **{ button-start }** to race the rat.
race-countdown = Get ready: **{ $seconds }**
race-ends = The race ends <t:{ $time }:R> at the latest.
race-over = The race is over.
race-closed-lapsed = This lobby lapsed, as nobody started the race within ten minutes. `/race` opens another.
race-closed-cancelled = This race was cancelled. `/race` opens another.
race-moved = This race goes on at { $link }
# $wins lists people, each with a number.
race-tally = 🏆 Wins: { $wins }
racer-rat = The rat
racer-quit = quit
# It follows each of 25 names in one message, so keep it to 16 characters.
racer-unfinished = did not finish
# The race ended before the rat got out. $time is the time that it would have had, such as 1:07.3.
racer-rat-unfinished = did not finish, on course for { $time }
racer-waiting-lobby = You are in. The maze will appear here when the race starts. If it doesn't, press **{ button-show-maze }**.
racer-waiting-countdown = **Get ready!** The maze will appear here in a moment. If it doesn't, press **{ button-show-maze }**.
racer-time = Your time is { $time }.
race-is-on =
    This channel has a race already: { $link }
    Join that one, or wait until it is over. `/race` with no option posts it again.
race-is-closed = That race is over, so it can't be joined. `/race` opens another.
race-is-full = This race is full: it has room for { $most } people.
race-not-joined = You are not in this race yet. Press **{ button-join }** for a board.
race-unwinnable = That maze has no way out, so nobody could win a race in it. Choose another.
denied-control-race =
    That would start or cancel someone else's race: { $link }
    It takes { $starter } or someone with Manage Messages. { $instead }
instead-control-race = Press **{ button-join }** to take part.
alt-podium = The cup's podium: { $places }.
alt-podium-place = { $name } in place { $place } with { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
button-leave = Leave
button-not-yet = Not yet
button-reopen = Reopen
# A racer's time, such as 1:07.3. Use your language's decimal sign.
stopwatch = { $minutes }:{ $seconds }.{ $tenths }
race-anyone-starts = Any racer may start it.
race-anyone-starts-later = Any racer may start it <t:{ $time }:R>.
race-is-empty = Nobody is racing yet. Press **{ button-join }** first.
race-has-begun = The race has begun. To give up, press **{ button-quit }** on your board.
race-barred = You have had your one attempt at this race. You can join the next.
forget-race-bar = a keyed hash that bars a second attempt at the race that you were in, until it ends
# Stands for someone who has erased their data.
racer-nameless = Someone
racer-you = You
racer-left = You have left. **{ button-join }** takes you back in.
# It shares one line of a phone with other news, so keep it short.
racer-hurry = 🏁 Someone finished. Ends <t:{ $time }:R>
racer-place-so-far = You are out, in place { $place } so far.
racer-place = You finished in place { $place }.

## Cups

option-rounds = Makes it a cup of 2 to 10 rounds
button-next-round = Next round
button-end-cup = End cup
cup-title = Cup, round { $round } of { $rounds }: { $title }
cup-rules = Each round gives 10, 8, 6, 5, 4, 3 and 2 points by place, and 1 to any other finisher.
cup-bad-rounds = A cup has from { $least } to { $most } rounds. Leave `rounds` out for one race.
cup-boards-turn = Your board turns to this round by itself. If you can't see it, press **{ button-my-board }**.
cup-round-over = The round is over.
cup-round-not-run = Nobody ran this round, so the cup ends as it stands.
cup-more-results = Not listed: { $others }
cup-table = The cup so far
cup-next = Next: { $title }
cup-waits = The cup ends as it stands <t:{ $time }:R>.
cup-champion = { $count ->
        [1] The champion is **{ $names }**!
       *[other] **{ $names }** share the cup!
    }
cup-no-champion = Nobody scored, so the cup has no champion.
cup-cannot-post = This server keeps the bot's answers to you private. Ask someone else to press **{ button-next-round }**.
racer-cup-so-far = Your place in the cup so far: { $place } · Points: { $points }
racer-cup-ended = The cup is over. Your place: { $place } · Points: { $points }
racer-waiting-round = The next round will appear here. If it doesn't, press **{ button-my-board }**.
stats-cups = Cups: { $cups } · Won: { $cupsWon }
button-refresh = Refresh
cup-round = Round { $round } of { $rounds }

## The daily

command-daily = Play today's puzzle: the same for everyone, and one attempt each
button-share = Share
button-yesterday = Yesterday
button-play-daily = Play the daily
# It opens yesterday's maze as an ordinary game.
button-play-unranked = Play it, unranked
button-yes-quit = Yes, quit
daily-title = Daily { $date }
daily-terms = You have **one attempt**. Fewest moves wins, however long you take.
daily-terms-of-puzzle = { button-undo } and { button-restart } refund no moves. Please don't solve it elsewhere.
daily-quit-question = **Quit this daily?** There is no second try.
daily-barred = You have had your attempt at today's daily, though its record is erased. The next opens <t:{ $time }:R>.
daily-streak = 🔥 Streak: { day-count }
daily-next = The next daily opens <t:{ $time }:R>.
daily-unranked = Its day is over, so this is not ranked.
daily-is-old = `/daily` has today's maze.
daily-is-gone = That day's maze is not to be had. `/daily` has today's.

## Results. $score is a count of steps or of moves, such as "72 steps".

result-won = won in { $score }
result-late = won in { $score }, too late to be ranked
result-lost = gave up after { $score }
result-none = no result
share-title = 🐀 **Maze Rat daily { $date }**
# $result is one of the result- messages above, so those must read well after a name.
share-result = { $name } { $result }{ $rat ->
        [beaten] , and beat the rat.
       *[not] .
    }
share-repeated = You have shared this result in this channel already.

## Yesterday

review-walked = You walked { step-count }.
review-moved = You made { move-count }.
review-not-played = You did not play it.
review-won = You got out, in { $time }.
review-late = You got out, but too late to be ranked.
review-lost = You did not get out.
review-place = Your place here was #{ $place }.
review-own-route = Your route was a shortest one.
# $moves is a row of arrows.
review-line = A best line: { $moves }
review-line-waits = A best line, where { $wait } is a wait: { $moves }
review-winner = 👑 { $names } { $crown ->
        [shared] shared the crown here
       *[sole] won here
    }, with { $score }.

## /leaderboard

command-leaderboard = This server's best at the daily; in a DM, your last week
option-period = Which table (today if you don't say)
choice-period = { $period ->
        [yesterday] yesterday
        [week] this week
        [last-week] last week
        [month] this month
        [last-month] last month
        [all] all time
       *[today] today
    }
leaderboard-title-week = The daily: week of { $date }
leaderboard-title-all = The daily: all time
leaderboard-points-rule = A win scores { $most } × par ÷ moves, and at least { $least }.
point-count = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
leaderboard-empty = Nobody here has won it yet.
leaderboard-empty-past = Nobody here won it.
leaderboard-more = { $more ->
        [one] …and { $more } more
       *[other] …and { $more } more
    }
# The whole channel reads these. They are about the person who asked.
leaderboard-own = { $name } is #{ $place }, with { $score }.
leaderboard-absent-unplayed = { $name } has no place here today. Use `/daily` here, and win it, to get one.
leaderboard-absent-spent = { $name } has had today's attempt, and has no place here. The next daily opens <t:{ $time }:R>.
leaderboard-absent-elsewhere = { $name } won today's daily elsewhere. Use `/daily` here to bring that result along.
leaderboard-absent-struck = { $name } was taken off this server's tables for today.
leaderboard-absent-unplaced = { $name } has no place on this table.
leaderboard-streaks = 🔥 **Longest streaks**
week-title = 🏆 **Your last week**

## The recap, which a server gets each morning

recap-title = 🌅 **Yesterday's daily, { $date }**
recap-played = { $people ->
        [one] { $people } person played.
       *[other] { $people } people played.
    }
recap-streak = 🔥 This server's streak: { day-count } with a win.

## A daily's board. The first two share one short line with other news.

daily-closes = Closes <t:{ $time }:R>
daily-off-briefly = Won't count here
daily-off = This won't count in this server: a manager has taken you off its tables.
daily-par-later = Par stays hidden until the day closes.
maze-is-the-daily = That is today's daily, or very like it. Play it with `/daily`. It is free for anything else once it closes, <t:{ $time }:R>.

## Points and champions

review-points = That scored { point-count }.
month = { $year }-{ $month }
leaderboard-title-month = The daily: month of { $month }
leaderboard-best-days = Each person's best { $days } days count.
leaderboard-points-later = Today's points appear <t:{ $time }:R>.
leaderboard-no-points = Nobody here has points yet.
leaderboard-absent-removed = { $name } was taken off this server's tables.
champion-of-week = 🏆 **{ $crown ->
        [shared] Last week's champions
       *[sole] Last week's champion
    }**: { $names }, with { $score }.
champion-of-month = 🏆 **{ $crown ->
        [shared] Last month's champions
       *[sole] Last month's champion
    }**: { $names }, with { $score }.
champion-others = { $others ->
        [one] { $others } other
       *[other] { $others } others
    }
stats-crowns = 👑 Crowns · Days: { $day } · Weeks: { $week } · Months: { $month }

## The day's post in a server's channel

post-title = 🐀 **{ daily-title }** · { daily-closes }
post-nobody = Nobody has finished yet.
post-quitters = 🏳️ { $people ->
        [one] { $people } person gave up.
       *[other] { $people } people gave up.
    }

## /stats

command-stats = Your dailies, journey, puzzle stars, races and challenges
stats-daily-title = 📅 **Your dailies**
stats-daily = Played: { $played } · Won: { $won } · Streak: { $streak } · Best streak: { $best }
stats-daily-none = None yet. `/daily` has today's.
stats-spread = Your wins against par:
spread-at-par = at par
spread-within = up to { $percent }% over
spread-beyond = more than { $percent }% over
stats-puzzles-title = ⭐ **Your puzzle stars**
# $level is easy, medium or hard, as in the choices of /puzzle.
stats-level = { $level }: { $stars } ⭐ from { $solved ->
        [one] { $solved } puzzle
       *[other] { $solved } puzzles
    }
stats-puzzles-none = None yet. `/puzzle` starts one.
stats-races-title = 🏁 **Your races in the last 30 days**
stats-races = Raced: { $raced } · Won: { $won }
stats-races-none = None yet. `/race` opens one.

## /settings

command-settings = Show or change how Maze Rat behaves in this server
option-recap = Whether the bot posts yesterday's podium each day
option-default-look = How boards are drawn for members who have not chosen a look
option-language = The language of public boards and messages
option-strike = Take one member off this server's tables for today
choice-recap = { $recap ->
        [off] off
        [no-channel] on, with no channel of its own
       *[on] on
    }
choice-no-default = no default
# $name is a language's own name for itself. Leave this as it is.
choice-language = { $name }
settings-title = ⚙️ **This server's settings**
# Each $value is the label of a choice.
settings-recap = Morning recap: **{ $value }**
settings-look = Look, for members who have not chosen one: **{ $value }**
settings-language = Language of public messages: **{ $value }**
settings-saved = Saved.
settings-struck = <@{ $id }> is off this server's tables for today.
settings-denied = Only someone with Manage Server can use `/settings`.
settings-need-server = `/settings` is for a server, and this is not one.
option-channel = A channel where the bot posts the daily by itself
option-remove = Take one member off all of this server's tables, until restored
option-restore = Put a removed member back on this server's tables
settings-removed = <@{ $id }> is off all of this server's tables, until `/settings restore:`.
settings-restored = <@{ $id }> is back on this server's tables.
settings-not-removed = <@{ $id }> was not removed, so nothing has changed. A strike can't be taken back.
settings-channel = Channel for the daily: <#{ $id }>
settings-no-channel = Channel for the daily: **none**
permission-view-channel = View Channel
permission-send-messages = Send Messages
channel-lacks = Nothing was changed: in <#{ $id }> the bot lacks { $missing }. Allow that, and try again.
channel-needs-install = Nothing was changed: the bot can post by itself only in a server that has added it.
channel-fallback = Until a post goes up, the recap follows the day's first `/daily`. `/settings channel:` tries again.
channel-gone = ⚠️ That channel is gone. { channel-fallback }
channel-forbidden = ⚠️ The bot may not post there: it needs { permission-view-channel } and { permission-send-messages }. { channel-fallback }
channel-refused = ⚠️ Discord refused the post, perhaps by an AutoMod rule. { channel-fallback }

## /help

command-help = How to play
help-how-to-play = { "**" }How to play**
help-commands = { "**" }Commands**
help-play-this-maze = - **{ $name }**, under a message's Apps: Play the maze in its code block, file or board

## Its pages. A phone's row holds three labels of about ten letters.

button-help-mazes = Mazes
button-help-commands = Commands
button-help-puzzles = Puzzles
button-help-races = Races
button-help-daily = The daily
button-help-drawing = Your own maze
help-mazes =
    { "**" }Mazes**
    Walk to the exit with the arrow buttons. Anyone in the channel may move.
    - **Stride** switches between one tile a press and a dash to the next junction.
    - **Type** takes several moves at once, as in `4r 2d`.
    - Only a game's starter or a moderator may end it or show its solution, until it has had no move for ten minutes.

    { "**" }Glyphs**
    In a game: `*` you · `E` exit · `.` walked · `#` or `|` wall · `~` fog
    In a run: `^ > v <` the rat · `*` its route · `-` backed out of, or explored · `.` untouched
help-puzzles =
    { "**" }Puzzles**
    `/puzzle` starts one. Choose a `kind` and a `level`, or give a code such as `cat-hard-brie`.
    `kind:mix` combines two or three of these parts:
    { $rules }

    `/journey` brings them in one at a time, over a hundred levels. Seven wins open the next world.
    Par is the fewest moves that win. **{ button-undo }** takes back one press and **{ button-restart }** all of them. **{ button-hint }** names the best move, and counts as help.
    A win at par with no help earns ⭐⭐⭐, one within one and a half times par ⭐⭐, and any other ⭐. `/stats` counts them.
help-races =
    { "**" }Races**
    `/race` opens a lobby for up to 25 people, on a maze or a puzzle.
    - **{ button-join }** gives you a private board. **{ button-start }** counts down, and then every board shows the same maze.
    - The first one out wins, while the channel watches the standings.
    - The rat races too, so one person is enough. Set `rat` to make it keen, or to leave it out.
    - A race ends when all are out or have quit, a minute after the first person is out (three on a puzzle), or after ten minutes.
    - **{ button-rematch }** brings a fresh maze, and keeps the tally of wins.
    - `/race rounds:5` makes a cup: every round gives points, and the most points win.
help-daily =
    { "**" }The daily**
    `/daily` is the same puzzle for everyone, and you have one attempt. Its board says when it closes.
    - Thursday and Sunday are the cat, and the other days mixes. Monday is easy, and Friday to Sunday are hard.
    - Fewest moves wins, and equal moves share the crown. **{ button-undo }** and **{ button-restart }** refund nothing, so think ahead.
    - A win scores 100 × par ÷ moves. A week counts your best five days, and a month your best twenty.
    - `/leaderboard` has the tables, and `/stats` your streak and crowns. **{ button-yesterday }** shows the solution.
    - **{ button-share }** posts a card of your attempt, from start to end: 🟩 moves that you kept, 🔴 moves that you went back on, 🔶 some of each, ➖ not recorded.
# $example is a small maze in a code block. Play this maze is a command's name, and stays in English.
help-drawing =
    { "**" }Your own maze**
    Draw walls with `#`, leave the floor as dots or spaces, and mark the start `S` and the exit `E`:
    { $example }
    - Post it in a code block, then choose **Play this maze** under the message's Apps.
    - Or save it as a text file, and give that as the `file` of `/maze`, `/solve` or `/race`.
    - For a puzzle, draw parts in it: { $parts }.
    - Other symbols, emoji and spreadsheets work too. If a file is unclear, the bot shows its guesses.
button-help-privacy = Privacy
help-privacy =
    { "**" }Privacy**
    - The bot keeps your Discord id with your games, results, stars, draft and challenges. It keeps your name where you play the daily, a race or a challenge.
    - It reads no message but one that you point it at. Of a file, it keeps only the maze and the file's name.
    - Games, runs and races are deleted 30 days after they end, and drafts and challenges after 30 idle days. Your results, stars and name stay until you erase them.
    - `/forget` erases your data, and says if anything is kept. It can't reach messages on Discord, or the host's backups.
help-support = To report a problem or ask about your data: <{ $url }>
help-support-unset = To report a problem or ask about your data, tell whoever runs this bot.

## Commands, options and choices. Each holds at most 100 characters. Their names are not translated.

command-maze = Start a maze, or bring back the one in play
command-puzzle = Outwit a cat, push crates, slide on ice, or try a mix of them
command-solve = Watch the rat solve a maze, step by step
command-compare = Set all the solvers side by side on one maze
command-forget = Erase all that the bot has stored about you
option-name = A maze by name, or a code such as medium-cheese
option-size = A new random maze of this size
option-file = Your own maze, as a text file or a picture
option-legend = How to read the file, as in: wall=1 start=2 exit=9,14
option-fog = Hide what you have not seen yet
option-private = Only you see it
option-look = How the board is drawn; it becomes your default
option-solo = Everyone sees the board, but only you move
option-generator = The algorithm that makes a new maze
option-loops = How many loops a new maze has
option-algorithm = How it searches (right-hand if you don't say)
option-speed = How fast it goes; paused waits at the start
option-kind = Which puzzle
option-level = How hard a new puzzle is
option-puzzle-name = A puzzle's code, such as cat-hard-brie
option-puzzle-file = Your own puzzle, as a text file with parts such as C for a cat or o for cheese
choice-size = { $size ->
        [small] small
        [large] large
        [huge] huge
       *[medium] medium
    } ({ $width } × { $height })
choice-look = { $look ->
        [words] words
        [emoji] emoji
        [picture] picture
       *[text] text
    }
choice-speed = { $speed ->
        [fast] fast
        [slow] slow
        [paused] paused
       *[normal] normal
    }
choice-kind = { $kind ->
        [mix] mix
        [cheese] cheese
        [ice] ice
       *[cat] cat
    }
choice-level = { $level ->
        [medium] medium
        [hard] hard
       *[easy] easy
    }
# A translation may select on $name, such as right-hand, and add to it. The name also stands on boards.
choice-algorithm = { $name }
# Likewise. The name, such as binary-tree, is part of a maze's code.
choice-generator = { $name }

## How a maze file was read

# $start is read-tile. $ending is one of the messages from read-no-exit to read-par.
read-as = Read as { $width } × { $height }, walls { $walls }; start at { $start }; { $ending }.
read-tile = row { $row }, column { $column }
read-no-exit = there is no exit
read-exits = { $count ->
        [1] exit at { $tile }
       *[other] { $count } exits, the first at { $tile }
    }
# Here and in the next two, $exits is read-exits.
read-unreachable = { $count ->
        [1] { $exits }; the exit can't be reached
       *[other] { $exits }; none can be reached
    }
read-route = { $exits }; shortest route { step-count }
read-par = { $exits }; par { move-count }

## Parts of the refusals below. `S`, `E`, `#` and `.` are what people type: keep them as they are.

# Every $place below: where something stands in the text.
reading-place = line { $line }, column { $column }
# Stands where a symbol such as `#` would.
reading-space = the space
# Ends a list of symbols: "`a`, `b` and 3 more".
reading-more = { $count } more
reading-symbol-at = { $symbol } at { $place }
# $cause is a whole refusal. A legend is text such as `wall=1 start=2`.
reading-with-guess = { $cause } Or give a legend; one that may fit is { $legend }.

## A file that is not a maze's text

reading-too-big = That file is { $size } KiB, and a maze file can be { $most } KiB at most. Use a smaller one.
reading-file-rich-text = That is rich text (RTF). Save it as plain text: in TextEdit, choose Format, then Make Plain Text.
reading-file-pdf = That is a PDF. Copy the maze into a text editor, and save it as plain text.
reading-file-picture = That is a picture. Type the maze with `#` for wall, `S` for the start and `E` for the exit, and save it as plain text.
reading-file-word = That is a Word document. Save it as plain text (.txt).
reading-file-workbook = That is an Excel workbook. Save it as plain text (.csv).
reading-file-office = That is a Word or other office document, or a ZIP archive. Save the maze as plain text (.txt or .csv).
reading-not-utf8 = That isn't UTF-8 text: see { $place }. Save the maze as plain text in UTF-8.
reading-invisible = There is an invisible character, { $symbol }, at { $place }. Delete it.
reading-no-grid = There is no grid in that. Draw one with `#` for wall, `S` for the start and `E` for the exit.
reading-words = Line { $line } has words where a row of the maze should be. Send only the grid, with one line of title at most.
# $count is over 12. $culprit is reading-symbol-at.
reading-not-a-maze = That doesn't look like a maze: it has { $count } different symbols, such as { $culprit }. Send only the grid, with `#` for wall, a space or `.` for floor, `S` for the start and `E` for the exit.

## The shape of the grid

reading-too-wide = The row on line { $line } has more than { $most } tiles, which is the limit. Use a narrower maze, with one row on each line.
reading-too-tall = That has more than { $most } rows, which is the limit. Use a smaller maze, with nothing else in the file.
reading-too-small = A maze needs at least two rows and two columns. Draw one row on each line, with `#` for wall, `S` for the start and `E` for the exit.
reading-tab = There is a tab at { $place }, which could stand for any number of tiles. Replace it with spaces.
reading-not-a-tile = { $text } at { $place } is not a tile. Write each tile as one symbol, such as `#` for wall and `.` for floor.
reading-wrong-size = Line { $line } gives the size as { $first } × { $second }, but the grid is { $width } × { $height }. Correct the size, or delete it.
reading-coordinates = The numbers from line { $line } on look like coordinates, and files differ on their order. Delete them, and mark the start `S` and the exit `E`.
reading-uneven = { $length ->
        [one] The row on line { $line } has { $length } tile, but the one on line { $model } has { $usual }. Make every row the same length.
       *[other] The row on line { $line } has { $length } tiles, but the one on line { $model } has { $usual }. Make every row the same length.
    }
reading-uneven-drawing = { $length ->
        [one] The row on line { $line } has { $length } character, but the one on line { $model } has { $usual }, so its walls don't line up. Make every row the same length.
       *[other] The row on line { $line } has { $length } characters, but the one on line { $model } has { $usual }, so its walls don't line up. Make every row the same length.
    }
reading-blank-line = Line { $line } is blank, in the middle of the grid. Delete it and keep to one maze in a file; if it is a corridor, draw the floor as `.`.
reading-lost-indent = Line { $line } starts further left than every other row, as if it had lost its indent. Line the rows up, or draw the floor as `.`.
reading-indent-or-corridor = Every row from line { $line } on begins with a blank, which could be an indent or a corridor. Remove the indent, or draw the floor as `.`.
reading-collapsed-message = Line { $line } is shorter than the other rows, and no two spaces stand together, so a paste may have collapsed them. Send the maze as a file or in a code block, or draw the floor as `.`.
reading-collapsed-file = Line { $line } is shorter than the other rows, and no two spaces stand together, so a paste may have collapsed them. Put the missing spaces back, or draw the floor as `.`.

## Wall and floor. $symbols is a list.

# $culprit is reading-symbol-at.
reading-foreign = It isn't clear what { $culprit } means: besides its marks, the maze has { $symbols }. Use one symbol for wall and one for floor, with `S` for the start and `E` for the exit.
reading-only-marks = A maze needs one symbol for wall and another for floor, and besides its marks this has none. Draw the walls as `#` and the floor as `.`.
reading-one-symbol = A maze needs one symbol for wall and another for floor, and besides its marks this has only { $symbol }. Draw the walls as `#` and the floor as `.`.
reading-which-wall = It isn't clear which of { $symbols } is the wall, since the border doesn't settle it. Draw the walls as `#` and the floor as `.`.

## The start and the exit. $first, $second and $mark are reading-symbol-at.

reading-two-starts = There is more than one start: { $first } and { $second }. Keep one.
reading-two-exits = Both { $first } and { $second } could mark an exit. Use one letter for every exit, and for nothing else.
reading-a-without-b = { $mark } is a start only when the exit is `B`. Mark the start `S` and the exit `E`.
# In these three, $gaps is one of the three clauses that follow them.
reading-unmarked-start = No start is marked, and { $gaps }. Mark the start `S`.
reading-unmarked-exit = No exit is marked, and { $gaps }. Mark the exit `E`.
reading-unmarked-both = No start or exit is marked, and { $gaps }. Mark the start `S` and the exit `E`.
reading-no-gap = the border has no gap
reading-wide-door = the opening at { $place } could be one wide door
reading-gaps = { $count ->
        [1] the border has only one gap, at { $place }
       *[other] the border has { $count } gaps, the first at { $place }
    }

## A legend, which says how to read a file. Its keys (wall, start, exit, lines) are never translated.

legend-example = A legend looks like `wall=1 start=2 exit=9,14`.
legend-too-long = That legend is too long. { legend-example }
legend-unknown-key = { $entry } is not part of a legend. { legend-example }
legend-key-twice = The legend has `{ $key }` twice. Give it once.
legend-bad-end = In the legend, { $entry } needs one symbol, or a row and a column counted from 1. { legend-example }
legend-bad-lines = In the legend, { $entry } needs the maze's first and last line, counted from 1, as in `lines=2-10`.
legend-past-end = The legend begins the maze on line { $line }, but the file ends before that. Give the lines that hold the maze.
legend-absent-wall = The legend's wall is { $walls }, but the maze has only { $symbols }. Give the walls as the file has them.
legend-absent-start = The legend's start is { $symbol }, which is not in the maze. Give a symbol that is, in the same case, or a row and a column.
legend-absent-exit = The legend's exit is { $symbol }, which is not in the maze. Give a symbol that is, in the same case, or a row and a column.
legend-outside-start = The legend's start, { $position }, is outside the maze's { $height } rows and { $width } columns. Give the row first, and count from 1.
legend-outside-exit = The legend's exit, { $position }, is outside the maze's { $height } rows and { $width } columns. Give the row first, and count from 1.
legend-on-wall = The legend puts an end on a wall, at { $place }. Give a floor tile, with its row first and counted from 1.
legend-same-tile = The start and the exit are the same tile, at { $place }. Give two different tiles in the legend.
reading-no-walls = That sheet has no walls, since a CSV file keeps no colours. Type `x` in each cell that is a wall, and save it again.
# $mark is reading-symbol-at.
reading-hidden-wall = { $mark } stands where an underscore would, so it isn't clear if there is a wall under it, and that changes the route. Draw the rooms wider, or mark the ends as gaps in the border.
legend-bad-under = In the legend, { $entry } needs `start`, `exit`, `both` or `none`: the ends that have a wall under them.
legend-bad-part = In the legend, { $entry } needs one symbol, as in `cat=M`.
legend-absent-part = The legend has { $entry }, but that symbol is not in the maze. Give one that is, in the same case.

## Pictures of mazes

picture-read = Here is that picture as it was read: walls in blue, from the green dot to the red square.
picture-unclear-ends = The picture doesn't show just two ends, so these are a guess.
picture-unclear-walls = Some walls in the picture are unclear, and the route depends on them.
picture-no-route = No route joins the ends in the picture, so it may have been misread.
picture-in-doubt = { $cause } `check --guesses` lists its readings. The likeliest has the legend { $legend }.
picture-no-maze = No maze could be read in that picture. It must show a square-grid maze of lines or blocks, seen from straight above: not round, hexagonal or photographed at a slant.
picture-too-big = A picture can be { $most } MB at most. Send a smaller copy, or a screenshot of it.
picture-too-many-pixels = That picture is { $width } × { $height } pixels, and one can have { $most } megapixels at most. Send a smaller copy, or a screenshot of it.
picture-too-many-tiles = The maze in that picture is { $width } × { $height } tiles, and a side can be { $most } at most.
picture-damaged = That picture is damaged or cut short. Save it again, and send the new copy.
reading-file-other-picture = That kind of picture can't be read. Save it as PNG, JPEG, WebP or GIF.
picture-no-pieces = A picture gives only walls and ends, so it can't hold that puzzle's pieces. Send the puzzle as text.
picture-legend = A picture's legend takes only `start` and `exit`, each as a row and a column: `start=2,1 exit=20,21`.
picture-end-on-wall = In the picture, { $position } is a wall. Give the row first, count from 1, and count walls as well as rooms.
picture-same-tile = The legend puts the start and the exit on the same tile.
picture-not-attached = The picture with the route can't be attached here. The rat can still show the way.
read-picture-as = Read from a picture as { $width } × { $height }; start at { $start }; { $ending }.
alt-picture-reading = The picture, with its walls drawn over in blue, a green dot on the start and a red square on the exit.
alt-picture-route = The picture, with any shortest route drawn in red from a green dot to a red square.
help-solve-this-maze = - **{ $name }**, likewise: Send in the rat, or draw the route on a picture

## When Discord does not take an answer

answer-refused = Discord refused the bot's answer. This server's AutoMod may object to it, or to a file's name.
answer-failed = Discord had a fault while taking the bot's answer. If you don't see the answer, try again.
# Takes the place of "thinking…" when the bot shuts down before its answer is ready.
answer-cut-short = The bot was shut down before it could answer. Try again once it is back.
form-too-late = That took too long. Press the button again.
