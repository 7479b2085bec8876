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
