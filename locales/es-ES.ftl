## This language

language-name = Español
language-locales = es-ES es-419
date = { $day }/{ $month }/{ $year }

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

## A game's board

maze-unnamed = Un laberinto subido
maze-posted = laberinto publicado
title-in-fog = { $title } con niebla
par = par { $par }
mover-named = Último movimiento: <@{ $id }>
mover-solo = Solo mueve <@{ $id }>
key-dash = Un esprint llega hasta el próximo cruce
ways-open = Libre: { $ways }
ways-separator = { ", " }
ways-none = Libre: nada
stumble = **{ illegal-move }** ({ $way })
stumble-typed = **{ illegal-move }** (movimiento { $number } de { $total }, { $way })
score-of-maze = Diste { step-count }. { $par }
score-of-puzzle = Hiciste { move-count }. { $par }
par-with-rat = La ruta más corta es de { shortest-count }, y la rata necesita { $rat }.
par-rat-lost = La ruta más corta es de { shortest-count }, y la rata nunca logra salir.
par-of-puzzle = El par es de { move-count }.
none-wasted = ¡Ni un paso de más!
quit-by = <@{ $id }> se rindió.
game-replaced = Esta partida fue reemplazada por otra más reciente.
board-retired = Esta partida sigue en { $link }
board-was-behind = El tablero era antiguo. Pulsa otra vez.
board-retired-private = Esta partida sigue en un mensaje privado más reciente.
question-quit = **¿Te rindes?** No hay vuelta atrás.
question-hint = **¿Una pista?** Cuesta la tercera estrella.
question-unfog = **¿Ver todo el laberinto?** Si luego sigues jugando, tu victoria contará como ayudada.
button-yes-hint = Sí, pista
button-yes-show = Sí, verlo
button-no = No
typed-too-late = No se movió nada: la partida terminó mientras escribías { $moves }.
text-is-kept-for-later = { $problem } Tu texto sigue ahí: pulsa **{ button-keep-playing }** y luego **{ button-type }**.
helped-by-rat = Con ayuda de la rata.
helped-by-hint = Con ayuda de una pista.
helped-by-fog = Con ayuda: la niebla se había levantado.
puzzle-rule-crate = Camina contra una caja para empujarla una casilla.
puzzle-rule-key = La llave abre todas las puertas.
puzzle-rule-trap = Una trampa te atrapa. Un gato o una caja la gasta.
puzzle-rule-hole = Entra en un agujero y saldrás por su gemelo.
news-caught-by-cat = ¡El gato te atrapó! Deshaz o reinicia.
news-caught-by-trap = ¡Caíste en la trampa! Deshaz o reinicia.
news-cat-trapped = El gato cayó en la trampa.
news-crate-trapped = La caja hizo saltar la trampa.
news-doors-open = Las puertas se abren.
news-hole-used = Sales por el otro agujero.
news-cheese-eaten = { $count ->
        [0] ¡El último queso! La salida está abierta.
        [one] ¡Qué rico! Falta { $count } queso.
       *[other] ¡Qué rico! Faltan { $count } quesos.
    }
news-exit-barred-by-cheese = La salida está cerrada: { $count ->
        [one] falta { $count } queso
       *[other] faltan { $count } quesos
    }.
question-watch = **¿Ver a la rata?** Cuesta la tercera estrella.
button-yes-watch = Sí, verla

## Buttons. A phone's row holds three labels of about ten letters.

button-stride = Avance: { $stride ->
        [dash] esprint
       *[step] paso
    }
button-type = Escribir
button-look = Estilo
button-quit = Rendirse
button-wait = Esperar
button-undo = Deshacer
button-restart = Reiniciar
button-hint = Pista
button-next = Siguiente
button-play-again = Otra partida
button-watch = Ver a la rata
button-keep-playing = Seguir jugando
button-play-here = Jugar aquí
button-play-privately = Jugar en privado
button-watch-privately = Ver en privado
button-back = Atrás
button-pause = Pausar
button-resume = Reanudar
button-step = Paso
button-junction = Próximo cruce
button-skip = Saltar
button-replay = Repetir
button-tremaux = Probar Trémaux
button-play-this = Jugar este laberinto
button-use-guess = Usar esta
button-another-guess = Probar otra
button-erase = Borrar mis datos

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

## A run's board

run-step = Paso { $step } de { $last }
run-spread = El recorrido se reparte por igual en { $frames } fotogramas.
run-paused = En pausa.
run-stopped = Detuvieron a la rata.
run-erased = La rata se detuvo porque se borró este recorrido.
run-interrupted-token = En pausa: Discord solo deja que un bot edite un tablero durante 15 minutos. Pulsa Reanudar para seguir.
run-interrupted-shutdown = En pausa: la rata se detuvo porque el bot se está apagando. Pulsa Reanudar cuando vuelva.
run-interrupted-board-lost = En pausa: no se pudo editar este tablero.
run-interrupted-replaced = Detenido: este recorrido fue reemplazado por otro más reciente.
run-interrupted-crowded = En pausa: cada persona puede tener solo cinco ratas en marcha. Pulsa Reanudar para seguir.

## Who may do what

starter-named = quien empezó (<@{ $id }>)
starter-forgotten = quien empezó
denied-until-idle = Solo puede hacerlo { $starter } o alguien con el permiso Gestionar mensajes, salvo que pasen diez minutos sin movimientos. { $instead }
denied-end-game =
    Eso terminaría una partida en curso: { $link }
    { denied-until-idle }
denied-spoil-game =
    Eso revelaría la solución de una partida en curso: { $link }
    { denied-until-idle }
denied-spoil-fog =
    Eso revelaría una partida con niebla en curso, incluso en privado: { $link }
    { denied-until-idle }
denied-control-run =
    Eso interrumpiría el recorrido de otra persona: { $link }
    Solo puede hacerlo { $starter } o alguien con el permiso Gestionar mensajes, salvo que la rata lleve diez minutos quieta. { $instead }
denied-move-solo = En este tablero solo mueve <@{ $id }>. { $instead }
instead-button = Si quieres, puedes tener tu propio tablero privado.
instead-wait = Vuelve a intentarlo cuando termine esa partida.
resume-starter-only = Solo puede continuar esta partida quien la empezó o alguien con el permiso Gestionar mensajes.
resume-moderator-only = La moderación terminó esta partida, así que solo puede continuarla alguien con el permiso Gestionar mensajes.
board-not-yours = Ese es el tablero privado de otra persona.

## What can't be done

board-expired = Este tablero expiró o se borraron sus datos. Empieza de nuevo con `/maze` o `/solve`.
unknown-button = El bot no reconoce ese botón. Empieza de nuevo con `/maze` o `/solve`.
unknown-command = Ese comando ya no existe. `/help` muestra los que hay.
too-many-commands = Son demasiados comandos a la vez. Con calma: vuelve a intentarlo en diez segundos.
press-repeated = Una pulsación llegó dos veces: parece que hay otra copia del bot en marcha.
fault-storage = Eso no contó: no se pudo guardar porque la base de datos está ocupada, llena o caída. No se perdió nada más. Vuelve a intentarlo en un momento.
fault-busy = El bot está ocupado con otras imágenes y laberintos. Vuelve a intentarlo en un minuto.
fault-other = Algo falló en el bot. Vuelve a intentarlo en un momento.
fault-storage-unknown = La base de datos está ocupada, llena o caída, y el bot no sabe si eso se guardó. Compruébalo en un momento antes de repetirlo.

## Choosing a maze

rival-options = { $options } sirven para elegir un laberinto. Usa solo una de esas opciones.
legend-without-file = `legend` indica cómo leer un archivo. Adjunta uno en `file` o quita la leyenda.
file-without-kind = Ese archivo no tiene elementos, como `C` para un gato u `o` para el queso. Añade alguno, indica `kind:ice` para deslizarte o juégalo con `/maze`.
not-a-puzzle = { $name } es un laberinto normal y se juega con `/maze`. { puzzle-code-form }
no-such-puzzle = No hay ningún puzle llamado { $name }. { puzzle-code-form }
puzzle-code-form = El código de un puzle lleva un tipo, un nivel y una palabra, como en `cat-hard-brie`.
puzzle-in-fog = Un puzle se planea con todo a la vista, así que no admite `fog`. Quita esa opción.
no-such-maze = No hay ningún laberinto llamado { $name }. Puedes elegir entre { $names }. También sirve un código: un tamaño, un guion y hasta 32 letras o dígitos, como en `medium-cheese`.
other-count = { $others } más
in-file = { $file }: { $cause }
download-refused = No se pudo descargar el archivo: Discord respondió { $status }. Vuelve a subirlo.
download-timed-out = No se pudo descargar el archivo: se agotaron los 10 s de espera. Vuelve a subirlo.
download-failed = No se pudo descargar el archivo: falló la conexión. Vuelve a subirlo.
message-has-no-maze = Ese mensaje no tiene ningún laberinto. Necesita un dibujo, un archivo adjunto o un código como `medium-brie`.
message-is-no-board = Ese mensaje no es el tablero de una partida ni de un recorrido, así que no tiene un laberinto para jugar.
maze-is-in-fog = Ese laberinto tiene niebla, y una copia lo revelaría.
maze-is-secret = Hay quienes aún no han jugado ese laberinto, y una copia lo revelaría.
legend-needs-upload = { $cause } Para dar una leyenda, sube el laberinto con `/maze file:`.
guess = **Podría leerse así** (propuesta { $number } de { $total }). La próxima vez, usa la leyenda { $legend }.
guess-expired = Esa propuesta expiró o se borraron sus datos. Vuelve a enviar el archivo.

## A generated maze whose code is withheld

recipe-sized = Un laberinto { $size ->
        [small] pequeño
        [large] grande
        [huge] enorme
       *[medium] mediano
    }
recipe-planned = Un laberinto de { $width } × { $height } casillas

## Why a code, or a choice of size, generator and loops, gives no maze

code-unknown-generator = No hay ningún generador llamado { $name }. Elige { $generators }.
code-side-out-of-range = El ancho y el alto deben ser de { $least } a { $most } casillas, y { $side } queda fuera.
code-side-even = El ancho y el alto deben ser impares, y { $side } es par. Prueba con { $less } o { $more }.
code-too-many-loops = Un laberinto de { $width } × { $height } casillas tiene espacio para { $most ->
        [one] { $most } bucle
       *[other] { $most } bucles
    }, no para { $loops }. Pide menos, o un laberinto más grande.
code-bad-loops = La cantidad de bucles debe ser un número entero de 0 a { $most }.
code-bad-word = Un código termina con un guion y de 1 a 32 letras (a–z) o dígitos, como en { $example }.
code-needs-size = El código de un generador lleva el ancho y el alto en casillas, como en { $example }, o { $looped } para diez bucles.
code-bad-level = El código de un nivel lleva su mundo y luego su nivel, ambos de 1 a 10, como en `journey-3-7`.

## /forget

forget-bar = un hash con clave que impide un segundo intento en el reto diario de hoy, hasta que cierre
forget-question =
    Esto borra tus partidas y recorridos privados, tu borrador, tus resultados del reto diario y tu racha, tus estrellas, tus carreras y el estilo que elegiste, y quita tu ID de las partidas y recorridos compartidos. No se puede deshacer.
    También se borran tus coronas y tus nombres guardados. Solo puede quedar un hash con clave: el de tu intento de hoy o el de una exclusión de las clasificaciones de un servidor.
    Si estás corriendo ahora, también queda { forget-race-bar }.
erased-wholly = Se borraron tus datos. No se conserva nada sobre ti.
erased-but-bar = Se borraron tus datos. Solo se conserva { $kept }.
erased-but-upload = Se borraron tus datos. Las paredes de un laberinto que compartiste se conservan mientras exista su partida, recorrido o desafío, sin tu ID ni el nombre de tu archivo.
erased-bar-too = También se conserva { $kept }.
erased-meanwhile = Borraste tus datos mientras esto estaba en curso, así que se ha descartado.
forget-exclusion = un hash con clave que te mantiene fuera de las clasificaciones de un servidor mientras su administración lo decida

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

## Why a solver took a step

reason-hand-on-wall = { $hand ->
        [left] La rata apoya la mano izquierda en la pared.
       *[right] La rata apoya la mano derecha en la pared.
    }
reason-side-open = { $hand ->
        [left] Tiene libre la izquierda, así que gira a la izquierda.
       *[right] Tiene libre la derecha, así que gira a la derecha.
    }
reason-straight = { $hand ->
        [left] Hay pared a su izquierda, así que sigue recto.
       *[right] Hay pared a su derecha, así que sigue recto.
    }
reason-corner = { $hand ->
        [left] Hay pared a su izquierda y de frente, así que gira a la derecha.
       *[right] Hay pared a su derecha y de frente, así que gira a la izquierda.
    }
reason-meets-wall = { $hand ->
        [left] Se topa con una pared y gira a la derecha. { $next }
       *[right] Se topa con una pared y gira a la izquierda. { $next }
    }
reason-no-wall = La rata no tiene ninguna pared al lado.
reason-walks-up = Aún no hay pared que seguir, así que va hacia arriba.
reason-dead-end = Un callejón sin salida, así que da media vuelta.
reason-chalks-start = La rata marca el inicio con tiza.
reason-all-chalked = Todos los caminos tienen pared o tiza, así que retrocede.
reason-one-unchalked = Queda un camino sin tiza, así que lo toma.
reason-several-unchalked = Hay varios caminos sin tiza, así que toma el que está más a su derecha.
reason-flood-begins = La inundación parte del inicio.
reason-nearest = La casilla sin explorar más cercana está a { $distance ->
        [one] { $distance } paso
       *[other] { $distance } pasos
    } del inicio.
reason-search-begins = La búsqueda parte del inicio.
reason-most-promising = La casilla más prometedora: a { $walked } del inicio y al menos a { $toGo } de la salida.
reason-fixed-order = La rata probará arriba, derecha, abajo e izquierda, siempre en ese orden.
reason-first-unvisited = { $way ->
        [up] Arriba está libre y sin visitar, así que sube.
        [right] Arriba hay pared o ya pasó, así que va a la derecha.
        [down] Arriba y a la derecha hay pared o ya pasó, así que baja.
       *[left] Arriba, a la derecha y abajo hay pared o ya pasó, así que va a la izquierda.
    }
reason-all-visited = En todas las direcciones hay pared o ya pasó, así que retrocede.
reason-pledges = La rata irá hacia arriba y contará sus giros al rodear cada pared que le estorbe.
reason-heads-up = No tiene giros que deshacer, así que va hacia arriba.
reason-counts-turns = { $next } Giros a la izquierda por deshacer: { $turns }.
reason-filling-begins = Empieza el relleno. El inicio y la salida nunca se rellenan.
reason-fills-dead-end = Esta casilla es un callejón sin salida, así que se rellena.
reason-fills-next = Ahora esta casilla es un callejón sin salida, así que también se rellena.
reason-only-route-left = Ya no hay callejones, y lo que queda libre es la ruta.
reason-floods-the-rest = Ya no hay callejones, pero tampoco una ruta única, así que una inundación explora el resto.
reason-own = { $reason }

## Choosing and comparing solvers

solver-not-for-puzzles = `{ $solver }` solo sabe de laberintos normales, así que no puede jugar un puzle. Quita `algorithm` para ver una solución óptima.
compare-not-for-puzzles = Los algoritmos solo saben de laberintos normales, así que no se pueden comparar en un puzle. Usa `/solve` para ver una solución óptima.
compare-flood-note = En `bfs`, `astar` y `dead-ends`, los pasos son casillas exploradas, no caminadas.
compare-solver = algoritmo
compare-out = fin
compare-steps = pasos
compare-route = ruta
compare-yes = sí
compare-no = no

## How a run ended

outcome-escaped = { $solver ->
        [search] La búsqueda
       *[rat] La rata
    } llegó a la salida en { step-count }. La ruta más corta es de { shortest-count }.
outcome-no-exit = { $solver ->
        [search] La búsqueda terminó
       *[rat] La rata se rindió
    } tras { step-count }: no hay ninguna salida.
outcome-walled-off = { $solver ->
        [search] La búsqueda terminó
       *[rat] La rata se rindió
    } tras { step-count }: la salida está tapiada.
outcome-outer-wall = Se puede llegar a una salida, pero tras { step-count } la rata sigue bordeando la pared exterior, y la salida no toca esa pared.
outcome-solved = La rata resolvió el puzle en { move-count }, justo el par.
outcome-island = Se puede llegar a una salida, pero tras { step-count } la rata está dando vueltas a una isla.
reason-flood-arrives = La inundación ha llegado a la salida.

## Why the rat made a move in a puzzle. $way is move-up, move-down, move-left or move-right.

reason-line-begins = La rata calculó una solución óptima de { move-count }.
reason-line-waits = Espera y deja que el gato se acerque.
reason-cat-follows = Da un paso { $way }. El gato la sigue, pero no la alcanza.
reason-cat-stuck = Da un paso { $way } mientras el gato está bloqueado.
reason-line-to-cheese = Da un paso { $way }, hacia el próximo queso de la ruta más corta.
reason-cheese-eaten = { $count ->
        [0] Da un paso { $way } y se come el último queso.
        [one] Da un paso { $way } y se come un queso. Queda { $count }.
       *[other] Da un paso { $way } y se come un queso. Quedan { $count }.
    }
reason-line-to-exit = Da un paso { $way }, hacia la salida.
reason-slid = { $tiles ->
        [one] Se desliza { $tiles } casilla { $way }.
       *[other] Se desliza { $tiles } casillas { $way }.
    }
reason-line-wins = Va { $way } y llega a la salida.

## The rule that a puzzle's first board teaches

puzzle-rule-cat = Tras tu movimiento, un gato da dos pasos hacia ti: en horizontal si puede; si no, en vertical.
puzzle-rule-cheese = Cómete todos los quesos para abrir la salida.
puzzle-rule-ice = En el hielo te deslizas hasta que algo te frena.

## Why someone's own file is not a puzzle. `C`, `o`, `S` and `E` are typed in the file.

puzzle-too-big = Un puzle puede medir como máximo { $mostWidth } casillas de ancho y { $mostHeight } de alto. Este mide { $width } por { $height }.
puzzle-count-cat = Un puzle de gato necesita exactamente un gato, marcado con { $letter }. Este tiene { $count }.
puzzle-count-cheese = Un puzle de queso necesita de 1 a { $most } quesos, cada uno marcado con { $letter }. Este tiene { $count }.
puzzle-piece-on-end = { $letter } está sobre el inicio o sobre una salida. Márcalos con `S` y `E`, en sus propias casillas.
puzzle-no-exit = Un puzle necesita una salida. Marca una con `E`.
puzzle-unsolvable-cat = Este puzle no tiene solución: no hay forma de llegar a una salida sin que el gato te atrape.
puzzle-unsolvable-cheese = Este puzle no tiene solución: ninguna ruta pasa por todos los quesos y por una salida.
puzzle-unsolvable-ice = Este puzle no tiene solución: no hay forma de deslizarse hasta una salida.

## Hints

hint-move = Pista: { $move ->
        [up] arriba
        [down] abajo
        [left] izquierda
        [right] derecha
       *[wait] espera
    }. A { move-count }.
hint-undo = Pista: así no se gana. Deshaz { $presses ->
        [one] { $presses } vez
       *[other] { $presses } veces
    }.
hint-restart = Pista: así no se gana. Reinicia.

## A generated puzzle whose code is withheld

recipe-puzzle-cat = { $level ->
        [easy] Un puzle de gato de nivel fácil
        [hard] Un puzle de gato de nivel difícil
       *[medium] Un puzle de gato de nivel medio
    }
recipe-puzzle-cheese = { $level ->
        [easy] Un puzle de queso de nivel fácil
        [hard] Un puzle de queso de nivel difícil
       *[medium] Un puzle de queso de nivel medio
    }
recipe-puzzle-ice = { $level ->
        [easy] Un puzle de hielo de nivel fácil
        [hard] Un puzle de hielo de nivel difícil
       *[medium] Un puzle de hielo de nivel medio
    }

## Why the rat made a move, and why parts don't make a puzzle

reason-line-goes = Da un paso { $way }.
reason-exit-barred-by-cheese = Va { $way } hasta la salida, que sigue cerrada.
reason-doors-open = Va { $way } y recoge la llave. Se abren todas las puertas.
reason-crate-pushed = Empuja una caja { $way }.
reason-crate-trapped = Empuja una caja { $way }, a una trampa. Las dos desaparecen.
reason-cat-trapped = Va { $way } y atrae a un gato a una trampa.
reason-hole-used = Va { $way }, entra en un agujero y sale por su pareja.
puzzle-stray = Aquí hay { $letter }, que no va en ese tipo de puzle. Quítalo o elige el tipo «mezcla».
puzzle-too-many = Un puzle puede tener como máximo { $most } de { $letter }. Este tiene { $count }.
puzzle-door-without-key = Hay una puerta, { $door }, sin llave. Añade una con { $key }.
puzzle-hole-without-twin = Un agujero necesita exactamente una pareja, así que { $letter } debe aparecer dos veces. Aquí hay { $count }.
puzzle-unsolvable-mix = Este puzle no tiene solución: no hay forma de salir.
puzzle-too-intricate = Este puzle es demasiado intrincado para calcularlo. Quita piezas o suelo.
puzzle-unknown-letter = { $letter } no es pared, suelo, inicio, salida ni pieza.
puzzle-uneven-row = La fila { $row } no es tan larga como la primera.
puzzle-count-start = Un puzle necesita exactamente un inicio, marcado con `S`. Este tiene { $count }.
hint-too-intricate = Sin pista: demasiadas posibilidades.
recipe-puzzle-mix = { $level ->
        [easy] Una mezcla de nivel fácil
        [hard] Una mezcla de nivel difícil
       *[medium] Una mezcla de nivel medio
    }
reason-line-waits-for = Espera. { $news }

## The journey

command-journey = Cien niveles, del primer paso a la maestría
button-maze = Laberinto
button-journey = Viaje
button-daily = Reto diario
button-map = Mapa
button-skip-level = Saltar
button-hard-mix = Mezcla difícil
journey-title-of-world = Mundo { $world }: { $name }
journey-world-1 = La despensa
journey-world-2 = La nevera
journey-world-3 = El almacén
journey-world-4 = El sótano
journey-world-5 = La cocina
journey-world-6 = El cobertizo
journey-world-7 = Los muros
journey-world-8 = El desván
journey-world-9 = Los tejados
journey-world-10 = Vuelta a casa
journey-tally = { $stars } de { $most } ⭐ · Resueltos: { $wins } de { $levels }
journey-wins-needed = { $wins ->
        [one] { $wins } victoria más abre
       *[other] { $wins } victorias más abren
    } el mundo { $world }.
journey-world-opened = 🔓 Ya puedes entrar en **{ $world }**.
journey-world-finished = 🏅 ¡Completaste **{ $world }**!
journey-finished =
    🏆 **La rata llegó a casa. ¡Completaste el viaje!**
    Los cien niveles están resueltos, con { $stars } de { $most } ⭐. **{ button-hard-mix }** te da un puzle nuevo siempre que quieras.
journey-best-kept = Tu mejor marca aquí sigue siendo { $stars }.
journey-left = Pasaste a otro nivel. Tus movimientos aquí se conservan.
journey-no-other-level = No queda otro nivel por resolver. En **{ button-map }** puedes repetir cualquiera.
journey-world-shut = Ese mundo aún no está abierto. Siete victorias en un mundo abren el siguiente.
journey-not-finished = Un mundo tiene tarjeta cuando sus diez niveles están resueltos.
journey-map-title = 🗺️ **Tu viaje**
journey-map-key = Tus estrellas en cada nivel; - es sin resolver
journey-map-here = Estás en `{ $code }`.
journey-choose-level = Juega un nivel del mundo { $world }
alt-map = Un mapa del viaje, con las estrellas de cada nivel. { $total }
journey-card = 🏅 ¡{ $name } completó **{ $world }**!
journey-card-of-all = 🏆 ¡{ $name } completó **todo el viaje**!
journey-invitation = ¿Quieres más? { $command } tiene cien niveles, idea a idea.
journey-not-counted = Este es un nivel del viaje. Solo cuenta si lo juegas con { $command }.

## What a world's first two levels teach, in one sentence

lesson-walk = Llega a la salida con las flechas.
lesson-ice-stop = Para girar en el hielo, deslízate primero hasta una pared.
lesson-crate-no-pull = Puedes empujar una caja, pero nunca tirar de ella.
lesson-one-key = Una sola llave abre todas las puertas a la vez.
lesson-wait = Pulsa **{ button-wait }** para no moverte mientras el gato avanza.
lesson-crate-in-trap = Una trampa te atraparía, así que mete antes una caja en ella.
lesson-cat-in-trap = Atrae al gato a la trampa y desaparecerán los dos.
lesson-hole-again = Sal de un agujero y vuelve a entrar para cruzarlo otra vez.
lesson-door-holds-cat = Una puerta que sigue cerrada retiene al gato.
lesson-crate-stops-slide = Una caja bien colocada te frena en el hielo.
lesson-hole-behind-cat = Un agujero puede llevarte detrás del gato.
lesson-crate-walls-cat = Un gato no puede atravesar una caja.
lesson-all-together = Aquí no hay nada nuevo: usa todo lo que has aprendido.

## Making a puzzle

command-make = Crea tu propio puzle
option-draft-name = Parte del código de un puzle, como cat-hard-brie
option-draft-size = Casillas por lado, de 7 a 11
button-place = Poner
button-line = Línea
button-end-line = Terminar
button-redo = Rehacer
button-text = Texto
button-new = Nuevo
button-harder = Más difícil
button-play-it = Jugar
button-edit = Editar
button-edit-here = Editar aquí
fixture-wall = Pared
fixture-floor = Suelo
fixture-start = Inicio
fixture-exit = Salida
draft-title = Tu borrador
draft-menu = Qué poner
draft-cursor = { $mark } sobre { $under } · { $place }
draft-under-cursor = Bajo el cursor: { $name }.
alt-piece-cursor = El cursor está en { $place }.
draft-retired = Tu borrador sigue en otro mensaje privado.
draft-gone = Este borrador ha caducado o se ha borrado. Empieza otro con `/make`.

## A draft's verdict, and its line of news. Each should fit one line of a phone.

verdict-par = Par { $par }
verdict-idle = { $names } no { $count ->
        [one] influye
       *[other] influyen
    }
verdict-pending = Calculando el par…
verdict-no-start = Falta el inicio
verdict-no-exit = Falta la salida
verdict-no-way-out = No hay forma de salir
verdict-walled-off = Sin solución: { $name } tras paredes
verdict-door-without-key = Hay una puerta sin llave
verdict-hole-without-twin = Hay un agujero sin gemelo
verdict-too-intricate = Muy complejo: quita piezas
verdict-daily = Como el reto de hoy: aún sin par
draft-tip-first = Muévete, elige en el menú y pulsa **{ button-place }**.
draft-tip-line = **{ button-line }** pone a cada paso del cursor.
draft-tip-drawing = Trazando: cada flecha pone una más.
draft-edge = Ese es el borde.
draft-limit = { $name }: como mucho { $most } por puzle.
draft-nothing-to-undo = No hay nada que deshacer.
draft-nothing-to-redo = No hay nada que rehacer.
draft-replaced = **{ button-undo }** recupera el borrador anterior.
draft-caught-up = Este tablero iba atrasado. Pulsa otra vez.
draft-needs-par = Para eso, el borrador necesita un par.
harder-done = El par era { $par }. Puedes **{ button-undo }**.
harder-none = Nada más difícil cambiando pocas casillas.
harder-overtaken = El borrador cambió. Repite **{ button-harder }**.

## A draft's form. Its label holds 45 characters, and a description 100.

draft-form-label = Casillas
draft-form-description = Una fila por línea, con estas letras o con los emojis del tablero.
draft-form-slip = Aquí está tu texto. Para descartarlo, envía el formulario vacío.
slip-is-kept = ⚠️ { $problem } Sigue en **{ button-text }**.
slip-empty = El texto no tenía casillas: nada cambió.
slip-stranger = { $mark }, en la fila { $row }, no es una casilla.
slip-uneven = La fila { $row } mide { $length }, no { $width }.

button-challenge = Desafiar
button-take-on = Aceptar
challenge-by = ⚔️ **{ $name }** lanzó un desafío
challenge-by-nobody = ⚔️ **Un desafío**
challenge-in-fog = Un laberinto con niebla
challenge-to-beat = Marca a batir: **{ $score }**
challenge-helped = { $dare } (💡 con ayuda)
challenge-at-par = Es el mínimo: solo puedes igualarlo.
challenge-tally = Lo intentaron: { $tried } · Ganaron: { $won }
challenge-untried = Nadie lo ha intentado aún.
challenge-title = Desafío
challenge-spoiled = Se te mostró ayuda para este laberinto, a ti o a este canal, así que este intento no contará en la tarjeta.
challenge-practice = Con ayuda: este intento no cuenta
challenge-question-quit = **¿Dejar este intento?** Podrás hacer otro.
challenge-beaten = **{ $score }**: ¡batiste la marca!
challenge-matched = **{ $score }**: ¡igualaste la marca!
challenge-not-beaten = **{ $score }**: cuenta, pero no bate la marca.
challenge-not-counted = **{ $score }**. { $helped } Por eso no cuenta en la tarjeta.
challenge-best-kept = Tu mejor marca sigue en pie: { $score }.
challenge-movers-only = Solo quien movió en esta partida puede convertirla en un desafío.
challenge-repeated = Esta victoria ya tiene su desafío.
challenge-too-soon = Puedes lanzar un desafío por minuto. Vuelve a intentarlo <t:{ $time }:R>.
challenge-lapsed = Este desafío expiró, porque nadie lo intentó en 30 días.
challenge-kept-private = Este servidor hace privados los mensajes del bot, así que nadie más vería un desafío aquí. No se lanzó ninguno.
maze-is-a-challenge = Eso es un desafío. Para jugarlo, pulsa **{ button-take-on }** en su tarjeta.
denied-spoil-challenge = Eso revelaría a todo el canal la solución de un desafío: { $link } Se podrá mostrar tras diez minutos sin intentos. { $instead }
stats-challenges-title = ⚔️ **Tus desafíos**
stats-challenges = Lanzados: { $set } · Ganados: { $won }
stats-challenges-none = Aún no hay ninguno. Gana un laberinto y pulsa **{ button-challenge }**.

## Races

command-race = Compite con otras personas, y con la rata, en un mismo laberinto
option-rat = A qué velocidad corre la rata (perezosa si no eliges)
choice-rat = { $rat ->
        [keen] veloz
        [none] sin rata
       *[lazy] perezosa
    }
button-join = Unirse
button-start = Empezar
button-cancel = Cancelar
button-my-board = Mi tablero
button-show-maze = Ver laberinto
button-rematch = Revancha
race-title = Carrera: { $title }
race-lobby = Pulsa **{ button-join }** para tener tu propio tablero. Gana quien salga primero. Participantes: { $racers } de { $most }
race-lapses = Esta sala expira <t:{ $time }:R>.
race-is-private = Nadie más ve esta sala, así que nadie más puede unirse. Pulsa **{ button-start }** para competir con la rata.
race-countdown = Prepárate: **{ $seconds }**
race-ends = La carrera termina <t:{ $time }:R>, a más tardar.
race-over = La carrera terminó.
race-closed-lapsed = Esta sala expiró porque nadie empezó la carrera en diez minutos. Abre otra con `/race`.
race-closed-cancelled = Esta carrera se canceló. Abre otra con `/race`.
race-moved = Esta carrera sigue en { $link }
race-tally = 🏆 Victorias: { $wins }
racer-rat = La rata
racer-quit = se rindió
racer-unfinished = no terminó
racer-rat-unfinished = no terminó, iba a marcar { $time }
racer-waiting-lobby = Ya estás dentro. El laberinto aparecerá aquí cuando empiece la carrera. Si no aparece, pulsa **{ button-show-maze }**.
racer-waiting-countdown = **¡Prepárate!** El laberinto aparecerá aquí en un momento. Si no aparece, pulsa **{ button-show-maze }**.
racer-time = Tu tiempo es { $time }.
race-is-on =
    Este canal ya tiene una carrera: { $link }
    Únete a ella o espera a que termine. `/race` sin opciones vuelve a publicarla.
race-is-closed = Esa carrera ya terminó, así que no puedes unirte. Abre otra con `/race`.
race-is-full = Esta carrera está llena: caben { $most } personas.
race-not-joined = Aún no estás en esta carrera. Pulsa **{ button-join }** para tener un tablero.
race-unwinnable = Ese laberinto no tiene salida, así que nadie podría ganar la carrera. Elige otro.
denied-control-race =
    Eso empezaría o cancelaría la carrera de otra persona: { $link }
    Solo puede hacerlo { $starter } o alguien con el permiso Gestionar mensajes. { $instead }
instead-control-race = Pulsa **{ button-join }** para participar.
alt-podium = El podio de la copa: { $places }.
alt-podium-place = { $name } en el puesto { $place } con { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
button-leave = Salir
button-not-yet = Aún no
button-reopen = Reabrir
stopwatch = { $minutes }:{ $seconds },{ $tenths }
race-anyone-starts = Cualquier participante puede empezar.
race-anyone-starts-later = Cualquier participante puede empezar <t:{ $time }:R>.
race-is-empty = Aún no corre nadie. Pulsa primero **{ button-join }**.
race-has-begun = La carrera ya empezó. Para dejarla, pulsa **{ button-quit }** en tu tablero.
race-barred = Ya usaste tu único intento en esta carrera. Puedes unirte a la siguiente.
forget-race-bar = un hash con clave que impide un segundo intento en la carrera en la que estabas, hasta que termine
racer-nameless = Alguien
racer-you = Tú
racer-left = Ya no participas. Con **{ button-join }** vuelves a entrar.
racer-hurry = 🏁 Alguien llegó. Termina <t:{ $time }:R>
racer-place-so-far = Saliste, por ahora en el puesto { $place }.
racer-place = Terminaste en el puesto { $place }.

## Cups

option-rounds = La convierte en una copa de 2 a 10 rondas
button-next-round = Siguiente ronda
button-end-cup = Terminar copa
cup-title = Copa, ronda { $round } de { $rounds }: { $title }
cup-rules = Cada ronda da 10, 8, 6, 5, 4, 3 y 2 puntos según el puesto, y 1 a los demás que lleguen.
cup-bad-rounds = Una copa tiene de { $least } a { $most } rondas. Omite `rounds` para una sola carrera.
cup-boards-turn = Tu tablero pasa solo a esta ronda. Si no lo ves, pulsa **{ button-my-board }**.
cup-round-over = La ronda terminó.
cup-round-not-run = Nadie corrió esta ronda, así que la copa termina como está.
cup-more-results = Sin mostrar: { $others }
cup-table = Así va la copa
cup-next = A continuación: { $title }
cup-waits = La copa termina como está <t:{ $time }:R>.
cup-champion = { $count ->
        [1] ¡**{ $names }** gana la copa!
       *[other] ¡**{ $names }** comparten la copa!
    }
cup-no-champion = Nadie puntuó, así que nadie gana la copa.
cup-cannot-post = En este servidor solo tú ves lo que te responde el bot. Pide a otra persona que pulse **{ button-next-round }**.
racer-cup-so-far = Tu puesto en la copa por ahora: { $place } · Puntos: { $points }
racer-cup-ended = La copa terminó. Tu puesto: { $place } · Puntos: { $points }
racer-waiting-round = La siguiente ronda aparecerá aquí. Si no aparece, pulsa **{ button-my-board }**.
stats-cups = Copas: { $cups } · Ganadas: { $cupsWon }
button-refresh = Actualizar
cup-round = Ronda { $round } de { $rounds }

## The daily

command-daily = Juega el puzle de hoy: el mismo para todo el mundo, con un solo intento
button-share = Compartir
button-yesterday = Ayer
button-play-daily = Jugar el reto diario
button-play-unranked = Jugar sin puntuar
button-yes-quit = Sí, me rindo
daily-title = Reto diario del { $date }
daily-terms = Tienes **un solo intento**. Gana quien use menos movimientos, tarde lo que tarde.
daily-terms-of-puzzle = { button-undo } y { button-restart } no devuelven movimientos. Confiamos en que no lo resuelvas aparte.
daily-quit-question = **¿Te rindes?** No hay segundo intento.
daily-barred = Ya usaste tu intento en el reto de hoy, aunque su registro se borró. El próximo abre <t:{ $time }:R>.
daily-streak = 🔥 Racha: { day-count }
daily-next = El próximo reto diario abre <t:{ $time }:R>.
daily-unranked = Su día ya pasó, así que no cuenta para la clasificación.
daily-is-old = El laberinto de hoy está en `/daily`.
daily-is-gone = El laberinto de ese día no está disponible. El de hoy está en `/daily`.

## Results. $score is a count of steps or of moves, such as "72 steps".

result-won = ganó en { $score }
result-late = ganó en { $score }, demasiado tarde para puntuar
result-lost = se rindió tras { $score }
result-none = sin resultado
share-title = 🐀 **Reto diario de Maze Rat, { $date }**
share-result = { $name } { $result }{ $rat ->
        [beaten] , y superó a la rata.
       *[not] .
    }
share-repeated = Ya compartiste este resultado en este canal.

## Yesterday

review-walked = Diste { step-count }.
review-moved = Hiciste { move-count }.
review-not-played = No lo jugaste.
review-won = Saliste en { $time }.
review-late = Saliste, pero demasiado tarde para puntuar.
review-lost = No lograste salir.
review-place = Aquí quedaste en el puesto { $place }.
review-own-route = Tu ruta fue óptima.
review-line = Una solución óptima: { $moves }
review-line-waits = Una solución óptima, donde { $wait } es esperar: { $moves }
review-winner = 👑 Aquí { $crown ->
        [shared] ganaron
       *[sole] ganó
    } { $names }, con { $score }.

## /leaderboard

command-leaderboard = La clasificación del reto diario en este servidor; por MD, tu última semana
option-period = Qué clasificación (la de hoy si no eliges)
choice-period = { $period ->
        [yesterday] ayer
        [week] esta semana
        [last-week] la semana pasada
        [month] este mes
        [last-month] el mes pasado
        [all] histórica
       *[today] hoy
    }
leaderboard-title-week = Reto diario: semana del { $date }
leaderboard-title-all = Reto diario: clasificación histórica
leaderboard-points-rule = Una victoria vale { $most } × par ÷ movimientos, y al menos { $least }.
point-count = { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
leaderboard-empty = Aquí aún no lo ha ganado nadie.
leaderboard-empty-past = Aquí no lo ganó nadie.
leaderboard-more = …y { $more } más
leaderboard-own = { $name } está en el puesto { $place }, con { $score }.
leaderboard-absent-unplayed = { $name } no tiene puesto aquí hoy. Para conseguir uno, usa `/daily` aquí y gana.
leaderboard-absent-spent = { $name } ya usó su intento de hoy y no tiene puesto aquí. El próximo reto abre <t:{ $time }:R>.
leaderboard-absent-elsewhere = { $name } ganó el reto de hoy en otro lugar. Usa `/daily` aquí para traer ese resultado.
leaderboard-absent-struck = { $name } quedó fuera de las clasificaciones de este servidor por hoy.
leaderboard-absent-unplaced = { $name } no tiene puesto en esta clasificación.
leaderboard-streaks = 🔥 **Rachas más largas**
week-title = 🏆 **Tu última semana**

## The recap, which a server gets each morning

recap-title = 🌅 **El reto de ayer, { $date }**
recap-played = { $people ->
        [one] Jugó { $people } persona.
       *[other] Jugaron { $people } personas.
    }
recap-streak = 🔥 Racha de este servidor: { day-count } con victoria.

## A daily's board. The first two share one short line with other news.

daily-closes = Cierra <t:{ $time }:R>
daily-off-briefly = No cuenta aquí
daily-off = Esto no cuenta en este servidor: su administración te quitó de las clasificaciones.
daily-par-later = El par queda oculto hasta que termine el día.
maze-is-the-daily = Ese es el reto de hoy, o se le parece mucho. Juégalo con `/daily`. Quedará libre para lo demás cuando cierre, <t:{ $time }:R>.

## Points and champions

review-points = Sumaste { point-count }.
month = { $month }/{ $year }
leaderboard-title-month = Reto diario: mes de { $month }
leaderboard-best-days = Cuentan los { $days } mejores días de cada persona.
leaderboard-points-later = Los puntos de hoy aparecen <t:{ $time }:R>.
leaderboard-no-points = Aquí aún nadie tiene puntos.
leaderboard-absent-removed = { $name } quedó fuera de las clasificaciones de este servidor.
champion-of-week = 🏆 **{ $crown ->
        [shared] Comparten la corona de la semana pasada
       *[sole] Corona de la semana pasada
    }**: { $names }, con { $score }.
champion-of-month = 🏆 **{ $crown ->
        [shared] Comparten la corona del mes pasado
       *[sole] Corona del mes pasado
    }**: { $names }, con { $score }.
champion-others = { $others } más
stats-crowns = 👑 Coronas · Días: { $day } · Semanas: { $week } · Meses: { $month }

## The day's post in a server's channel

post-title = 🐀 **{ daily-title }** · { daily-closes }
post-nobody = Aún no ha terminado nadie.
post-quitters = 🏳️ { $people ->
        [one] Se rindió { $people } persona.
       *[other] Se rindieron { $people } personas.
    }

## /stats

command-stats = Tus retos diarios, tu viaje, estrellas de puzles, carreras y desafíos
stats-daily-title = 📅 **Tus retos diarios**
stats-daily = Jugados: { $played } · Ganados: { $won } · Racha: { $streak } · Mejor racha: { $best }
stats-daily-none = Aún no hay ninguno. El de hoy está en `/daily`.
stats-spread = Tus victorias respecto al par:
spread-at-par = en el par
spread-within = hasta un { $percent }% más
spread-beyond = más de un { $percent }% por encima
stats-puzzles-title = ⭐ **Tus estrellas de puzles**
stats-level = { $level }: { $stars } ⭐ en { $solved ->
        [one] { $solved } puzle
       *[other] { $solved } puzles
    }
stats-puzzles-none = Aún no hay ninguna. Empieza un puzle con `/puzzle`.
stats-races-title = 🏁 **Tus carreras de los últimos 30 días**
stats-races = Disputadas: { $raced } · Ganadas: { $won }
stats-races-none = Aún no hay ninguna. Abre una con `/race`.

## /settings

command-settings = Consulta o cambia cómo se comporta Maze Rat en este servidor
option-recap = Si el bot publica cada día el podio de ayer
option-default-look = Cómo se dibujan los tableros para quienes no han elegido un estilo
option-language = El idioma de los tableros y mensajes públicos
option-strike = Quita a un miembro de las clasificaciones de este servidor por hoy
choice-recap = { $recap ->
        [off] desactivado
        [no-channel] activado, sin canal propio
       *[on] activado
    }
choice-no-default = sin definir
choice-language = { $name }
settings-title = ⚙️ **Ajustes de este servidor**
settings-recap = Resumen de la mañana: **{ $value }**
settings-look = Estilo para quienes no han elegido uno: **{ $value }**
settings-language = Idioma de los mensajes públicos: **{ $value }**
settings-saved = Guardado.
settings-struck = <@{ $id }> queda fuera de las clasificaciones de este servidor por hoy.
settings-denied = Solo alguien con el permiso Gestionar servidor puede usar `/settings`.
settings-need-server = `/settings` es para servidores, y ahora no estás en uno.
option-channel = Un canal donde el bot publica el reto diario por su cuenta
option-remove = Quita a un miembro de todas las clasificaciones de este servidor hasta que lo restaures
option-restore = Devuelve a un miembro quitado a las clasificaciones de este servidor
settings-removed = <@{ $id }> queda fuera de todas las clasificaciones de este servidor, hasta `/settings restore:`.
settings-restored = <@{ $id }> vuelve a las clasificaciones de este servidor.
settings-not-removed = No se había quitado a <@{ $id }>, así que nada cambia. La exclusión por un día no se puede deshacer.
settings-channel = Canal del reto diario: <#{ $id }>
settings-no-channel = Canal del reto diario: **ninguno**
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
channel-lacks = No se cambió nada. En <#{ $id }> al bot le falta: { $missing }. Permítelo y vuelve a intentarlo.
channel-needs-install = No se cambió nada: el bot solo puede publicar por su cuenta en un servidor que lo haya añadido.
channel-fallback = Mientras no pueda publicar, el resumen sigue al primer `/daily` del día. `/settings channel:` lo reintenta.
channel-gone = ⚠️ Ese canal ya no existe. { channel-fallback }
channel-forbidden = ⚠️ El bot no puede publicar ahí: necesita { permission-view-channel } y { permission-send-messages }. { channel-fallback }
channel-refused = ⚠️ Discord rechazó la publicación, quizá por una regla de AutoMod. { channel-fallback }

## /help

command-help = Cómo jugar
help-how-to-play = { "**" }Cómo jugar**
help-commands = { "**" }Comandos**
help-play-this-maze = - **{ $name }**, en Aplicaciones de un mensaje: Juega el laberinto de su bloque de código, archivo o tablero

## Its pages. A phone's row holds three labels of about ten letters.

button-help-mazes = Laberintos
button-help-commands = Comandos
button-help-puzzles = Puzles
button-help-races = Carreras
button-help-daily = Reto diario
button-help-drawing = Tu laberinto
help-mazes =
    { "**" }Laberintos**
    Llega a la salida con los botones de flecha. Cualquiera en el canal puede mover.
    - **Avance** alterna entre una casilla por pulsación y un esprint hasta el próximo cruce.
    - **{ button-type }** acepta varios movimientos a la vez, como `4r 2d`.
    - Solo quien empezó una partida o la moderación puede terminarla o mostrar su solución, salvo que lleve diez minutos sin movimientos.

    { "**" }Símbolos**
    En una partida: `*` tú · `E` salida · `.` rastro · `#` o `|` pared · `~` niebla
    En un recorrido: `^ > v <` la rata · `*` su ruta · `-` desandado o explorado · `.` sin pisar
help-puzzles =
    { "**" }Puzles**
    Empieza uno con `/puzzle`. Elige el tipo en `kind` y el nivel en `level`, o escribe un código como `cat-hard-brie`.
    `kind:mix` combina dos o tres de estos elementos:
    { $rules }

    `/journey` los presenta uno a uno, en cien niveles. Siete victorias abren el siguiente mundo.
    El par es el mínimo de movimientos para ganar. **{ button-undo }** anula una pulsación y **{ button-restart }**, todas. **{ button-hint }** te dice el mejor movimiento y cuenta como ayuda.
    Ganar en el par y sin ayuda da ⭐⭐⭐; con hasta una vez y media el par, ⭐⭐; y de cualquier otra forma, ⭐. `/stats` lleva la cuenta.
help-races =
    { "**" }Carreras**
    `/race` abre una sala para un máximo de 25 personas, con un laberinto o un puzle.
    - **{ button-join }** te da un tablero privado. **{ button-start }** lanza la cuenta regresiva, y luego todos los tableros muestran el mismo laberinto.
    - Gana quien salga primero, mientras el canal sigue las posiciones.
    - La rata también corre, así que basta con una persona. Usa `rat` para hacerla veloz o dejarla fuera.
    - La carrera termina cuando todo el mundo ha salido o se ha rendido, un minuto después de que salga la primera persona (tres en un puzle) o a los diez minutos.
    - **{ button-rematch }** trae un laberinto nuevo y mantiene el marcador de victorias.
    - `/race rounds:5` crea una copa: cada ronda da puntos, y gana quien sume más.
help-daily =
    { "**" }El reto diario**
    `/daily` es el mismo puzle para todo el mundo, y tienes un solo intento. El tablero dice cuándo cierra.
    - Jueves y domingo toca gato; los demás días, una mezcla. El lunes es fácil, y de viernes a domingo, difícil.
    - Gana quien use menos movimientos, y un empate comparte la corona. **{ button-undo }** y **{ button-restart }** no devuelven movimientos, así que piensa antes de mover.
    - Una victoria vale 100 × par ÷ movimientos. En la semana cuentan tus cinco mejores días, y en el mes, los veinte mejores.
    - `/leaderboard` tiene las clasificaciones, y `/stats`, tu racha y tus coronas. **{ button-yesterday }** muestra la solución.
    - **{ button-share }** publica una tarjeta de tu intento, de principio a fin: 🟩 movimientos que mantuviste, 🔴 movimientos que desandaste, 🔶 un poco de cada, ➖ sin registro.
help-drawing =
    { "**" }Tu propio laberinto**
    Dibuja las paredes con `#`, deja el suelo con puntos o espacios, y marca el inicio con `S` y la salida con `E`:
    { $example }
    - Publícalo en un bloque de código y elige **Play this maze** en Aplicaciones, en el menú del mensaje.
    - O guárdalo como archivo de texto y adjúntalo en la opción `file` de `/maze`, `/solve` o `/race`.
    - Para un puzle, dibuja elementos en él: { $parts }.
    - También sirven otros símbolos, emojis y hojas de cálculo. Si un archivo no está claro, el bot propone formas de leerlo.
button-help-privacy = Privacidad
help-privacy =
    { "**" }Privacidad**
    - El bot guarda tu ID de Discord con tus partidas, resultados, estrellas, borrador y desafíos. Guarda tu nombre donde juegas el reto diario, una carrera o un desafío.
    - Solo lee los mensajes que tú le indicas. De un archivo conserva solo el laberinto y el nombre del archivo.
    - Las partidas, los recorridos y las carreras se borran 30 días después de terminar; los borradores y los desafíos, tras 30 días sin uso. Tus resultados, estrellas y nombre se conservan hasta que los borres.
    - `/forget` borra tus datos y te dice si se conserva algo. No alcanza los mensajes de Discord ni las copias de seguridad de quien aloja el bot.
help-support = Para avisar de un problema o preguntar por tus datos: <{ $url }>
help-support-unset = Para avisar de un problema o preguntar por tus datos, habla con quien gestiona este bot.

## Commands, options and choices. Each holds at most 100 characters. Their names are not translated.

command-maze = Empieza un laberinto o recupera el que está en juego
command-puzzle = Burla a un gato, empuja cajas, deslízate por el hielo o prueba una mezcla
command-solve = Mira cómo la rata resuelve un laberinto, paso a paso
command-compare = Compara todos los algoritmos en un mismo laberinto
command-forget = Borra todo lo que el bot ha guardado sobre ti
option-name = El nombre de un laberinto, o un código como medium-cheese
option-size = Un nuevo laberinto aleatorio de este tamaño
option-file = Tu propio laberinto, en un archivo de texto o una imagen
option-legend = Cómo leer el archivo, por ejemplo: wall=1 start=2 exit=9,14
option-fog = Oculta lo que aún no has visto
option-private = Solo lo ves tú
option-look = Cómo se dibuja el tablero; queda como tu estilo predeterminado
option-solo = Todo el mundo ve el tablero, pero solo mueves tú
option-generator = El algoritmo que crea el nuevo laberinto
option-loops = Cuántos bucles tiene el nuevo laberinto
option-algorithm = Cómo busca la salida (right-hand si no eliges)
option-speed = A qué velocidad va; en pausa, espera en el inicio
option-kind = Qué tipo de puzle
option-level = La dificultad del nuevo puzle
option-puzzle-name = El código de un puzle, como cat-hard-brie
option-puzzle-file = Tu propio puzle, en un archivo de texto con elementos como C para un gato u o para el queso
choice-size = { $size ->
        [small] pequeño
        [large] grande
        [huge] enorme
       *[medium] mediano
    } ({ $width } × { $height })
choice-look = { $look ->
        [words] palabras
        [emoji] emojis
        [picture] imagen
       *[text] texto
    }
choice-speed = { $speed ->
        [fast] rápida
        [slow] lenta
        [paused] en pausa
       *[normal] normal
    }
choice-kind = { $kind ->
        [mix] mezcla
        [cheese] queso
        [ice] hielo
       *[cat] gato
    }
choice-level = { $level ->
        [medium] medio
        [hard] difícil
       *[easy] fácil
    }
choice-algorithm = { $name ->
        [right-hand] { $name } (mano derecha)
        [left-hand] { $name } (mano izquierda)
        [tremaux] { $name } (marcas de tiza)
        [bfs] { $name } (búsqueda en anchura)
        [astar] { $name } (búsqueda A*)
        [dfs] { $name } (búsqueda en profundidad)
        [pledge] { $name } (cuenta los giros)
        [dead-ends] { $name } (rellena callejones)
       *[other] { $name }
    }
choice-generator = { $name ->
        [backtracker] { $name } (vuelta atrás)
        [hunt-and-kill] { $name } (caza y captura)
        [binary-tree] { $name } (árbol binario)
        [division] { $name } (división recursiva)
        [growing-tree] { $name } (árbol creciente)
       *[other] { $name }
    }

## How a maze file was read

read-as = Leído como { $width } × { $height }, paredes: { $walls }; inicio en { $start }; { $ending }.
read-tile = la fila { $row }, columna { $column }
read-no-exit = no hay salida
read-exits = { $count ->
        [1] salida en { $tile }
       *[other] { $count } salidas, la primera en { $tile }
    }
read-unreachable = { $count ->
        [1] { $exits }; no se puede llegar a la salida
       *[other] { $exits }; no se puede llegar a ninguna
    }
read-route = { $exits }; ruta más corta: { step-count }
read-par = { $exits }; par: { move-count }

## Parts of the refusals below. `S`, `E`, `#` and `.` are what people type: keep them as they are.

reading-place = la línea { $line }, columna { $column }
reading-space = el espacio
reading-more = { $count } más
reading-symbol-at = { $symbol } en { $place }
reading-with-guess = { $cause } O usa una leyenda; una que podría servir es { $legend }.

## A file that is not a maze's text

reading-too-big = Ese archivo ocupa { $size } KiB, y el máximo para un laberinto es de { $most } KiB. Usa uno más pequeño.
reading-file-rich-text = Eso es texto enriquecido (RTF). Guárdalo como texto sin formato: en TextEdit, elige Formato y luego Convertir a texto normal.
reading-file-pdf = Eso es un PDF. Copia el laberinto en un editor de texto y guárdalo como texto sin formato.
reading-file-picture = Eso es una imagen. Escribe el laberinto con `#` para las paredes, `S` para el inicio y `E` para la salida, y guárdalo como texto sin formato.
reading-file-word = Eso es un documento de Word. Guárdalo como texto sin formato (.txt).
reading-file-workbook = Eso es un libro de Excel. Guárdalo como texto sin formato (.csv).
reading-file-office = Eso es un documento de Word o similar, o un archivo ZIP. Guarda el laberinto como texto sin formato (.txt o .csv).
reading-not-utf8 = Eso no es texto UTF-8: mira { $place }. Guarda el laberinto como texto sin formato en UTF-8.
reading-invisible = Hay un carácter invisible, { $symbol }, en { $place }. Bórralo.
reading-no-grid = Ahí no hay ninguna cuadrícula. Dibuja una con `#` para las paredes, `S` para el inicio y `E` para la salida.
reading-words = La línea { $line } tiene palabras donde debería ir una fila del laberinto. Envía solo la cuadrícula, con una línea de título como máximo.
reading-not-a-maze = Eso no parece un laberinto: tiene { $count } símbolos distintos, como { $culprit }. Envía solo la cuadrícula, con `#` para las paredes, un espacio o `.` para el suelo, `S` para el inicio y `E` para la salida.

## The shape of the grid

reading-too-wide = La fila de la línea { $line } supera el límite de { $most } casillas. Usa un laberinto más estrecho, con una fila en cada línea.
reading-too-tall = Eso supera el límite de { $most } filas. Usa un laberinto más pequeño, sin nada más en el archivo.
reading-too-small = Un laberinto necesita al menos dos filas y dos columnas. Dibuja una fila en cada línea, con `#` para las paredes, `S` para el inicio y `E` para la salida.
reading-tab = Hay una tabulación en { $place }, que podría equivaler a cualquier cantidad de casillas. Reemplázala por espacios.
reading-not-a-tile = { $text }, en { $place }, no es una casilla. Escribe cada casilla con un solo símbolo, como `#` para las paredes y `.` para el suelo.
reading-wrong-size = La línea { $line } indica un tamaño de { $first } × { $second }, pero la cuadrícula mide { $width } × { $height }. Corrige el tamaño o bórralo.
reading-coordinates = Los números a partir de la línea { $line } parecen coordenadas, y su orden varía de un archivo a otro. Bórralos y marca el inicio con `S` y la salida con `E`.
reading-uneven = La fila de la línea { $line } tiene { $length ->
        [one] { $length } casilla
       *[other] { $length } casillas
    }, pero la de la línea { $model } tiene { $usual }. Haz que todas las filas midan lo mismo.
reading-uneven-drawing = La fila de la línea { $line } tiene { $length ->
        [one] { $length } carácter
       *[other] { $length } caracteres
    }, pero la de la línea { $model } tiene { $usual }, así que sus paredes no se alinean. Haz que todas las filas midan lo mismo.
reading-blank-line = La línea { $line } está en blanco, en medio de la cuadrícula. Bórrala y deja un solo laberinto por archivo; si es un pasillo, dibuja el suelo con `.`.
reading-lost-indent = La línea { $line } empieza más a la izquierda que las demás filas, como si hubiera perdido la sangría. Alinea las filas o dibuja el suelo con `.`.
reading-indent-or-corridor = Todas las filas a partir de la línea { $line } empiezan con un espacio, que podría ser sangría o un pasillo. Quita la sangría o dibuja el suelo con `.`.
reading-collapsed-message = La línea { $line } es más corta que las demás filas y no hay dos espacios seguidos: quizá se fusionaron al pegar. Envía el laberinto como archivo o en un bloque de código, o dibuja el suelo con `.`.
reading-collapsed-file = La línea { $line } es más corta que las demás filas y no hay dos espacios seguidos: quizá se fusionaron al pegar. Vuelve a poner los espacios que faltan o dibuja el suelo con `.`.

## Wall and floor. $symbols is a list.

reading-foreign = No está claro qué significa { $culprit }: además de sus marcas, el laberinto tiene { $symbols }. Usa un símbolo para las paredes y otro para el suelo, con `S` para el inicio y `E` para la salida.
reading-only-marks = Un laberinto necesita un símbolo para las paredes y otro para el suelo, y este, aparte de sus marcas, no tiene ninguno. Dibuja las paredes con `#` y el suelo con `.`.
reading-one-symbol = Un laberinto necesita un símbolo para las paredes y otro para el suelo, y este, aparte de sus marcas, solo tiene { $symbol }. Dibuja las paredes con `#` y el suelo con `.`.
reading-which-wall = Entre { $symbols }, no está claro cuál es la pared, y el borde no lo aclara. Dibuja las paredes con `#` y el suelo con `.`.

## The start and the exit. $first, $second and $mark are reading-symbol-at.

reading-two-starts = Hay más de un inicio: { $first } y { $second }. Deja solo uno.
reading-two-exits = Tanto { $first } como { $second } podrían marcar una salida. Usa una misma letra para todas las salidas, y para nada más.
reading-a-without-b = { $mark } solo es un inicio si la salida es `B`. Marca el inicio con `S` y la salida con `E`.
reading-unmarked-start = No hay inicio marcado, y { $gaps }. Marca el inicio con `S`.
reading-unmarked-exit = No hay salida marcada, y { $gaps }. Marca la salida con `E`.
reading-unmarked-both = No hay inicio ni salida marcados, y { $gaps }. Marca el inicio con `S` y la salida con `E`.
reading-no-gap = el borde no tiene aberturas
reading-wide-door = la abertura en { $place } podría ser una sola puerta ancha
reading-gaps = { $count ->
        [1] el borde solo tiene una abertura, en { $place }
       *[other] el borde tiene { $count } aberturas, la primera en { $place }
    }

## A legend, which says how to read a file. Its keys (wall, start, exit, lines) are never translated.

legend-example = Una leyenda se escribe así: `wall=1 start=2 exit=9,14`.
legend-too-long = Esa leyenda es demasiado larga. { legend-example }
legend-unknown-key = { $entry } no forma parte de una leyenda. { legend-example }
legend-key-twice = La leyenda tiene `{ $key }` dos veces. Ponlo solo una.
legend-bad-end = En la leyenda, { $entry } necesita un símbolo, o una fila y una columna contadas desde 1. { legend-example }
legend-bad-lines = En la leyenda, { $entry } necesita la primera y la última línea del laberinto, contadas desde 1, como en `lines=2-10`.
legend-past-end = Según la leyenda, el laberinto empieza en la línea { $line }, pero el archivo termina antes. Indica las líneas que contienen el laberinto.
legend-absent-wall = Según la leyenda, la pared es { $walls }, pero el laberinto solo tiene { $symbols }. Indica las paredes tal como están en el archivo.
legend-absent-start = Según la leyenda, el inicio es { $symbol }, que no está en el laberinto. Indica un símbolo que sí esté, respetando las mayúsculas, o una fila y una columna.
legend-absent-exit = Según la leyenda, la salida es { $symbol }, que no está en el laberinto. Indica un símbolo que sí esté, respetando las mayúsculas, o una fila y una columna.
legend-outside-start = El inicio de la leyenda, { $position }, queda fuera de las { $height } filas y { $width } columnas del laberinto. Indica primero la fila y cuenta desde 1.
legend-outside-exit = La salida de la leyenda, { $position }, queda fuera de las { $height } filas y { $width } columnas del laberinto. Indica primero la fila y cuenta desde 1.
legend-on-wall = La leyenda pone el inicio o la salida sobre una pared, en { $place }. Indica una casilla de suelo, con la fila primero y contando desde 1.
legend-same-tile = El inicio y la salida son la misma casilla, en { $place }. Indica dos casillas distintas en la leyenda.
reading-no-walls = Esa hoja no tiene paredes, porque un archivo CSV no guarda colores. Escribe `x` en cada celda que sea pared y guárdala de nuevo.
reading-hidden-wall = { $mark } ocupa el lugar de un guion bajo, así que no está claro si hay una pared debajo, y eso cambia la ruta. Dibuja las salas más anchas o deja huecos en el borde para el inicio y la salida.
legend-bad-under = En la leyenda, { $entry } necesita `start`, `exit`, `both` o `none`: los extremos que tienen una pared debajo.
legend-bad-part = En la leyenda, { $entry } necesita un solo símbolo, como en `cat=M`.
legend-absent-part = La leyenda tiene { $entry }, pero ese símbolo no está en el laberinto. Indica uno que sí esté, respetando mayúsculas y minúsculas.

## Imágenes de laberintos

picture-read = Así se ha leído la imagen: paredes en azul, del punto verde al cuadrado rojo.
picture-unclear-ends = La imagen no muestra un solo inicio y una sola salida, así que estos son una suposición.
picture-unclear-walls = Algunas paredes de la imagen no están claras, y la ruta depende de ellas.
picture-no-route = Ninguna ruta une el inicio y la salida de la imagen, así que puede haberse leído mal.
picture-in-doubt = { $cause } `check --guesses` enumera sus lecturas. La más probable tiene la leyenda { $legend }.
picture-no-maze = No se ha podido leer ningún laberinto en esa imagen. Debe mostrar uno de líneas o bloques en cuadrícula, visto justo desde arriba: ni redondo, ni hexagonal, ni fotografiado en ángulo.
picture-too-big = Una imagen puede ocupar { $most } MB como máximo. Envía una copia más pequeña o una captura de pantalla.
picture-too-many-pixels = Esa imagen mide { $width } × { $height } píxeles, y el máximo es de { $most } megapíxeles. Envía una copia más pequeña o una captura de pantalla.
picture-too-many-tiles = El laberinto de esa imagen mide { $width } × { $height } casillas, y un lado puede tener { $most } como máximo.
picture-damaged = Esa imagen está dañada o incompleta. Guárdala otra vez y envía la nueva copia.
reading-file-other-picture = Ese tipo de imagen no se puede leer. Guárdala como PNG, JPEG, WebP o GIF.
picture-no-pieces = Una imagen solo da paredes, inicio y salida, no las piezas de ese puzle. Envía el puzle como texto.
picture-legend = La leyenda de una imagen solo admite `start` y `exit`, cada uno como fila y columna: `start=2,1 exit=20,21`.
picture-end-on-wall = En la imagen, { $position } es una pared. Indica primero la fila, cuenta desde 1 y cuenta también las paredes.
picture-same-tile = La leyenda pone el inicio y la salida en la misma casilla.
picture-not-attached = Aquí no se puede adjuntar la imagen con la ruta. La rata aún puede enseñar el camino.
read-picture-as = Leído de una imagen como { $width } × { $height }; inicio en { $start }; { $ending }.
alt-picture-reading = La imagen, con las paredes repasadas en azul, un punto verde en el inicio y un cuadrado rojo en la salida.
alt-picture-route = La imagen, con la ruta más corta, si la hay, en rojo desde un punto verde hasta un cuadrado rojo.
help-solve-this-maze = - **{ $name }**, en el mismo menú: Suelta a la rata o dibuja la ruta sobre una imagen

## When Discord does not take an answer

answer-refused = Discord rechazó la respuesta del bot. Puede que el AutoMod de este servidor la bloquee, o que bloquee el nombre de un archivo.
answer-failed = Discord tuvo un error al recibir la respuesta del bot. Si no la ves, vuelve a intentarlo.
answer-cut-short = El bot se apagó antes de poder responder. Inténtalo de nuevo cuando vuelva.
form-too-late = Eso tardó demasiado. Vuelve a pulsar el botón.
