## Why the rat made a move in a puzzle. $way is move-up, move-down, move-left or move-right.

reason-line-begins = Крыса рассчитала лучшее решение: { move-count }.
reason-line-waits = Она ждёт и подпускает кота поближе.
reason-cat-follows = Она идёт { $way }. Кот гонится следом, но не достаёт.
reason-cat-stuck = Она идёт { $way }, пока коту не пройти.
reason-line-to-cheese = Она идёт { $way }, к следующему сыру на кратчайшем маршруте.
reason-cheese-eaten = { $count ->
        [0] Она идёт { $way } и съедает последний сыр.
        [one] Она идёт { $way } и съедает сыр. Остался { $count } кусок.
        [few] Она идёт { $way } и съедает сыр. Осталось { $count } куска.
       *[many] Она идёт { $way } и съедает сыр. Осталось { $count } кусков.
    }
reason-line-to-exit = Она идёт { $way }, к выходу.
reason-slid = Она скользит { $way } на { $tiles ->
        [one] { $tiles } клетку
        [few] { $tiles } клетки
       *[many] { $tiles } клеток
    }.
reason-line-wins = Она идёт { $way } и добирается до выхода.

## The rule that a puzzle's first board teaches

puzzle-rule-cat = После вашего хода кот делает два шага к вам: по горизонтали, если может, иначе по вертикали.
puzzle-rule-cheese = Съешьте весь сыр, чтобы открыть выход.
puzzle-rule-ice = По льду вы скользите, пока вас что-то не остановит.

## Why someone's own file is not a puzzle. `C`, `o`, `S` and `E` are typed in the file.

puzzle-too-big = Наибольшая ширина головоломки — { $mostWidth }, высота — { $mostHeight }. А эта — { $width } на { $height }.
puzzle-count-cat = В головоломке с котом нужен ровно один кот, отмеченный { $letter }. Здесь их { $count }.
puzzle-count-cheese = В головоломке с сыром кусков должно быть от 1 до { $most }, каждый отмечен { $letter }. Здесь их { $count }.
puzzle-piece-on-end = На старте или выходе стоит { $letter }. Отметьте старт `S` и выход `E` на отдельных клетках.
puzzle-no-exit = Головоломке нужен выход. Отметьте его буквой `E`.
puzzle-unsolvable-cat = У этой головоломки нет решения: до выхода не дойти, не попавшись коту.
puzzle-unsolvable-cheese = У этой головоломки нет решения: нельзя собрать весь сыр и дойти до выхода.
puzzle-unsolvable-ice = У этой головоломки нет решения: до выхода никак не доскользить.

## Hints

hint-move = Подсказка: { $move ->
        [up] вверх
        [down] вниз
        [left] влево
        [right] вправо
       *[wait] ждите
    }. Ещё { move-count }.
hint-undo = Тупик. Отмените { $presses ->
        [one] { $presses } нажатие
        [few] { $presses } нажатия
       *[other] { $presses } нажатий
    }.
hint-restart = Тупик. Начните заново.

## A generated puzzle whose code is withheld

recipe-puzzle-cat = { $level ->
        [easy] Лёгкая
        [hard] Сложная
       *[medium] Средняя
    } головоломка с котом
recipe-puzzle-cheese = { $level ->
        [easy] Лёгкая
        [hard] Сложная
       *[medium] Средняя
    } головоломка с сыром
recipe-puzzle-ice = { $level ->
        [easy] Лёгкая
        [hard] Сложная
       *[medium] Средняя
    } головоломка на льду
