## /stats

command-stats = Your dailies, journey, puzzle stars, races and challenges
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
