## Counts. A message that uses one passes on its own argument of that name.

step-count = { $steps ->
        [0] { $steps } passos
        [one] { $steps } passo
       *[other] { $steps } passos
    }
shortest-count = { $shortest ->
        [0] { $shortest } passos
        [one] { $shortest } passo
       *[other] { $shortest } passos
    }
move-count = { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
day-count = { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }

## Moves

move-up = acima
move-down = abaixo
move-left = à esquerda
move-right = à direita
move-wait = esperar
illegal-move = Essa jogada não vale: tente outra
won = Parabéns! Você venceu!
lost = Que pena, você perdeu
typed-how = Digite as letras u, d, l e r, como em `rrrrdd`, ou com quantidades, como em `4r 2d`.
typed-not-a-move = Nada se moveu: { $token } não é uma jogada. { typed-how }
typed-too-many = Nada se moveu: são mais de 1.000 jogadas. Envie menos por vez.
typed-nothing = Nada se moveu: não há nenhuma jogada aí. { typed-how }
