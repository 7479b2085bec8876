## The daily

command-daily = Spiel das heutige Rätsel oder Nebellabyrinth: für alle gleich, mit nur einem Versuch
button-share = Teilen
button-yesterday = Gestern
button-play-daily = Tagesrätsel spielen
button-play-unranked = Ohne Wertung spielen
button-yes-quit = Ja, aufgeben
daily-title = Tagesrätsel vom { $date }
daily-terms = Du hast **einen Versuch**. Es zählen die wenigsten Züge, dann die kürzeste Zeit ab jetzt.
daily-terms-of-puzzle = „{ button-undo }“ und „{ button-restart }“ kosten keinen Zug und erstatten keinen. Kein Tipp, kein Code, Par erst am Ende. Es nicht woanders zu lösen, ist Ehrensache.
daily-quit-question = **Dieses Tagesrätsel aufgeben?** Es zählt als verloren, und du bekommst keinen zweiten Versuch.
daily-barred = Du hattest deinen Versuch beim heutigen Tagesrätsel schon, auch wenn das Ergebnis gelöscht ist. Um Mitternacht UTC gibt es ein neues.
daily-streak = 🔥 Serie: { day-count }
daily-streak-sentence = { daily-streak }.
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
share-result = <@{ $id }>: { $result }{ $rat ->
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
review-winner = 👑 <@{ $id }> hat hier gewonnen und dafür { $score } gebraucht.

## /leaderboard

command-leaderboard = Die Besten dieses Servers beim Tagesrätsel; in DMs deine letzten sieben Tage
option-period = Welche Rangliste (ohne Angabe: heute)
choice-period = { $period ->
        [yesterday] gestern
        [week] diese Woche
        [all] gesamt
       *[today] heute
    }
leaderboard-title-week = Tagesrätsel: Woche vom { $date }
leaderboard-title-all = Tagesrätsel: Gesamtwertung
leaderboard-points-rule = Ein Sieg bringt { $most } Punkte minus die Zahl der Züge, aber nie weniger als { $least }.
point-count = { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
leaderboard-empty = Hier hat es noch niemand geschafft.
leaderboard-empty-past = Hier hat es niemand geschafft.
leaderboard-more = … und { $more } weitere
leaderboard-own = <@{ $id }> ist auf Platz { $place } ({ $score }).
leaderboard-absent-unplayed = <@{ $id }> ist hier heute nicht platziert. Einen Platz bekommt, wer hier `/daily` spielt und gewinnt.
leaderboard-absent-spent = <@{ $id }> hat den heutigen Versuch verbraucht und ist hier nicht platziert. Um Mitternacht UTC gibt es ein neues Tagesrätsel.
leaderboard-absent-elsewhere = <@{ $id }> hat das heutige Tagesrätsel woanders geschafft. Einmal `/daily` hier, und das Ergebnis zählt auch hier.
leaderboard-absent-struck = <@{ $id }> wurde für heute aus den Ranglisten dieses Servers gestrichen.
leaderboard-absent-unplaced = <@{ $id }> steht nicht in dieser Rangliste.
leaderboard-streaks = 🔥 **Längste Serien**
week-title = 🏆 **Deine letzten sieben Tage**

## The recap, which a server gets each morning

recap-title = 🌅 **Das Tagesrätsel von gestern, { $date }**
recap-played = { $people ->
        [one] { $people } Person hat gespielt.
       *[other] { $people } Personen haben gespielt.
    }
recap-streak = 🔥 Serie dieses Servers: { day-count } mit einem Sieg.
