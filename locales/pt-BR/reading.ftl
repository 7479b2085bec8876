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
