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
