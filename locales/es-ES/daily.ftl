## The daily

command-daily = Juega el puzle de hoy: el mismo para todo el mundo, con un solo intento
button-share = Compartir
button-yesterday = Ayer
button-play-daily = Jugar el reto diario
button-play-unranked = Jugar sin puntuar
button-yes-quit = Sí, me rindo
daily-title = Reto diario del { $date }
daily-terms = Tienes **un solo intento**. Gana quien use menos movimientos, tarde lo que tarde.
daily-terms-of-puzzle = { button-undo } y { button-restart } no devuelven movimientos. Confiamos en que no lo resuelvas aparte.
daily-quit-question = **¿Te rindes?** No hay segundo intento.
daily-barred = Ya usaste tu intento en el reto de hoy, aunque su registro se borró. El próximo abre <t:{ $time }:R>.
daily-streak = 🔥 Racha: { day-count }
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
share-result = { $name } { $result }{ $rat ->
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
review-winner = 👑 Aquí { $crown ->
        [shared] ganaron
       *[sole] ganó
    } { $names }, con { $score }.

## /leaderboard

command-leaderboard = La clasificación del reto diario en este servidor; por MD, tu última semana
option-period = Qué clasificación (la de hoy si no eliges)
choice-period = { $period ->
        [yesterday] ayer
        [week] esta semana
        [last-week] la semana pasada
        [month] este mes
        [last-month] el mes pasado
        [all] histórica
       *[today] hoy
    }
leaderboard-title-week = Reto diario: semana del { $date }
leaderboard-title-all = Reto diario: clasificación histórica
leaderboard-points-rule = Una victoria vale { $most } × par ÷ movimientos, y al menos { $least }.
point-count = { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
leaderboard-empty = Aquí aún no lo ha ganado nadie.
leaderboard-empty-past = Aquí no lo ganó nadie.
leaderboard-more = …y { $more } más
leaderboard-own = { $name } está en el puesto { $place }, con { $score }.
leaderboard-absent-unplayed = { $name } no tiene puesto aquí hoy. Para conseguir uno, usa `/daily` aquí y gana.
leaderboard-absent-spent = { $name } ya usó su intento de hoy y no tiene puesto aquí. El próximo reto abre <t:{ $time }:R>.
leaderboard-absent-elsewhere = { $name } ganó el reto de hoy en otro lugar. Usa `/daily` aquí para traer ese resultado.
leaderboard-absent-struck = { $name } quedó fuera de las clasificaciones de este servidor por hoy.
leaderboard-absent-unplaced = { $name } no tiene puesto en esta clasificación.
leaderboard-streaks = 🔥 **Rachas más largas**
week-title = 🏆 **Tu última semana**

## The recap, which a server gets each morning

recap-title = 🌅 **El reto de ayer, { $date }**
recap-played = { $people ->
        [one] Jugó { $people } persona.
       *[other] Jugaron { $people } personas.
    }
recap-streak = 🔥 Racha de este servidor: { day-count } con victoria.

## A daily's board. The first two share one short line with other news.

daily-closes = Cierra <t:{ $time }:R>
daily-off-briefly = No cuenta aquí
daily-off = Esto no cuenta en este servidor: su administración te quitó de las clasificaciones.
daily-par-later = El par queda oculto hasta que termine el día.
maze-is-the-daily = Ese es el reto de hoy, o se le parece mucho. Juégalo con `/daily`. Quedará libre para lo demás cuando cierre, <t:{ $time }:R>.

## Points and champions

review-points = Sumaste { point-count }.
month = { $month }/{ $year }
leaderboard-title-month = Reto diario: mes de { $month }
leaderboard-best-days = Cuentan los { $days } mejores días de cada persona.
leaderboard-points-later = Los puntos de hoy aparecen <t:{ $time }:R>.
leaderboard-no-points = Aquí aún nadie tiene puntos.
leaderboard-absent-removed = { $name } quedó fuera de las clasificaciones de este servidor.
champion-of-week = 🏆 **{ $crown ->
        [shared] Comparten la corona de la semana pasada
       *[sole] Corona de la semana pasada
    }**: { $names }, con { $score }.
champion-of-month = 🏆 **{ $crown ->
        [shared] Comparten la corona del mes pasado
       *[sole] Corona del mes pasado
    }**: { $names }, con { $score }.
champion-others = { $others } más
stats-crowns = 👑 Coronas · Días: { $day } · Semanas: { $week } · Meses: { $month }

## The day's post in a server's channel

post-title = 🐀 **{ daily-title }** · { daily-closes }
post-nobody = Aún no ha terminado nadie.
post-quitters = 🏳️ { $people ->
        [one] Se rindió { $people } persona.
       *[other] Se rindieron { $people } personas.
    }
