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
instead-move-solo = { instead-end-game }
instead-end-game = For a game of your own, use `/maze` with `private:true`.
instead-puzzle = For a puzzle of your own, use `/puzzle` with `private:true`.
instead-spoil-game = To see it by yourself, add `private:true`.
instead-spoil-fog = You can choose another maze, and add `private:true` to see it by yourself.
instead-control-run = For a run of your own, use `/solve` with `private:true`.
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

## Choosing a maze

rival-options = { $options } each choose a maze. Give only one of them.
legend-without-file = `legend` says how to read a `file`. Attach one, or leave it out.
file-without-kind = Give a `kind` with the `file`, to say which puzzle it is.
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
message-has-no-maze = That message has no maze. It needs one in a code block, or an attached text file.
message-is-no-board = That message is not the board of a game or run, so it has no maze to play.
maze-is-in-fog = That maze is in fog, and a copy would give it away.
maze-is-secret = Others have yet to play that maze, and a copy would give it away.
legend-needs-upload = { $cause } To give a legend, upload the maze with `/maze file:`.
guess = **It might be this** ({ $number } of { $total }). Next time, give the legend { $legend }.
guess-expired = That guess has expired, or its data was erased. Send the file again.

## /forget

# The thing that is kept.
forget-bar = a keyed hash that bars a second attempt at today's daily, until midnight UTC
forget-question =
    This erases your private games and runs, your daily results and your streak, your stars, races and choice of look, and takes your id off shared games and runs. It can't be undone.
    If you have played today, the one thing kept is { forget-bar }.
erased-wholly = Your data is erased. Nothing about you is kept.
erased-but-bar = Your data is erased. All that is kept is { forget-bar }.
erased-but-upload = Your data is erased. The walls of a maze that you shared stay for as long as its game or run does, without your id or your file's name.
erased-bar-too = Also kept is { forget-bar }.

## A board's key is one line: a first entry, which has a capital, and then others in a list.
## $mark is a character such as `*`, an emoji, or one of the art- messages below.

# Adds one more entry to those so far.
key-list = { $entries }, { $next }
key-player = You are { $mark }
key-rat = The rat is { $mark }
key-probe = The search is at { $mark }
key-exit = the exit is { $mark }
key-fog = fog is { $mark }
key-cat = the cat is { $mark }
key-cheese = cheese is { $mark }
key-ice = ice is { $mark }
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
art-exit = the green door
art-fog = grey
art-cat = ginger
art-cheese = yellow
art-ice = blue
art-trail = pink
art-route = yellow
art-both = pink on yellow
art-spent = blue

## Where a window is

window = Rows { $top }–{ $bottom } of { $height }, columns { $left }–{ $right } of { $width }. { $bearing }
bearing = The exit is { $legs }.
bearing-here = The exit is here.
bearing-of-probe = The search is out of view, at row { $row }, column { $column }.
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
alt-start = The start is at { $place }.
alt-piece-player = You are at { $place }.
alt-piece-rat = The rat is at { $place }.
alt-piece-probe = The search is at { $place }.
alt-piece-cat = The cat is at { $place }.
alt-piece-cheese = Cheese at { $place }.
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
alt-race = A replay of a race through a maze of { $width } by { $height } tiles, with each racer's rat in its own colour. Finished: { $finishers } of { $racers }.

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

## Why the rat made a move in a puzzle. $way is move-up, move-down, move-left or move-right.

reason-line-begins = The rat has worked out a best line of { move-count }.
reason-line-waits = It waits, and lets the cat come closer.
reason-line-chased = It goes { $way }. The cat follows, but can't reach it.
reason-line-cat-stuck = It goes { $way }, while a wall holds the cat back.
reason-line-to-cheese = It goes { $way }, towards the next cheese of the shortest round.
reason-line-eats = { $left ->
        [0] It goes { $way }, and eats the last cheese.
        [one] It goes { $way }, and eats a cheese. { $left } is left.
       *[other] It goes { $way }, and eats a cheese. { $left } are left.
    }
reason-line-to-exit = It goes { $way }, towards the exit.
reason-line-slides = { $tiles ->
        [one] It slides { $tiles } tile { $way }, until a wall stops it.
       *[other] It slides { $tiles } tiles { $way }, until a wall stops it.
    }
reason-line-wins = It goes { $way }, and reaches the exit.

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

## The rule that a puzzle's first board teaches

# People plan by this, so keep every condition, and their order.
puzzle-rule-cat = Get out uncaught. After your move the cat takes two steps towards you: sideways if it can, else up or down. Walls trap it.
puzzle-rule-cheese = Eat every cheese, then get out. Each tile is a move, so plan your order.
puzzle-rule-ice = The floor is ice: you slide until a wall stops you. Reach or cross the exit.
puzzle-caught = The cat caught you! Undo, or restart.

## Why someone's own file is not a puzzle. `C`, `o`, `S` and `E` are typed in the file.

puzzle-too-big = A puzzle can be at most { $mostWidth } tiles wide and { $mostHeight } tall. This one is { $width } by { $height }.
puzzle-stray-cat = This has a cat, `C`, which belongs only in a cat puzzle. Take it out, or choose that kind.
puzzle-stray-cheese = This has cheese, `o`, which belongs only in a cheese puzzle. Take it out, or choose that kind.
puzzle-count-cat = A cat puzzle needs exactly one cat, marked `C`. This has { $count }.
puzzle-count-cheese = A cheese puzzle needs from 1 to { $most } cheeses, each marked `o`. This has { $count }.
puzzle-piece-on-end = A piece stands on the start or on an exit. Mark those with `S` and `E`, on tiles of their own.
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
    }. You can win in { move-count } from here.
hint-undo = Hint: there is no way to win from here. Undo { $presses ->
        [one] { $presses } press
       *[other] { $presses } presses
    }.
hint-restart = Hint: there is no way to win from here, and undoing won't go back far enough. Restart.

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

## The daily

command-daily = Play today's puzzle or fogged maze: the same for everyone, and one attempt each
button-share = Share
button-yesterday = Yesterday
button-play-daily = Play the daily
# It opens yesterday's maze as an ordinary game.
button-play-unranked = Play it, unranked
button-yes-quit = Yes, quit
daily-title = Daily { $date }
daily-terms = You have **one attempt**. Fewest moves ranks first, then least time from now.
daily-terms-of-puzzle = { button-undo } and { button-restart } add no move and refund none. No hint, no code, and par only at the end. Solving it elsewhere is on trust.
daily-quit-question = **Quit this daily?** It counts as lost, and you get no second attempt.
daily-barred = You have had your attempt at today's daily, though its record is erased. A new one starts at midnight UTC.
daily-streak = 🔥 Streak: { day-count }
daily-streak-sentence = { daily-streak }.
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
share-result = <@{ $id }> { $result }{ $rat ->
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
review-winner = 👑 <@{ $id }> won here, with { $score }.

## /leaderboard

command-leaderboard = This server's best at the daily; in a DM, your last week
option-period = Which table (today if you don't say)
choice-period = { $period ->
        [yesterday] yesterday
        [week] this week
        [all] all time
       *[today] today
    }
leaderboard-title-week = The daily: week of { $date }
leaderboard-title-all = The daily: all time
leaderboard-points-rule = A win scores { $most } points less its moves, and never under { $least }.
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
leaderboard-own = <@{ $id }> is #{ $place }, with { $score }.
leaderboard-absent-unplayed = <@{ $id }> has no place here today. Use `/daily` here, and win it, to get one.
leaderboard-absent-spent = <@{ $id }> has had today's attempt, and has no place here. There is a new daily at midnight UTC.
leaderboard-absent-elsewhere = <@{ $id }> won today's daily elsewhere. Use `/daily` here to bring that result along.
leaderboard-absent-struck = <@{ $id }> was taken off this server's tables for today.
leaderboard-absent-unplaced = <@{ $id }> has no place on this table.
leaderboard-streaks = 🔥 **Longest streaks**
week-title = 🏆 **Your last week**

## The recap, which a server gets each morning

recap-title = 🌅 **Yesterday's daily, { $date }**
recap-played = { $people ->
        [one] { $people } person played.
       *[other] { $people } people played.
    }
recap-streak = 🔥 This server's streak: { day-count } with a win.

## /stats

command-stats = Your dailies, puzzle stars and races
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
option-recap = Whether the day's first /daily posts yesterday's podium
option-default-look = How boards are drawn for members who have not chosen a look
option-language = The language of public boards and messages
option-strike = Take one member off this server's tables for today
choice-recap = { $recap ->
        [off] off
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

## /help

command-help = How to play
help-how-to-play =
    { "**" }How to play**
    Walk to the exit with the arrow buttons. Anyone in the channel may move.
    - **Stride** switches between one tile a press and a dash to the next junction.
    - **Type** takes several moves at once, as in `4r 2d`.
    - Only a game's starter or a moderator may end it or show its solution, until it has had no move for ten minutes.

    { "**" }Glyphs**
    In a game: `*` you · `E` exit · `.` walked · `#` or `|` wall · `~` fog
    In a run: `^ > v <` the rat · `*` its route · `-` backed out of, or explored · `.` untouched

    { "**" }Commands**
help-play-this-maze = - **{ $name }**, under a message's Apps: Play the maze in its code block, file or board

## Its pages. A phone's row holds three labels of about ten letters.

button-help-puzzles = Puzzles
button-help-races = Races
button-help-daily = The daily
button-help-drawing = Your own maze
help-puzzles =
    { "**" }Puzzles**
    `/puzzle` starts one. Choose a `kind` and a `level`, or give a code such as `cat-hard-brie`.
    - 🐱 { puzzle-rule-cat }
    - 🧀 { puzzle-rule-cheese }
    - 🧊 { puzzle-rule-ice }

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
help-daily =
    { "**" }The daily**
    `/daily` is the same for everyone, and you have one attempt. A new one opens at midnight UTC.
    - Monday and Friday are cheese, Tuesday and Saturday ice, and Thursday and Sunday the cat. Wednesday is a maze in fog. Friday to Sunday are hard.
    - Fewest moves ranks first, and a tie goes to the quicker. **{ button-undo }** and **{ button-restart }** refund nothing, so think ahead.
    - Win on consecutive days to build a streak.
    - `/leaderboard` has today, yesterday, this week and all time. **{ button-yesterday }** shows the solution.
    - **{ button-share }** posts a card of your attempt, from start to end: 🟩 moves that stood, 🟥 moves that you went back on, 🟨 some of each, ⬜ not recorded.
# $example is a small maze in a code block. Play this maze is a command's name, and stays in English.
help-drawing =
    { "**" }Your own maze**
    Draw walls with `#`, leave the floor as dots or spaces, and mark the start `S` and the exit `E`:
    { $example }
    - Post it in a code block, then choose **Play this maze** under the message's Apps.
    - Or save it as a text file, and give that as the `file` of `/maze`, `/solve` or `/race`.
    - For a puzzle, add `C` for the cat or `o` for each cheese, and give `/puzzle` the `file` and its `kind`.
    - Other symbols, emoji and spreadsheets work too. If a file is unclear, the bot shows its guesses.

## Commands, options and choices. Each holds at most 100 characters. Their names are not translated.

command-maze = Start a maze, or bring back the one in play
command-puzzle = Outwit a cat, gather cheese or slide on ice
command-solve = Watch the rat solve a maze, step by step
command-compare = Set all the solvers side by side on one maze
command-forget = Erase all that the bot has stored about you
option-name = A maze by name, or a code such as medium-cheese
option-size = A new random maze of this size
option-file = Your own maze, as a text file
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
option-puzzle-file = Your own puzzle, as a text file with C for the cat or o for cheese; give its kind too
choice-size = { $size ->
        [small] small
        [large] large
        [huge] huge
       *[medium] medium
    } ({ $width } × { $height })
choice-look = { $look ->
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

## When Discord does not take an answer

answer-refused = Discord refused the bot's answer. This server's AutoMod may object to it, or to a file's name.
answer-failed = Discord had a fault while taking the bot's answer. If you don't see the answer, try again.
# Takes the place of "thinking…" when the bot shuts down before its answer is ready.
answer-cut-short = The bot was shut down before it could answer. Try again once it is back.
form-too-late = That took too long. Press the button again.
