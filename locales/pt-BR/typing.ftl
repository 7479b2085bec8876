## The form for typed moves. The letters u, d, l, r and w are the same in every language.

form-title = Digite suas jogadas
form-label = Jogadas
form-description = { $kind ->
        [cat] u é cima, d baixo, l esquerda, r direita e w esperar. Cada letra é uma jogada.
        [ice] u é cima, d baixo, l esquerda e r direita. Cada letra é uma deslizada.
       *[other] u é cima, d baixo, l esquerda e r direita. Cada letra é uma casa.
    }
form-placeholder = rrrrdd ou 4r 2d
typed-overtaken = Nada se moveu: outra pessoa jogou enquanto você digitava.
text-is-kept = { $problem } Aperte **{ button-type }** para recuperar seu texto.
