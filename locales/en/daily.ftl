## The daily

command-daily = Play today's fogged maze: the same for everyone, and one attempt each
command-leaderboard = This server's best at today's daily; in a DM, your last week
button-share = Share
button-yesterday = Yesterday
button-play-daily = Play the daily
button-yes-quit = Yes, quit
daily-title = Daily { $date }
daily-quit-question = **Quit this daily?** It counts as lost, and you get no second attempt.
daily-barred = You have had your attempt at today's daily, though its record is erased. A new one starts at midnight UTC.
daily-streak = 🔥 Streak: { day-count }
daily-streak-sentence = { daily-streak }.
daily-next = The next daily opens <t:{ $time }:R>.
daily-unranked = Its day is over, so this is not ranked.
daily-is-old = `/daily` has today's maze.
result-won = won in { step-count }
result-late = won in { step-count }, too late to be ranked
result-lost = gave up after { step-count }
result-none = no result
share-title = 🐀 **Maze Rat daily { $date }**
share-result = <@{ $id }> { $result }{ $rat ->
        [beaten] , and beat the rat.
       *[not] .
    }
review-walked = You walked { step-count }.
review-not-played = You did not play it.
leaderboard-empty = Nobody here has won it yet.
leaderboard-own = Your place: #{ $place }, with { step-count }.
leaderboard-no-place = You have no place here today. Use `/daily` here, and win it, to get one.
leaderboard-streaks = 🔥 **Longest streaks**
week-title = 🏆 **Your last week**
