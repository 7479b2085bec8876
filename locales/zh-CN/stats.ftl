## /stats

command-stats = 查看你的每日挑战、旅程、谜题星星、竞速和战书战绩
stats-daily-title = 📅 **你的每日挑战**
stats-daily = 参加：{ $played } · 通关：{ $won } · 连胜：{ $streak } · 最长连胜：{ $best }
stats-daily-none = 还没有记录。用 `/daily` 挑战今天的吧。
stats-spread = 你的通关步数与标准步数相比：
spread-at-par = 持平
spread-within = 多出不超过 { $percent }%
spread-beyond = 多出 { $percent }% 以上
stats-puzzles-title = ⭐ **你的谜题星星**
stats-level = { $level }：{ $solved } 道谜题，共 { $stars } ⭐
stats-puzzles-none = 还没有记录。用 `/puzzle` 来一道吧。
stats-races-title = 🏁 **你最近 30 天的竞速**
stats-races = 参赛：{ $raced } · 获胜：{ $won }
stats-races-none = 还没有记录。用 `/race` 开一场吧。
