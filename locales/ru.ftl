## This language

language-name = Русский
language-locales = ru
date = { $day }.{ $month }.{ $year }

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

## Buttons. A phone's row holds three labels of about ten letters.

button-stride = Ход: { $stride ->
        [dash] рывок
       *[step] шаг
    }
button-type = Ввод
button-look = Вид
button-quit = Сдаться
button-wait = Ждать
button-undo = Отменить
button-restart = Заново
button-hint = Подсказка
button-next = Дальше
button-play-again = Ещё раз
button-watch = Пустить крысу
button-keep-playing = Играть дальше
button-play-here = Играть здесь
button-play-privately = Играть лично
button-watch-privately = Смотреть лично
button-back = Назад
button-pause = Пауза
button-resume = Продолжить
button-step = Шаг
button-junction = До развилки
button-skip = В конец
button-replay = Повтор
button-tremaux = Метод Тремо
button-play-this = Пройти лабиринт
button-use-guess = Подходит
button-another-guess = Другой вариант
button-erase = Удалить мои данные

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

## A run's board

run-step = Шаг { $step } из { $last }
run-spread = Весь путь равномерно разбит на { $frames ->
        [one] { $frames } кадр
        [few] { $frames } кадра
       *[many] { $frames } кадров
    }.
run-paused = Пауза.
run-stopped = Крысу остановили.
run-erased = Крыса остановилась: этот забег удалён.
run-interrupted-token = Пауза: Discord даёт боту обновлять поле только 15 минут. Нажмите «{ button-resume }».
run-interrupted-shutdown = Пауза: крыса остановилась, потому что бот выключается. Продолжите, когда он вернётся.
run-interrupted-board-lost = Пауза: не удалось обновить это поле.
run-interrupted-replaced = Остановлено: вместо этого забега начался новый.
run-interrupted-crowded = Пауза: у одного человека могут бегать не больше пяти крыс сразу. Нажмите «{ button-resume }».

## Who may do what

starter-named = автором (<@{ $id }>)
starter-forgotten = автором
denied-until-idle = Нужно быть её { $starter }, иметь право «Управлять сообщениями» или дождаться десяти минут без ходов. { $instead }
denied-end-game =
    Это завершит идущую игру: { $link }
    { denied-until-idle }
denied-spoil-game =
    Это раскроет решение идущей игры: { $link }
    { denied-until-idle }
denied-spoil-fog =
    Это раскроет решение идущей игры в тумане, даже если смотреть лично: { $link }
    { denied-until-idle }
denied-control-run =
    Это прервёт чужой забег: { $link }
    Нужно быть его { $starter }, иметь право «Управлять сообщениями» или дождаться, пока крыса простоит десять минут. { $instead }
denied-move-solo = На этом поле ходит только <@{ $id }>. { $instead }
instead-button = Зато можно открыть своё, личное поле.
instead-wait = Попробуйте снова, когда та игра закончится.
resume-starter-only = Продолжить эту игру может только её автор или участник с правом «Управлять сообщениями».
resume-moderator-only = Эту игру завершил модератор, поэтому продолжить её можно только с правом «Управлять сообщениями».
board-not-yours = Это чужое личное поле.

## What can't be done

board-expired = Срок этого поля истёк, или его данные удалены. Начните заново: `/maze` или `/solve`.
unknown-button = Бот не знает такой кнопки. Начните заново: `/maze` или `/solve`.
unknown-command = Этой команды больше нет. Список команд — в `/help`.
too-many-commands = Слишком много команд сразу. Передохните и повторите через десять секунд.
press-repeated = Нажатие пришло дважды: похоже, запущена ещё одна копия бота.
fault-storage = Не засчитано: база данных занята, переполнена или недоступна, и сохранить не удалось. Всё остальное цело. Повторите чуть позже.
fault-busy = Бот занят другими картинками и лабиринтами. Повторите через минуту.
fault-other = У бота что-то пошло не так. Повторите чуть позже.
fault-storage-unknown = База данных занята, переполнена или недоступна, и бот не знает, сохранилось ли это. Проверьте чуть позже, прежде чем повторять.

## Choosing a maze

rival-options = Каждый из параметров { $options } задаёт лабиринт. Оставьте только один.
legend-without-file = `legend` объясняет, как читать `file`. Прикрепите файл или уберите легенду.
file-without-kind = В этом файле нет элементов вроде `C` (кот) или `o` (сыр). Добавьте их, укажите `kind:ice`, чтобы скользить, или сыграйте через `/maze`.
not-a-puzzle = { $name } — обычный лабиринт, для него есть `/maze`. { puzzle-code-form }
no-such-puzzle = Головоломки { $name } нет. { puzzle-code-form }
puzzle-code-form = Код головоломки — это тип, уровень и слово, например `cat-hard-brie`.
puzzle-in-fog = Головоломку нужно видеть целиком, поэтому `fog` к ней не подходит. Уберите этот параметр.
no-such-maze = Лабиринта { $name } нет. Есть { $names }. Подойдёт и код: размер, дефис и до 32 латинских букв или цифр, например `medium-cheese`.
other-count = ещё { $others }
in-file = { $file }: { $cause }
download-refused = Не удалось скачать файл: Discord ответил { $status }. Загрузите его ещё раз.
download-timed-out = Не удалось скачать файл за 10 секунд. Загрузите его ещё раз.
download-failed = Не удалось скачать файл: сбой соединения. Загрузите его ещё раз.
message-has-no-maze = В этом сообщении нет лабиринта. Нужен рисунок, прикреплённый файл или код вроде `medium-brie`.
message-is-no-board = Это сообщение — не поле игры или забега, так что лабиринта в нём нет.
maze-is-in-fog = Этот лабиринт скрыт туманом, и копия его бы выдала.
maze-is-secret = Этот лабиринт прошли ещё не все, и копия его бы выдала.
legend-needs-upload = { $cause } Чтобы задать легенду, загрузите лабиринт через `/maze file:`.
guess = **Может быть, так** ({ $number } из { $total }). В следующий раз укажите легенду { $legend }.
guess-expired = Срок этого варианта истёк, или его данные удалены. Отправьте файл ещё раз.

## A generated maze whose code is withheld

recipe-sized = { $size ->
        [small] Маленький
        [large] Большой
        [huge] Огромный
       *[medium] Средний
    } лабиринт
recipe-planned = Лабиринт { $width } × { $height }

## Why a code, or a choice of size, generator and loops, gives no maze

code-unknown-generator = Генератора { $name } нет. Выберите { $generators }.
code-side-out-of-range = Ширина и высота в клетках должны быть от { $least } до { $most }, а { $side } не подходит.
code-side-even = Ширина и высота должны быть нечётными, а { $side } — чётное число. Попробуйте { $less } или { $more }.
code-too-many-loops = Лабиринт { $width } × { $height } вмещает { $most ->
        [one] { $most } петлю
        [few] { $most } петли
       *[many] { $most } петель
    }, а не { $loops }. Уменьшите их число или увеличьте лабиринт.
code-bad-loops = Число петель должно быть целым, от 0 до { $most }.
code-bad-word = В конце кода идут дефис и от 1 до 32 букв a–z или цифр, например { $example }.
code-needs-size = В коде генератора нужны ширина и высота в клетках, например { $example } или, с десятью петлями, { $looped }.
code-bad-level = В коде уровня сначала идёт мир, затем уровень, оба от 1 до 10, например `journey-3-7`.

## /forget

forget-bar = хеш с ключом, который до конца дня не даёт пройти задание дня второй раз
forget-question =
    Будут удалены ваши личные игры и забеги, черновик, результаты заданий дня и серия, звёзды, гонки и выбранный вид, а из общих игр и забегов исчезнет ваш ID. Отменить это нельзя.
    Короны и сохранённые имена тоже будут удалены. Остаться может только хеш с ключом: для сегодняшней попытки или исключения из таблиц сервера.
    Если вы сейчас в гонке, останется и { forget-race-bar }.
erased-wholly = Ваши данные удалены. О вас ничего не хранится.
erased-but-bar = Ваши данные удалены. Остался только { $kept }.
erased-but-upload = Ваши данные удалены. Стены лабиринта, которым вы поделились, хранятся, пока существует его игра, забег или вызов, — без вашего ID и имени файла.
erased-bar-too = Ещё остался { $kept }.
erased-meanwhile = Пока это выполнялось, ваши данные были удалены, поэтому действие отменено.
forget-exclusion = хеш с ключом, который не пускает вас в таблицы сервера, пока так решила его администрация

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

## The journey

command-journey = Путешествие в сто уровней: от первого шага до мастерства
button-maze = Лабиринт
button-journey = Путешествие
button-daily = Задание дня
button-map = Карта
button-skip-level = Пропустить
button-hard-mix = Сложный микс
journey-title-of-world = Мир { $world }: { $name }
journey-world-1 = Кладовая
journey-world-2 = Ледник
journey-world-3 = Склад
journey-world-4 = Погреб
journey-world-5 = Кухня
journey-world-6 = Сарай
journey-world-7 = В стенах
journey-world-8 = Чердак
journey-world-9 = Крыши
journey-world-10 = Путь домой
journey-tally = { $stars } из { $most } ⭐ · Решено: { $wins } из { $levels }
journey-wins-needed = Ещё { $wins ->
        [one] { $wins } победа откроет
        [few] { $wins } победы откроют
       *[many] { $wins } побед откроют
    } мир { $world }.
journey-world-opened = 🔓 Открыт **{ $world }**.
journey-world-finished = 🏅 Вы прошли **{ $world }**!
journey-finished =
    🏆 **Крыса дома. Вы завершили путешествие!**
    Решены все сто уровней, у вас { $stars } из { $most } ⭐. **{ button-hard-mix }** даст новую головоломку, когда захотите.
journey-best-kept = Ваш рекорд здесь по-прежнему { $stars }.
journey-left = Вы перешли на другой уровень. Ваши ходы здесь сохранены.
journey-no-other-level = Других нерешённых уровней нет. **{ button-map }** позволяет переиграть любой.
journey-world-shut = Этот мир ещё закрыт. Семь побед в мире открывают следующий.
journey-not-finished = Карточка мира появится, когда решены все десять его уровней.
journey-map-title = 🗺️ **Ваше путешествие**
journey-map-key = Ваши звёзды за каждый уровень; «-» — не решён
journey-map-here = Вы на уровне `{ $code }`.
journey-choose-level = Сыграть уровень мира { $world }
alt-map = Карта путешествия со звёздами за каждый уровень. { $total }
journey-card = 🏅 { $name }: пройден **{ $world }**!
journey-card-of-all = 🏆 { $name }: пройдено **всё путешествие**!
journey-invitation = Хотите ещё? В { $command } сто уровней, по одной идее за раз.
journey-not-counted = Это уровень путешествия. В зачёт идёт только игра через { $command }.

## What a world's first two levels teach, in one sentence

lesson-walk = Дойдите до выхода, нажимая стрелки.
lesson-ice-stop = Чтобы повернуть на льду, сначала докатитесь до стены.
lesson-crate-no-pull = Ящик можно толкать, но нельзя тянуть.
lesson-one-key = Один ключ открывает сразу все двери.
lesson-wait = Нажмите **{ button-wait }**, чтобы постоять, пока ходит кот.
lesson-crate-in-trap = Ловушка поймает вас, поэтому сначала столкните в неё ящик.
lesson-cat-in-trap = Заманите кота в ловушку, и оба исчезнут.
lesson-hole-again = Сойдите с норы и вернитесь, чтобы пройти через неё снова.
lesson-door-holds-cat = Пока дверь закрыта, она держит кота.
lesson-crate-stops-slide = Ящик в нужном месте остановит вас на льду.
lesson-hole-behind-cat = Через нору можно попасть коту за спину.
lesson-crate-walls-cat = Кот не может пройти через ящик.
lesson-all-together = Здесь нет ничего нового: примените всё, чему научились.

## Making a puzzle

command-make = Создать свою головоломку
option-draft-name = Начать с головоломки по коду, например cat-hard-brie
option-draft-size = Клеток в стороне, от 7 до 11
button-place = Ставить
button-line = Линия
button-end-line = Стоп
button-redo = Вернуть
button-text = Текст
button-new = Новый
button-harder = Сложнее
button-play-it = Играть
button-edit = Править
button-edit-here = Править здесь
fixture-wall = Стена
fixture-floor = Пол
fixture-start = Старт
fixture-exit = Выход
draft-title = Ваш черновик
draft-menu = Что ставить
draft-cursor = Под { $mark }: { $under } · { $place }
draft-under-cursor = Под курсором: { $name }.
alt-piece-cursor = Курсор: { $place }.
draft-retired = Черновик открыт в другом личном сообщении.
draft-gone = Этот черновик устарел или был стёрт. Начните новый: `/make`.

## A draft's verdict, and its line of news. Each should fit one line of a phone.

verdict-par = Эталон { $par }
verdict-idle = { $names } не { $count ->
        [1] влияет
       *[other] влияют
    }
verdict-pending = Считаем эталон…
verdict-no-start = Нет старта
verdict-no-exit = Нет выхода
verdict-no-way-out = Выбраться нельзя
verdict-walled-off = { $name } за стеной: решения нет
verdict-door-without-key = У двери нет ключа
verdict-hole-without-twin = У норы нет пары
verdict-too-intricate = Слишком сложно: уберите предметы
verdict-daily = Это задача дня: эталон скрыт
draft-tip-first = Наведите, выберите в меню, затем **{ button-place }**.
draft-tip-line = **{ button-line }** ставит на каждом шаге курсора.
draft-tip-drawing = Идёт линия: каждая стрелка ставит ещё.
draft-edge = Это край.
draft-limit = { $name }: не больше { $most } на головоломку.
draft-nothing-to-undo = Отменять нечего.
draft-nothing-to-redo = Возвращать нечего.
draft-replaced = **{ button-undo }** вернёт прежний черновик.
draft-caught-up = Поле было устаревшим. Нажмите ещё раз.
draft-needs-par = Для этого у черновика должен быть эталон.
harder-done = Эталон был { $par }. Это можно **{ button-undo }**.
harder-none = Усложнить парой клеток не вышло.
harder-overtaken = Черновик изменился. Повторите **{ button-harder }**.

## A draft's form. Its label holds 45 characters, and a description 100.

draft-form-label = Клетки
draft-form-description = По ряду в строке: этими буквами или эмодзи с поля.
draft-form-slip = Это ваш текст. Чтобы отказаться от него, отправьте пустую форму.
slip-is-kept = ⚠️ { $problem } Ввод сохранён: **{ button-text }**.
slip-empty = В тексте нет клеток: всё осталось как было.
slip-stranger = { $mark } в строке { $row } — не клетка.
slip-uneven = Длина строки { $row } — { $length }, а не { $width }.

button-challenge = Бросить вызов
button-take-on = Принять вызов
challenge-by = ⚔️ **{ $name }** бросает вызов
challenge-by-nobody = ⚔️ **Вызов**
challenge-in-fog = Лабиринт в тумане
challenge-to-beat = Побейте результат: **{ $score }**
challenge-helped = { $dare } (💡 с помощью)
challenge-at-par = Это минимум: его можно только повторить.
challenge-tally = Пробовали: { $tried } · Прошли: { $won }
challenge-untried = Пока никто не пробовал.
challenge-title = Вызов
challenge-spoiled = Вам или этому каналу показали решение или подсказку, поэтому эта попытка не попадёт на карточку.
challenge-practice = С помощью: попытка не в зачёт
challenge-question-quit = **Прервать попытку?** Можно начать новую.
challenge-beaten = **{ $score }**: результат побит!
challenge-matched = **{ $score }**: результат повторён!
challenge-not-beaten = **{ $score }**: засчитано, но результат не побит.
challenge-not-counted = **{ $score }**. { $helped } Поэтому на карточку это не попадёт.
challenge-best-kept = Ваш рекорд прежний: { $score }.
challenge-movers-only = Бросить вызов может только тот, кто ходил в этой игре.
challenge-repeated = По этой победе вызов уже брошен.
challenge-too-soon = Бросать вызов можно раз в минуту. Попробуйте снова <t:{ $time }:R>.
challenge-lapsed = Срок этого вызова истёк: 30 дней его никто не принимал.
challenge-kept-private = На этом сервере сообщения бота видны только вам, и вызов никто бы не увидел. Он не создан.
maze-is-a-challenge = Это вызов. Чтобы сыграть, нажмите **{ button-take-on }** на его карточке.
denied-spoil-challenge = Это раскроет всем здесь решение вызова: { $link } Показать его можно после десяти минут без попыток. { $instead }
stats-challenges-title = ⚔️ **Ваши вызовы**
stats-challenges = Брошено: { $set } · Пройдено: { $won }
stats-challenges-none = Пока пусто. Пройдите лабиринт и нажмите **{ button-challenge }**.

## Races

command-race = Гонка по одному лабиринту: друг с другом и с крысой
option-rat = Как быстро бежит крыса (по умолчанию ленивая)
choice-rat = { $rat ->
        [keen] шустрая
        [none] без крысы
       *[lazy] ленивая
    }
button-join = Вступить
button-start = Старт
button-cancel = Отмена
button-my-board = Моё поле
button-show-maze = Показать лабиринт
button-rematch = Реванш
race-title = Гонка: { $title }
race-lobby = Нажмите **{ button-join }**, чтобы получить своё поле. Побеждает тот, кто выберется первым. Участников: { $racers } из { $most }
race-lapses = Лобби закроется <t:{ $time }:R>.
race-is-private = Это лобби видите только вы, и никто другой не вступит. Нажмите **{ button-start }**, чтобы посоревноваться с крысой.
race-countdown = Приготовьтесь: **{ $seconds }**
race-ends = Гонка закончится самое позднее <t:{ $time }:R>.
race-over = Гонка окончена.
race-closed-lapsed = Лобби закрылось: за десять минут никто не начал гонку. `/race` откроет новое.
race-closed-cancelled = Гонка отменена. `/race` откроет новую.
race-moved = Гонка продолжается здесь: { $link }
race-tally = 🏆 Победы: { $wins }
racer-rat = Крыса
racer-quit = вне гонки
racer-unfinished = без финиша
racer-rat-unfinished = не успела, шла на { $time }
racer-waiting-lobby = Вы в гонке. Лабиринт появится здесь на старте. Если нет, нажмите **{ button-show-maze }**.
racer-waiting-countdown = **Приготовьтесь!** Лабиринт вот-вот появится здесь. Если нет, нажмите **{ button-show-maze }**.
racer-time = Ваше время — { $time }.
race-is-on =
    В этом канале уже есть гонка: { $link }
    Вступите в неё или дождитесь конца. `/race` без параметров покажет её снова.
race-is-closed = Эта гонка окончена, вступить уже нельзя. `/race` откроет новую.
race-is-full = Мест больше нет: гонка рассчитана на { $most ->
        [one] { $most } участника
       *[other] { $most } участников
    }.
race-not-joined = Вы ещё не в гонке. Нажмите **{ button-join }**, чтобы получить поле.
race-unwinnable = Из этого лабиринта не выбраться, так что гонку в нём не выиграть. Выберите другой.
denied-control-race =
    Это запустит или отменит чужую гонку: { $link }
    Нужно быть её { $starter } или иметь право «Управлять сообщениями». { $instead }
instead-control-race = Чтобы участвовать, нажмите **{ button-join }**.
alt-podium = Пьедестал кубка: { $places }.
alt-podium-place = { $name } на { $place }-м месте ({ $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    })
button-leave = Выйти
button-not-yet = Подождать
button-reopen = Возобновить
stopwatch = { $minutes }:{ $seconds },{ $tenths }
race-anyone-starts = Дать старт может любой участник.
race-anyone-starts-later = Любой участник сможет дать старт <t:{ $time }:R>.
race-is-empty = Участников пока нет. Сначала нажмите **{ button-join }**.
race-has-begun = Гонка уже идёт. Чтобы сойти, нажмите **{ button-quit }** на своём поле.
race-barred = Единственная попытка в этой гонке у вас уже была. Можно вступить в следующую.
forget-race-bar = хеш с ключом, который до конца вашей гонки не даёт пройти её второй раз
racer-nameless = Кто-то
racer-you = Вы
racer-left = Вы вышли. **{ button-join }** вернёт вас обратно.
racer-hurry = 🏁 Кто-то на финише. Конец <t:{ $time }:R>
racer-place-so-far = Вы выбрались, пока на { $place }-м месте.
racer-place = Вы финишировали на { $place }-м месте.

## Cups

option-rounds = Превращает гонку в кубок из 2–10 раундов
button-next-round = Следующий раунд
button-end-cup = Завершить кубок
cup-title = Кубок, раунд { $round } из { $rounds }: { $title }
cup-rules = За места в раунде дают 10, 8, 6, 5, 4, 3 и 2 очка, остальным на финише — по 1.
cup-bad-rounds = В кубке от { $least } до { $most } раундов. Для одной гонки не указывайте `rounds`.
cup-boards-turn = Ваше поле само перейдёт к этому раунду. Если его не видно, нажмите **{ button-my-board }**.
cup-round-over = Раунд окончен.
cup-round-not-run = В этом раунде никто не бежал, и кубок завершается с нынешним счётом.
cup-more-results = Не показано: { $others }
cup-table = Таблица кубка
cup-next = Дальше: { $title }
cup-waits = Кубок завершится с этим счётом <t:{ $time }:R>.
cup-champion = { $count ->
        [1] Кубок выигрывает **{ $names }**!
       *[other] Кубок делят **{ $names }**!
    }
cup-no-champion = Никто не набрал очков, так что победителя у кубка нет.
cup-cannot-post = На этом сервере ответы бота видны только вам. Попросите кого-нибудь нажать **{ button-next-round }**.
racer-cup-so-far = Ваше место в кубке сейчас: { $place } · Очков: { $points }
racer-cup-ended = Кубок окончен. Ваше место: { $place } · Очков: { $points }
racer-waiting-round = Следующий раунд появится здесь. Если нет, нажмите **{ button-my-board }**.
stats-cups = Кубков: { $cups } · Побед: { $cupsWon }
button-refresh = Обновить
cup-round = Раунд { $round } из { $rounds }

## The daily

command-daily = Задание дня: головоломка, одна на всех, с одной попытки
button-share = Поделиться
button-yesterday = Вчера
button-play-daily = Пройти задание дня
button-play-unranked = Пройти вне зачёта
button-yes-quit = Да, сдаться
daily-title = Задание дня { $date }
daily-terms = У вас **одна попытка**. Побеждает тот, у кого меньше ходов, время не важно.
daily-terms-of-puzzle = «{ button-undo }» и «{ button-restart }» не возвращают ходов. Верим, что вы не решаете на стороне.
daily-quit-question = **Сдаться?** Второй попытки не будет.
daily-barred = Сегодняшняя попытка у вас уже была, хотя запись о ней удалена. Следующее задание откроется <t:{ $time }:R>.
daily-streak = 🔥 Серия: { day-count }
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
share-result = { $name }: { $result }{ $rat ->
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
review-winner = 👑 Первое место здесь { $crown ->
        [shared] делят
       *[sole] —
    } { $names }: { $score }.

## /leaderboard

command-leaderboard = Лидеры сервера в задании дня; в личных сообщениях — ваша последняя неделя
option-period = Какая таблица (по умолчанию за сегодня)
choice-period = { $period ->
        [yesterday] вчера
        [week] эта неделя
        [last-week] прошлая неделя
        [month] этот месяц
        [last-month] прошлый месяц
        [all] всё время
       *[today] сегодня
    }
leaderboard-title-week = Задание дня: неделя с { $date }
leaderboard-title-all = Задание дня: за всё время
leaderboard-points-rule = Очки за победу: { $most } × эталон ÷ ходы, но не меньше { $least }.
point-count = { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
leaderboard-empty = Здесь пока никто не победил.
leaderboard-empty-past = Здесь никто не победил.
leaderboard-more = …и ещё { $more }
leaderboard-own = { $name } на { $place }-м месте: { $score }.
leaderboard-absent-unplayed = { $name } сегодня не в таблице. Чтобы попасть в неё, вызовите здесь `/daily` и победите.
leaderboard-absent-spent = { $name } не в таблице, а сегодняшняя попытка уже потрачена. Следующее задание откроется <t:{ $time }:R>.
leaderboard-absent-elsewhere = У { $name } есть сегодняшняя победа в другом месте. Вызовите здесь `/daily`, чтобы перенести результат.
leaderboard-absent-struck = { $name } убрали из таблиц этого сервера на сегодня.
leaderboard-absent-unplaced = { $name } не в этой таблице.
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

## A daily's board. The first two share one short line with other news.

daily-closes = Закроется <t:{ $time }:R>
daily-off-briefly = Здесь вне зачёта
daily-off = На этом сервере результат вне зачёта: администрация убрала вас из таблиц.
daily-par-later = Эталон скрыт до конца дня.
maze-is-the-daily = Это сегодняшнее задание или очень похоже на него. Играйте через `/daily`. Для остального оно откроется <t:{ $time }:R>.

## Points and champions

review-points = Это { point-count }.
month = { $month }.{ $year }
leaderboard-title-month = Задание дня: месяц { $month }
leaderboard-best-days = В зачёт идут { $days } лучших дней.
leaderboard-points-later = Сегодняшние очки появятся <t:{ $time }:R>.
leaderboard-no-points = Здесь пока ни у кого нет очков.
leaderboard-absent-removed = { $name } убрали из таблиц этого сервера.
champion-of-week = 🏆 **{ $crown ->
        [shared] Чемпионы прошлой недели
       *[sole] Чемпион прошлой недели
    }**: { $names } ({ $score }).
champion-of-month = 🏆 **{ $crown ->
        [shared] Чемпионы прошлого месяца
       *[sole] Чемпион прошлого месяца
    }**: { $names } ({ $score }).
champion-others = ещё { $others }
stats-crowns = 👑 Короны · За день: { $day } · За неделю: { $week } · За месяц: { $month }

## The day's post in a server's channel

post-title = 🐀 **{ daily-title }** · { daily-closes }
post-nobody = Пока никто не закончил.
post-quitters = 🏳️ Сдались: { $people }.

## /stats

command-stats = Ваши задания дня, путешествие, звёзды за головоломки, гонки и вызовы
stats-daily-title = 📅 **Ваши задания дня**
stats-daily = Сыграно: { $played } · Побед: { $won } · Серия: { $streak } · Лучшая серия: { $best }
stats-daily-none = Пока пусто. Сегодняшнее — в `/daily`.
stats-spread = Ваши победы в сравнении с эталоном:
spread-at-par = точно в эталон
spread-within = до { $percent }% сверх
spread-beyond = более { $percent }% сверх
stats-puzzles-title = ⭐ **Ваши звёзды за головоломки**
stats-level = { $level }: { $stars } ⭐ за { $solved ->
        [one] { $solved } головоломку
        [few] { $solved } головоломки
       *[many] { $solved } головоломок
    }
stats-puzzles-none = Пока пусто. Начните с `/puzzle`.
stats-races-title = 🏁 **Ваши гонки за последние 30 дней**
stats-races = Гонок: { $raced } · Побед: { $won }
stats-races-none = Пока пусто. Начните с `/race`.

## /settings

command-settings = Посмотреть или изменить настройки Maze Rat на этом сервере
option-recap = Показывать ли каждый день вчерашних призёров
option-default-look = Вид поля для участников, которые не выбрали свой
option-language = Язык общих полей и сообщений
option-strike = Убрать участника из таблиц этого сервера на сегодня
choice-recap = { $recap ->
        [off] выкл.
        [no-channel] вкл., без своего канала
       *[on] вкл.
    }
choice-no-default = не задан
choice-language = { $name }
settings-title = ⚙️ **Настройки сервера**
settings-recap = Утренние итоги: **{ $value }**
settings-look = Вид для тех, кто не выбрал свой: **{ $value }**
settings-language = Язык общих сообщений: **{ $value }**
settings-saved = Сохранено.
settings-struck = <@{ $id }> сегодня не будет в таблицах этого сервера.
settings-denied = Для `/settings` нужно право «Управлять сервером».
settings-need-server = `/settings` работает только на сервере.
option-channel = Канал, в котором бот сам публикует задание дня
option-remove = Убрать участника из всех таблиц этого сервера, пока его не вернут
option-restore = Вернуть убранного участника в таблицы этого сервера
settings-removed = <@{ $id }> не будет в таблицах этого сервера до `/settings restore:`.
settings-restored = <@{ $id }> снова в таблицах этого сервера.
settings-not-removed = <@{ $id }> не убирали, так что ничего не изменилось. Исключение на день отменить нельзя.
settings-channel = Канал для задания дня: <#{ $id }>
settings-no-channel = Канал для задания дня: **нет**
permission-view-channel = «Просмотр канала»
permission-send-messages = «Отправлять сообщения»
channel-lacks = Ничего не изменено. В <#{ $id }> боту не хватает прав: { $missing }. Выдайте их и повторите.
channel-needs-install = Ничего не изменено: сам публиковать бот может только на сервере, куда его добавили.
channel-fallback = Пока публикация не удаётся, итоги идут за первым `/daily` дня. `/settings channel:` повторит попытку.
channel-gone = ⚠️ Этого канала больше нет. { channel-fallback }
channel-forbidden = ⚠️ Боту нельзя там писать: нужны права { permission-view-channel } и { permission-send-messages }. { channel-fallback }
channel-refused = ⚠️ Discord отклонил сообщение, возможно, из-за правила Автомода. { channel-fallback }

## /help

command-help = Как играть
help-how-to-play = { "**" }Как играть**
help-commands = { "**" }Команды**
help-play-this-maze = - **{ $name }** в меню сообщения «Приложения»: сыграть в лабиринт из его блока кода, файла или поля

## Its pages. A phone's row holds three labels of about ten letters.

button-help-mazes = Лабиринты
button-help-commands = Команды
button-help-puzzles = Головоломки
button-help-races = Гонки
button-help-daily = Задание дня
button-help-drawing = Свой лабиринт
help-mazes =
    { "**" }Лабиринты**
    Дойдите до выхода, нажимая стрелки. Ходить может любой в канале.
    - **Ход** переключает между шагом на одну клетку и рывком до ближайшей развилки.
    - **{ button-type }** принимает сразу несколько ходов, например `4r 2d`.
    - Завершить игру или показать решение может только её автор или модератор, а после десяти минут без ходов — любой.

    { "**" }Обозначения**
    В игре: `*` вы · `E` выход · `.` пройдено · `#` или `|` стена · `~` туман
    В забеге: `^ > v <` крыса · `*` её путь · `-` пройдено зря или изучено · `.` не тронуто
help-puzzles =
    { "**" }Головоломки**
    Начните с `/puzzle`. Выберите `kind` и `level` или укажите код, например `cat-hard-brie`.
    `kind:mix` сочетает два или три из этих элементов:
    { $rules }

    `/journey` знакомит с ними по одному за сто уровней. Семь побед открывают следующий мир.
    Эталон — наименьшее число ходов для победы. **{ button-undo }** откатывает одно нажатие, а **{ button-restart }** — все. **{ button-hint }** называет лучший ход и считается помощью.
    Победа точно в эталон и без помощи даёт ⭐⭐⭐, в пределах полутора эталонов — ⭐⭐, любая другая — ⭐. Счёт звёздам ведёт `/stats`.
help-races =
    { "**" }Гонки**
    `/race` открывает лобби на 25 мест — для лабиринта или головоломки.
    - **{ button-join }** даёт вам личное поле. **{ button-start }** запускает отсчёт, и на всех полях появляется один лабиринт.
    - Побеждает тот, кто выберется первым, а канал следит за таблицей.
    - Крыса тоже бежит, так что хватит и одного человека. Параметр `rat` сделает её шустрой или уберёт из гонки.
    - Гонка кончается, когда все выбрались или сдались, через минуту после финиша первого человека (в головоломке — через три) или через десять минут.
    - **{ button-rematch }** даёт новый лабиринт и сохраняет счёт побед.
    - `/race rounds:5` устраивает кубок: каждый раунд даёт очки, и побеждает тот, у кого их больше.
help-daily =
    { "**" }Задание дня**
    `/daily` — одна головоломка на всех, и попытка у вас одна. На поле написано, когда она закроется.
    - В четверг и воскресенье — кот, в остальные дни — микс. В понедельник задание лёгкое, с пятницы по воскресенье — сложное.
    - Побеждает тот, у кого меньше ходов, а при равенстве корона общая. **{ button-undo }** и **{ button-restart }** ходов не возвращают, так что думайте наперёд.
    - Очки за победу: 100 × эталон ÷ ходы. За неделю считаются пять лучших дней, за месяц — двадцать.
    - В `/leaderboard` — таблицы, в `/stats` — ваша серия и короны. Кнопка **{ button-yesterday }** показывает решение.
    - **{ button-share }** публикует карточку вашей попытки от начала до конца: 🟩 ходы, которые пригодились, 🔴 ходы, от которых вы отказались, 🔶 те и другие, ➖ нет записи.
help-drawing =
    { "**" }Свой лабиринт**
    Нарисуйте стены знаком `#`, пол — точками или пробелами, отметьте старт `S` и выход `E`:
    { $example }
    - Отправьте его в блоке кода и выберите **Play this maze** в меню сообщения «Приложения».
    - Или сохраните в текстовый файл и передайте как `file` в `/maze`, `/solve` или `/race`.
    - Для головоломки дорисуйте элементы (буквы латинские): { $parts }.
    - Подойдут и другие символы, эмодзи и таблицы. Если файл непонятен, бот предложит варианты.
button-help-privacy = Приватность
help-privacy =
    { "**" }Приватность**
    - Бот хранит ваш ID в Discord вместе с играми, результатами, звёздами, черновиком и вызовами. Ваше имя хранится там, где вы решаете задание дня, участвуете в гонке или в вызове.
    - Он читает только те сообщения, которые вы ему укажете. Из файла сохраняются лишь лабиринт и имя файла.
    - Игры, забеги и гонки удаляются через 30 дней после окончания, а черновики и вызовы — после 30 дней бездействия. Результаты, звёзды и имя хранятся, пока вы их не удалите.
    - `/forget` удаляет ваши данные и сообщает, если что-то осталось. Сообщения в Discord и резервные копии владельца бота эта команда не затрагивает.
help-support = Сообщить о проблеме или спросить о своих данных: <{ $url }>
help-support-unset = Чтобы сообщить о проблеме или спросить о своих данных, обратитесь к владельцу этого бота.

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

## How a maze file was read

read-as = Прочитано как { $width } × { $height }, стены — { $walls }; старт — { $start }; { $ending }.
read-tile = ряд { $row }, столбец { $column }
read-no-exit = выхода нет
read-exits = { $count ->
        [1] выход — { $tile }
       *[other] выходов: { $count }, первый — { $tile }
    }
read-unreachable = { $count ->
        [1] { $exits }; до выхода не добраться
       *[other] { $exits }; ни до одного не добраться
    }
read-route = { $exits }; кратчайший путь — { step-count }
read-par = { $exits }; эталон — { move-count }

## Parts of the refusals below. `S`, `E`, `#` and `.` are what people type: keep them as they are.

reading-place = строка { $line }, столбец { $column }
reading-space = пробел
reading-more = ещё { $count }
reading-symbol-at = { $symbol } ({ $place })
reading-with-guess = { $cause } Или задайте легенду; возможно, подойдёт { $legend }.

## A file that is not a maze's text

reading-too-big = Этот файл весит { $size } КиБ, а файл лабиринта может быть не больше { $most } КиБ. Возьмите поменьше.
reading-file-rich-text = Это форматированный текст (RTF). Сохраните его как простой: в TextEdit выберите «Формат», затем «Конвертировать в простой текст».
reading-file-pdf = Это PDF. Скопируйте лабиринт в текстовый редактор и сохраните как простой текст.
reading-file-picture = Это картинка. Наберите лабиринт символами (`#` — стена, `S` — старт, `E` — выход) и сохраните как простой текст.
reading-file-word = Это документ Word. Сохраните его как простой текст (.txt).
reading-file-workbook = Это книга Excel. Сохраните её как простой текст (.csv).
reading-file-office = Это документ Word, другой офисный файл или ZIP-архив. Сохраните лабиринт как простой текст (.txt или .csv).
reading-not-utf8 = Это не текст в UTF-8 ({ $place }). Сохраните лабиринт как простой текст в кодировке UTF-8.
reading-invisible = В тексте есть невидимый символ { $symbol } ({ $place }). Удалите его.
reading-no-grid = Здесь нет сетки. Нарисуйте её: `#` — стена, `S` — старт, `E` — выход.
reading-words = В строке { $line } вместо ряда лабиринта стоят слова. Отправьте только сетку; заголовок — не больше одной строки.
reading-not-a-maze = Не похоже на лабиринт: здесь { $count ->
        [one] { $count } разный символ
        [few] { $count } разных символа
       *[many] { $count } разных символов
    }, например { $culprit }. Отправьте только сетку: `#` — стена, пробел или `.` — пол, `S` — старт, `E` — выход.

## The shape of the grid

reading-too-wide = Ряд в строке { $line } слишком длинный: клеток может быть не больше { $most }. Возьмите лабиринт поуже, по одному ряду в строке.
reading-too-tall = Рядов слишком много: их может быть не больше { $most }. Возьмите лабиринт поменьше и уберите из файла всё остальное.
reading-too-small = Лабиринту нужны хотя бы два ряда и два столбца. Рисуйте по одному ряду в строке: `#` — стена, `S` — старт, `E` — выход.
reading-tab = В тексте есть табуляция ({ $place }), а она может означать сколько угодно клеток. Замените её пробелами.
reading-not-a-tile = { $text } ({ $place }) — это не клетка. Каждая клетка — один символ, например `#` для стены и `.` для пола.
reading-wrong-size = В строке { $line } указан размер { $first } × { $second }, но сетка — { $width } × { $height }. Исправьте размер или удалите его.
reading-coordinates = Числа начиная со строки { $line } похожи на координаты, а их порядок в файлах бывает разным. Удалите их и отметьте старт `S` и выход `E`.
reading-uneven = В строке { $line } — { $length ->
        [one] { $length } клетка
        [few] { $length } клетки
       *[many] { $length } клеток
    }, а в строке { $model } — { $usual }. Сделайте все ряды одной длины.
reading-uneven-drawing = В строке { $line } — { $length ->
        [one] { $length } символ
        [few] { $length } символа
       *[many] { $length } символов
    }, а в строке { $model } — { $usual }, поэтому стены не сходятся. Сделайте все ряды одной длины.
reading-blank-line = Строка { $line } посреди сетки пуста. Удалите её и оставьте в файле один лабиринт; если же это коридор, рисуйте пол знаком `.`.
reading-lost-indent = Строка { $line } начинается левее остальных, будто потеряла отступ. Выровняйте ряды или рисуйте пол знаком `.`.
reading-indent-or-corridor = Со строки { $line } все ряды начинаются с пробела: это может быть и отступ, и коридор. Уберите отступ или рисуйте пол знаком `.`.
reading-collapsed-message = Строка { $line } короче остальных, и нигде нет двух пробелов подряд: возможно, они слиплись при вставке. Отправьте лабиринт файлом или в блоке кода либо рисуйте пол знаком `.`.
reading-collapsed-file = Строка { $line } короче остальных, и нигде нет двух пробелов подряд: возможно, они слиплись при вставке. Верните пропавшие пробелы или рисуйте пол знаком `.`.

## Wall and floor. $symbols is a list.

reading-foreign = Непонятно, что значит { $culprit }: кроме отметок, в лабиринте есть { $symbols }. Возьмите один символ для стен и один для пола, `S` для старта и `E` для выхода.
reading-only-marks = Лабиринту нужен один символ для стен и другой для пола, а здесь нет ничего, кроме отметок. Рисуйте стены знаком `#`, а пол — `.`.
reading-one-symbol = Лабиринту нужен один символ для стен и другой для пола, а здесь, кроме отметок, есть только { $symbol }. Рисуйте стены знаком `#`, а пол — `.`.
reading-which-wall = Здесь есть { $symbols }, но по краю лабиринта не понять, что из этого стена. Рисуйте стены знаком `#`, а пол — `.`.

## The start and the exit. $first, $second and $mark are reading-symbol-at.

reading-two-starts = Стартов больше одного: { $first } и { $second }. Оставьте один.
reading-two-exits = Выходом может быть и { $first }, и { $second }. Отметьте все выходы одной буквой и больше нигде её не ставьте.
reading-a-without-b = { $mark } считается стартом, только если выход — `B`. Отметьте старт `S` и выход `E`.
reading-unmarked-start = Старт не отмечен, а { $gaps }. Отметьте старт буквой `S`.
reading-unmarked-exit = Выход не отмечен, а { $gaps }. Отметьте выход буквой `E`.
reading-unmarked-both = Ни старт, ни выход не отмечены, а { $gaps }. Отметьте старт `S` и выход `E`.
reading-no-gap = во внешней стене нет проёмов
reading-wide-door = проём ({ $place }) может быть одной широкой дверью
reading-gaps = { $count ->
        [1] во внешней стене только один проём ({ $place })
        [one] во внешней стене { $count } проём (первый — { $place })
        [few] во внешней стене { $count } проёма (первый — { $place })
       *[many] во внешней стене { $count } проёмов (первый — { $place })
    }

## A legend, which says how to read a file. Its keys (wall, start, exit, lines) are never translated.

legend-example = Легенда выглядит так: `wall=1 start=2 exit=9,14`.
legend-too-long = Легенда слишком длинная. { legend-example }
legend-unknown-key = В легенде не может быть { $entry }. { legend-example }
legend-key-twice = `{ $key }` встречается в легенде дважды. Оставьте один раз.
legend-bad-end = Для { $entry } в легенде нужен один символ либо ряд и столбец, считая с 1. { legend-example }
legend-bad-lines = Для { $entry } в легенде нужны первая и последняя строки лабиринта, считая с 1, например `lines=2-10`.
legend-past-end = По легенде лабиринт начинается в строке { $line }, но файл кончается раньше. Укажите строки, в которых он нарисован.
legend-absent-wall = По легенде стена — { $walls }, но в лабиринте есть только { $symbols }. Укажите стены так, как они записаны в файле.
legend-absent-start = По легенде старт — { $symbol }, но в лабиринте такого нет. Укажите символ из лабиринта в том же регистре либо ряд и столбец.
legend-absent-exit = По легенде выход — { $symbol }, но в лабиринте такого нет. Укажите символ из лабиринта в том же регистре либо ряд и столбец.
legend-outside-start = Старт из легенды, { $position }, лежит вне лабиринта (рядов: { $height }, столбцов: { $width }). Сначала указывайте ряд и считайте с 1.
legend-outside-exit = Выход из легенды, { $position }, лежит вне лабиринта (рядов: { $height }, столбцов: { $width }). Сначала указывайте ряд и считайте с 1.
legend-on-wall = По легенде старт или выход попадает на стену ({ $place }). Укажите клетку пола: сначала ряд, считая с 1.
legend-same-tile = Старт и выход попали на одну клетку ({ $place }). Укажите в легенде две разные.
reading-no-walls = В этой таблице нет стен: файл CSV не хранит цвета. Впишите `x` в каждую ячейку со стеной и сохраните снова.
reading-hidden-wall = { $mark } стоит на месте подчёркивания, поэтому неясно, есть ли снизу стена, а от этого зависит путь. Нарисуйте комнаты шире или оставьте для старта и выхода проёмы в границе.
legend-bad-under = В легенде для { $entry } нужно `start`, `exit`, `both` или `none`: концы, под которыми есть стена.
legend-bad-part = В легенде для { $entry } нужен один символ, как в `cat=M`.
legend-absent-part = В легенде указано { $entry }, но такого символа в лабиринте нет. Укажите тот, что есть, в том же регистре.

## Картинки с лабиринтами

picture-read = Вот как прочитана картинка: стены синие, старт — зелёная точка, выход — красный квадрат.
picture-unclear-ends = На картинке не видно ровно одного старта и одного выхода, поэтому они выбраны наугад.
picture-unclear-walls = Некоторые стены на картинке нечёткие, а от них зависит путь.
picture-no-route = На картинке нет пути от старта к выходу: возможно, она прочитана неверно.
picture-in-doubt = { $cause } `check --guesses` перечислит варианты. Легенда самого вероятного — { $legend }.
picture-no-maze = На этой картинке не удалось прочитать лабиринт. Нужен лабиринт из линий или блоков на квадратной сетке, вид строго сверху: не круглый, не шестиугольный и не снятый под углом.
picture-too-big = Картинка может занимать не больше { $most } МБ. Пришлите копию поменьше или снимок экрана.
picture-too-many-pixels = Размер картинки в пикселях — { $width } × { $height }, а предел — { $most } Мп. Пришлите копию поменьше или снимок экрана.
picture-too-many-tiles = Размер лабиринта на картинке в клетках — { $width } × { $height }, а сторона может быть не больше { $most }.
picture-damaged = Картинка повреждена или обрезана. Сохраните её заново и пришлите новую копию.
reading-file-other-picture = Картинки такого формата не читаются. Сохраните её как PNG, JPEG, WebP или GIF.
picture-no-pieces = С картинки читаются только стены, старт и выход, но не фигуры этой головоломки. Пришлите её текстом.
picture-legend = В легенде картинки бывают только `start` и `exit`, каждый как ряд и столбец: `start=2,1 exit=20,21`.
picture-end-on-wall = На картинке { $position } — это стена. Сначала указывайте ряд и считайте с 1, включая стены.
picture-same-tile = Легенда ставит старт и выход на одну клетку.
picture-not-attached = Здесь нельзя приложить картинку с путём. Но крыса может показать дорогу.
read-picture-as = Прочитано с картинки как { $width } × { $height }; старт — { $start }; { $ending }.
alt-picture-reading = Картинка, где стены обведены синим, на старте зелёная точка, а на выходе красный квадрат.
alt-picture-route = Картинка, где кратчайший путь, если он есть, проведён красным от зелёной точки до красного квадрата.
help-solve-this-maze = - **{ $name }** там же: пустить крысу или нарисовать путь на картинке

## When Discord does not take an answer

answer-refused = Discord отклонил ответ бота. Возможно, автомодерации сервера не понравился ответ или имя файла.
answer-failed = При приёме ответа бота в Discord произошёл сбой. Если ответа не видно, попробуйте ещё раз.
answer-cut-short = Бота выключили, и он не успел ответить. Повторите, когда он вернётся.
form-too-late = Прошло слишком много времени. Нажмите кнопку ещё раз.
