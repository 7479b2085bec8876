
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
