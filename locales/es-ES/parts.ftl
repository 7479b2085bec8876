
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
