## Races

command-race = Compite con otras personas, y con la rata, en un mismo laberinto
option-rat = A qué velocidad corre la rata (perezosa si no eliges)
choice-rat = { $rat ->
        [keen] veloz
        [none] sin rata
       *[lazy] perezosa
    }
button-join = Unirse
button-start = Empezar
button-cancel = Cancelar
button-my-board = Mi tablero
button-show-maze = Ver laberinto
button-rematch = Revancha
race-title = Carrera: { $title }
race-lobby = Pulsa **{ button-join }** para tener tu propio tablero. Gana quien salga primero. Participantes: { $racers } de { $most }
race-lapses = Esta sala expira <t:{ $time }:R>.
race-is-private = Nadie más ve esta sala, así que nadie más puede unirse. Pulsa **{ button-start }** para competir con la rata.
race-countdown = Prepárate: **{ $seconds }**
race-ends = La carrera termina <t:{ $time }:R>, a más tardar.
race-over = La carrera terminó.
race-closed-lapsed = Esta sala expiró porque nadie empezó la carrera en diez minutos. Abre otra con `/race`.
race-closed-cancelled = Esta carrera se canceló. Abre otra con `/race`.
race-moved = Esta carrera sigue en { $link }
race-tally = 🏆 Victorias: { $wins }
racer-rat = La rata
racer-quit = se rindió
racer-unfinished = no terminó
racer-rat-unfinished = no terminó, iba a marcar { $time }
racer-waiting-lobby = Ya estás dentro. El laberinto aparecerá aquí cuando empiece la carrera. Si no aparece, pulsa **{ button-show-maze }**.
racer-waiting-countdown = **¡Prepárate!** El laberinto aparecerá aquí en un momento. Si no aparece, pulsa **{ button-show-maze }**.
racer-time = Tu tiempo es { $time }.
race-is-on =
    Este canal ya tiene una carrera: { $link }
    Únete a ella o espera a que termine. `/race` sin opciones vuelve a publicarla.
race-is-closed = Esa carrera ya terminó, así que no puedes unirte. Abre otra con `/race`.
race-is-full = Esta carrera está llena: caben { $most } personas.
race-not-joined = Aún no estás en esta carrera. Pulsa **{ button-join }** para tener un tablero.
race-unwinnable = Ese laberinto no tiene salida, así que nadie podría ganar la carrera. Elige otro.
denied-control-race =
    Eso empezaría o cancelaría la carrera de otra persona: { $link }
    Solo puede hacerlo { $starter } o alguien con el permiso Gestionar mensajes. { $instead }
instead-control-race = Pulsa **{ button-join }** para participar.
alt-podium = El podio de la copa: { $places }.
alt-podium-place = { $name } en el puesto { $place } con { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
button-leave = Salir
button-not-yet = Aún no
button-reopen = Reabrir
stopwatch = { $minutes }:{ $seconds },{ $tenths }
race-anyone-starts = Cualquier participante puede empezar.
race-anyone-starts-later = Cualquier participante puede empezar <t:{ $time }:R>.
race-is-empty = Aún no corre nadie. Pulsa primero **{ button-join }**.
race-has-begun = La carrera ya empezó. Para dejarla, pulsa **{ button-quit }** en tu tablero.
race-barred = Ya usaste tu único intento en esta carrera. Puedes unirte a la siguiente.
forget-race-bar = un hash con clave que impide un segundo intento en la carrera en la que estabas, hasta que termine
racer-nameless = Alguien
racer-you = Tú
racer-left = Ya no participas. Con **{ button-join }** vuelves a entrar.
racer-hurry = 🏁 Alguien llegó. Termina <t:{ $time }:R>
racer-place-so-far = Saliste, por ahora en el puesto { $place }.
racer-place = Terminaste en el puesto { $place }.

## Cups

option-rounds = La convierte en una copa de 2 a 10 rondas
button-next-round = Siguiente ronda
button-end-cup = Terminar copa
cup-title = Copa, ronda { $round } de { $rounds }: { $title }
cup-rules = Cada ronda da 10, 8, 6, 5, 4, 3 y 2 puntos según el puesto, y 1 a los demás que lleguen.
cup-bad-rounds = Una copa tiene de { $least } a { $most } rondas. Omite `rounds` para una sola carrera.
cup-boards-turn = Tu tablero pasa solo a esta ronda. Si no lo ves, pulsa **{ button-my-board }**.
cup-round-over = La ronda terminó.
cup-round-not-run = Nadie corrió esta ronda, así que la copa termina como está.
cup-more-results = Sin mostrar: { $others }
cup-table = Así va la copa
cup-next = A continuación: { $title }
cup-waits = La copa termina como está <t:{ $time }:R>.
cup-champion = { $count ->
        [1] ¡**{ $names }** gana la copa!
       *[other] ¡**{ $names }** comparten la copa!
    }
cup-no-champion = Nadie puntuó, así que nadie gana la copa.
cup-cannot-post = En este servidor solo tú ves lo que te responde el bot. Pide a otra persona que pulse **{ button-next-round }**.
racer-cup-so-far = Tu puesto en la copa por ahora: { $place } · Puntos: { $points }
racer-cup-ended = La copa terminó. Tu puesto: { $place } · Puntos: { $points }
racer-waiting-round = La siguiente ronda aparecerá aquí. Si no aparece, pulsa **{ button-my-board }**.
stats-cups = Copas: { $cups } · Ganadas: { $cupsWon }
button-refresh = Actualizar
cup-round = Ronda { $round } de { $rounds }
