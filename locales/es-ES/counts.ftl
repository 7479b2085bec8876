## Counts. A message that uses one passes on its own argument of that name.

step-count = { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
shortest-count = { $shortest ->
        [one] { $shortest } paso
       *[other] { $shortest } pasos
    }
move-count = { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    }
day-count = { $days ->
        [one] { $days } día
       *[other] { $days } días
    }

## Moves

move-up = arriba
move-down = abajo
move-left = a la izquierda
move-right = a la derecha
move-wait = esperar
illegal-move = Ese movimiento no vale: prueba otro
won = ¡Felicidades! ¡Ganaste!
lost = Lástima, perdiste
typed-how = Escribe las letras u, d, l y r, como en `rrrrdd`, o con cantidades, como en `4r 2d`.
typed-not-a-move = No se movió nada: { $token } no es un movimiento. { typed-how }
typed-too-many = No se movió nada: son más de 1000 movimientos. Envía menos cada vez.
typed-nothing = No se movió nada: ahí no hay movimientos. { typed-how }
