## Why a solver took a step

reason-hand-on-wall = { $hand ->
        [left] O rato põe a mão esquerda na parede.
       *[right] O rato põe a mão direita na parede.
    }
reason-side-open = { $hand ->
        [left] A esquerda está livre, então ele vira à esquerda.
       *[right] A direita está livre, então ele vira à direita.
    }
reason-straight = { $hand ->
        [left] Parede à esquerda, então ele segue em frente.
       *[right] Parede à direita, então ele segue em frente.
    }
reason-corner = { $hand ->
        [left] Paredes à esquerda e à frente, então ele vira à direita.
       *[right] Paredes à direita e à frente, então ele vira à esquerda.
    }
reason-meets-wall = { $hand ->
        [left] Ele dá com uma parede e vira à direita. { $next }
       *[right] Ele dá com uma parede e vira à esquerda. { $next }
    }
reason-no-wall = O rato não tem nenhuma parede ao lado.
reason-walks-up = Ainda não há parede para seguir, então ele vai para cima.
reason-dead-end = Beco sem saída, então ele dá meia-volta.
reason-chalks-start = O rato marca o início com giz.
reason-all-chalked = Todos os caminhos têm parede ou giz, então ele recua.
reason-one-unchalked = Um caminho ainda está sem giz, então ele vai por ali.
reason-several-unchalked = Há vários caminhos sem giz, então ele pega o que fica mais à sua direita.
reason-flood-begins = A inundação parte do início.
reason-nearest = A casa inexplorada mais próxima fica a { $distance ->
        [0] { $distance } passos
        [one] { $distance } passo
       *[other] { $distance } passos
    } do início.
reason-search-begins = A busca parte do início.
reason-most-promising = A casa mais promissora: a { $walked } do início e a pelo menos { $toGo } da saída.
reason-fixed-order = O rato vai tentar cima, direita, baixo e esquerda, sempre nessa ordem.
reason-first-unvisited = { $way ->
        [up] Acima há uma casa livre e não visitada, então ele sobe.
        [right] Acima há parede ou casa visitada, então ele vai para a direita.
        [down] Acima e à direita há parede ou casa visitada, então ele desce.
       *[left] Acima, à direita e abaixo há parede ou casa visitada, então ele vai para a esquerda.
    }
reason-all-visited = Em volta só há paredes ou casas visitadas, então ele recua.
reason-pledges = O rato vai seguir para cima e contar os giros ao contornar cada parede no caminho.
reason-heads-up = Não há giros a desfazer, então ele segue para cima.
reason-counts-turns = { $next } Giros à esquerda a desfazer: { $turns }.
reason-filling-begins = Começa o preenchimento. O início e a saída nunca são preenchidos.
reason-fills-dead-end = Esta casa é um beco sem saída, então é preenchida.
reason-fills-next = Com isso, esta casa virou um beco sem saída e também é preenchida.
reason-only-route-left = Não sobrou nenhum beco, e o que ficou livre é a rota.
reason-floods-the-rest = Não sobrou nenhum beco, mas também não há uma rota única, então uma inundação explora o resto.
reason-own = { $reason }

## Choosing and comparing solvers

solver-not-for-puzzles = `{ $solver }` só entende de labirintos comuns, então não consegue jogar um puzzle. Tire `algorithm` para ver uma solução ideal.
compare-not-for-puzzles = Os algoritmos só entendem de labirintos comuns, então não dá para compará-los em um puzzle. Use `/solve` para ver uma solução ideal.
compare-flood-note = Em `bfs`, `astar` e `dead-ends`, os passos são casas exploradas, e não andadas.
compare-solver = algoritmo
compare-out = sai
compare-steps = passos
compare-route = rota
compare-yes = sim
compare-no = não

## How a run ended

outcome-escaped = { $solver ->
        [search] A busca
       *[rat] O rato
    } chegou à saída em { step-count }. A rota mais curta tem { shortest-count }.
outcome-no-exit = { $solver ->
        [search] A busca parou
       *[rat] O rato desistiu
    } após { step-count }: não há nenhuma saída.
outcome-walled-off = { $solver ->
        [search] A busca parou
       *[rat] O rato desistiu
    } após { step-count }: a saída está isolada por paredes.
outcome-outer-wall = Dá para chegar a uma saída, mas após { step-count } o rato continua contornando a parede externa, e a saída não encosta nela.
outcome-solved = O rato resolveu o puzzle em { move-count }, exatamente o par.
outcome-island = Dá para chegar a uma saída, mas após { step-count } o rato está rodeando uma ilha.
reason-flood-arrives = A inundação chegou à saída.
