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
