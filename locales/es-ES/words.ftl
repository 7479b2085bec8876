
## The look in words, for a screen reader

button-describe = Describir
button-more-rows = Más filas
words-last-move = Último movimiento: { $legs }.
words-last-wait = Último movimiento: esperaste.
words-last-undo = Deshiciste un movimiento.
words-last-restart = Reiniciaste.
words-leap = por un agujero
words-route = Una ruta más corta: { $legs }.
words-way-open = { $heading }: libre { $tiles }, luego { $end }.
words-way-ends = { $heading }: { $end }.
words-wall = pared
words-fog = niebla
words-exit = salida
words-floor = suelo
words-you = tú
words-rows = Columnas { $left } a { $right }, fila por fila. Toda columna que no se nombra es pared.
words-row = Fila { $row }: { $tiles }.
words-tile = { $name } { $from }
words-stretch = { $name } { $from } a { $to }
words-together = { $things }
words-heading = { $way ->
        [up] Arriba
        [down] Abajo
        [left] Izquierda
       *[right] Derecha
    }
words-last-undo-restart = Deshiciste el reinicio.
words-no-maze = No hay laberinto que describir mientras la carrera no esté en marcha.
