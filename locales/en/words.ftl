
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
