## The daily

command-daily = Spiel das heutige Rätsel: für alle gleich, mit nur einem Versuch
button-share = Teilen
button-yesterday = Gestern
button-play-daily = Tagesrätsel spielen
button-play-unranked = Ohne Wertung spielen
button-yes-quit = Ja, aufgeben
daily-title = Tagesrätsel vom { $date }
daily-terms = Du hast **einen Versuch**. Die wenigsten Züge gewinnen, die Zeit ist egal.
daily-terms-of-puzzle = „{ button-undo }“ und „{ button-restart }“ erstatten keine Züge. Es nicht woanders zu lösen, ist Ehrensache.
daily-quit-question = **Aufgeben?** Du hast nur einen Versuch.
daily-barred = Du hattest deinen Versuch beim heutigen Tagesrätsel schon, auch wenn das Ergebnis gelöscht ist. Das nächste startet <t:{ $time }:R>.
daily-streak = 🔥 Serie: { day-count }
daily-next = Das nächste Tagesrätsel startet <t:{ $time }:R>.
daily-unranked = Der Tag ist vorbei, daher wird das nicht gewertet.
daily-is-old = Das heutige Labyrinth gibt es mit `/daily`.
daily-is-gone = Das Labyrinth dieses Tages ist nicht verfügbar. Das heutige gibt es mit `/daily`.

## Results. $score is a count of steps or of moves, such as "72 steps".

result-won = { $score } bis zum Sieg
result-late = { $score } bis zum Sieg, zu spät für die Wertung
result-lost = { $score }, dann aufgegeben
result-none = kein Ergebnis
share-title = 🐀 **Maze Rat: Tagesrätsel vom { $date }**
share-result = { $name }: { $result }{ $rat ->
        [beaten] . Besser als die Ratte!
       *[not] .
    }
share-repeated = Du hast dieses Ergebnis in diesem Kanal schon geteilt.

## Yesterday

review-walked = Du bist { step-count } gegangen.
review-moved = Du hast { move-count } gemacht.
review-not-played = Du hast es nicht gespielt.
review-won = Du hast in { $time } hinausgefunden.
review-late = Du hast hinausgefunden, aber zu spät für die Wertung.
review-lost = Du hast nicht hinausgefunden.
review-place = Du warst hier auf Platz { $place }.
review-own-route = Kürzer als dein Weg ging es nicht.
review-line = Eine optimale Lösung: { $moves }
review-line-waits = Eine optimale Lösung ({ $wait } heißt warten): { $moves }
review-winner = 👑 { $names } { $crown ->
        [shared] haben
       *[sole] hat
    } hier gewonnen ({ $score }).

## /leaderboard

command-leaderboard = Die Besten dieses Servers beim Tagesrätsel; in DMs deine letzten sieben Tage
option-period = Welche Rangliste (ohne Angabe: heute)
choice-period = { $period ->
        [yesterday] gestern
        [week] diese Woche
        [last-week] letzte Woche
        [month] dieser Monat
        [last-month] letzter Monat
        [all] gesamt
       *[today] heute
    }
leaderboard-title-week = Tagesrätsel: Woche vom { $date }
leaderboard-title-all = Tagesrätsel: Gesamtwertung
leaderboard-points-rule = Ein Sieg bringt { $most } × Par ÷ Züge, mindestens aber { $least } Punkte.
point-count = { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
leaderboard-empty = Hier hat es noch niemand geschafft.
leaderboard-empty-past = Hier hat es niemand geschafft.
leaderboard-more = … und { $more } weitere
leaderboard-own = { $name } ist auf Platz { $place } ({ $score }).
leaderboard-absent-unplayed = { $name } ist hier heute nicht platziert. Einen Platz bekommt, wer hier `/daily` spielt und gewinnt.
leaderboard-absent-spent = { $name } hat den heutigen Versuch verbraucht und ist hier nicht platziert. Das nächste Tagesrätsel startet <t:{ $time }:R>.
leaderboard-absent-elsewhere = { $name } hat das heutige Tagesrätsel woanders geschafft. Einmal `/daily` hier, und das Ergebnis zählt auch hier.
leaderboard-absent-struck = { $name } wurde für heute aus den Ranglisten dieses Servers gestrichen.
leaderboard-absent-unplaced = { $name } steht nicht in dieser Rangliste.
leaderboard-streaks = 🔥 **Längste Serien**
week-title = 🏆 **Deine letzten sieben Tage**

## The recap, which a server gets each morning

recap-title = 🌅 **Das Tagesrätsel von gestern, { $date }**
recap-played = { $people ->
        [one] { $people } Person hat gespielt.
       *[other] { $people } Personen haben gespielt.
    }
recap-streak = 🔥 Serie dieses Servers: { day-count } mit einem Sieg.

## A daily's board. The first two share one short line with other news.

daily-closes = Endet <t:{ $time }:R>
daily-off-briefly = Zählt hier nicht
daily-off = Auf diesem Server zählt das nicht: Die Verwaltung hat dich aus seinen Ranglisten gestrichen.
daily-par-later = Par bleibt bis zum Ende des Tages geheim.
maze-is-the-daily = Das ist das heutige Tagesrätsel oder ihm sehr ähnlich. Spiel es mit `/daily`. Für alles andere wird es <t:{ $time }:R> frei.

## Points and champions

review-points = Das brachte { point-count }.
month = { $month }/{ $year }
leaderboard-title-month = Tagesrätsel: Monat { $month }
leaderboard-best-days = Es zählen jeweils die besten { $days } Tage.
leaderboard-points-later = Die heutigen Punkte erscheinen <t:{ $time }:R>.
leaderboard-no-points = Hier hat noch niemand Punkte.
leaderboard-absent-removed = { $name } wurde aus den Ranglisten dieses Servers entfernt.
champion-of-week = 🏆 **{ $crown ->
        [shared] Die Champions der letzten Woche
       *[sole] Champion der letzten Woche
    }**: { $names } ({ $score }).
champion-of-month = 🏆 **{ $crown ->
        [shared] Die Champions des letzten Monats
       *[sole] Champion des letzten Monats
    }**: { $names } ({ $score }).
champion-others = { $others ->
        [one] { $others } weitere Person
       *[other] { $others } weitere
    }
stats-crowns = 👑 Kronen · Tage: { $day } · Wochen: { $week } · Monate: { $month }

## The day's post in a server's channel

post-title = 🐀 **{ daily-title }** · { daily-closes }
post-nobody = Noch ist niemand fertig.
post-quitters = 🏳️ { $people ->
        [one] { $people } Person hat aufgegeben.
       *[other] { $people } Personen haben aufgegeben.
    }
