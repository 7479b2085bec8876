## The daily

command-daily = Jogue o puzzle de hoje: igual para todo mundo, com uma só tentativa
button-share = Compartilhar
button-yesterday = Ontem
button-play-daily = Jogar o desafio diário
button-play-unranked = Jogar sem ranking
button-yes-quit = Sim, desistir
daily-title = Desafio diário de { $date }
daily-terms = Você tem **uma tentativa**. Vence quem fizer menos jogadas, leve o tempo que levar.
daily-terms-of-puzzle = { button-undo } e { button-restart } não devolvem jogadas. Confiamos que você não vai resolver por fora.
daily-quit-question = **Desistir?** Não há segunda tentativa.
daily-barred = Você já usou sua tentativa no desafio de hoje, embora o registro tenha sido apagado. O próximo abre <t:{ $time }:R>.
daily-streak = 🔥 Sequência: { day-count }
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
share-result = { $name } { $result }{ $rat ->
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
review-winner = 👑 { $names } { $crown ->
        [shared] venceram
       *[sole] venceu
    } aqui, com { $score }.

## /leaderboard

command-leaderboard = O ranking do desafio diário neste servidor; na DM, sua última semana
option-period = Qual ranking (o de hoje se você não escolher)
choice-period = { $period ->
        [yesterday] ontem
        [week] esta semana
        [last-week] semana passada
        [month] este mês
        [last-month] mês passado
        [all] geral
       *[today] hoje
    }
leaderboard-title-week = Desafio diário: semana de { $date }
leaderboard-title-all = Desafio diário: ranking geral
leaderboard-points-rule = Uma vitória vale { $most } × par ÷ jogadas, e no mínimo { $least }.
point-count = { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
leaderboard-empty = Ninguém daqui venceu ainda.
leaderboard-empty-past = Ninguém daqui venceu.
leaderboard-more = …e mais { $more }
leaderboard-own = { $name } está em { $place }º lugar, com { $score }.
leaderboard-absent-unplayed = { $name } não está no ranking de hoje. Para entrar, use `/daily` aqui e vença.
leaderboard-absent-spent = { $name } já usou a tentativa de hoje e não está neste ranking. O próximo desafio abre <t:{ $time }:R>.
leaderboard-absent-elsewhere = { $name } venceu o desafio de hoje em outro lugar. Use `/daily` aqui para trazer esse resultado.
leaderboard-absent-struck = Tiraram { $name } dos rankings deste servidor por hoje.
leaderboard-absent-unplaced = { $name } não está neste ranking.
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

## A daily's board. The first two share one short line with other news.

daily-closes = Fecha <t:{ $time }:R>
daily-off-briefly = Não conta aqui
daily-off = Isto não conta neste servidor: a administração tirou você dos rankings.
daily-par-later = O par fica oculto até o fim do dia.
maze-is-the-daily = Esse é o desafio de hoje, ou muito parecido. Jogue com `/daily`. Ele fica livre para o resto quando fechar, <t:{ $time }:R>.

## Points and champions

review-points = Isso valeu { point-count }.
month = { $month }/{ $year }
leaderboard-title-month = Desafio diário: mês de { $month }
leaderboard-best-days = Contam os { $days } melhores dias de cada pessoa.
leaderboard-points-later = Os pontos de hoje aparecem <t:{ $time }:R>.
leaderboard-no-points = Ninguém daqui tem pontos ainda.
leaderboard-absent-removed = Tiraram { $name } dos rankings deste servidor.
champion-of-week = 🏆 **{ $crown ->
        [shared] Dividem a coroa da semana passada
       *[sole] Coroa da semana passada
    }**: { $names }, com { $score }.
champion-of-month = 🏆 **{ $crown ->
        [shared] Dividem a coroa do mês passado
       *[sole] Coroa do mês passado
    }**: { $names }, com { $score }.
champion-others = mais { $others }
stats-crowns = 👑 Coroas · Dias: { $day } · Semanas: { $week } · Meses: { $month }

## The day's post in a server's channel

post-title = 🐀 **{ daily-title }** · { daily-closes }
post-nobody = Ninguém terminou ainda.
post-quitters = 🏳️ { $people ->
        [one] { $people } pessoa desistiu.
       *[other] { $people } pessoas desistiram.
    }
