
## Why the rat made a move, and why parts don't make a puzzle

reason-line-goes = Ele dá um passo { $way }.
reason-exit-barred-by-cheese = Ele vai { $way } até a saída, que ainda está fechada.
reason-doors-open = Ele vai { $way } e pega a chave. Todas as portas se abrem.
reason-crate-pushed = Ele empurra um caixote { $way }.
reason-crate-trapped = Ele empurra um caixote { $way }, sobre uma ratoeira. Os dois somem.
reason-cat-trapped = Ele vai { $way } e atrai um gato para uma ratoeira.
reason-hole-used = Ele vai { $way }, entra em um buraco e sai pelo par dele.
puzzle-stray = Aqui há { $letter }, que não entra nesse tipo de puzzle. Tire-o ou escolha o tipo “mistura”.
puzzle-too-many = Um puzzle pode ter no máximo { $most } de { $letter }. Este tem { $count }.
puzzle-door-without-key = Há uma porta, { $door }, sem chave. Coloque uma com { $key }.
puzzle-hole-without-twin = Um buraco precisa de exatamente um par, então { $letter } deve aparecer duas vezes. Aqui há { $count }.
puzzle-unsolvable-mix = Este puzzle não tem solução: não há como sair.
puzzle-too-intricate = Este puzzle é complexo demais para calcular. Tire algumas peças ou um pouco de chão.
puzzle-unknown-letter = { $letter } não é parede, chão, início, saída nem peça.
puzzle-uneven-row = A linha { $row } não tem o tamanho da primeira.
puzzle-count-start = Um puzzle precisa de exatamente um início, marcado com `S`. Este tem { $count }.
hint-too-intricate = Sem dica: há possibilidades demais.
recipe-puzzle-mix = { $level ->
        [easy] Uma mistura de nível fácil
        [hard] Uma mistura de nível difícil
       *[medium] Uma mistura de nível médio
    }
reason-line-waits-for = Ele espera. { $news }
