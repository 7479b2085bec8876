## Buttons. A phone's row holds three labels of about ten letters.

button-stride = Avance: { $stride ->
        [dash] esprint
       *[step] paso
    }
button-type = Escribir
button-look = Estilo
button-quit = Rendirse
button-wait = Esperar
button-undo = Deshacer
button-restart = Reiniciar
button-hint = Pista
button-next = Siguiente
button-play-again = Otra partida
button-watch = Ver a la rata
button-keep-playing = Seguir jugando
button-play-here = Jugar aquí
button-play-privately = Jugar en privado
button-watch-privately = Ver en privado
button-back = Atrás
button-pause = Pausar
button-resume = Reanudar
button-step = Paso
button-junction = Próximo cruce
button-skip = Saltar
button-replay = Repetir
button-tremaux = Probar Trémaux
button-play-this = Jugar este laberinto
button-use-guess = Usar esta
button-another-guess = Probar otra
button-erase = Borrar mis datos
