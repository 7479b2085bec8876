
## The look in words, for a screen reader

button-describe = Descrever
button-more-rows = Mais linhas
words-last-move = Última jogada: { $legs }.
words-last-wait = Última jogada: você esperou.
words-last-undo = Você desfez uma jogada.
words-last-restart = Você recomeçou.
words-leap = por um buraco
words-route = Uma rota mais curta: { $legs }.
words-way-open = { $heading }: livre por { $tiles }, depois { $end }.
words-way-ends = { $heading }: { $end }.
words-wall = parede
words-fog = névoa
words-exit = saída
words-floor = chão
words-you = você
words-rows = Colunas { $left } a { $right }, linha por linha. Toda coluna não citada é parede.
words-row = Linha { $row }: { $tiles }.
words-tile = { $name } { $from }
words-stretch = { $name } { $from } a { $to }
words-together = { $things }
words-heading = { $way ->
        [up] Acima
        [down] Abaixo
        [left] À esquerda
       *[right] À direita
    }
words-last-undo-restart = Você desfez o recomeço.
words-no-maze = Não há labirinto para descrever enquanto a corrida não estiver em andamento.
