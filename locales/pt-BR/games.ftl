## A game's board

maze-unnamed = Um labirinto enviado
maze-posted = labirinto postado
title-in-fog = { $title } com névoa
par = par { $par }
mover-named = Última jogada: <@{ $id }>
mover-solo = Só <@{ $id }> joga
key-dash = O pique vai até o próximo cruzamento
ways-open = Livre: { $ways }
ways-separator = { ", " }
ways-none = Livre: nada
stumble = **{ illegal-move }** ({ $way })
stumble-typed = **{ illegal-move }** (jogada { $number } de { $total }, { $way })
score-of-maze = Você deu { step-count }. { $par }
score-of-puzzle = Você fez { move-count }. { $par }
par-with-rat = A rota mais curta tem { shortest-count }, e o rato precisa de { $rat }.
par-rat-lost = A rota mais curta tem { shortest-count }, e o rato nunca consegue sair.
par-of-puzzle = O par é de { move-count }.
none-wasted = Nem um passo a mais!
quit-by = <@{ $id }> desistiu.
game-replaced = Esta partida foi substituída por uma mais nova.
board-retired = Esta partida continua em { $link }
board-was-behind = O tabuleiro era antigo. Aperte de novo.
board-retired-private = Esta partida continua em uma mensagem privada mais recente.
question-quit = **Desistir de vez?** Não tem volta.
question-hint = **Uma dica?** Custa a terceira estrela.
question-unfog = **Ver o labirinto inteiro?** Se você continuar depois, a vitória conta como ajudada.
button-yes-hint = Sim, dica
button-yes-show = Sim, ver
button-no = Não
typed-too-late = Nada se moveu: o jogo acabou enquanto você digitava { $moves }.
text-is-kept-for-later = { $problem } Seu texto foi guardado: aperte **{ button-keep-playing }** e depois **{ button-type }**.
helped-by-rat = O rato ajudou.
helped-by-hint = Uma dica ajudou.
helped-by-fog = A névoa tinha se dissipado, o que ajudou.
puzzle-rule-crate = Ande contra um caixote para empurrá-lo uma casa.
puzzle-rule-key = A chave abre todas as portas.
puzzle-rule-trap = A ratoeira pega você. Um gato ou um caixote a desarma.
puzzle-rule-hole = Entre em um buraco para sair pelo par dele.
news-caught-by-cat = O gato te pegou! Desfaça ou recomece.
news-caught-by-trap = Caiu na ratoeira! Desfaça ou recomece.
news-cat-trapped = O gato caiu na ratoeira.
news-crate-trapped = O caixote desarmou a ratoeira.
news-doors-open = As portas se abrem.
news-hole-used = Você sai pelo outro buraco.
news-cheese-eaten = { $count ->
        [0] O último queijo! A saída está aberta.
        [one] Delícia! Falta { $count } queijo.
       *[other] Delícia! Faltam { $count } queijos.
    }
news-exit-barred-by-cheese = A saída está fechada: { $count ->
        [one] falta { $count } queijo
       *[other] faltam { $count } queijos
    }.
question-watch = **Ver o rato?** Custa a terceira estrela.
button-yes-watch = Sim, ver
