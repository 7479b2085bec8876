
## The look in words, for a screen reader

button-describe = Описать
button-more-rows = Ещё ряды
words-last-move = Последний ход: { $legs }.
words-last-wait = Последний ход: вы ждали.
words-last-undo = Вы отменили ход.
words-last-restart = Вы начали заново.
words-leap = через нору
words-route = Кратчайший путь: { $legs }.
words-way-open = { $heading }: свободно { $tiles }, затем { $end }.
words-way-ends = { $heading }: { $end }.
words-wall = стена
words-fog = туман
words-exit = выход
words-floor = пол
words-you = вы
words-rows = Столбцы с { $left } по { $right }, ряд за рядом. Неназванные столбцы — стена.
words-row = Ряд { $row }: { $tiles }.
words-tile = { $name } { $from }
words-stretch = { $name } с { $from } по { $to }
words-together = { $things }
words-heading = { $way ->
        [up] Вверху
        [down] Внизу
        [left] Слева
       *[right] Справа
    }
words-last-undo-restart = Вы отменили возврат к началу.
words-no-maze = Пока гонка не идёт, описывать нечего.
