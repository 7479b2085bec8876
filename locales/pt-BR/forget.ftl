## /forget

forget-bar = um hash com chave que impede uma segunda tentativa no desafio diário de hoje, até a meia-noite UTC
forget-question =
    Isto apaga suas partidas e percursos privados, seus resultados do desafio diário e sua sequência, suas estrelas, suas corridas e o visual escolhido, e tira seu ID das partidas e percursos compartilhados. Não dá para desfazer.
    Se você jogou hoje, a única coisa que fica guardada é { forget-bar }.
erased-wholly = Seus dados foram apagados. Nada sobre você fica guardado.
erased-but-bar = Seus dados foram apagados. Só fica guardado { forget-bar }.
erased-but-upload = Seus dados foram apagados. As paredes de um labirinto que você compartilhou ficam enquanto a partida ou o percurso existir, sem seu ID nem o nome do seu arquivo.
erased-bar-too = Também fica guardado { forget-bar }.
erased-meanwhile = Você apagou seus dados enquanto isto estava em andamento, por isso foi descartado.
