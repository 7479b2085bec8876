## /stats

command-stats = Tes défis du jour, ton voyage, tes étoiles, tes courses et tes défis entre amis
stats-daily-title = 📅 **Tes défis du jour**
stats-daily = Joués : { $played } · Réussis : { $won } · Série : { $streak } · Meilleure série : { $best }
stats-daily-none = Aucun pour l’instant. Celui du jour t’attend avec `/daily`.
stats-spread = Tes victoires, comparées au par :
spread-at-par = dans le par
spread-within = jusqu’à +{ $percent } %
spread-beyond = au-delà de +{ $percent } %
stats-puzzles-title = ⭐ **Tes étoiles de casse-tête**
stats-level = { $level } : { $stars } ⭐ en { $solved ->
        [one] { $solved } casse-tête
       *[other] { $solved } casse-têtes
    }
stats-puzzles-none = Aucune pour l’instant. Lance un casse-tête avec `/puzzle`.
stats-races-title = 🏁 **Tes courses des 30 derniers jours**
stats-races = Courues : { $raced } · Gagnées : { $won }
stats-races-none = Aucune pour l’instant. `/race` en ouvre une.
