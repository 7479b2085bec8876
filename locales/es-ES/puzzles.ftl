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
