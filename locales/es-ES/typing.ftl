## The form for typed moves. The letters u, d, l, r and w are the same in every language.

form-title = Escribe tus movimientos
form-label = Movimientos
form-description = { $kind ->
        [cat] u es arriba, d abajo, l izquierda, r derecha y w esperar. Cada letra es un movimiento.
        [ice] u es arriba, d abajo, l izquierda y r derecha. Cada letra es un deslizamiento.
       *[other] u es arriba, d abajo, l izquierda y r derecha. Cada letra es una casilla.
    }
form-placeholder = rrrrdd o 4r 2d
typed-overtaken = No se movió nada: otra persona movió mientras escribías.
text-is-kept = { $problem } Pulsa **{ button-type }** para recuperar tu texto.
