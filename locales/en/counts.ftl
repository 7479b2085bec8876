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
