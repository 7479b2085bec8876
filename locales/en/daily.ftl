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
