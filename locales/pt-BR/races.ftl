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
