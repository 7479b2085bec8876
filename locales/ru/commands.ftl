## Commands, options and choices. Each holds at most 100 characters. Their names are not translated.

command-maze = Начать лабиринт или вернуться к текущему
command-puzzle = Перехитрить кота, подвигать ящики, прокатиться по льду или решить микс
command-solve = Посмотреть, как крыса шаг за шагом проходит лабиринт
command-compare = Сравнить все алгоритмы на одном лабиринте
command-forget = Удалить всё, что бот о вас хранит
option-name = Название лабиринта или код, например medium-cheese
option-size = Новый случайный лабиринт такого размера
option-file = Свой лабиринт в текстовом файле или на картинке
option-legend = Как читать файл, например: wall=1 start=2 exit=9,14
option-fog = Скрыть то, чего вы ещё не видели
option-private = Видно только вам
option-look = Вид поля; станет вашим видом по умолчанию
option-solo = Поле видят все, но ходите только вы
option-generator = Алгоритм, который строит новый лабиринт
option-loops = Сколько петель будет в новом лабиринте
option-algorithm = Как искать выход (по умолчанию right-hand)
option-speed = Скорость крысы; на паузе она ждёт на старте
option-kind = Тип головоломки
option-level = Сложность новой головоломки
option-puzzle-name = Код головоломки, например cat-hard-brie
option-puzzle-file = Своя головоломка: текстовый файл с элементами, например C — кот, o — сыр
choice-size = { $size ->
        [small] маленький
        [large] большой
        [huge] огромный
       *[medium] средний
    } ({ $width } × { $height })
choice-look = { $look ->
        [words] слова
        [emoji] эмодзи
        [picture] картинка
       *[text] текст
    }
choice-speed = { $speed ->
        [fast] быстро
        [slow] медленно
        [paused] на паузе
       *[normal] обычно
    }
choice-kind = { $kind ->
        [mix] микс
        [cheese] сыр
        [ice] лёд
       *[cat] кот
    }
choice-level = { $level ->
        [medium] средний
        [hard] сложный
       *[easy] лёгкий
    }
choice-algorithm = { $name ->
        [right-hand] { $name } (правило правой руки)
        [left-hand] { $name } (правило левой руки)
        [tremaux] { $name } (метод Тремо)
        [bfs] { $name } (поиск в ширину)
        [astar] { $name } (поиск A*)
        [dfs] { $name } (поиск в глубину)
        [pledge] { $name } (метод Пледжа)
        [dead-ends] { $name } (закраска тупиков)
       *[other] { $name }
    }
choice-generator = { $name ->
        [backtracker] { $name } (поиск с возвратом)
        [prim] { $name } (алгоритм Прима)
        [kruskal] { $name } (алгоритм Краскала)
        [wilson] { $name } (алгоритм Уилсона)
        [aldous-broder] { $name } (алгоритм Олдоса — Бродера)
        [eller] { $name } (алгоритм Эллера)
        [binary-tree] { $name } (двоичное дерево)
        [division] { $name } (рекурсивное деление)
        [growing-tree] { $name } (растущее дерево)
       *[other] { $name }
    }
