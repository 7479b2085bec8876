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
