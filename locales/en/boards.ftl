## This language

# Its name in itself.
language-name = English
# The locales of Discord that it serves, with spaces between.
language-locales = en-GB en-US
# The month and the day have two digits.
date = { $year }-{ $month }-{ $day }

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
