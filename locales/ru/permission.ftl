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
