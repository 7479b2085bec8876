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
mover-none = Aún sin movimientos
mover-named = Último movimiento: <@{ $id }>
mover-forgotten = Último movimiento: alguien
mover-solo = Solo mueve <@{ $id }>
key-dash = Un esprint sigue el pasillo hasta el próximo cruce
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
rat-helped = Con ayuda de la rata.
none-wasted = ¡Ni un paso de más!
quit-by = <@{ $id }> se rindió.
game-replaced = Esta partida fue reemplazada por otra más reciente.
board-retired = Esta partida sigue en { $link }
board-was-behind = Este tablero era antiguo, así que esa pulsación no movió nada. Ahora es el activo.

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
instead-move-solo = { instead-end-game }
instead-end-game = Para tener tu propia partida, usa `/maze` con `private:true`.
instead-puzzle = Para tener tu propio puzle, usa `/puzzle` con `private:true`.
instead-spoil-game = Para verlo solo tú, añade `private:true`.
instead-spoil-fog = Puedes elegir otro laberinto y añadir `private:true` para verlo solo tú.
instead-control-run = Para tener tu propio recorrido, usa `/solve` con `private:true`.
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

## Choosing a maze

rival-options = { $options } sirven para elegir un laberinto. Usa solo una de esas opciones.
legend-without-file = `legend` indica cómo leer un archivo. Adjunta uno en `file` o quita la leyenda.
file-without-kind = Junto con `file`, elige un `kind` para indicar qué tipo de puzle es.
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
message-has-no-maze = Ese mensaje no tiene ningún laberinto. Debe ir en un bloque de código o en un archivo de texto adjunto.
message-is-no-board = Ese mensaje no es el tablero de una partida ni de un recorrido, así que no tiene un laberinto para jugar.
maze-is-in-fog = Ese laberinto tiene niebla, y una copia lo revelaría.
maze-is-secret = Hay quienes aún no han jugado ese laberinto, y una copia lo revelaría.
legend-needs-upload = { $cause } Para dar una leyenda, sube el laberinto con `/maze file:`.
guess = **Podría leerse así** (propuesta { $number } de { $total }). La próxima vez, usa la leyenda { $legend }.
guess-expired = Esa propuesta expiró o se borraron sus datos. Vuelve a enviar el archivo.

## /forget

forget-bar = un hash con clave que impide un segundo intento en el reto diario de hoy, hasta la medianoche UTC
forget-question =
    Esto borra tus partidas y recorridos privados, tus resultados del reto diario y tu racha, tus estrellas, tus carreras y el estilo que elegiste, y quita tu ID de las partidas y recorridos compartidos. No se puede deshacer.
    Si jugaste hoy, lo único que se conserva es { forget-bar }.
erased-wholly = Se borraron tus datos. No se conserva nada sobre ti.
erased-but-bar = Se borraron tus datos. Solo se conserva { forget-bar }.
erased-but-upload = Se borraron tus datos. Las paredes de un laberinto que compartiste se conservan mientras exista su partida o recorrido, sin tu ID ni el nombre de tu archivo.
erased-bar-too = También se conserva { forget-bar }.

## A board's key is one line: a first entry, which has a capital, and then others in a list.
## $mark is a character such as `*`, an emoji, or one of the art- messages below.

key-list = { $entries }, { $next }
key-player = Tú eres { $mark }
key-rat = La rata es { $mark }
key-probe = La búsqueda va por { $mark }
key-exit = la salida es { $mark }
key-fog = la niebla es { $mark }
key-cat = el gato es { $mark }
key-cheese = el queso es { $mark }
key-ice = el hielo es { $mark }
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
art-exit = la puerta verde
art-fog = gris
art-cat = naranja
art-cheese = amarillo
art-ice = azul
art-trail = rosa
art-route = amarilla
art-both = rosa sobre amarillo
art-spent = azul

## Where a window is

window = Filas { $top }–{ $bottom } de { $height }, columnas { $left }–{ $right } de { $width }. { $bearing }
bearing = Casillas hasta la salida: { $legs }.
bearing-here = La salida está aquí.
bearing-of-probe = La búsqueda está fuera de la vista, en la fila { $row }, columna { $column }.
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
alt-start = El inicio está en { $place }.
alt-piece-player = Estás en { $place }.
alt-piece-rat = La rata está en { $place }.
alt-piece-probe = La búsqueda está en { $place }.
alt-piece-cat = El gato está en { $place }.
alt-piece-cheese = Queso en { $place }.
alt-exit = { $exits ->
        [1] La salida está en { $place }.
       *[other] Hay { $exits } salidas, la primera en { $place }.
    }
alt-ways = Caminos libres: { $ways }.
alt-comparison = Dónde termina cada algoritmo en un laberinto de { $width } por { $height } casillas.
alt-run = Animación de un recorrido por un laberinto de { $width } por { $height } casillas: { $result }
alt-marks = Un aro es el inicio; una puerta verde, una salida; una línea brillante, la ruta; y los puntos o un relleno tenue, las casillas exploradas y descartadas.
alt-race = Repetición de una carrera por un laberinto de { $width } por { $height } casillas, con la rata de cada participante de un color distinto. Llegadas: { $finishers } de { $racers }.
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

## Why the rat made a move in a puzzle. $way is move-up, move-down, move-left or move-right.

reason-line-begins = La rata calculó una solución óptima de { move-count }.
reason-line-waits = Espera y deja que el gato se acerque.
reason-line-chased = Da un paso { $way }. El gato la sigue, pero no la alcanza.
reason-line-cat-stuck = Da un paso { $way } mientras una pared frena al gato.
reason-line-to-cheese = Da un paso { $way }, hacia el próximo queso de la ruta más corta.
reason-line-eats = { $left ->
        [0] Da un paso { $way } y se come el último queso.
        [one] Da un paso { $way } y se come un queso. Queda { $left }.
       *[other] Da un paso { $way } y se come un queso. Quedan { $left }.
    }
reason-line-to-exit = Da un paso { $way }, hacia la salida.
reason-line-slides = { $tiles ->
        [one] Se desliza { $tiles } casilla { $way }, hasta que una pared la frena.
       *[other] Se desliza { $tiles } casillas { $way }, hasta que una pared la frena.
    }
reason-line-wins = Va { $way } y llega a la salida.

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

## The rule that a puzzle's first board teaches

puzzle-rule-cat = Sal sin que te atrapen. Tras tu movimiento, el gato da dos pasos hacia ti: en horizontal si puede; si no, en vertical. Las paredes lo bloquean.
puzzle-rule-cheese = Cómete todos los quesos y luego sal. Cada casilla es un movimiento, así que planea el orden.
puzzle-rule-ice = El suelo es de hielo: te deslizas hasta que una pared te frena. Llega a la salida o pasa por ella.
puzzle-caught = ¡El gato te atrapó! Deshaz o reinicia.

## Why someone's own file is not a puzzle. `C`, `o`, `S` and `E` are typed in the file.

puzzle-too-big = Un puzle puede medir como máximo { $mostWidth } casillas de ancho y { $mostHeight } de alto. Este mide { $width } por { $height }.
puzzle-stray-cat = Aquí hay un gato, `C`, que solo va en un puzle de gato. Quítalo o elige ese tipo.
puzzle-stray-cheese = Aquí hay queso, `o`, que solo va en un puzle de queso. Quítalo o elige ese tipo.
puzzle-count-cat = Un puzle de gato necesita exactamente un gato, marcado con `C`. Este tiene { $count }.
puzzle-count-cheese = Un puzle de queso necesita de 1 a { $most } quesos, cada uno marcado con `o`. Este tiene { $count }.
puzzle-piece-on-end = Hay una pieza sobre el inicio o sobre una salida. Márcalos con `S` y `E`, en sus propias casillas.
puzzle-no-exit = Un puzle necesita una salida. Marca una con `E`.
puzzle-unsolvable-cat = Este puzle no tiene solución: no hay forma de llegar a una salida sin que el gato te atrape.
puzzle-unsolvable-cheese = Este puzle no tiene solución: ninguna ruta pasa por todos los quesos y por una salida.
puzzle-unsolvable-ice = Este puzle no tiene solución: no hay forma de deslizarse hasta una salida.

## Hints

hint-move = Pista: { $move ->
        [up] ve hacia arriba
        [down] ve hacia abajo
        [left] ve a la izquierda
        [right] ve a la derecha
       *[wait] espera
    }. Desde aquí puedes ganar en { move-count }.
hint-undo = Pista: desde aquí no se puede ganar. Pulsa { button-undo } { $presses ->
        [one] { $presses } vez
       *[other] { $presses } veces
    }.
hint-restart = Pista: desde aquí no se puede ganar, y no puedes deshacer lo suficiente. Reinicia.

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

## The daily

command-daily = Juega el puzle o laberinto con niebla de hoy: el mismo para todo el mundo, con un solo intento
button-share = Compartir
button-yesterday = Ayer
button-play-daily = Jugar el reto diario
button-play-unranked = Jugar sin puntuar
button-yes-quit = Sí, me rindo
daily-title = Reto diario del { $date }
daily-terms = Tienes **un solo intento**. Gana quien use menos movimientos; si hay empate, quien tarde menos desde ahora.
daily-terms-of-puzzle = { button-undo } y { button-restart } no suman ni devuelven movimientos. Sin pistas ni código, y el par solo al final. Confiamos en que no lo resuelvas aparte.
daily-quit-question = **¿Te rindes en este reto diario?** Cuenta como derrota y no hay segundo intento.
daily-barred = Ya usaste tu intento en el reto de hoy, aunque su registro se borró. Habrá uno nuevo a la medianoche UTC.
daily-streak = 🔥 Racha: { day-count }
daily-streak-sentence = { daily-streak }.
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
share-result = <@{ $id }> { $result }{ $rat ->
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
review-winner = 👑 Aquí ganó <@{ $id }>, con { $score }.

## /leaderboard

command-leaderboard = La clasificación del reto diario en este servidor; por MD, tu última semana
option-period = Qué clasificación (la de hoy si no eliges)
choice-period = { $period ->
        [yesterday] ayer
        [week] esta semana
        [all] histórica
       *[today] hoy
    }
leaderboard-title-week = Reto diario: semana del { $date }
leaderboard-title-all = Reto diario: clasificación histórica
leaderboard-points-rule = Una victoria vale { $most } puntos menos sus movimientos, y nunca menos de { $least }.
point-count = { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
leaderboard-empty = Aquí aún no lo ha ganado nadie.
leaderboard-empty-past = Aquí no lo ganó nadie.
leaderboard-more = …y { $more } más
leaderboard-own = <@{ $id }> está en el puesto { $place }, con { $score }.
leaderboard-absent-unplayed = <@{ $id }> no tiene puesto aquí hoy. Para conseguir uno, usa `/daily` aquí y gana.
leaderboard-absent-spent = <@{ $id }> ya usó su intento de hoy y no tiene puesto aquí. Habrá un reto nuevo a la medianoche UTC.
leaderboard-absent-elsewhere = <@{ $id }> ganó el reto de hoy en otro lugar. Usa `/daily` aquí para traer ese resultado.
leaderboard-absent-struck = <@{ $id }> quedó fuera de las clasificaciones de este servidor por hoy.
leaderboard-absent-unplaced = <@{ $id }> no tiene puesto en esta clasificación.
leaderboard-streaks = 🔥 **Rachas más largas**
week-title = 🏆 **Tu última semana**

## The recap, which a server gets each morning

recap-title = 🌅 **El reto de ayer, { $date }**
recap-played = { $people ->
        [one] Jugó { $people } persona.
       *[other] Jugaron { $people } personas.
    }
recap-streak = 🔥 Racha de este servidor: { day-count } con victoria.

## /stats

command-stats = Tus retos diarios, estrellas de puzles y carreras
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
option-recap = Si el primer /daily del día publica el podio de ayer
option-default-look = Cómo se dibujan los tableros para quienes no han elegido un estilo
option-language = El idioma de los tableros y mensajes públicos
option-strike = Quita a un miembro de las clasificaciones de este servidor por hoy
choice-recap = { $recap ->
        [off] desactivado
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

## /help

command-help = Cómo jugar
help-how-to-play =
    { "**" }Cómo jugar**
    Llega a la salida con los botones de flecha. Cualquiera en el canal puede mover.
    - **Avance** alterna entre una casilla por pulsación y un esprint hasta el próximo cruce.
    - **{ button-type }** acepta varios movimientos a la vez, como `4r 2d`.
    - Solo quien empezó una partida o la moderación puede terminarla o mostrar su solución, salvo que lleve diez minutos sin movimientos.

    { "**" }Símbolos**
    En una partida: `*` tú · `E` salida · `.` rastro · `#` o `|` pared · `~` niebla
    En un recorrido: `^ > v <` la rata · `*` su ruta · `-` desandado o explorado · `.` sin pisar

    { "**" }Comandos**
help-play-this-maze = - **{ $name }**, en Aplicaciones de un mensaje: Juega el laberinto de su bloque de código, archivo o tablero

## Its pages. A phone's row holds three labels of about ten letters.

button-help-puzzles = Puzles
button-help-races = Carreras
button-help-daily = Reto diario
button-help-drawing = Tu laberinto
help-puzzles =
    { "**" }Puzles**
    Empieza uno con `/puzzle`. Elige el tipo en `kind` y el nivel en `level`, o escribe un código como `cat-hard-brie`.
    - 🐱 { puzzle-rule-cat }
    - 🧀 { puzzle-rule-cheese }
    - 🧊 { puzzle-rule-ice }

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
help-daily =
    { "**" }El reto diario**
    `/daily` es igual para todo el mundo, y tienes un solo intento. Hay uno nuevo cada medianoche UTC.
    - Lunes y viernes toca queso; martes y sábado, hielo; jueves y domingo, gato. El miércoles es un laberinto con niebla. De viernes a domingo el nivel es difícil.
    - Gana quien use menos movimientos y, si hay empate, quien tarde menos. **{ button-undo }** y **{ button-restart }** no devuelven movimientos, así que piensa antes de mover.
    - Gana varios días seguidos para hacer una racha.
    - `/leaderboard` tiene las clasificaciones de hoy, de ayer, de esta semana y la histórica. **{ button-yesterday }** muestra la solución.
    - **{ button-share }** publica una tarjeta de tu intento, de principio a fin: 🟩 movimientos que mantuviste, 🟥 movimientos que desandaste, 🟨 un poco de cada, ⬜ sin registro.
help-drawing =
    { "**" }Tu propio laberinto**
    Dibuja las paredes con `#`, deja el suelo con puntos o espacios, y marca el inicio con `S` y la salida con `E`:
    { $example }
    - Publícalo en un bloque de código y elige **Play this maze** en Aplicaciones, en el menú del mensaje.
    - O guárdalo como archivo de texto y adjúntalo en la opción `file` de `/maze`, `/solve` o `/race`.
    - Para un puzle, añade `C` para el gato u `o` para cada queso, y usa `/puzzle` con `file` y su `kind`.
    - También sirven otros símbolos, emojis y hojas de cálculo. Si un archivo no está claro, el bot propone formas de leerlo.

## Commands, options and choices. Each holds at most 100 characters. Their names are not translated.

command-maze = Empieza un laberinto o recupera el que está en juego
command-puzzle = Burla a un gato, junta queso o deslízate por el hielo
command-solve = Mira cómo la rata resuelve un laberinto, paso a paso
command-compare = Compara todos los algoritmos en un mismo laberinto
command-forget = Borra todo lo que el bot ha guardado sobre ti
option-name = El nombre de un laberinto, o un código como medium-cheese
option-size = Un nuevo laberinto aleatorio de este tamaño
option-file = Tu propio laberinto, en un archivo de texto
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
option-puzzle-file = Tu puzle, en un archivo de texto con C para el gato u o para el queso; indica también kind
choice-size = { $size ->
        [small] pequeño
        [large] grande
        [huge] enorme
       *[medium] mediano
    } ({ $width } × { $height })
choice-look = { $look ->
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

## When Discord does not take an answer

answer-refused = Discord rechazó la respuesta del bot. Puede que el AutoMod de este servidor la bloquee, o que bloquee el nombre de un archivo.
answer-failed = Discord tuvo un error al recibir la respuesta del bot. Si no la ves, vuelve a intentarlo.
answer-cut-short = El bot se apagó antes de poder responder. Inténtalo de nuevo cuando vuelva.
form-too-late = Eso tardó demasiado. Vuelve a pulsar el botón.
