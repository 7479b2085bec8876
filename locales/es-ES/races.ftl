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
