## Buttons. A phone's row holds three labels of about ten letters.

button-stride = Ritmo: { $stride ->
        [dash] pique
       *[step] passo
    }
button-type = Digitar
button-look = Visual
button-quit = Desistir
button-wait = Esperar
button-undo = Desfazer
button-restart = Recomeçar
button-hint = Dica
button-next = Próximo
button-play-again = Jogar de novo
button-watch = Ver o rato
button-keep-playing = Continuar jogando
button-play-here = Jogar aqui
button-play-privately = Jogar no privado
button-watch-privately = Ver no privado
button-back = Voltar
button-pause = Pausar
button-resume = Retomar
button-step = Passo
button-junction = Cruzamento
button-skip = Pular
button-replay = Rever
button-tremaux = Testar Trémaux
button-play-this = Jogar este labirinto
button-use-guess = Usar este
button-another-guess = Tentar outro
button-erase = Apagar meus dados
