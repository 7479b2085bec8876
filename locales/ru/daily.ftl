## The daily

command-daily = Задание дня: головоломка или лабиринт в тумане, одно на всех, с одной попытки
button-share = Поделиться
button-yesterday = Вчера
button-play-daily = Пройти задание дня
button-play-unranked = Пройти вне зачёта
button-yes-quit = Да, сдаться
daily-title = Задание дня { $date }
daily-terms = У вас **одна попытка**. Выше тот, у кого меньше ходов, затем — кто быстрее. Время пошло.
daily-terms-of-puzzle = «{ button-undo }» и «{ button-restart }» не добавляют и не возвращают ходов. Подсказок и кода нет, эталон — только в конце. Верим, что вы не решаете на стороне.
daily-quit-question = **Сдаться в задании дня?** Это поражение, и второй попытки не будет.
daily-barred = Сегодняшняя попытка у вас уже была, хотя запись о ней удалена. Новое задание появится в полночь UTC.
daily-streak = 🔥 Серия: { day-count }
daily-streak-sentence = { daily-streak }.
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
share-result = <@{ $id }>: { $result }{ $rat ->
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
review-winner = 👑 Первое место здесь — <@{ $id }>: { $score }.

## /leaderboard

command-leaderboard = Лидеры сервера в задании дня; в личных сообщениях — ваша последняя неделя
option-period = Какая таблица (по умолчанию за сегодня)
choice-period = { $period ->
        [yesterday] вчера
        [week] эта неделя
        [all] всё время
       *[today] сегодня
    }
leaderboard-title-week = Задание дня: неделя с { $date }
leaderboard-title-all = Задание дня: за всё время
leaderboard-points-rule = Очки за победу: { $most } минус число ходов, но не меньше { $least }.
point-count = { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
leaderboard-empty = Здесь пока никто не победил.
leaderboard-empty-past = Здесь никто не победил.
leaderboard-more = …и ещё { $more }
leaderboard-own = <@{ $id }> на { $place }-м месте: { $score }.
leaderboard-absent-unplayed = <@{ $id }> сегодня не в таблице. Чтобы попасть в неё, вызовите здесь `/daily` и победите.
leaderboard-absent-spent = <@{ $id }> не в таблице, а сегодняшняя попытка уже потрачена. Новое задание — в полночь UTC.
leaderboard-absent-elsewhere = У <@{ $id }> есть сегодняшняя победа в другом месте. Вызовите здесь `/daily`, чтобы перенести результат.
leaderboard-absent-struck = <@{ $id }> убрали из таблиц этого сервера на сегодня.
leaderboard-absent-unplaced = <@{ $id }> не в этой таблице.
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
