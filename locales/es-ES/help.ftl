## /help

command-help = Cómo jugar
help-how-to-play = { "**" }Cómo jugar**
help-commands = { "**" }Comandos**
help-play-this-maze = - **{ $name }**, en Aplicaciones de un mensaje: Juega el laberinto de su bloque de código, archivo o tablero

## Its pages. A phone's row holds three labels of about ten letters.

button-help-mazes = Laberintos
button-help-commands = Comandos
button-help-puzzles = Puzles
button-help-races = Carreras
button-help-daily = Reto diario
button-help-drawing = Tu laberinto
help-mazes =
    { "**" }Laberintos**
    Llega a la salida con los botones de flecha. Cualquiera en el canal puede mover.
    - **Avance** alterna entre una casilla por pulsación y un esprint hasta el próximo cruce.
    - **{ button-type }** acepta varios movimientos a la vez, como `4r 2d`.
    - Solo quien empezó una partida o la moderación puede terminarla o mostrar su solución, salvo que lleve diez minutos sin movimientos.

    { "**" }Símbolos**
    En una partida: `*` tú · `E` salida · `.` rastro · `#` o `|` pared · `~` niebla
    En un recorrido: `^ > v <` la rata · `*` su ruta · `-` desandado o explorado · `.` sin pisar
help-puzzles =
    { "**" }Puzles**
    Empieza uno con `/puzzle`. Elige el tipo en `kind` y el nivel en `level`, o escribe un código como `cat-hard-brie`.
    `kind:mix` combina dos o tres de estos elementos:
    { $rules }

    `/journey` los presenta uno a uno, en cien niveles. Siete victorias abren el siguiente mundo.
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
    - `/race rounds:5` crea una copa: cada ronda da puntos, y gana quien sume más.
help-daily =
    { "**" }El reto diario**
    `/daily` es el mismo puzle para todo el mundo, y tienes un solo intento. El tablero dice cuándo cierra.
    - Jueves y domingo toca gato; los demás días, una mezcla. El lunes es fácil, y de viernes a domingo, difícil.
    - Gana quien use menos movimientos, y un empate comparte la corona. **{ button-undo }** y **{ button-restart }** no devuelven movimientos, así que piensa antes de mover.
    - Una victoria vale 100 × par ÷ movimientos. En la semana cuentan tus cinco mejores días, y en el mes, los veinte mejores.
    - `/leaderboard` tiene las clasificaciones, y `/stats`, tu racha y tus coronas. **{ button-yesterday }** muestra la solución.
    - **{ button-share }** publica una tarjeta de tu intento, de principio a fin: 🟩 movimientos que mantuviste, 🔴 movimientos que desandaste, 🔶 un poco de cada, ➖ sin registro.
help-drawing =
    { "**" }Tu propio laberinto**
    Dibuja las paredes con `#`, deja el suelo con puntos o espacios, y marca el inicio con `S` y la salida con `E`:
    { $example }
    - Publícalo en un bloque de código y elige **Play this maze** en Aplicaciones, en el menú del mensaje.
    - O guárdalo como archivo de texto y adjúntalo en la opción `file` de `/maze`, `/solve` o `/race`.
    - Para un puzle, dibuja elementos en él: { $parts }.
    - También sirven otros símbolos, emojis y hojas de cálculo. Si un archivo no está claro, el bot propone formas de leerlo.
button-help-privacy = Privacidad
help-privacy =
    { "**" }Privacidad**
    - El bot guarda tu ID de Discord con tus partidas, resultados, estrellas, borrador y desafíos. Guarda tu nombre donde juegas el reto diario, una carrera o un desafío.
    - Solo lee los mensajes que tú le indicas. De un archivo conserva solo el laberinto y el nombre del archivo.
    - Las partidas, los recorridos y las carreras se borran 30 días después de terminar; los borradores y los desafíos, tras 30 días sin uso. Tus resultados, estrellas y nombre se conservan hasta que los borres.
    - `/forget` borra tus datos y te dice si se conserva algo. No alcanza los mensajes de Discord ni las copias de seguridad de quien aloja el bot.
help-support = Para avisar de un problema o preguntar por tus datos: <{ $url }>
help-support-unset = Para avisar de un problema o preguntar por tus datos, habla con quien gestiona este bot.
