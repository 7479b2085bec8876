## The daily

command-daily = Le défi du jour : le même casse-tête pour tous, un seul essai
button-share = Partager
button-yesterday = Hier
button-play-daily = Jouer au défi du jour
button-play-unranked = Jouer hors classement
button-yes-quit = Oui, abandonner
daily-title = Défi du { $date }
daily-terms = Tu n’as qu’**un seul essai**. Le moins de coups l’emporte, peu importe le temps.
daily-terms-of-puzzle = { button-undo } et { button-restart } ne remboursent aucun coup. On compte sur toi pour ne pas le résoudre ailleurs.
daily-quit-question = **Abandonner ?** Pas de second essai.
daily-barred = Tu as déjà tenté le défi du jour, même si ton résultat a été effacé. Le prochain ouvre <t:{ $time }:R>.
daily-streak = 🔥 Série : { day-count }
daily-next = Le prochain défi ouvre <t:{ $time }:R>.
daily-unranked = Sa journée est passée, donc cette partie n’est pas classée.
daily-is-old = Le labyrinthe du jour t’attend avec `/daily`.
daily-is-gone = Le labyrinthe de ce jour-là n’est pas disponible. Celui d’aujourd’hui t’attend avec `/daily`.

## Results. $score is a count of steps or of moves, such as "72 steps".

result-won = victoire en { $score }
result-late = victoire en { $score }, trop tard pour le classement
result-lost = abandon après { $score }
result-none = pas de résultat
share-title = 🐀 **Maze Rat, défi du { $date }**
share-result = { $name } : { $result }{ $rat ->
        [beaten] . Mieux que le rat !
       *[not] .
    }
share-repeated = Tu as déjà partagé ce résultat dans ce salon.

## Yesterday

review-walked = Tu as fait { step-count }.
review-moved = Tu as joué { move-count }.
review-not-played = Tu n’y as pas joué.
review-won = Tu as atteint la sortie en { $time }.
review-late = Tu as atteint la sortie, mais trop tard pour le classement.
review-lost = Tu n’as pas atteint la sortie.
review-place = Ta place ici : n° { $place }.
review-own-route = Il n’y avait pas plus court que ton chemin.
review-line = Une solution optimale : { $moves }
review-line-waits = Une solution optimale, où { $wait } veut dire attendre : { $moves }
review-winner = 👑 { $names } { $crown ->
        [shared] ont
       *[sole] a
    } gagné ici, en { $score }.

## /leaderboard

command-leaderboard = Le classement du serveur au défi du jour ; en MP, tes sept derniers jours
option-period = Quel classement (aujourd’hui par défaut)
choice-period = { $period ->
        [yesterday] hier
        [week] cette semaine
        [last-week] la semaine dernière
        [month] ce mois-ci
        [last-month] le mois dernier
        [all] depuis le début
       *[today] aujourd’hui
    }
leaderboard-title-week = Défi du jour : semaine du { $date }
leaderboard-title-all = Défi du jour : classement général
leaderboard-points-rule = Une victoire rapporte { $most } × par ÷ coups, et au moins { $least }.
point-count = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
leaderboard-empty = Personne ici ne l’a encore réussi.
leaderboard-empty-past = Personne ici ne l’a réussi.
leaderboard-more = { $more ->
        [one] … et { $more } autre
       *[other] … et { $more } autres
    }
leaderboard-own = { $name } est n° { $place }, avec { $score }.
leaderboard-absent-unplayed = { $name } n’est pas au classement d’aujourd’hui. Pour y entrer, il faut lancer `/daily` ici et gagner.
leaderboard-absent-spent = { $name } a utilisé son essai du jour et n’est pas au classement. Le prochain défi ouvre <t:{ $time }:R>.
leaderboard-absent-elsewhere = { $name } a réussi le défi du jour ailleurs. Il suffit de lancer `/daily` ici pour y faire compter ce résultat.
leaderboard-absent-struck = La modération a retiré { $name } des classements de ce serveur pour aujourd’hui.
leaderboard-absent-unplaced = { $name } ne figure pas dans ce classement.
leaderboard-streaks = 🔥 **Plus longues séries**
week-title = 🏆 **Tes sept derniers jours**

## The recap, which a server gets each morning

recap-title = 🌅 **Le défi d’hier, { $date }**
recap-played = { $people ->
        [one] { $people } personne a joué.
       *[other] { $people } personnes ont joué.
    }
recap-streak = 🔥 Série du serveur : { day-count } avec une victoire.

## A daily's board. The first two share one short line with other news.

daily-closes = Ferme <t:{ $time }:R>
daily-off-briefly = Ne compte pas ici
daily-off = Ce résultat ne compte pas sur ce serveur : la modération a retiré ton nom de ses classements.
daily-par-later = Le par reste caché jusqu’à la fin de la journée.
maze-is-the-daily = C’est le défi du jour, ou presque. Joue-le avec `/daily`. Il sera libre pour le reste à sa fermeture, <t:{ $time }:R>.

## Points and champions

review-points = Cela t’a rapporté { point-count }.
month = { $month }/{ $year }
leaderboard-title-month = Défi du jour : mois { $month }
leaderboard-best-days = Seuls les { $days } meilleurs jours de chacun comptent.
leaderboard-points-later = Les points du jour apparaîtront <t:{ $time }:R>.
leaderboard-no-points = Personne ici n’a encore de points.
leaderboard-absent-removed = La modération a retiré { $name } des classements de ce serveur.
champion-of-week = 🏆 **{ $crown ->
        [shared] Couronne partagée de la semaine dernière
       *[sole] Couronne de la semaine dernière
    }** : { $names }, avec { $score }.
champion-of-month = 🏆 **{ $crown ->
        [shared] Couronne partagée du mois dernier
       *[sole] Couronne du mois dernier
    }** : { $names }, avec { $score }.
champion-others = { $others ->
        [one] { $others } autre
       *[other] { $others } autres
    }
stats-crowns = 👑 Couronnes · Jours : { $day } · Semaines : { $week } · Mois : { $month }

## The day's post in a server's channel

post-title = 🐀 **{ daily-title }** · { daily-closes }
post-nobody = Personne n’a encore terminé.
post-quitters = 🏳️ { $people ->
        [one] { $people } personne a abandonné.
       *[other] { $people } personnes ont abandonné.
    }
