## Who may do what

starter-named = quien empezó (<@{ $id }>)
starter-forgotten = quien empezó
denied-until-idle = Solo puede hacerlo { $starter } o alguien con el permiso Gestionar mensajes, salvo que pasen diez minutos sin movimientos. { $instead }
denied-end-game =
    Eso terminaría una partida en curso: { $link }
    { denied-until-idle }
denied-spoil-game =
    Eso revelaría la solución de una partida en curso: { $link }
    { denied-until-idle }
denied-spoil-fog =
    Eso revelaría una partida con niebla en curso, incluso en privado: { $link }
    { denied-until-idle }
denied-control-run =
    Eso interrumpiría el recorrido de otra persona: { $link }
    Solo puede hacerlo { $starter } o alguien con el permiso Gestionar mensajes, salvo que la rata lleve diez minutos quieta. { $instead }
denied-move-solo = En este tablero solo mueve <@{ $id }>. { $instead }
instead-button = Si quieres, puedes tener tu propio tablero privado.
instead-wait = Vuelve a intentarlo cuando termine esa partida.
resume-starter-only = Solo puede continuar esta partida quien la empezó o alguien con el permiso Gestionar mensajes.
resume-moderator-only = La moderación terminó esta partida, así que solo puede continuarla alguien con el permiso Gestionar mensajes.
board-not-yours = Ese es el tablero privado de otra persona.
