## The form for typed moves. The letters u, d, l, r and w are the same in every language.

form-title = Введите ходы
form-label = Ходы
form-description = { $kind ->
        [cat] u — вверх, d — вниз, l — влево, r — вправо, w — ждать. Одна буква — один ход.
        [ice] u — вверх, d — вниз, l — влево, r — вправо. Одна буква — одно скольжение.
       *[other] u — вверх, d — вниз, l — влево, r — вправо. Одна буква — одна клетка.
    }
form-placeholder = rrrrdd или 4r 2d
typed-overtaken = Ходы не сделаны: пока вы печатали, свой ход сделал кто-то другой.
text-is-kept = { $problem } Нажмите **{ button-type }**, чтобы вернуть свой текст.
