
## Making a puzzle

command-make = Crie seu próprio puzzle
option-draft-name = Comece pelo código de um puzzle, como cat-hard-brie
option-draft-size = Casas por lado, de 7 a 11
button-place = Colocar
button-line = Linha
button-end-line = Terminar
button-redo = Refazer
button-text = Texto
button-new = Novo
button-harder = Mais difícil
button-play-it = Jogar
button-edit = Editar
button-edit-here = Editar aqui
fixture-wall = Parede
fixture-floor = Chão
fixture-start = Início
fixture-exit = Saída
draft-title = Seu rascunho
draft-menu = O que colocar
draft-cursor = { $mark } sobre { $under } · { $place }
draft-under-cursor = Sob o cursor: { $name }.
alt-piece-cursor = O cursor está na { $place }.
draft-retired = Seu rascunho continua em outra mensagem privada.
draft-gone = Este rascunho expirou ou foi apagado. Comece outro com `/make`.

## A draft's verdict, and its line of news. Each should fit one line of a phone.

verdict-par = Par { $par }
verdict-idle = { $names } não { $count ->
        [one] importa
       *[other] importam
    }
verdict-pending = Calculando o par…
verdict-no-start = Falta o início
verdict-no-exit = Falta a saída
verdict-no-way-out = Não há como sair
verdict-walled-off = Sem solução: { $name } entre paredes
verdict-door-without-key = Há uma porta sem chave
verdict-hole-without-twin = Há um buraco sem par
verdict-too-intricate = Complexo demais: tire peças
verdict-daily = Igual ao desafio de hoje: sem par
draft-tip-first = Mova, escolha no menu e use **{ button-place }**.
draft-tip-line = **{ button-line }** coloca a cada passo do cursor.
draft-tip-drawing = Traçando: cada seta coloca mais uma.
draft-edge = Essa é a borda.
draft-limit = { $name }: no máximo { $most } por puzzle.
draft-nothing-to-undo = Não há nada para desfazer.
draft-nothing-to-redo = Não há nada para refazer.
draft-replaced = **{ button-undo }** traz de volta o rascunho anterior.
draft-caught-up = Este tabuleiro estava atrasado. Toque de novo.
draft-needs-par = Para isso, o rascunho precisa ter um par.
harder-done = O par era { $par }. Você pode **{ button-undo }**.
harder-none = Nada mais difícil mudando poucas casas.
harder-overtaken = O rascunho mudou. Repita **{ button-harder }**.

## A draft's form. Its label holds 45 characters, and a description 100.

draft-form-label = Casas
draft-form-description = Uma fileira por linha, com estas letras ou com os emojis do tabuleiro.
draft-form-slip = Aqui está seu texto. Para descartá-lo, envie o formulário vazio.
slip-is-kept = ⚠️ { $problem } Continua em **{ button-text }**.
slip-empty = O texto não tinha casas: nada mudou.
slip-stranger = { $mark }, na linha { $row }, não é uma casa.
slip-uneven = A linha { $row } mede { $length }, não { $width }.
