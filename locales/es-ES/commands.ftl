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
