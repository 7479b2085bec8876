
## Why the rat made a move, and why parts don't make a puzzle

reason-line-goes = Она идёт { $way }.
reason-exit-barred-by-cheese = Она идёт { $way }, на выход, но он ещё закрыт.
reason-doors-open = Она идёт { $way } и берёт ключ. Все двери открываются.
reason-crate-pushed = Она толкает ящик { $way }.
reason-crate-trapped = Она толкает ящик { $way }, в ловушку. Оба исчезают.
reason-cat-trapped = Она идёт { $way } и заманивает кота в ловушку.
reason-hole-used = Она идёт { $way }, ныряет в нору и вылезает из парной.
puzzle-stray = Здесь есть { $letter }, а в головоломке этого типа такого не бывает. Уберите это или выберите тип «микс».
puzzle-too-many = Знаков { $letter } в головоломке может быть не больше { $most }. Здесь их { $count }.
puzzle-door-without-key = Есть дверь, { $door }, но нет ключа. Добавьте его знаком { $key }.
puzzle-hole-without-twin = Норе нужна ровно одна пара, поэтому знаков { $letter } должно быть два. Здесь их { $count }.
puzzle-unsolvable-mix = У этой головоломки нет решения: выбраться невозможно.
puzzle-too-intricate = Эта головоломка слишком запутанная, её не просчитать. Уберите часть предметов или пола.
puzzle-unknown-letter = { $letter } — не стена, не пол, не старт, не выход и не предмет.
puzzle-uneven-row = Строка { $row } отличается по длине от первой.
puzzle-count-start = В головоломке нужен ровно один старт, отмеченный `S`. Здесь их { $count }.
hint-too-intricate = Подсказки нет: слишком сложно.
recipe-puzzle-mix = { $level ->
        [easy] Лёгкий
        [hard] Сложный
       *[medium] Средний
    } микс
reason-line-waits-for = Она ждёт. { $news }
