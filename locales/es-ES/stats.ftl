## /stats

command-stats = Tus retos diarios, tu viaje, estrellas de puzles, carreras y desafíos
stats-daily-title = 📅 **Tus retos diarios**
stats-daily = Jugados: { $played } · Ganados: { $won } · Racha: { $streak } · Mejor racha: { $best }
stats-daily-none = Aún no hay ninguno. El de hoy está en `/daily`.
stats-spread = Tus victorias respecto al par:
spread-at-par = en el par
spread-within = hasta un { $percent }% más
spread-beyond = más de un { $percent }% por encima
stats-puzzles-title = ⭐ **Tus estrellas de puzles**
stats-level = { $level }: { $stars } ⭐ en { $solved ->
        [one] { $solved } puzle
       *[other] { $solved } puzles
    }
stats-puzzles-none = Aún no hay ninguna. Empieza un puzle con `/puzzle`.
stats-races-title = 🏁 **Tus carreras de los últimos 30 días**
stats-races = Disputadas: { $raced } · Ganadas: { $won }
stats-races-none = Aún no hay ninguna. Abre una con `/race`.
