## Counts. A message that uses one passes on its own argument of that name.

step-count = { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }
shortest-count = { $shortest ->
        [one] { $shortest } шаг
        [few] { $shortest } шага
       *[many] { $shortest } шагов
    }
move-count = { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
day-count = { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }

## Moves

move-up = вверх
move-down = вниз
move-left = влево
move-right = вправо
move-wait = ждать
illegal-move = Так ходить нельзя
won = Поздравляем! Вы победили!
lost = Увы, вы проиграли
typed-how = Вводите латинские буквы u, d, l и r: подряд, как `rrrrdd`, или с числами, как `4r 2d`.
typed-not-a-move = Ходы не сделаны: { $token } — это не ход. { typed-how }
typed-too-many = Ходы не сделаны: их больше 1000. Отправляйте по частям.
typed-nothing = Ничего не изменилось: в тексте нет ходов. { typed-how }
