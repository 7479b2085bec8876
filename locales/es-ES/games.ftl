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
