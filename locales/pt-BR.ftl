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
mover-none = Nenhuma jogada ainda
mover-named = Última jogada: <@{ $id }>
mover-forgotten = Última jogada: alguém
mover-solo = Só <@{ $id }> joga
key-dash = O pique segue o corredor até o próximo cruzamento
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
rat-helped = O rato ajudou.
none-wasted = Nem um passo a mais!
quit-by = <@{ $id }> desistiu.
game-replaced = Esta partida foi substituída por uma mais nova.
board-retired = Esta partida continua em { $link }
board-was-behind = Este tabuleiro era antigo, então esse toque não moveu nada. Agora é ele que está valendo.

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
instead-move-solo = { instead-end-game }
instead-end-game = Para ter uma partida só sua, use `/maze` com `private:true`.
instead-puzzle = Para ter um puzzle só seu, use `/puzzle` com `private:true`.
instead-spoil-game = Para só você ver, adicione `private:true`.
instead-spoil-fog = Você pode escolher outro labirinto e adicionar `private:true` para só você ver.
instead-control-run = Para ter um percurso só seu, use `/solve` com `private:true`.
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

## Choosing a maze

rival-options = { $options } servem para escolher um labirinto. Use só uma dessas opções.
legend-without-file = `legend` diz como ler um arquivo. Anexe um em `file` ou tire a legenda.
file-without-kind = Junto com `file`, escolha um `kind` para dizer qual é o tipo do puzzle.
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
message-has-no-maze = Essa mensagem não tem um labirinto. Ele precisa estar em um bloco de código ou em um arquivo de texto anexado.
message-is-no-board = Essa mensagem não é o tabuleiro de uma partida nem de um percurso, então não tem labirinto para jogar.
maze-is-in-fog = Esse labirinto está com névoa, e uma cópia entregaria o jogo.
maze-is-secret = Tem gente que ainda não jogou esse labirinto, e uma cópia entregaria o jogo.
legend-needs-upload = { $cause } Para usar uma legenda, envie o labirinto com `/maze file:`.
guess = **Pode ser este** ({ $number } de { $total }). Da próxima vez, use a legenda { $legend }.
guess-expired = Esse palpite expirou, ou os dados dele foram apagados. Envie o arquivo de novo.

## /forget

forget-bar = um hash com chave que impede uma segunda tentativa no desafio diário de hoje, até a meia-noite UTC
forget-question =
    Isto apaga suas partidas e percursos privados, seus resultados do desafio diário e sua sequência, suas estrelas, suas corridas e o visual escolhido, e tira seu ID das partidas e percursos compartilhados. Não dá para desfazer.
    Se você jogou hoje, a única coisa que fica guardada é { forget-bar }.
erased-wholly = Seus dados foram apagados. Nada sobre você fica guardado.
erased-but-bar = Seus dados foram apagados. Só fica guardado { forget-bar }.
erased-but-upload = Seus dados foram apagados. As paredes de um labirinto que você compartilhou ficam enquanto a partida ou o percurso existir, sem seu ID nem o nome do seu arquivo.
erased-bar-too = Também fica guardado { forget-bar }.

## A board's key is one line: a first entry, which has a capital, and then others in a list.
## $mark is a character such as `*`, an emoji, or one of the art- messages below.

key-list = { $entries }, { $next }
key-player = Você é { $mark }
key-rat = O rato é { $mark }
key-probe = A busca é { $mark }
key-exit = a saída é { $mark }
key-fog = a névoa é { $mark }
key-cat = o gato é { $mark }
key-cheese = o queijo é { $mark }
key-ice = o gelo é { $mark }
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
art-exit = a porta verde
art-fog = cinza
art-cat = laranja
art-cheese = amarelo
art-ice = azul
art-trail = rosa
art-route = amarela
art-both = rosa sobre amarelo
art-spent = azul

## Where a window is

window = Linhas { $top }–{ $bottom } de { $height }, colunas { $left }–{ $right } de { $width }. { $bearing }
bearing = Casas até a saída: { $legs }.
bearing-here = A saída fica aqui.
bearing-of-probe = A busca está fora de vista, na linha { $row }, coluna { $column }.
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
alt-start = O início fica na { $place }.
alt-piece-player = Você está na { $place }.
alt-piece-rat = O rato está na { $place }.
alt-piece-probe = A busca está na { $place }.
alt-piece-cat = O gato está na { $place }.
alt-piece-cheese = Queijo na { $place }.
alt-exit = { $exits ->
        [1] A saída fica na { $place }.
       *[other] Há { $exits } saídas, a primeira na { $place }.
    }
alt-ways = Caminhos livres: { $ways }.
alt-comparison = Onde cada algoritmo termina em um labirinto de { $width } por { $height } casas.
alt-run = Animação de um percurso por um labirinto de { $width } por { $height } casas: { $result }
alt-marks = Um anel é o início; uma porta verde, uma saída; uma linha brilhante, a rota; e os pontos ou um fundo apagado, as casas exploradas e descartadas.
alt-race = Replay de uma corrida por um labirinto de { $width } por { $height } casas, com o rato de cada participante em uma cor. Chegadas: { $finishers } de { $racers }.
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

## Why the rat made a move in a puzzle. $way is move-up, move-down, move-left or move-right.

reason-line-begins = O rato calculou uma solução ideal de { move-count }.
reason-line-waits = Ele espera e deixa o gato chegar mais perto.
reason-line-chased = Ele dá um passo { $way }. O gato vai atrás, mas não o alcança.
reason-line-cat-stuck = Ele dá um passo { $way }, enquanto uma parede segura o gato.
reason-line-to-cheese = Ele dá um passo { $way }, rumo ao próximo queijo da rota mais curta.
reason-line-eats = { $left ->
        [0] Ele dá um passo { $way } e come o último queijo.
        [one] Ele dá um passo { $way } e come um queijo. Falta { $left }.
       *[other] Ele dá um passo { $way } e come um queijo. Faltam { $left }.
    }
reason-line-to-exit = Ele dá um passo { $way }, rumo à saída.
reason-line-slides = { $tiles ->
        [one] Ele desliza { $tiles } casa { $way }, até bater em uma parede.
       *[other] Ele desliza { $tiles } casas { $way }, até bater em uma parede.
    }
reason-line-wins = Ele chega à saída, logo { $way }.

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

## The rule that a puzzle's first board teaches

puzzle-rule-cat = Saia sem que o gato pegue você. Após sua jogada, ele dá dois passos na sua direção: na horizontal, se puder; senão, na vertical. As paredes o prendem.
puzzle-rule-cheese = Coma todos os queijos e depois saia. Cada casa é uma jogada, então planeje a ordem.
puzzle-rule-ice = O chão é de gelo: você desliza até bater em uma parede. Chegue à saída ou passe por ela.
puzzle-caught = O gato pegou você! Desfaça ou recomece.

## Why someone's own file is not a puzzle. `C`, `o`, `S` and `E` are typed in the file.

puzzle-too-big = Um puzzle pode ter no máximo { $mostWidth } casas de largura e { $mostHeight } de altura. Este tem { $width } por { $height }.
puzzle-stray-cat = Aqui há um gato, `C`, que só entra em puzzle de gato. Tire-o ou escolha esse tipo.
puzzle-stray-cheese = Aqui há queijo, `o`, que só entra em puzzle de queijo. Tire-o ou escolha esse tipo.
puzzle-count-cat = Um puzzle de gato precisa de exatamente um gato, marcado com `C`. Este tem { $count }.
puzzle-count-cheese = Um puzzle de queijo precisa ter de 1 a { $most } queijos, cada um marcado com `o`. Este tem { $count }.
puzzle-piece-on-end = Há uma peça sobre o início ou sobre uma saída. Marque-os com `S` e `E`, em casas só deles.
puzzle-no-exit = Um puzzle precisa de uma saída. Marque uma com `E`.
puzzle-unsolvable-cat = Este puzzle não tem solução: não há como chegar a uma saída sem o gato pegar você.
puzzle-unsolvable-cheese = Este puzzle não tem solução: nenhuma rota passa por todos os queijos e por uma saída.
puzzle-unsolvable-ice = Este puzzle não tem solução: não há como deslizar até uma saída.

## Hints

hint-move = Dica: { $move ->
        [up] vá para cima
        [down] vá para baixo
        [left] vá para a esquerda
        [right] vá para a direita
       *[wait] espere
    }. Daqui, dá para vencer em { move-count }.
hint-undo = Dica: daqui não dá para vencer. Aperte { button-undo } { $presses ->
        [one] { $presses } vez
       *[other] { $presses } vezes
    }.
hint-restart = Dica: daqui não dá para vencer, e desfazer não volta o bastante. Recomece.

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

## The daily

command-daily = Jogue o puzzle ou labirinto com névoa de hoje: igual para todo mundo, com uma só tentativa
button-share = Compartilhar
button-yesterday = Ontem
button-play-daily = Jogar o desafio diário
button-play-unranked = Jogar sem ranking
button-yes-quit = Sim, desistir
daily-title = Desafio diário de { $date }
daily-terms = Você tem **uma tentativa**. Vence quem fizer menos jogadas; no empate, quem levar menos tempo a partir de agora.
daily-terms-of-puzzle = { button-undo } e { button-restart } não somam nem devolvem jogadas. Sem dica nem código, e o par só no final. Confiamos que você não vai resolver por fora.
daily-quit-question = **Desistir deste desafio diário?** Conta como derrota, e não há segunda tentativa.
daily-barred = Você já usou sua tentativa no desafio de hoje, embora o registro tenha sido apagado. Um novo começa à meia-noite UTC.
daily-streak = 🔥 Sequência: { day-count }
daily-streak-sentence = { daily-streak }.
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
share-result = <@{ $id }> { $result }{ $rat ->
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
review-winner = 👑 <@{ $id }> venceu aqui, com { $score }.

## /leaderboard

command-leaderboard = O ranking do desafio diário neste servidor; na DM, sua última semana
option-period = Qual ranking (o de hoje se você não escolher)
choice-period = { $period ->
        [yesterday] ontem
        [week] esta semana
        [all] geral
       *[today] hoje
    }
leaderboard-title-week = Desafio diário: semana de { $date }
leaderboard-title-all = Desafio diário: ranking geral
leaderboard-points-rule = Uma vitória vale { $most } pontos menos o número de jogadas, e nunca menos de { $least }.
point-count = { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
leaderboard-empty = Ninguém daqui venceu ainda.
leaderboard-empty-past = Ninguém daqui venceu.
leaderboard-more = …e mais { $more }
leaderboard-own = <@{ $id }> está em { $place }º lugar, com { $score }.
leaderboard-absent-unplayed = <@{ $id }> não está no ranking de hoje. Para entrar, use `/daily` aqui e vença.
leaderboard-absent-spent = <@{ $id }> já usou a tentativa de hoje e não está neste ranking. Tem desafio novo à meia-noite UTC.
leaderboard-absent-elsewhere = <@{ $id }> venceu o desafio de hoje em outro lugar. Use `/daily` aqui para trazer esse resultado.
leaderboard-absent-struck = Tiraram <@{ $id }> dos rankings deste servidor por hoje.
leaderboard-absent-unplaced = <@{ $id }> não está neste ranking.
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

## /stats

command-stats = Seus desafios diários, estrelas de puzzles e corridas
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
option-recap = Se o primeiro /daily do dia posta o pódio de ontem
option-default-look = Como os tabuleiros são desenhados para quem não escolheu um visual
option-language = O idioma dos tabuleiros e das mensagens públicas
option-strike = Tire um membro dos rankings deste servidor por hoje
choice-recap = { $recap ->
        [off] desativado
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

## /help

command-help = Como jogar
help-how-to-play =
    { "**" }Como jogar**
    Ande até a saída com os botões de seta. Qualquer pessoa no canal pode jogar.
    - **Ritmo** alterna entre uma casa por toque e um pique até o próximo cruzamento.
    - **{ button-type }** aceita várias jogadas de uma vez, como `4r 2d`.
    - Só quem começou a partida ou a moderação pode encerrá-la ou mostrar a solução, a menos que ela fique dez minutos sem jogadas.

    { "**" }Símbolos**
    Em uma partida: `*` você · `E` saída · `.` rastro · `#` ou `|` parede · `~` névoa
    Em um percurso: `^ > v <` o rato · `*` a rota dele · `-` de onde recuou, ou explorado · `.` intocado

    { "**" }Comandos**
help-play-this-maze = - **{ $name }**, nos Apps de uma mensagem: Jogue o labirinto do bloco de código, arquivo ou tabuleiro dela

## Its pages. A phone's row holds three labels of about ten letters.

button-help-puzzles = Puzzles
button-help-races = Corridas
button-help-daily = Desafio diário
button-help-drawing = Seu labirinto
help-puzzles =
    { "**" }Puzzles**
    Comece um com `/puzzle`. Escolha o tipo em `kind` e o nível em `level`, ou digite um código como `cat-hard-brie`.
    - 🐱 { puzzle-rule-cat }
    - 🧀 { puzzle-rule-cheese }
    - 🧊 { puzzle-rule-ice }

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
help-daily =
    { "**" }O desafio diário**
    `/daily` é igual para todo mundo, e você tem uma tentativa. Um novo abre à meia-noite UTC.
    - Segunda e sexta são dias de queijo; terça e sábado, de gelo; quinta e domingo, de gato. Quarta é dia de labirinto com névoa. De sexta a domingo, o nível é difícil.
    - Fica na frente quem fizer menos jogadas e, no empate, quem levar menos tempo. **{ button-undo }** e **{ button-restart }** não devolvem jogadas, então pense antes.
    - Vença em dias seguidos para criar uma sequência.
    - `/leaderboard` tem os rankings de hoje, de ontem, desta semana e o geral. **{ button-yesterday }** mostra a solução.
    - **{ button-share }** posta um cartão da sua tentativa, do começo ao fim: 🟩 jogadas mantidas, 🟥 jogadas em que você voltou atrás, 🟨 um pouco de cada, ⬜ sem registro.
help-drawing =
    { "**" }Seu próprio labirinto**
    Desenhe as paredes com `#`, deixe o chão com pontos ou espaços e marque o início com `S` e a saída com `E`:
    { $example }
    - Poste em um bloco de código e escolha **Play this maze** nos Apps da mensagem.
    - Ou salve como arquivo de texto e anexe na opção `file` de `/maze`, `/solve` ou `/race`.
    - Para um puzzle, adicione `C` para o gato ou `o` para cada queijo, e use `/puzzle` com `file` e `kind`.
    - Outros símbolos, emojis e planilhas também funcionam. Se um arquivo não estiver claro, o bot mostra seus palpites.

## Commands, options and choices. Each holds at most 100 characters. Their names are not translated.

command-maze = Comece um labirinto ou traga de volta o que está em jogo
command-puzzle = Drible um gato, junte queijos ou deslize no gelo
command-solve = Veja o rato resolver um labirinto, passo a passo
command-compare = Compare todos os algoritmos lado a lado no mesmo labirinto
command-forget = Apague tudo o que o bot guardou sobre você
option-name = O nome de um labirinto, ou um código como medium-cheese
option-size = Um novo labirinto aleatório deste tamanho
option-file = Seu próprio labirinto, em um arquivo de texto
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
option-puzzle-file = Seu puzzle, em um arquivo de texto com C para gato ou o para queijo; informe também kind
choice-size = { $size ->
        [small] pequeno
        [large] grande
        [huge] enorme
       *[medium] médio
    } ({ $width } × { $height })
choice-look = { $look ->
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

## When Discord does not take an answer

answer-refused = O Discord recusou a resposta do bot. O AutoMod deste servidor pode ter barrado a resposta ou o nome de um arquivo.
answer-failed = O Discord teve uma falha ao receber a resposta do bot. Se ela não aparecer, tente de novo.
answer-cut-short = O bot foi desligado antes de conseguir responder. Tente de novo quando ele voltar.
form-too-late = Isso demorou demais. Aperte o botão de novo.
