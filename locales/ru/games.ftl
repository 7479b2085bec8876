## A game's board

maze-unnamed = Загруженный лабиринт
maze-posted = лабиринт из сообщения
title-in-fog = { $title } в тумане
par = эталон { $par }
mover-named = Последний ход: <@{ $id }>
mover-solo = Ходит только <@{ $id }>
key-dash = Рывок ведёт до ближайшей развилки
ways-open = Можно: { $ways }
ways-separator = { ", " }
ways-none = Идти некуда
stumble = **{ illegal-move }** ({ $way })
stumble-typed = **{ illegal-move }** (ход { $number } из { $total }, { $way })
score-of-maze = Вы сделали { step-count }. { $par }
score-of-puzzle = Вы сделали { move-count }. { $par }
par-with-rat = Кратчайший путь — { shortest-count }, а крысе нужно { $rat }.
par-rat-lost = Кратчайший путь — { shortest-count }, а крыса выхода не находит.
par-of-puzzle = Эталон — { move-count }.
none-wasted = Ни шагу впустую!
quit-by = <@{ $id }> сдаётся.
game-replaced = Вместо этой игры началась новая.
board-retired = Игра продолжается здесь: { $link }
board-was-behind = Поле устарело. Нажмите ещё раз.
board-retired-private = Игра продолжается в более новом личном сообщении.
question-quit = **Сдаться?** Вернуться будет нельзя.
question-hint = **Подсказать?** Минус третья звезда.
question-unfog = **Показать весь лабиринт?** Если потом продолжить, победа будет считаться победой с помощью.
button-yes-hint = Да, подсказать
button-yes-show = Да, показать
button-no = Нет
typed-too-late = Ходы не сделаны: игра закончилась, пока вы печатали { $moves }.
text-is-kept-for-later = { $problem } Текст сохранён: нажмите **{ button-keep-playing }**, а затем **{ button-type }**.
helped-by-rat = Крыса помогла.
helped-by-hint = Помогла подсказка.
helped-by-fog = Помогло то, что туман рассеялся.
puzzle-rule-crate = Шагните на ящик, чтобы сдвинуть его на клетку.
puzzle-rule-key = Ключ открывает все двери.
puzzle-rule-trap = Ловушка ловит вас. Кот или ящик исчезает вместе с ней.
puzzle-rule-hole = Войдите в нору, чтобы выйти из парной.
news-caught-by-cat = Кот вас поймал! Отмените ход.
news-caught-by-trap = Вы в ловушке! Отмените ход.
news-cat-trapped = Кот попал в ловушку.
news-crate-trapped = Ящик обезвредил ловушку.
news-doors-open = Двери открылись.
news-hole-used = Вы выходите из другой норы.
news-cheese-eaten = { $count ->
        [0] Последний сыр! Выход открыт.
       *[other] Вкусно! Осталось сыра: { $count }.
    }
news-exit-barred-by-cheese = Выход закрыт. Осталось сыра: { $count }.
question-watch = **Пустить крысу?** Это стоит третьей звезды.
button-yes-watch = Да, пустить
