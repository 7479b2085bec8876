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
