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
