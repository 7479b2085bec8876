## Why a solver took a step

reason-hand-on-wall = { $hand ->
        [left] Крыса кладёт левую лапу на стену.
       *[right] Крыса кладёт правую лапу на стену.
    }
reason-side-open = { $hand ->
        [left] Слева свободно — она поворачивает налево.
       *[right] Справа свободно — она поворачивает направо.
    }
reason-straight = { $hand ->
        [left] Слева стена — она идёт прямо.
       *[right] Справа стена — она идёт прямо.
    }
reason-corner = { $hand ->
        [left] Слева и впереди стены — она поворачивает направо.
       *[right] Справа и впереди стены — она поворачивает налево.
    }
reason-meets-wall = { $hand ->
        [left] Она упирается в стену и поворачивает направо. { $next }
       *[right] Она упирается в стену и поворачивает налево. { $next }
    }
reason-no-wall = Рядом с крысой нет стены.
reason-walks-up = Держаться пока не за что — она идёт вверх.
reason-dead-end = Тупик — она разворачивается.
reason-chalks-start = Крыса помечает старт мелом.
reason-all-chalked = Впереди только стены и метки — она отступает.
reason-one-unchalked = В одном проходе ещё нет метки — она идёт туда.
reason-several-unchalked = Проходов без меток несколько — она выбирает самый правый от себя.
reason-flood-begins = Волна расходится от старта.
reason-nearest = От старта до ближайшей неизученной клетки { $distance ->
        [one] { $distance } шаг
        [few] { $distance } шага
       *[many] { $distance } шагов
    }.
reason-search-begins = Поиск начинается со старта.
reason-most-promising = Самая перспективная клетка: { $walked } от старта и не меньше { $toGo } до выхода.
reason-fixed-order = Крыса будет пробовать вверх, вправо, вниз и влево — всегда в таком порядке.
reason-first-unvisited = { $way ->
        [up] Сверху свободно, и там она не была — идёт вверх.
        [right] Сверху стена или пройденная клетка — она идёт вправо.
        [down] Сверху и справа стены или пройденные клетки — она идёт вниз.
       *[left] Сверху, справа и снизу стены или пройденные клетки — она идёт влево.
    }
reason-all-visited = Вокруг только стены и пройденные клетки — она возвращается.
reason-pledges = Крыса будет держать курс вверх и считать повороты, обходя каждую стену на пути.
reason-heads-up = Все повороты отыграны — она идёт вверх.
reason-counts-turns = { $next } Осталось отыграть левых поворотов: { $turns }.
reason-filling-begins = Начинаем закрашивать тупики. Старт и выход не закрашиваются.
reason-fills-dead-end = Эта клетка — тупик, закрашиваем её.
reason-fills-next = Теперь и эта клетка стала тупиком, закрашиваем и её.
reason-only-route-left = Тупиков больше нет: всё, что осталось, и есть путь.
reason-floods-the-rest = Тупиков больше нет, но нет и единственного пути, так что остальное изучит волна.
reason-own = { $reason }

## Choosing and comparing solvers

solver-not-for-puzzles = `{ $solver }` знает только обычные лабиринты и головоломку не решит. Уберите `algorithm`, чтобы увидеть лучшее решение.
compare-not-for-puzzles = Алгоритмы знают только обычные лабиринты, и на головоломке их не сравнить. Лучшее решение покажет `/solve`.
compare-flood-note = У `bfs`, `astar` и `dead-ends` шаги — это изученные клетки, а не сделанные ходы.
compare-solver = алгоритм
compare-out = вых
compare-steps = шаги
compare-route = путь
compare-yes = да
compare-no = нет

## How a run ended

outcome-escaped = { $solver ->
        [search] Поиск дошёл
       *[rat] Крыса дошла
    } до выхода за { step-count }. Кратчайший путь — { shortest-count }.
outcome-no-exit = { $solver ->
        [search] Поиск остановился
       *[rat] Крыса сдалась
    }, сделав { step-count }: выхода нет.
outcome-walled-off = { $solver ->
        [search] Поиск остановился
       *[rat] Крыса сдалась
    }, сделав { step-count }: выход замурован.
outcome-outer-wall = До выхода дойти можно, но крыса сделала { step-count } и всё ещё идёт вдоль внешней стены, а выход к ней не примыкает.
outcome-solved = Крыса решила головоломку за { move-count } — это и есть эталон.
outcome-island = До выхода дойти можно, но крыса сделала { step-count } и кружит вокруг острова.
reason-flood-arrives = Волна дошла до выхода.
