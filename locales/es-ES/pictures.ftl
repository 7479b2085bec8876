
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
