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
