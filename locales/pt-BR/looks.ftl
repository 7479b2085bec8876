## A board's key is one line: a first entry, which has a capital, and then others in a list.
## $mark is a character such as `*`, an emoji, or one of the art- messages below.

key-list = { $entries }, { $next }
key-player = Você é { $mark }
key-rat = O rato é { $mark }
key-probe = A busca é { $mark }
key-exit = a saída é { $mark }
key-fog = a névoa é { $mark }
key-trail = o rastro é { $mark }
key-route = { $subject ->
        [review] Uma rota ideal é { $mark }
        [flood] a rota encontrada é { $mark }
       *[run] a rota dele é { $mark }
    }
key-both = onde coincidem é { $mark }
key-spent = { $subject ->
        [flood] a área explorada é { $mark }
       *[run] onde ele recuou é { $mark }
    }

## What things look like in a picture. Each ends the key- message of the same name.

art-player = o rato branco
art-rat = branco
art-probe = a lupa
art-exit = o arco verde
art-fog = cinza
art-trail = rosa
art-route = amarela
art-both = rosa sobre amarelo
art-spent = azul

## Where a window is

window = Linhas { $top }–{ $bottom } de { $height }, colunas { $left }–{ $right } de { $width }. { $bearing }
bearing = Casas até a saída: { $legs }.
bearing-here = A saída fica aqui.
bearing-none = Não há saída marcada.
bearing-leg = { $tiles } { $way ->
        [up] para cima
        [down] para baixo
        [left] à esquerda
       *[right] à direita
    }

## Drawn in the picture of a comparison, each beside an icon, in at most 18 letters.
## The font has only a to z: if any of the four needs more, the picture leaves them all out.

label-steps = passos
label-tiles = casas exploradas
label-route = rota
label-stuck = nunca saiu

## Alt text, for people who can't see a picture

alt-maze = Um labirinto de { $width } por { $height } casas.
alt-place = linha { $row }, coluna { $column }
alt-piece-start = O início fica na { $place }.
alt-piece-player = Você está na { $place }.
alt-piece-rat = O rato está na { $place }.
alt-piece-probe = A busca está na { $place }.
alt-exit = { $exits ->
        [1] A saída fica na { $place }.
       *[other] Há { $exits } saídas, a primeira na { $place }.
    }
alt-ways = Caminhos livres: { $ways }.
alt-comparison = Onde cada algoritmo termina em um labirinto de { $width } por { $height } casas.
alt-run = Animação de um percurso por um labirinto de { $width } por { $height } casas: { $result }
alt-marks = Um anel é o início; uma porta verde, uma saída; uma linha brilhante, a rota; e os pontos ou um fundo apagado, as casas exploradas e descartadas.
alt-race = Replay dos primeiros de uma corrida por um labirinto de { $width } por { $height } casas, cada um com o número da sua posição. Chegadas: { $finishers } de { $racers }.
result-escaped = { $counts ->
        [tiles] { $solver } explora { result-tile-count } e acha uma rota de { $route }.
       *[steps] { $solver } sai em { step-count }, por uma rota de { $route }.
    }
result-no-exit = { $solver } desiste após { step-count }: não há saída.
result-walled-off = { $solver } desiste após { step-count }: a saída está isolada por paredes.
result-island = { $solver } está rodeando uma ilha após { step-count }.
result-outer-wall = { $solver } continua na parede externa após { step-count }.
result-solved = o rato resolve o puzzle em { move-count }.
result-tile-count = { $steps ->
        [0] { $steps } casas
        [one] { $steps } casa
       *[other] { $steps } casas
    }

## Pieces, in a key and in words

key-start = o início é { $mark }
art-start = o anel
piece-cat = Gato
piece-crate = Caixote
piece-cheese = Queijo
piece-key = Chave
piece-door = Porta
piece-trap = Ratoeira
piece-hole1 = Buraco 1
piece-hole2 = Buraco 2
piece-ice = Gelo
alt-stretch = linha { $row }, colunas { $from } a { $to }
alt-pieces = { $name }: { $places }.
alt-pieces-gone = { $name }: não há mais.
alt-pieces-unseen = { $name }: nada à vista.
alt-pieces-everywhere = { $name }: todo o chão.
