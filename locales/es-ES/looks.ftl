## A board's key is one line: a first entry, which has a capital, and then others in a list.
## $mark is a character such as `*`, an emoji, or one of the art- messages below.

key-list = { $entries }, { $next }
key-player = Tú eres { $mark }
key-rat = La rata es { $mark }
key-probe = La búsqueda va por { $mark }
key-exit = la salida es { $mark }
key-fog = la niebla es { $mark }
key-trail = el rastro es { $mark }
key-route = { $subject ->
        [review] Una ruta óptima es { $mark }
        [flood] la ruta que encuentra es { $mark }
       *[run] su ruta es { $mark }
    }
key-both = donde coinciden es { $mark }
key-spent = { $subject ->
        [flood] lo explorado es { $mark }
       *[run] lo desandado es { $mark }
    }

## What things look like in a picture. Each ends the key- message of the same name.

art-player = la rata blanca
art-rat = blanca
art-probe = la lupa
art-exit = el arco verde
art-fog = gris
art-trail = rosa
art-route = amarilla
art-both = rosa sobre amarillo
art-spent = azul

## Where a window is

window = Filas { $top }–{ $bottom } de { $height }, columnas { $left }–{ $right } de { $width }. { $bearing }
bearing = Casillas hasta la salida: { $legs }.
bearing-here = La salida está aquí.
bearing-none = No hay salida marcada.
bearing-leg = { $tiles } { $way ->
        [up] hacia arriba
        [down] hacia abajo
        [left] a la izquierda
       *[right] a la derecha
    }

## Drawn in the picture of a comparison, each beside an icon, in at most 18 letters.
## The font has only a to z: if any of the four needs more, the picture leaves them all out.

label-steps = pasos
label-tiles = casillas vistas
label-route = ruta
label-stuck = no pudo salir

## Alt text, for people who can't see a picture

alt-maze = Un laberinto de { $width } por { $height } casillas.
alt-place = la fila { $row }, columna { $column }
alt-piece-start = El inicio está en { $place }.
alt-piece-player = Estás en { $place }.
alt-piece-rat = La rata está en { $place }.
alt-piece-probe = La búsqueda está en { $place }.
alt-exit = { $exits ->
        [1] La salida está en { $place }.
       *[other] Hay { $exits } salidas, la primera en { $place }.
    }
alt-ways = Caminos libres: { $ways }.
alt-comparison = Dónde termina cada algoritmo en un laberinto de { $width } por { $height } casillas.
alt-run = Animación de un recorrido por un laberinto de { $width } por { $height } casillas: { $result }
alt-marks = Un aro es el inicio; una puerta verde, una salida; una línea brillante, la ruta; y los puntos o un relleno tenue, las casillas exploradas y descartadas.
alt-race = Repetición de los primeros de una carrera por un laberinto de { $width } por { $height } casillas, cada uno con el número de su puesto. Llegadas: { $finishers } de { $racers }.
result-escaped = { $counts ->
        [tiles] { $solver } explora { result-tile-count } y encuentra una ruta de { $route }.
       *[steps] { $solver } sale en { step-count }, por una ruta de { $route }.
    }
result-no-exit = { $solver } se detiene tras { step-count }: no hay salida.
result-walled-off = { $solver } se detiene tras { step-count }: la salida está tapiada.
result-island = { $solver } da vueltas a una isla tras { step-count }.
result-outer-wall = { $solver } sigue en la pared exterior tras { step-count }.
result-solved = la rata resuelve el puzle en { move-count }.
result-tile-count = { $steps ->
        [one] { $steps } casilla
       *[other] { $steps } casillas
    }

## Pieces, in a key and in words

key-start = el inicio es { $mark }
art-start = el anillo
piece-cat = Gato
piece-crate = Caja
piece-cheese = Queso
piece-key = Llave
piece-door = Puerta
piece-trap = Trampa
piece-hole1 = Agujero 1
piece-hole2 = Agujero 2
piece-ice = Hielo
alt-stretch = la fila { $row }, columnas { $from } a { $to }
alt-pieces = { $name }: { $places }.
alt-pieces-gone = { $name }: ya no hay.
alt-pieces-unseen = { $name }: no se ve.
alt-pieces-everywhere = { $name }: todo el suelo.
