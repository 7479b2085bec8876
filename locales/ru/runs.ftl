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
