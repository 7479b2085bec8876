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
