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
