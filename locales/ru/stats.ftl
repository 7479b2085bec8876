## /stats

command-stats = Ваши задания дня, путешествие, звёзды за головоломки, гонки и вызовы
stats-daily-title = 📅 **Ваши задания дня**
stats-daily = Сыграно: { $played } · Побед: { $won } · Серия: { $streak } · Лучшая серия: { $best }
stats-daily-none = Пока пусто. Сегодняшнее — в `/daily`.
stats-spread = Ваши победы в сравнении с эталоном:
spread-at-par = точно в эталон
spread-within = до { $percent }% сверх
spread-beyond = более { $percent }% сверх
stats-puzzles-title = ⭐ **Ваши звёзды за головоломки**
stats-level = { $level }: { $stars } ⭐ за { $solved ->
        [one] { $solved } головоломку
        [few] { $solved } головоломки
       *[many] { $solved } головоломок
    }
stats-puzzles-none = Пока пусто. Начните с `/puzzle`.
stats-races-title = 🏁 **Ваши гонки за последние 30 дней**
stats-races = Гонок: { $raced } · Побед: { $won }
stats-races-none = Пока пусто. Начните с `/race`.
