## The daily

command-daily = Задание дня: головоломка, одна на всех, с одной попытки
button-share = Поделиться
button-yesterday = Вчера
button-play-daily = Пройти задание дня
button-play-unranked = Пройти вне зачёта
button-yes-quit = Да, сдаться
daily-title = Задание дня { $date }
daily-terms = У вас **одна попытка**. Побеждает тот, у кого меньше ходов, время не важно.
daily-terms-of-puzzle = «{ button-undo }» и «{ button-restart }» не возвращают ходов. Верим, что вы не решаете на стороне.
daily-quit-question = **Сдаться?** Второй попытки не будет.
daily-barred = Сегодняшняя попытка у вас уже была, хотя запись о ней удалена. Следующее задание откроется <t:{ $time }:R>.
daily-streak = 🔥 Серия: { day-count }
daily-next = Следующее задание откроется <t:{ $time }:R>.
daily-unranked = День этого задания прошёл, так что результат вне зачёта.
daily-is-old = Сегодняшний лабиринт — в `/daily`.
daily-is-gone = Лабиринт того дня недоступен. Сегодняшний — в `/daily`.

## Results. $score is a count of steps or of moves, such as "72 steps".

result-won = победа за { $score }
result-late = победа за { $score }, но уже вне зачёта
result-lost = поражение ({ $score })
result-none = нет результата
share-title = 🐀 **Maze Rat: задание дня { $date }**
share-result = { $name }: { $result }{ $rat ->
        [beaten] . Крыса побеждена!
       *[not] .
    }
share-repeated = Вы уже поделились этим результатом в этом канале.

## Yesterday

review-walked = Вы прошли { step-count }.
review-moved = Вы сделали { move-count }.
review-not-played = Вы не играли.
review-won = Вы выбрались за { $time }.
review-late = Вы выбрались, но слишком поздно для зачёта.
review-lost = Вы не выбрались.
review-place = Здесь вы заняли { $place }-е место.
review-own-route = Вы прошли кратчайшим путём.
review-line = Лучшее решение: { $moves }
review-line-waits = Лучшее решение ({ $wait } — ждать): { $moves }
review-winner = 👑 Первое место здесь { $crown ->
        [shared] делят
       *[sole] —
    } { $names }: { $score }.

## /leaderboard

command-leaderboard = Лидеры сервера в задании дня; в личных сообщениях — ваша последняя неделя
option-period = Какая таблица (по умолчанию за сегодня)
choice-period = { $period ->
        [yesterday] вчера
        [week] эта неделя
        [last-week] прошлая неделя
        [month] этот месяц
        [last-month] прошлый месяц
        [all] всё время
       *[today] сегодня
    }
leaderboard-title-week = Задание дня: неделя с { $date }
leaderboard-title-all = Задание дня: за всё время
leaderboard-points-rule = Очки за победу: { $most } × эталон ÷ ходы, но не меньше { $least }.
point-count = { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
leaderboard-empty = Здесь пока никто не победил.
leaderboard-empty-past = Здесь никто не победил.
leaderboard-more = …и ещё { $more }
leaderboard-own = { $name } на { $place }-м месте: { $score }.
leaderboard-absent-unplayed = { $name } сегодня не в таблице. Чтобы попасть в неё, вызовите здесь `/daily` и победите.
leaderboard-absent-spent = { $name } не в таблице, а сегодняшняя попытка уже потрачена. Следующее задание откроется <t:{ $time }:R>.
leaderboard-absent-elsewhere = У { $name } есть сегодняшняя победа в другом месте. Вызовите здесь `/daily`, чтобы перенести результат.
leaderboard-absent-struck = { $name } убрали из таблиц этого сервера на сегодня.
leaderboard-absent-unplaced = { $name } не в этой таблице.
leaderboard-streaks = 🔥 **Самые длинные серии**
week-title = 🏆 **Ваша последняя неделя**

## The recap, which a server gets each morning

recap-title = 🌅 **Вчерашнее задание, { $date }**
recap-played = { $people ->
        [one] Играл { $people } человек.
        [few] Играли { $people } человека.
       *[many] Играли { $people } человек.
    }
recap-streak = 🔥 Победная серия сервера: { day-count }.

## A daily's board. The first two share one short line with other news.

daily-closes = Закроется <t:{ $time }:R>
daily-off-briefly = Здесь вне зачёта
daily-off = На этом сервере результат вне зачёта: администрация убрала вас из таблиц.
daily-par-later = Эталон скрыт до конца дня.
maze-is-the-daily = Это сегодняшнее задание или очень похоже на него. Играйте через `/daily`. Для остального оно откроется <t:{ $time }:R>.

## Points and champions

review-points = Это { point-count }.
month = { $month }.{ $year }
leaderboard-title-month = Задание дня: месяц { $month }
leaderboard-best-days = В зачёт идут { $days } лучших дней.
leaderboard-points-later = Сегодняшние очки появятся <t:{ $time }:R>.
leaderboard-no-points = Здесь пока ни у кого нет очков.
leaderboard-absent-removed = { $name } убрали из таблиц этого сервера.
champion-of-week = 🏆 **{ $crown ->
        [shared] Чемпионы прошлой недели
       *[sole] Чемпион прошлой недели
    }**: { $names } ({ $score }).
champion-of-month = 🏆 **{ $crown ->
        [shared] Чемпионы прошлого месяца
       *[sole] Чемпион прошлого месяца
    }**: { $names } ({ $score }).
champion-others = ещё { $others }
stats-crowns = 👑 Короны · За день: { $day } · За неделю: { $week } · За месяц: { $month }

## The day's post in a server's channel

post-title = 🐀 **{ daily-title }** · { daily-closes }
post-nobody = Пока никто не закончил.
post-quitters = 🏳️ Сдались: { $people }.
