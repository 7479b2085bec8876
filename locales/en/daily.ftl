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
