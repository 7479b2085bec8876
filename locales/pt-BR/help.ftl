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
