## This language

language-name = Português do Brasil
language-locales = pt-BR
date = { $day }/{ $month }/{ $year }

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

## A run's board

run-step = Passo { $step } de { $last }
run-spread = O percurso foi dividido por igual em { $frames } quadros.
run-paused = Pausado.
run-stopped = O rato foi parado.
run-erased = O rato parou porque este percurso foi apagado.
run-interrupted-token = Pausado: o Discord só deixa um bot editar um tabuleiro por 15 minutos. Aperte Retomar para continuar.
run-interrupted-shutdown = Pausado: o rato parou porque o bot está sendo desligado. Aperte Retomar quando ele voltar.
run-interrupted-board-lost = Pausado: não foi possível editar este tabuleiro.
run-interrupted-replaced = Parado: este percurso foi substituído por um mais novo.
run-interrupted-crowded = Pausado: cada pessoa só pode ter cinco ratos correndo. Aperte Retomar para continuar.

## Who may do what

starter-named = quem começou (<@{ $id }>)
starter-forgotten = quem começou
denied-until-idle = Só { $starter } ou alguém com a permissão Gerenciar mensagens pode fazer isso, a menos que se passem dez minutos sem jogadas. { $instead }
denied-end-game =
    Isso encerraria uma partida em andamento: { $link }
    { denied-until-idle }
denied-spoil-game =
    Isso daria spoiler de uma partida em andamento: { $link }
    { denied-until-idle }
denied-spoil-fog =
    Isso daria spoiler de uma partida com névoa em andamento, mesmo no privado: { $link }
    { denied-until-idle }
denied-control-run =
    Isso interromperia o percurso de outra pessoa: { $link }
    Só { $starter } ou alguém com a permissão Gerenciar mensagens pode fazer isso, a menos que o rato fique dez minutos parado. { $instead }
denied-move-solo = Só <@{ $id }> joga neste tabuleiro. { $instead }
instead-button = Se quiser, você pode ter um tabuleiro privado só seu.
instead-wait = Tente de novo quando essa partida acabar.
resume-starter-only = Só quem começou esta partida, ou alguém com a permissão Gerenciar mensagens, pode continuá-la.
resume-moderator-only = A moderação encerrou esta partida, então só alguém com a permissão Gerenciar mensagens pode continuá-la.
board-not-yours = Esse é o tabuleiro privado de outra pessoa.

## What can't be done

board-expired = Este tabuleiro expirou, ou os dados dele foram apagados. Comece de novo com `/maze` ou `/solve`.
unknown-button = O bot não reconhece esse botão. Comece de novo com `/maze` ou `/solve`.
unknown-command = Esse comando não existe mais. `/help` mostra os que existem.
too-many-commands = São comandos demais de uma vez. Vá com calma e tente de novo em dez segundos.
press-repeated = Um toque chegou duas vezes: parece que há outra cópia do bot rodando.
fault-storage = Essa não valeu: não deu para salvar porque o banco de dados está ocupado, cheio ou fora do ar. Nada mais foi perdido. Tente de novo daqui a pouco.
fault-busy = O bot está ocupado com outras imagens e labirintos. Tente de novo em um minuto.
fault-other = Algo deu errado no bot. Tente de novo daqui a pouco.
fault-storage-unknown = O banco de dados está ocupado, cheio ou fora do ar, e o bot não sabe se isso foi salvo. Confira daqui a pouco antes de repetir.

## Choosing a maze

rival-options = { $options } servem para escolher um labirinto. Use só uma dessas opções.
legend-without-file = `legend` diz como ler um arquivo. Anexe um em `file` ou tire a legenda.
file-without-kind = Esse arquivo não tem elementos, como `C` para um gato ou `o` para queijo. Adicione algum, informe `kind:ice` para deslizar ou jogue com `/maze`.
not-a-puzzle = { $name } é um labirinto comum, que se joga com `/maze`. { puzzle-code-form }
no-such-puzzle = Não existe um puzzle chamado { $name }. { puzzle-code-form }
puzzle-code-form = O código de um puzzle tem um tipo, um nível e uma palavra, como em `cat-hard-brie`.
puzzle-in-fog = Um puzzle se planeja com tudo à vista, então ele não aceita `fog`. Tire essa opção.
no-such-maze = Não existe um labirinto chamado { $name }. Você pode escolher entre { $names }. Um código também serve: um tamanho, um hífen e até 32 letras ou dígitos, como em `medium-cheese`.
other-count = mais { $others }
in-file = { $file }: { $cause }
download-refused = Não foi possível baixar o arquivo: o Discord respondeu { $status }. Envie de novo.
download-timed-out = Não foi possível baixar o arquivo: o limite de 10 s se esgotou. Envie de novo.
download-failed = Não foi possível baixar o arquivo: a conexão falhou. Envie de novo.
message-has-no-maze = Essa mensagem não tem um labirinto. Ela precisa de um desenho, um arquivo anexado ou um código como `medium-brie`.
message-is-no-board = Essa mensagem não é o tabuleiro de uma partida nem de um percurso, então não tem labirinto para jogar.
maze-is-in-fog = Esse labirinto está com névoa, e uma cópia entregaria o jogo.
maze-is-secret = Tem gente que ainda não jogou esse labirinto, e uma cópia entregaria o jogo.
legend-needs-upload = { $cause } Para usar uma legenda, envie o labirinto com `/maze file:`.
guess = **Pode ser este** ({ $number } de { $total }). Da próxima vez, use a legenda { $legend }.
guess-expired = Esse palpite expirou, ou os dados dele foram apagados. Envie o arquivo de novo.

## A generated maze whose code is withheld

recipe-sized = Um labirinto { $size ->
        [small] pequeno
        [large] grande
        [huge] enorme
       *[medium] médio
    }
recipe-planned = Um labirinto de { $width } × { $height } casas

## Why a code, or a choice of size, generator and loops, gives no maze

code-unknown-generator = Não existe um gerador chamado { $name }. Escolha { $generators }.
code-side-out-of-range = A largura e a altura devem ter de { $least } a { $most } casas, e { $side } está fora disso.
code-side-even = A largura e a altura devem ser ímpares, e { $side } é par. Tente { $less } ou { $more }.
code-too-many-loops = Um labirinto de { $width } × { $height } casas tem espaço para { $most ->
        [0] { $most } ciclos
        [one] { $most } ciclo
       *[other] { $most } ciclos
    }, não para { $loops }. Peça menos, ou um labirinto maior.
code-bad-loops = A quantidade de ciclos deve ser um número inteiro de 0 a { $most }.
code-bad-word = Um código termina com um hífen e de 1 a 32 letras (a–z) ou dígitos, como em { $example }.
code-needs-size = O código de um gerador traz a largura e a altura em casas, como em { $example }, ou { $looped } para dez ciclos.
code-bad-level = O código de uma fase tem o mundo e depois a fase, ambos de 1 a 10, como em `journey-3-7`.

## /forget

forget-bar = um hash com chave que impede uma segunda tentativa no desafio diário de hoje, até ele fechar
forget-question =
    Isto apaga suas partidas e percursos privados, seu rascunho, seus resultados do desafio diário e sua sequência, suas estrelas, suas corridas e o visual escolhido, e tira seu ID das partidas e percursos compartilhados. Não dá para desfazer.
    Suas coroas e seus nomes guardados também são apagados. Só pode ficar um hash com chave: o da tentativa de hoje ou o de uma exclusão dos rankings de um servidor.
    Se você está correndo agora, também fica { forget-race-bar }.
erased-wholly = Seus dados foram apagados. Nada sobre você fica guardado.
erased-but-bar = Seus dados foram apagados. Só fica guardado { $kept }.
erased-but-upload = Seus dados foram apagados. As paredes de um labirinto que você compartilhou ficam enquanto a partida, o percurso ou o desafio existir, sem seu ID nem o nome do seu arquivo.
erased-bar-too = Também fica guardado { $kept }.
erased-meanwhile = Você apagou seus dados enquanto isto estava em andamento, por isso foi descartado.
forget-exclusion = um hash com chave que mantém você fora dos rankings de um servidor enquanto a administração dele quiser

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

## The journey

command-journey = Cem fases, do primeiro passo à maestria
button-maze = Labirinto
button-journey = Jornada
button-daily = Desafio diário
button-map = Mapa
button-skip-level = Pular
button-hard-mix = Mistura difícil
journey-title-of-world = Mundo { $world }: { $name }
journey-world-1 = A despensa
journey-world-2 = A geladeira
journey-world-3 = O depósito
journey-world-4 = O porão
journey-world-5 = A cozinha
journey-world-6 = O galpão
journey-world-7 = As paredes
journey-world-8 = O sótão
journey-world-9 = Os telhados
journey-world-10 = Volta ao lar
journey-tally = { $stars } de { $most } ⭐ · Resolvidas: { $wins } de { $levels }
journey-wins-needed = Mais { $wins ->
        [one] { $wins } vitória abre
       *[other] { $wins } vitórias abrem
    } o mundo { $world }.
journey-world-opened = 🔓 Você liberou **{ $world }**.
journey-world-finished = 🏅 Você completou **{ $world }**!
journey-finished =
    🏆 **O rato chegou em casa. Você completou a jornada!**
    As cem fases estão resolvidas, com { $stars } de { $most } ⭐. **{ button-hard-mix }** tem um puzzle novo sempre que você quiser.
journey-best-kept = Seu recorde aqui continua sendo { $stars }.
journey-left = Você foi para outra fase. Suas jogadas aqui ficam guardadas.
journey-no-other-level = Não resta outra fase para resolver. Em **{ button-map }** você pode repetir qualquer uma.
journey-world-shut = Esse mundo ainda não está aberto. Sete vitórias em um mundo abrem o próximo.
journey-not-finished = Um mundo ganha um cartão quando suas dez fases estão resolvidas.
journey-map-title = 🗺️ **Sua jornada**
journey-map-key = Suas estrelas em cada fase; - é não resolvida
journey-map-here = Você está em `{ $code }`.
journey-choose-level = Jogar uma fase do mundo { $world }
alt-map = Um mapa da jornada, com as estrelas de cada fase. { $total }
journey-card = 🏅 { $name } completou **{ $world }**!
journey-card-of-all = 🏆 { $name } completou **a jornada inteira**!
journey-invitation = Quer mais? { $command } tem cem fases, uma ideia de cada vez.
journey-not-counted = Esta é uma fase da jornada. Ela só conta se for jogada com { $command }.

## What a world's first two levels teach, in one sentence

lesson-walk = Ande até a saída com as setas.
lesson-ice-stop = Para virar no gelo, deslize primeiro até uma parede.
lesson-crate-no-pull = Um caixote pode ser empurrado, mas nunca puxado.
lesson-one-key = Uma só chave abre todas as portas de uma vez.
lesson-wait = Toque em **{ button-wait }** para ficar no lugar enquanto o gato anda.
lesson-crate-in-trap = A ratoeira pegaria você, então empurre antes um caixote para ela.
lesson-cat-in-trap = Atraia o gato para a ratoeira, e os dois somem.
lesson-hole-again = Saia de um buraco e volte a ele para atravessar de novo.
lesson-door-holds-cat = Uma porta que fica fechada segura o gato.
lesson-crate-stops-slide = Um caixote no lugar certo para você no gelo.
lesson-hole-behind-cat = Um buraco pode levar você para trás do gato.
lesson-crate-walls-cat = Um gato não passa por um caixote.
lesson-all-together = Aqui nada é novo: use tudo o que você aprendeu.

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

button-challenge = Desafiar
button-take-on = Aceitar
challenge-by = ⚔️ **{ $name }** lançou um desafio
challenge-by-nobody = ⚔️ **Um desafio**
challenge-in-fog = Um labirinto com névoa
challenge-to-beat = Marca a bater: **{ $score }**
challenge-helped = { $dare } (💡 com ajuda)
challenge-at-par = É o mínimo: só dá para igualar.
challenge-tally = Tentaram: { $tried } · Venceram: { $won }
challenge-untried = Ninguém tentou ainda.
challenge-title = Desafio
challenge-spoiled = Você ou este canal viram uma ajuda para este labirinto, então esta tentativa não vai contar no cartão.
challenge-practice = Com ajuda: esta tentativa não conta
challenge-question-quit = **Encerrar a tentativa?** Dá para fazer outra.
challenge-beaten = **{ $score }**: você bateu a marca!
challenge-matched = **{ $score }**: você igualou a marca!
challenge-not-beaten = **{ $score }**: conta, mas não bate a marca.
challenge-not-counted = **{ $score }**. { $helped } Por isso não conta no cartão.
challenge-best-kept = Sua melhor marca continua: { $score }.
challenge-movers-only = Só quem jogou nesta partida pode transformá-la em desafio.
challenge-repeated = Esta vitória já tem seu desafio.
challenge-too-soon = Você pode lançar um desafio por minuto. Tente de novo <t:{ $time }:R>.
challenge-lapsed = Este desafio expirou, pois ninguém tentou por 30 dias.
challenge-kept-private = Este servidor torna privadas as mensagens do bot, então ninguém mais veria um desafio aqui. Nenhum foi lançado.
maze-is-a-challenge = Isso é um desafio. Para jogar, aperte **{ button-take-on }** no cartão dele.
denied-spoil-challenge = Isso daria spoiler de um desafio para todo mundo aqui: { $link } Dá para mostrar depois de dez minutos sem tentativas. { $instead }
stats-challenges-title = ⚔️ **Seus desafios entre amigos**
stats-challenges = Lançados: { $set } · Vencidos: { $won }
stats-challenges-none = Nenhum ainda. Vença um labirinto e aperte **{ button-challenge }**.

## Races

command-race = Aposte corrida com a galera, e com o rato, no mesmo labirinto
option-rat = A velocidade do rato (preguiçoso se você não escolher)
choice-rat = { $rat ->
        [keen] ligeiro
        [none] sem rato
       *[lazy] preguiçoso
    }
button-join = Entrar
button-start = Começar
button-cancel = Cancelar
button-my-board = Meu tabuleiro
button-show-maze = Ver labirinto
button-rematch = Revanche
race-title = Corrida: { $title }
race-lobby = Aperte **{ button-join }** para ter seu próprio tabuleiro. Vence quem sair primeiro. Participantes: { $racers } de { $most }
race-lapses = Esta sala expira <t:{ $time }:R>.
race-is-private = Ninguém mais vê esta sala, então ninguém mais pode entrar. Aperte **{ button-start }** para correr contra o rato.
race-countdown = Prepare-se: **{ $seconds }**
race-ends = A corrida termina <t:{ $time }:R>, no máximo.
race-over = A corrida acabou.
race-closed-lapsed = Esta sala expirou porque ninguém começou a corrida em dez minutos. Abra outra com `/race`.
race-closed-cancelled = Esta corrida foi cancelada. Abra outra com `/race`.
race-moved = Esta corrida continua em { $link }
race-tally = 🏆 Vitórias: { $wins }
racer-rat = O rato
racer-quit = desistiu
racer-unfinished = não terminou
racer-rat-unfinished = não terminou, ia fechar em { $time }
racer-waiting-lobby = Você entrou. O labirinto vai aparecer aqui quando a corrida começar. Se não aparecer, aperte **{ button-show-maze }**.
racer-waiting-countdown = **Prepare-se!** O labirinto já vai aparecer aqui. Se não aparecer, aperte **{ button-show-maze }**.
racer-time = Seu tempo foi { $time }.
race-is-on =
    Este canal já tem uma corrida: { $link }
    Entre nela ou espere acabar. `/race` sem opções posta a corrida de novo.
race-is-closed = Essa corrida já acabou, então não dá para entrar. Abra outra com `/race`.
race-is-full = Esta corrida está lotada: cabem { $most } pessoas.
race-not-joined = Você ainda não está nesta corrida. Aperte **{ button-join }** para ter um tabuleiro.
race-unwinnable = Não há como sair desse labirinto, então ninguém venceria a corrida. Escolha outro.
denied-control-race =
    Isso começaria ou cancelaria a corrida de outra pessoa: { $link }
    Só { $starter } ou alguém com a permissão Gerenciar mensagens pode fazer isso. { $instead }
instead-control-race = Aperte **{ button-join }** para participar.
alt-podium = O pódio da copa: { $places }.
alt-podium-place = { $name } em { $place }º lugar com { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }
button-leave = Sair
button-not-yet = Ainda não
button-reopen = Reabrir
stopwatch = { $minutes }:{ $seconds },{ $tenths }
race-anyone-starts = Qualquer participante pode começar.
race-anyone-starts-later = Qualquer participante pode começar <t:{ $time }:R>.
race-is-empty = Ainda não há ninguém correndo. Aperte **{ button-join }** primeiro.
race-has-begun = A corrida já começou. Para parar, aperte **{ button-quit }** no seu tabuleiro.
race-barred = Você já usou sua única tentativa nesta corrida. Pode entrar na próxima.
forget-race-bar = um hash com chave que impede uma segunda tentativa na corrida em que você estava, até ela acabar
racer-nameless = Alguém
racer-you = Você
racer-left = Você saiu. Com **{ button-join }** você volta.
racer-hurry = 🏁 Alguém chegou. Termina <t:{ $time }:R>
racer-place-so-far = Você chegou, por enquanto em { $place }º lugar.
racer-place = Você terminou em { $place }º lugar.

## Cups

option-rounds = Transforma a corrida em uma copa de 2 a 10 rodadas
button-next-round = Próxima rodada
button-end-cup = Encerrar copa
cup-title = Copa, rodada { $round } de { $rounds }: { $title }
cup-rules = Cada rodada dá 10, 8, 6, 5, 4, 3 e 2 pontos por posição, e 1 a quem mais chegar.
cup-bad-rounds = Uma copa tem de { $least } a { $most } rodadas. Omita `rounds` para uma corrida só.
cup-boards-turn = Seu tabuleiro passa sozinho para esta rodada. Se não o encontrar, aperte **{ button-my-board }**.
cup-round-over = A rodada acabou.
cup-round-not-run = Ninguém correu esta rodada, então a copa termina como está.
cup-more-results = Fora da lista: { $others }
cup-table = A copa até agora
cup-next = A seguir: { $title }
cup-waits = A copa termina como está <t:{ $time }:R>.
cup-champion = { $count ->
        [1] **{ $names }** leva a copa!
       *[other] **{ $names }** dividem a copa!
    }
cup-no-champion = Ninguém pontuou, então ninguém leva a copa.
cup-cannot-post = Neste servidor, só você vê o que o bot lhe responde. Peça a outra pessoa que aperte **{ button-next-round }**.
racer-cup-so-far = Sua posição na copa até agora: { $place } · Pontos: { $points }
racer-cup-ended = A copa acabou. Sua posição: { $place } · Pontos: { $points }
racer-waiting-round = A próxima rodada vai aparecer aqui. Se não aparecer, aperte **{ button-my-board }**.
stats-cups = Copas: { $cups } · Vencidas: { $cupsWon }
button-refresh = Atualizar
cup-round = Rodada { $round } de { $rounds }

## The daily

command-daily = Jogue o puzzle de hoje: igual para todo mundo, com uma só tentativa
button-share = Compartilhar
button-yesterday = Ontem
button-play-daily = Jogar o desafio diário
button-play-unranked = Jogar sem ranking
button-yes-quit = Sim, desistir
daily-title = Desafio diário de { $date }
daily-terms = Você tem **uma tentativa**. Vence quem fizer menos jogadas, leve o tempo que levar.
daily-terms-of-puzzle = { button-undo } e { button-restart } não devolvem jogadas. Confiamos que você não vai resolver por fora.
daily-quit-question = **Desistir?** Não há segunda tentativa.
daily-barred = Você já usou sua tentativa no desafio de hoje, embora o registro tenha sido apagado. O próximo abre <t:{ $time }:R>.
daily-streak = 🔥 Sequência: { day-count }
daily-next = O próximo desafio diário abre <t:{ $time }:R>.
daily-unranked = O dia dele já passou, então não vale para o ranking.
daily-is-old = O labirinto de hoje está em `/daily`.
daily-is-gone = O labirinto desse dia não está disponível. O de hoje está em `/daily`.

## Results. $score is a count of steps or of moves, such as "72 steps".

result-won = venceu em { $score }
result-late = venceu em { $score }, tarde demais para o ranking
result-lost = desistiu após { $score }
result-none = sem resultado
share-title = 🐀 **Desafio diário do Maze Rat, { $date }**
share-result = { $name } { $result }{ $rat ->
        [beaten] , e superou o rato.
       *[not] .
    }
share-repeated = Você já compartilhou este resultado neste canal.

## Yesterday

review-walked = Você deu { step-count }.
review-moved = Você fez { move-count }.
review-not-played = Você não jogou este.
review-won = Você saiu em { $time }.
review-late = Você saiu, mas tarde demais para o ranking.
review-lost = Você não conseguiu sair.
review-place = Aqui, você ficou em { $place }º lugar.
review-own-route = Você fez uma rota ideal.
review-line = Uma solução ideal: { $moves }
review-line-waits = Uma solução ideal, em que { $wait } é esperar: { $moves }
review-winner = 👑 { $names } { $crown ->
        [shared] venceram
       *[sole] venceu
    } aqui, com { $score }.

## /leaderboard

command-leaderboard = O ranking do desafio diário neste servidor; na DM, sua última semana
option-period = Qual ranking (o de hoje se você não escolher)
choice-period = { $period ->
        [yesterday] ontem
        [week] esta semana
        [last-week] semana passada
        [month] este mês
        [last-month] mês passado
        [all] geral
       *[today] hoje
    }
leaderboard-title-week = Desafio diário: semana de { $date }
leaderboard-title-all = Desafio diário: ranking geral
leaderboard-points-rule = Uma vitória vale { $most } × par ÷ jogadas, e no mínimo { $least }.
point-count = { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
leaderboard-empty = Ninguém daqui venceu ainda.
leaderboard-empty-past = Ninguém daqui venceu.
leaderboard-more = …e mais { $more }
leaderboard-own = { $name } está em { $place }º lugar, com { $score }.
leaderboard-absent-unplayed = { $name } não está no ranking de hoje. Para entrar, use `/daily` aqui e vença.
leaderboard-absent-spent = { $name } já usou a tentativa de hoje e não está neste ranking. O próximo desafio abre <t:{ $time }:R>.
leaderboard-absent-elsewhere = { $name } venceu o desafio de hoje em outro lugar. Use `/daily` aqui para trazer esse resultado.
leaderboard-absent-struck = Tiraram { $name } dos rankings deste servidor por hoje.
leaderboard-absent-unplaced = { $name } não está neste ranking.
leaderboard-streaks = 🔥 **Maiores sequências**
week-title = 🏆 **Sua última semana**

## The recap, which a server gets each morning

recap-title = 🌅 **O desafio de ontem, { $date }**
recap-played = { $people ->
        [0] Ninguém jogou.
        [one] { $people } pessoa jogou.
       *[other] { $people } pessoas jogaram.
    }
recap-streak = 🔥 Sequência deste servidor: { day-count } com vitória.

## A daily's board. The first two share one short line with other news.

daily-closes = Fecha <t:{ $time }:R>
daily-off-briefly = Não conta aqui
daily-off = Isto não conta neste servidor: a administração tirou você dos rankings.
daily-par-later = O par fica oculto até o fim do dia.
maze-is-the-daily = Esse é o desafio de hoje, ou muito parecido. Jogue com `/daily`. Ele fica livre para o resto quando fechar, <t:{ $time }:R>.

## Points and champions

review-points = Isso valeu { point-count }.
month = { $month }/{ $year }
leaderboard-title-month = Desafio diário: mês de { $month }
leaderboard-best-days = Contam os { $days } melhores dias de cada pessoa.
leaderboard-points-later = Os pontos de hoje aparecem <t:{ $time }:R>.
leaderboard-no-points = Ninguém daqui tem pontos ainda.
leaderboard-absent-removed = Tiraram { $name } dos rankings deste servidor.
champion-of-week = 🏆 **{ $crown ->
        [shared] Dividem a coroa da semana passada
       *[sole] Coroa da semana passada
    }**: { $names }, com { $score }.
champion-of-month = 🏆 **{ $crown ->
        [shared] Dividem a coroa do mês passado
       *[sole] Coroa do mês passado
    }**: { $names }, com { $score }.
champion-others = mais { $others }
stats-crowns = 👑 Coroas · Dias: { $day } · Semanas: { $week } · Meses: { $month }

## The day's post in a server's channel

post-title = 🐀 **{ daily-title }** · { daily-closes }
post-nobody = Ninguém terminou ainda.
post-quitters = 🏳️ { $people ->
        [one] { $people } pessoa desistiu.
       *[other] { $people } pessoas desistiram.
    }

## /stats

command-stats = Seus desafios diários e entre amigos, sua jornada, estrelas de puzzles e corridas
stats-daily-title = 📅 **Seus desafios diários**
stats-daily = Jogados: { $played } · Vencidos: { $won } · Sequência: { $streak } · Melhor sequência: { $best }
stats-daily-none = Nenhum ainda. O de hoje está em `/daily`.
stats-spread = Suas vitórias em relação ao par:
spread-at-par = no par
spread-within = até { $percent }% acima
spread-beyond = mais de { $percent }% acima
stats-puzzles-title = ⭐ **Suas estrelas de puzzles**
stats-level = { $level }: { $stars } ⭐ em { $solved ->
        [one] { $solved } puzzle
       *[other] { $solved } puzzles
    }
stats-puzzles-none = Nenhuma ainda. Comece um puzzle com `/puzzle`.
stats-races-title = 🏁 **Suas corridas nos últimos 30 dias**
stats-races = Disputadas: { $raced } · Vencidas: { $won }
stats-races-none = Nenhuma ainda. Abra uma com `/race`.

## /settings

command-settings = Veja ou mude como o Maze Rat se comporta neste servidor
option-recap = Se o bot posta todo dia o pódio de ontem
option-default-look = Como os tabuleiros são desenhados para quem não escolheu um visual
option-language = O idioma dos tabuleiros e das mensagens públicas
option-strike = Tire um membro dos rankings deste servidor por hoje
choice-recap = { $recap ->
        [off] desativado
        [no-channel] ativado, sem canal próprio
       *[on] ativado
    }
choice-no-default = sem padrão
choice-language = { $name }
settings-title = ⚙️ **Configurações deste servidor**
settings-recap = Resumo da manhã: **{ $value }**
settings-look = Visual para quem não escolheu um: **{ $value }**
settings-language = Idioma das mensagens públicas: **{ $value }**
settings-saved = Salvo.
settings-struck = <@{ $id }> está fora dos rankings deste servidor por hoje.
settings-denied = Só alguém com a permissão Gerenciar servidor pode usar `/settings`.
settings-need-server = `/settings` é para servidores, e você não está em um agora.
option-channel = Um canal onde o bot posta o desafio diário sozinho
option-remove = Tire um membro de todos os rankings deste servidor, até ser restaurado
option-restore = Devolva um membro removido aos rankings deste servidor
settings-removed = <@{ $id }> está fora de todos os rankings deste servidor, até `/settings restore:`.
settings-restored = <@{ $id }> voltou aos rankings deste servidor.
settings-not-removed = Não tinham removido <@{ $id }>, então nada mudou. A exclusão por um dia não pode ser desfeita.
settings-channel = Canal do desafio diário: <#{ $id }>
settings-no-channel = Canal do desafio diário: **nenhum**
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
channel-lacks = Nada foi alterado. Em <#{ $id }> falta ao bot: { $missing }. Permita isso e tente de novo.
channel-needs-install = Nada foi alterado: o bot só pode postar sozinho em um servidor que o adicionou.
channel-fallback = Enquanto não der para postar, o resumo sai no primeiro `/daily` do dia. `/settings channel:` tenta de novo.
channel-gone = ⚠️ Esse canal não existe mais. { channel-fallback }
channel-forbidden = ⚠️ O bot não pode postar lá: ele precisa de { permission-view-channel } e { permission-send-messages }. { channel-fallback }
channel-refused = ⚠️ O Discord recusou a postagem, talvez por uma regra do AutoMod. { channel-fallback }

## /help

command-help = Como jogar
help-how-to-play = { "**" }Como jogar**
help-commands = { "**" }Comandos**
help-play-this-maze = - **{ $name }**, nos Apps de uma mensagem: Jogue o labirinto do bloco de código, arquivo ou tabuleiro dela

## Its pages. A phone's row holds three labels of about ten letters.

button-help-mazes = Labirintos
button-help-commands = Comandos
button-help-puzzles = Puzzles
button-help-races = Corridas
button-help-daily = Desafio diário
button-help-drawing = Seu labirinto
help-mazes =
    { "**" }Labirintos**
    Ande até a saída com os botões de seta. Qualquer pessoa no canal pode jogar.
    - **Ritmo** alterna entre uma casa por toque e um pique até o próximo cruzamento.
    - **{ button-type }** aceita várias jogadas de uma vez, como `4r 2d`.
    - Só quem começou a partida ou a moderação pode encerrá-la ou mostrar a solução, a menos que ela fique dez minutos sem jogadas.

    { "**" }Símbolos**
    Em uma partida: `*` você · `E` saída · `.` rastro · `#` ou `|` parede · `~` névoa
    Em um percurso: `^ > v <` o rato · `*` a rota dele · `-` de onde recuou, ou explorado · `.` intocado
help-puzzles =
    { "**" }Puzzles**
    Comece um com `/puzzle`. Escolha o tipo em `kind` e o nível em `level`, ou digite um código como `cat-hard-brie`.
    `kind:mix` combina dois ou três destes elementos:
    { $rules }

    `/journey` apresenta um de cada vez, em cem fases. Sete vitórias abrem o próximo mundo.
    O par é o mínimo de jogadas para vencer. **{ button-undo }** volta um toque, e **{ button-restart }**, todos. **{ button-hint }** diz a melhor jogada e conta como ajuda.
    Vencer no par e sem ajuda vale ⭐⭐⭐; com até uma vez e meia o par, ⭐⭐; e de qualquer outro jeito, ⭐. `/stats` mostra o total.
help-races =
    { "**" }Corridas**
    `/race` abre uma sala para até 25 pessoas, com um labirinto ou um puzzle.
    - **{ button-join }** dá a você um tabuleiro privado. **{ button-start }** faz a contagem regressiva, e então todos os tabuleiros mostram o mesmo labirinto.
    - Vence quem sair primeiro, enquanto o canal acompanha as posições.
    - O rato também corre, então basta uma pessoa. Use `rat` para deixá-lo ligeiro ou de fora.
    - A corrida termina quando todo mundo sai ou desiste, um minuto depois de a primeira pessoa sair (três em um puzzle) ou após dez minutos.
    - **{ button-rematch }** traz um labirinto novo e mantém o placar de vitórias.
    - `/race rounds:5` cria uma copa: cada rodada dá pontos, e vence quem somar mais.
help-daily =
    { "**" }O desafio diário**
    `/daily` é o mesmo puzzle para todo mundo, e você tem uma tentativa. O tabuleiro diz quando ele fecha.
    - Quinta e domingo são dias de gato; os outros, de mistura. Segunda é fácil, e de sexta a domingo é difícil.
    - Vence quem fizer menos jogadas, e o empate divide a coroa. **{ button-undo }** e **{ button-restart }** não devolvem jogadas, então pense antes.
    - Uma vitória vale 100 × par ÷ jogadas. A semana conta seus cinco melhores dias, e o mês, os vinte melhores.
    - `/leaderboard` tem os rankings, e `/stats`, sua sequência e suas coroas. **{ button-yesterday }** mostra a solução.
    - **{ button-share }** posta um cartão da sua tentativa, do começo ao fim: 🟩 jogadas mantidas, 🔴 jogadas em que você voltou atrás, 🔶 um pouco de cada, ➖ sem registro.
help-drawing =
    { "**" }Seu próprio labirinto**
    Desenhe as paredes com `#`, deixe o chão com pontos ou espaços e marque o início com `S` e a saída com `E`:
    { $example }
    - Poste em um bloco de código e escolha **Play this maze** nos Apps da mensagem.
    - Ou salve como arquivo de texto e anexe na opção `file` de `/maze`, `/solve` ou `/race`.
    - Para um puzzle, desenhe elementos nele: { $parts }.
    - Outros símbolos, emojis e planilhas também funcionam. Se um arquivo não estiver claro, o bot mostra seus palpites.
button-help-privacy = Privacidade
help-privacy =
    { "**" }Privacidade**
    - O bot guarda seu ID do Discord com suas partidas, resultados, estrelas, rascunho e desafios. Ele guarda seu nome onde você joga o desafio diário, uma corrida ou um desafio entre amigos.
    - Ele só lê as mensagens que você indica. De um arquivo, guarda apenas o labirinto e o nome do arquivo.
    - Partidas, percursos e corridas são apagados 30 dias depois de terminar; rascunhos e desafios entre amigos, após 30 dias sem uso. Seus resultados, estrelas e nome ficam até você apagá-los.
    - `/forget` apaga seus dados e avisa se algo fica guardado. Ele não alcança mensagens no Discord nem os backups de quem hospeda o bot.
help-support = Para relatar um problema ou perguntar sobre seus dados: <{ $url }>
help-support-unset = Para relatar um problema ou perguntar sobre seus dados, fale com quem mantém este bot.

## Commands, options and choices. Each holds at most 100 characters. Their names are not translated.

command-maze = Comece um labirinto ou traga de volta o que está em jogo
command-puzzle = Drible um gato, empurre caixotes, deslize no gelo ou tente uma mistura
command-solve = Veja o rato resolver um labirinto, passo a passo
command-compare = Compare todos os algoritmos lado a lado no mesmo labirinto
command-forget = Apague tudo o que o bot guardou sobre você
option-name = O nome de um labirinto, ou um código como medium-cheese
option-size = Um novo labirinto aleatório deste tamanho
option-file = Seu próprio labirinto, em um arquivo de texto ou uma imagem
option-legend = Como ler o arquivo, por exemplo: wall=1 start=2 exit=9,14
option-fog = Esconde o que você ainda não viu
option-private = Só você vê
option-look = Como o tabuleiro é desenhado; vira o seu padrão
option-solo = Todo mundo vê o tabuleiro, mas só você joga
option-generator = O algoritmo que cria o novo labirinto
option-loops = Quantos ciclos o novo labirinto tem
option-algorithm = Como ele procura a saída (right-hand se você não escolher)
option-speed = A velocidade dele; pausado, ele espera no início
option-kind = Qual tipo de puzzle
option-level = A dificuldade do novo puzzle
option-puzzle-name = O código de um puzzle, como cat-hard-brie
option-puzzle-file = Seu próprio puzzle, em arquivo de texto, com C para um gato, o para queijo etc.
choice-size = { $size ->
        [small] pequeno
        [large] grande
        [huge] enorme
       *[medium] médio
    } ({ $width } × { $height })
choice-look = { $look ->
        [words] palavras
        [emoji] emojis
        [picture] imagem
       *[text] texto
    }
choice-speed = { $speed ->
        [fast] rápido
        [slow] lento
        [paused] pausado
       *[normal] normal
    }
choice-kind = { $kind ->
        [mix] mistura
        [cheese] queijo
        [ice] gelo
       *[cat] gato
    }
choice-level = { $level ->
        [medium] médio
        [hard] difícil
       *[easy] fácil
    }
choice-algorithm = { $name ->
        [right-hand] { $name } (mão direita)
        [left-hand] { $name } (mão esquerda)
        [tremaux] { $name } (marcas de giz)
        [bfs] { $name } (busca em largura)
        [astar] { $name } (busca A*)
        [dfs] { $name } (busca em profundidade)
        [pledge] { $name } (conta os giros)
        [dead-ends] { $name } (preenche os becos)
       *[other] { $name }
    }
choice-generator = { $name ->
        [backtracker] { $name } (retrocesso)
        [hunt-and-kill] { $name } (caçar e matar)
        [binary-tree] { $name } (árvore binária)
        [division] { $name } (divisão recursiva)
        [growing-tree] { $name } (árvore crescente)
       *[other] { $name }
    }

## How a maze file was read

read-as = Lido como { $width } × { $height }, paredes: { $walls }; início na { $start }; { $ending }.
read-tile = linha { $row }, coluna { $column }
read-no-exit = não há saída
read-exits = { $count ->
        [1] saída na { $tile }
       *[other] { $count } saídas, a primeira na { $tile }
    }
read-unreachable = { $count ->
        [1] { $exits }; não dá para chegar à saída
       *[other] { $exits }; não dá para chegar a nenhuma
    }
read-route = { $exits }; rota mais curta: { step-count }
read-par = { $exits }; par: { move-count }

## Parts of the refusals below. `S`, `E`, `#` and `.` are what people type: keep them as they are.

reading-place = linha { $line }, coluna { $column }
reading-space = o espaço
reading-more = mais { $count }
reading-symbol-at = { $symbol } na { $place }
reading-with-guess = { $cause } Ou use uma legenda; uma que pode servir é { $legend }.

## A file that is not a maze's text

reading-too-big = Esse arquivo tem { $size } KiB, e o máximo para um labirinto é { $most } KiB. Use um menor.
reading-file-rich-text = Isso é texto formatado (RTF). Salve como texto simples: no Editor de Texto (TextEdit), escolha Formatar e depois Converter em Texto Simples.
reading-file-pdf = Isso é um PDF. Copie o labirinto para um editor de texto e salve como texto simples.
reading-file-picture = Isso é uma imagem. Digite o labirinto com `#` para as paredes, `S` para o início e `E` para a saída, e salve como texto simples.
reading-file-word = Isso é um documento do Word. Salve como texto simples (.txt).
reading-file-workbook = Isso é uma planilha do Excel. Salve como texto simples (.csv).
reading-file-office = Isso é um documento do Word ou similar, ou um arquivo ZIP. Salve o labirinto como texto simples (.txt ou .csv).
reading-not-utf8 = Isso não é texto UTF-8: veja a { $place }. Salve o labirinto como texto simples em UTF-8.
reading-invisible = Há um caractere invisível, { $symbol }, na { $place }. Apague-o.
reading-no-grid = Não há nenhuma grade aí. Desenhe uma com `#` para as paredes, `S` para o início e `E` para a saída.
reading-words = A linha { $line } tem palavras onde deveria haver uma fileira do labirinto. Envie só a grade, com no máximo uma linha de título.
reading-not-a-maze = Isso não parece um labirinto: tem { $count } símbolos diferentes, como { $culprit }. Envie só a grade, com `#` para as paredes, um espaço ou `.` para o chão, `S` para o início e `E` para a saída.

## The shape of the grid

reading-too-wide = A linha { $line } passa do limite de { $most } casas. Use um labirinto mais estreito, com uma fileira em cada linha.
reading-too-tall = Isso passa do limite de { $most } fileiras. Use um labirinto menor, sem mais nada no arquivo.
reading-too-small = Um labirinto precisa de pelo menos duas fileiras e duas colunas. Desenhe uma fileira em cada linha, com `#` para as paredes, `S` para o início e `E` para a saída.
reading-tab = Há uma tabulação na { $place }, que pode valer qualquer número de casas. Troque-a por espaços.
reading-not-a-tile = { $text }, na { $place }, não é uma casa. Escreva cada casa com um só símbolo, como `#` para as paredes e `.` para o chão.
reading-wrong-size = A linha { $line } diz que o tamanho é { $first } × { $second }, mas a grade tem { $width } × { $height }. Corrija ou apague o tamanho.
reading-coordinates = Os números a partir da linha { $line } parecem coordenadas, e a ordem delas varia de arquivo para arquivo. Apague-os e marque o início com `S` e a saída com `E`.
reading-uneven = A linha { $line } tem { $length ->
        [one] { $length } casa
       *[other] { $length } casas
    }, mas a linha { $model } tem { $usual }. Deixe todas as fileiras do mesmo tamanho.
reading-uneven-drawing = A linha { $line } tem { $length ->
        [one] { $length } caractere
       *[other] { $length } caracteres
    }, mas a linha { $model } tem { $usual }, então as paredes não se alinham. Deixe todas as fileiras do mesmo tamanho.
reading-blank-line = A linha { $line } está em branco, no meio da grade. Apague-a e deixe só um labirinto por arquivo; se for um corredor, desenhe o chão com `.`.
reading-lost-indent = A linha { $line } começa mais à esquerda que as outras fileiras, como se tivesse perdido o recuo. Alinhe as fileiras ou desenhe o chão com `.`.
reading-indent-or-corridor = Todas as fileiras a partir da linha { $line } começam com um espaço, que pode ser um recuo ou um corredor. Tire o recuo ou desenhe o chão com `.`.
reading-collapsed-message = A linha { $line } é mais curta que as outras e não há dois espaços seguidos: talvez eles tenham virado um só ao colar. Envie o labirinto como arquivo ou em um bloco de código, ou desenhe o chão com `.`.
reading-collapsed-file = A linha { $line } é mais curta que as outras e não há dois espaços seguidos: talvez eles tenham virado um só ao colar. Recoloque os espaços que faltam ou desenhe o chão com `.`.

## Wall and floor. $symbols is a list.

reading-foreign = Não está claro o que significa { $culprit }: além das marcas, o labirinto tem { $symbols }. Use um símbolo para as paredes e outro para o chão, com `S` para o início e `E` para a saída.
reading-only-marks = Um labirinto precisa de um símbolo para as paredes e outro para o chão, e este, além das marcas, não tem nenhum. Desenhe as paredes com `#` e o chão com `.`.
reading-one-symbol = Um labirinto precisa de um símbolo para as paredes e outro para o chão, e este, além das marcas, só tem { $symbol }. Desenhe as paredes com `#` e o chão com `.`.
reading-which-wall = Entre { $symbols }, não está claro qual é a parede, e a borda não tira a dúvida. Desenhe as paredes com `#` e o chão com `.`.

## The start and the exit. $first, $second and $mark are reading-symbol-at.

reading-two-starts = Há mais de um início: { $first } e { $second }. Deixe só um.
reading-two-exits = Tanto { $first } quanto { $second } podem marcar uma saída. Use a mesma letra para todas as saídas, e para mais nada.
reading-a-without-b = { $mark } só é um início quando a saída é `B`. Marque o início com `S` e a saída com `E`.
reading-unmarked-start = Não há início marcado, e { $gaps }. Marque o início com `S`.
reading-unmarked-exit = Não há saída marcada, e { $gaps }. Marque a saída com `E`.
reading-unmarked-both = Não há início nem saída marcados, e { $gaps }. Marque o início com `S` e a saída com `E`.
reading-no-gap = a borda não tem aberturas
reading-wide-door = a abertura na { $place } pode ser uma única porta larga
reading-gaps = { $count ->
        [1] a borda só tem uma abertura, na { $place }
       *[other] a borda tem { $count } aberturas, a primeira na { $place }
    }

## A legend, which says how to read a file. Its keys (wall, start, exit, lines) are never translated.

legend-example = Uma legenda é assim: `wall=1 start=2 exit=9,14`.
legend-too-long = Essa legenda é longa demais. { legend-example }
legend-unknown-key = { $entry } não faz parte de uma legenda. { legend-example }
legend-key-twice = A legenda tem `{ $key }` duas vezes. Use só uma.
legend-bad-end = Na legenda, { $entry } precisa de um símbolo, ou de uma linha e uma coluna contadas a partir de 1. { legend-example }
legend-bad-lines = Na legenda, { $entry } precisa da primeira e da última linha do labirinto, contadas a partir de 1, como em `lines=2-10`.
legend-past-end = Pela legenda, o labirinto começa na linha { $line }, mas o arquivo acaba antes. Informe as linhas que contêm o labirinto.
legend-absent-wall = Pela legenda, a parede é { $walls }, mas o labirinto só tem { $symbols }. Informe as paredes como estão no arquivo.
legend-absent-start = Pela legenda, o início é { $symbol }, que não está no labirinto. Informe um símbolo que esteja, respeitando maiúsculas e minúsculas, ou uma linha e uma coluna.
legend-absent-exit = Pela legenda, a saída é { $symbol }, que não está no labirinto. Informe um símbolo que esteja, respeitando maiúsculas e minúsculas, ou uma linha e uma coluna.
legend-outside-start = O início da legenda, { $position }, fica fora das { $height } linhas e { $width } colunas do labirinto. Informe primeiro a linha e conte a partir de 1.
legend-outside-exit = A saída da legenda, { $position }, fica fora das { $height } linhas e { $width } colunas do labirinto. Informe primeiro a linha e conte a partir de 1.
legend-on-wall = A legenda põe o início ou a saída em uma parede, na { $place }. Informe uma casa de chão, com a linha primeiro e contando a partir de 1.
legend-same-tile = O início e a saída são a mesma casa, na { $place }. Informe duas casas diferentes na legenda.
reading-no-walls = Essa planilha não tem paredes, pois um arquivo CSV não guarda cores. Digite `x` em cada célula que for parede e salve de novo.
reading-hidden-wall = { $mark } está no lugar de um sublinhado, então não dá para saber se há uma parede embaixo, e isso muda a rota. Desenhe as salas mais largas ou deixe aberturas na borda para o início e a saída.
legend-bad-under = Na legenda, { $entry } precisa de `start`, `exit`, `both` ou `none`: as pontas que têm uma parede embaixo.
legend-bad-part = Na legenda, { $entry } precisa de um só símbolo, como em `cat=M`.
legend-absent-part = A legenda tem { $entry }, mas esse símbolo não está no labirinto. Informe um que esteja, com as mesmas maiúsculas e minúsculas.

## Imagens de labirintos

picture-read = A imagem foi lida assim: paredes em azul, do ponto verde ao quadrado vermelho.
picture-unclear-ends = A imagem não mostra só um início e uma saída, então estes são um palpite.
picture-unclear-walls = Algumas paredes da imagem não estão nítidas, e a rota depende delas.
picture-no-route = Nenhuma rota liga o início à saída na imagem, então ela pode ter sido mal lida.
picture-in-doubt = { $cause } `check --guesses` lista as leituras. A mais provável tem a legenda { $legend }.
picture-no-maze = Não deu para ler nenhum labirinto nessa imagem. Ela precisa mostrar um de linhas ou blocos em grade quadrada, visto bem de cima: nem redondo, nem hexagonal, nem fotografado de lado.
picture-too-big = Uma imagem pode ter no máximo { $most } MB. Envie uma cópia menor ou uma captura de tela.
picture-too-many-pixels = Essa imagem tem { $width } × { $height } pixels, e o máximo é de { $most } megapixels. Envie uma cópia menor ou uma captura de tela.
picture-too-many-tiles = O labirinto dessa imagem tem { $width } × { $height } casas, e um lado pode ter no máximo { $most }.
picture-damaged = Essa imagem está danificada ou incompleta. Salve de novo e envie a nova cópia.
reading-file-other-picture = Esse tipo de imagem não pode ser lido. Salve como PNG, JPEG, WebP ou GIF.
picture-no-pieces = Uma imagem só dá paredes, início e saída, não as peças desse puzzle. Envie-o como texto.
picture-legend = A legenda de uma imagem só aceita `start` e `exit`, cada um como linha e coluna: `start=2,1 exit=20,21`.
picture-end-on-wall = Na imagem, { $position } é uma parede. Informe primeiro a linha, conte a partir de 1 e conte também as paredes.
picture-same-tile = A legenda põe o início e a saída na mesma casa.
picture-not-attached = Não dá para anexar aqui a imagem com a rota. O rato ainda pode mostrar o caminho.
read-picture-as = Lido de uma imagem como { $width } × { $height }; início na { $start }; { $ending }.
alt-picture-reading = A imagem, com as paredes cobertas de azul, um ponto verde no início e um quadrado vermelho na saída.
alt-picture-route = A imagem, com a rota mais curta, se houver, em vermelho de um ponto verde a um quadrado vermelho.
help-solve-this-maze = - **{ $name }**, no mesmo menu: Solte o rato ou desenhe a rota em uma imagem

## When Discord does not take an answer

answer-refused = O Discord recusou a resposta do bot. O AutoMod deste servidor pode ter barrado a resposta ou o nome de um arquivo.
answer-failed = O Discord teve uma falha ao receber a resposta do bot. Se ela não aparecer, tente de novo.
answer-cut-short = O bot foi desligado antes de conseguir responder. Tente de novo quando ele voltar.
form-too-late = Isso demorou demais. Aperte o botão de novo.
