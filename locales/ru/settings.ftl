## /settings

command-settings = Посмотреть или изменить настройки Maze Rat на этом сервере
option-recap = Показывать ли вчерашних призёров при первом /daily за день
option-default-look = Вид поля для участников, которые не выбрали свой
option-language = Язык общих полей и сообщений
option-strike = Убрать участника из таблиц этого сервера на сегодня
choice-recap = { $recap ->
        [off] выкл.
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
