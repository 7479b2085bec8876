## A run's board

run-step = Paso { $step } de { $last }
run-spread = El recorrido se reparte por igual en { $frames } fotogramas.
run-paused = En pausa.
run-stopped = Detuvieron a la rata.
run-erased = La rata se detuvo porque se borró este recorrido.
run-interrupted-token = En pausa: Discord solo deja que un bot edite un tablero durante 15 minutos. Pulsa Reanudar para seguir.
run-interrupted-shutdown = En pausa: la rata se detuvo porque el bot se está apagando. Pulsa Reanudar cuando vuelva.
run-interrupted-board-lost = En pausa: no se pudo editar este tablero.
run-interrupted-replaced = Detenido: este recorrido fue reemplazado por otro más reciente.
run-interrupted-crowded = En pausa: cada persona puede tener solo cinco ratas en marcha. Pulsa Reanudar para seguir.
