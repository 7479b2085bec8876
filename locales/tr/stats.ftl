## /stats

command-stats = Günlük görevlerin, yolculuğun, bulmaca yıldızların, yarışların ve meydan okumaların
stats-daily-title = 📅 **Günlük görevlerin**
stats-daily = Oynanan: { $played } · Kazanılan: { $won } · Seri: { $streak } · En iyi seri: { $best }
stats-daily-none = Henüz yok. Bugününki için `/daily` yaz.
stats-spread = Hedefe göre galibiyetlerin:
spread-at-par = tam hedefte
spread-within = en çok %{ $percent } üstünde
spread-beyond = %{ $percent } sınırının üstünde
stats-puzzles-title = ⭐ **Bulmaca yıldızların**
stats-level = { $level }: { $solved } bulmacadan { $stars } ⭐
stats-puzzles-none = Henüz yok. `/puzzle` ile başla.
stats-races-title = 🏁 **Son 30 gündeki yarışların**
stats-races = Yarış: { $raced } · Kazanılan: { $won }
stats-races-none = Henüz yok. `/race` ile bir yarış aç.
