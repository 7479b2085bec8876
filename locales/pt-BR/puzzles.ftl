## Why the rat made a move in a puzzle. $way is move-up, move-down, move-left or move-right.

reason-line-begins = O rato calculou uma solução ideal de { move-count }.
reason-line-waits = Ele espera e deixa o gato chegar mais perto.
reason-cat-follows = Ele dá um passo { $way }. O gato vai atrás, mas não o alcança.
reason-cat-stuck = Ele dá um passo { $way }, enquanto o gato está bloqueado.
reason-line-to-cheese = Ele dá um passo { $way }, rumo ao próximo queijo da rota mais curta.
reason-cheese-eaten = { $count ->
        [0] Ele dá um passo { $way } e come o último queijo.
        [one] Ele dá um passo { $way } e come um queijo. Falta { $count }.
       *[other] Ele dá um passo { $way } e come um queijo. Faltam { $count }.
    }
reason-line-to-exit = Ele dá um passo { $way }, rumo à saída.
reason-slid = { $tiles ->
        [one] Ele desliza { $tiles } casa { $way }.
       *[other] Ele desliza { $tiles } casas { $way }.
    }
reason-line-wins = Ele chega à saída, logo { $way }.

## The rule that a puzzle's first board teaches

puzzle-rule-cat = Após sua jogada, um gato dá dois passos na sua direção: na horizontal, se puder; senão, na vertical.
puzzle-rule-cheese = Coma todos os queijos para abrir a saída.
puzzle-rule-ice = No gelo, você desliza até algo parar você.

## Why someone's own file is not a puzzle. `C`, `o`, `S` and `E` are typed in the file.

puzzle-too-big = Um puzzle pode ter no máximo { $mostWidth } casas de largura e { $mostHeight } de altura. Este tem { $width } por { $height }.
puzzle-count-cat = Um puzzle de gato precisa de exatamente um gato, marcado com { $letter }. Este tem { $count }.
puzzle-count-cheese = Um puzzle de queijo precisa ter de 1 a { $most } queijos, cada um marcado com { $letter }. Este tem { $count }.
puzzle-piece-on-end = { $letter } está sobre o início ou sobre uma saída. Marque-os com `S` e `E`, em casas só deles.
puzzle-no-exit = Um puzzle precisa de uma saída. Marque uma com `E`.
puzzle-unsolvable-cat = Este puzzle não tem solução: não há como chegar a uma saída sem o gato pegar você.
puzzle-unsolvable-cheese = Este puzzle não tem solução: nenhuma rota passa por todos os queijos e por uma saída.
puzzle-unsolvable-ice = Este puzzle não tem solução: não há como deslizar até uma saída.

## Hints

hint-move = Dica: { $move ->
        [up] suba
        [down] desça
        [left] esquerda
        [right] direita
       *[wait] espere
    }. Vitória em { move-count }.
hint-undo = Dica: daqui não dá. Desfaça { $presses ->
        [one] { $presses } vez
       *[other] { $presses } vezes
    }.
hint-restart = Dica: daqui não dá. Recomece.

## A generated puzzle whose code is withheld

recipe-puzzle-cat = { $level ->
        [easy] Um puzzle de gato de nível fácil
        [hard] Um puzzle de gato de nível difícil
       *[medium] Um puzzle de gato de nível médio
    }
recipe-puzzle-cheese = { $level ->
        [easy] Um puzzle de queijo de nível fácil
        [hard] Um puzzle de queijo de nível difícil
       *[medium] Um puzzle de queijo de nível médio
    }
recipe-puzzle-ice = { $level ->
        [easy] Um puzzle de gelo de nível fácil
        [hard] Um puzzle de gelo de nível difícil
       *[medium] Um puzzle de gelo de nível médio
    }
