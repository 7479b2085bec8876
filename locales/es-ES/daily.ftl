## The daily

command-daily = Juega el puzle o laberinto con niebla de hoy: el mismo para todo el mundo, con un solo intento
button-share = Compartir
button-yesterday = Ayer
button-play-daily = Jugar el reto diario
button-play-unranked = Jugar sin puntuar
button-yes-quit = Sí, me rindo
daily-title = Reto diario del { $date }
daily-terms = Tienes **un solo intento**. Gana quien use menos movimientos; si hay empate, quien tarde menos desde ahora.
daily-terms-of-puzzle = { button-undo } y { button-restart } no suman ni devuelven movimientos. Sin pistas ni código, y el par solo al final. Confiamos en que no lo resuelvas aparte.
daily-quit-question = **¿Te rindes en este reto diario?** Cuenta como derrota y no hay segundo intento.
daily-barred = Ya usaste tu intento en el reto de hoy, aunque su registro se borró. Habrá uno nuevo a la medianoche UTC.
daily-streak = 🔥 Racha: { day-count }
daily-streak-sentence = { daily-streak }.
daily-next = El próximo reto diario abre <t:{ $time }:R>.
daily-unranked = Su día ya pasó, así que no cuenta para la clasificación.
daily-is-old = El laberinto de hoy está en `/daily`.
daily-is-gone = El laberinto de ese día no está disponible. El de hoy está en `/daily`.

## Results. $score is a count of steps or of moves, such as "72 steps".

result-won = ganó en { $score }
result-late = ganó en { $score }, demasiado tarde para puntuar
result-lost = se rindió tras { $score }
result-none = sin resultado
share-title = 🐀 **Reto diario de Maze Rat, { $date }**
share-result = <@{ $id }> { $result }{ $rat ->
        [beaten] , y superó a la rata.
       *[not] .
    }
share-repeated = Ya compartiste este resultado en este canal.

## Yesterday

review-walked = Diste { step-count }.
review-moved = Hiciste { move-count }.
review-not-played = No lo jugaste.
review-won = Saliste en { $time }.
review-late = Saliste, pero demasiado tarde para puntuar.
review-lost = No lograste salir.
review-place = Aquí quedaste en el puesto { $place }.
review-own-route = Tu ruta fue óptima.
review-line = Una solución óptima: { $moves }
review-line-waits = Una solución óptima, donde { $wait } es esperar: { $moves }
review-winner = 👑 Aquí ganó <@{ $id }>, con { $score }.

## /leaderboard

command-leaderboard = La clasificación del reto diario en este servidor; por MD, tu última semana
option-period = Qué clasificación (la de hoy si no eliges)
choice-period = { $period ->
        [yesterday] ayer
        [week] esta semana
        [all] histórica
       *[today] hoy
    }
leaderboard-title-week = Reto diario: semana del { $date }
leaderboard-title-all = Reto diario: clasificación histórica
leaderboard-points-rule = Una victoria vale { $most } puntos menos sus movimientos, y nunca menos de { $least }.
point-count = { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
leaderboard-empty = Aquí aún no lo ha ganado nadie.
leaderboard-empty-past = Aquí no lo ganó nadie.
leaderboard-more = …y { $more } más
leaderboard-own = <@{ $id }> está en el puesto { $place }, con { $score }.
leaderboard-absent-unplayed = <@{ $id }> no tiene puesto aquí hoy. Para conseguir uno, usa `/daily` aquí y gana.
leaderboard-absent-spent = <@{ $id }> ya usó su intento de hoy y no tiene puesto aquí. Habrá un reto nuevo a la medianoche UTC.
leaderboard-absent-elsewhere = <@{ $id }> ganó el reto de hoy en otro lugar. Usa `/daily` aquí para traer ese resultado.
leaderboard-absent-struck = <@{ $id }> quedó fuera de las clasificaciones de este servidor por hoy.
leaderboard-absent-unplaced = <@{ $id }> no tiene puesto en esta clasificación.
leaderboard-streaks = 🔥 **Rachas más largas**
week-title = 🏆 **Tu última semana**

## The recap, which a server gets each morning

recap-title = 🌅 **El reto de ayer, { $date }**
recap-played = { $people ->
        [one] Jugó { $people } persona.
       *[other] Jugaron { $people } personas.
    }
recap-streak = 🔥 Racha de este servidor: { day-count } con victoria.
