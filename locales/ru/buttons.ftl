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
