## A run's board

run-step = Passo { $step } de { $last }
run-spread = O percurso foi dividido por igual em { $frames } quadros.
run-paused = Pausado.
run-stopped = O rato foi parado.
run-erased = O rato parou porque este percurso foi apagado.
run-interrupted-token = Pausado: o Discord só deixa um bot editar um tabuleiro por 15 minutos. Aperte Retomar para continuar.
run-interrupted-shutdown = Pausado: o rato parou porque o bot está sendo desligado. Aperte Retomar quando ele voltar.
run-interrupted-board-lost = Pausado: não foi possível editar este tabuleiro.
run-interrupted-replaced = Parado: este percurso foi substituído por um mais novo.
run-interrupted-crowded = Pausado: cada pessoa só pode ter cinco ratos correndo. Aperte Retomar para continuar.
