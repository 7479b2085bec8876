## The daily

command-daily = Le défi du jour, casse-tête ou labyrinthe dans le brouillard : le même pour tous, un seul essai
button-share = Partager
button-yesterday = Hier
button-play-daily = Jouer au défi du jour
button-play-unranked = Jouer hors classement
button-yes-quit = Oui, abandonner
daily-title = Défi du { $date }
daily-terms = Tu n’as qu’**un seul essai**. Le moins de coups l’emporte, puis le meilleur temps à partir de maintenant.
daily-terms-of-puzzle = { button-undo } et { button-restart } n’ajoutent ni ne remboursent aucun coup. Ni indice ni code, et le par n’apparaît qu’à la fin. On compte sur toi pour ne pas le résoudre ailleurs.
daily-quit-question = **Abandonner ce défi ?** Il comptera comme perdu, et tu n’auras pas de second essai.
daily-barred = Tu as déjà tenté le défi du jour, même si ton résultat a été effacé. Le prochain commence à minuit UTC.
daily-streak = 🔥 Série : { day-count }
daily-streak-sentence = { daily-streak }.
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
share-result = <@{ $id }> : { $result }{ $rat ->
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
review-winner = 👑 <@{ $id }> a gagné ici, en { $score }.

## /leaderboard

command-leaderboard = Le classement du serveur au défi du jour ; en MP, tes sept derniers jours
option-period = Quel classement (aujourd’hui par défaut)
choice-period = { $period ->
        [yesterday] hier
        [week] cette semaine
        [all] depuis le début
       *[today] aujourd’hui
    }
leaderboard-title-week = Défi du jour : semaine du { $date }
leaderboard-title-all = Défi du jour : classement général
leaderboard-points-rule = Une victoire rapporte { $most } points moins le nombre de coups, et jamais moins de { $least }.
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
leaderboard-own = <@{ $id }> est n° { $place }, avec { $score }.
leaderboard-absent-unplayed = <@{ $id }> n’est pas au classement d’aujourd’hui. Pour y entrer, il faut lancer `/daily` ici et gagner.
leaderboard-absent-spent = <@{ $id }> a utilisé son essai du jour et n’est pas au classement. Nouveau défi à minuit UTC.
leaderboard-absent-elsewhere = <@{ $id }> a réussi le défi du jour ailleurs. Il suffit de lancer `/daily` ici pour y faire compter ce résultat.
leaderboard-absent-struck = La modération a retiré <@{ $id }> des classements de ce serveur pour aujourd’hui.
leaderboard-absent-unplaced = <@{ $id }> ne figure pas dans ce classement.
leaderboard-streaks = 🔥 **Plus longues séries**
week-title = 🏆 **Tes sept derniers jours**

## The recap, which a server gets each morning

recap-title = 🌅 **Le défi d’hier, { $date }**
recap-played = { $people ->
        [one] { $people } personne a joué.
       *[other] { $people } personnes ont joué.
    }
recap-streak = 🔥 Série du serveur : { day-count } avec une victoire.
