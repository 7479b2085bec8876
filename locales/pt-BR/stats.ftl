## /stats

command-stats = Seus desafios diários e entre amigos, sua jornada, estrelas de puzzles e corridas
stats-daily-title = 📅 **Seus desafios diários**
stats-daily = Jogados: { $played } · Vencidos: { $won } · Sequência: { $streak } · Melhor sequência: { $best }
stats-daily-none = Nenhum ainda. O de hoje está em `/daily`.
stats-spread = Suas vitórias em relação ao par:
spread-at-par = no par
spread-within = até { $percent }% acima
spread-beyond = mais de { $percent }% acima
stats-puzzles-title = ⭐ **Suas estrelas de puzzles**
stats-level = { $level }: { $stars } ⭐ em { $solved ->
        [one] { $solved } puzzle
       *[other] { $solved } puzzles
    }
stats-puzzles-none = Nenhuma ainda. Comece um puzzle com `/puzzle`.
stats-races-title = 🏁 **Suas corridas nos últimos 30 dias**
stats-races = Disputadas: { $raced } · Vencidas: { $won }
stats-races-none = Nenhuma ainda. Abra uma com `/race`.
