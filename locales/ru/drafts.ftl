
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
