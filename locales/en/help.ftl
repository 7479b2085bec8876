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
