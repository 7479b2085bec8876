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
