## /stats

command-stats = Deine Tagesrätsel, Reise, Rätselsterne, Rennen und Herausforderungen
stats-daily-title = 📅 **Deine Tagesrätsel**
stats-daily = Gespielt: { $played } · Gewonnen: { $won } · Serie: { $streak } · Beste Serie: { $best }
stats-daily-none = Noch keine. Das heutige gibt es mit `/daily`.
stats-spread = Deine Siege im Vergleich zum Par:
spread-at-par = genau Par
spread-within = bis { $percent } % darüber
spread-beyond = mehr als { $percent } % darüber
stats-puzzles-title = ⭐ **Deine Rätselsterne**
stats-level = { $level }: { $stars } ⭐ aus { $solved ->
        [one] { $solved } Rätsel
       *[other] { $solved } Rätseln
    }
stats-puzzles-none = Noch keine. `/puzzle` startet ein Rätsel.
stats-races-title = 🏁 **Deine Rennen der letzten 30 Tage**
stats-races = Angetreten: { $raced } · Gewonnen: { $won }
stats-races-none = Noch keine. `/race` eröffnet eins.
