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
