## /stats

command-stats = 自分のデイリー、冒険、パズルのスター、レース、挑戦状の成績を見る
stats-daily-title = 📅 **デイリーの成績**
stats-daily = 挑戦：{ $played } · クリア：{ $won } · 連勝：{ $streak } · 最高連勝：{ $best }
stats-daily-none = まだありません。今日の問題は `/daily` でどうぞ。
stats-spread = クリア時のパーとの差：
spread-at-par = パーちょうど
spread-within = +{ $percent }%以内
spread-beyond = +{ $percent }%超
stats-puzzles-title = ⭐ **パズルのスター**
stats-level = { $level }：{ $solved }問で { $stars } ⭐
stats-puzzles-none = まだありません。`/puzzle` で始められます。
stats-races-title = 🏁 **過去30日間のレース**
stats-races = 出場：{ $raced } · 優勝：{ $won }
stats-races-none = まだありません。`/race` で開けます。
