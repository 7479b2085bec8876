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
