## A board's key is one line: a first entry, which has a capital, and then others in a list.
## $mark is a character such as `*`, an emoji, or one of the art- messages below.

key-list = { $entries }, { $next }
key-player = Вы — { $mark }
key-rat = Крыса — { $mark }
key-probe = Поиск — { $mark }
key-exit = выход — { $mark }
key-fog = туман — { $mark }
key-trail = след — { $mark }
key-route = { $subject ->
        [review] Кратчайший путь — { $mark }
        [flood] найденный путь — { $mark }
       *[run] её путь — { $mark }
    }
key-both = оба сразу — { $mark }
key-spent = { $subject ->
        [flood] изученное — { $mark }
       *[run] пройденное зря — { $mark }
    }

## What things look like in a picture. Each ends the key- message of the same name.

art-player = белая крыса
art-rat = белая
art-probe = лупа
art-exit = зелёная арка
art-fog = серый
art-trail = розовый
art-route = жёлтый
art-both = розовый на жёлтом
art-spent = синее

## Where a window is

window = Ряды { $top }–{ $bottom } из { $height }, столбцы { $left }–{ $right } из { $width }. { $bearing }
bearing = До выхода { $legs }.
bearing-here = Выход здесь.
bearing-none = Выход не отмечен.
bearing-leg = { $tiles } { $way ->
        [up] вверх
        [down] вниз
        [left] влево
       *[right] вправо
    }

## Drawn in the picture of a comparison, each beside an icon, in at most 18 letters.
## The font has only a to z: if any of the four needs more, the picture leaves them all out.

label-steps = шаги
label-tiles = изучено клеток
label-route = путь
label-stuck = выход не найден

## Alt text, for people who can't see a picture

alt-maze = Лабиринт размером { $width } на { $height }.
alt-place = ряд { $row }, столбец { $column }
alt-piece-start = Старт: { $place }.
alt-piece-player = Вы: { $place }.
alt-piece-rat = Крыса: { $place }.
alt-piece-probe = Поиск: { $place }.
alt-exit = { $exits ->
        [1] Выход: { $place }.
       *[other] Выходов: { $exits }, первый — { $place }.
    }
alt-ways = Можно идти { $ways }.
alt-comparison = Где заканчивает каждый алгоритм в лабиринте размером { $width } на { $height }.
alt-run = Анимация забега по лабиринту размером { $width } на { $height }: { $result }
alt-marks = Кольцо — старт, зелёная дверь — выход, яркая линия — путь, а точки или тусклая заливка — изученные и оставленные клетки.
alt-race = Повтор гонки по лабиринту размером { $width } на { $height }; показаны лидеры, у каждого номер его места. На финише: { $finishers } из { $racers }.
result-escaped = { $counts ->
        [tiles] { $solver } изучает { result-tile-count } и находит путь длиной { $route }.
       *[steps] { $solver } выбирается за { step-count } по пути длиной { $route }.
    }
result-no-exit = { $solver } останавливается, сделав { step-count }: выхода нет.
result-walled-off = { $solver } останавливается, сделав { step-count }: выход замурован.
result-island = { $solver } кружит вокруг острова, сделав { step-count }.
result-outer-wall = { $solver } всё ещё идёт вдоль внешней стены, сделав { step-count }.
result-solved = крыса решает головоломку за { move-count }.
result-tile-count = { $steps ->
        [one] { $steps } клетку
        [few] { $steps } клетки
       *[many] { $steps } клеток
    }

## Pieces, in a key and in words

key-start = старт — { $mark }
art-start = кольцо
piece-cat = Кот
piece-crate = Ящик
piece-cheese = Сыр
piece-key = Ключ
piece-door = Дверь
piece-trap = Ловушка
piece-hole1 = Нора 1
piece-hole2 = Нора 2
piece-ice = Лёд
alt-stretch = ряд { $row }, столбцы с { $from } по { $to }
alt-pieces = { $name }: { $places }.
alt-pieces-gone = { $name }: больше нет.
alt-pieces-unseen = { $name }: не видно.
alt-pieces-everywhere = { $name }: весь пол.
