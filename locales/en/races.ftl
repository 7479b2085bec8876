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
