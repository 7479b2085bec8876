## The daily

command-daily = Jogue o puzzle ou labirinto com névoa de hoje: igual para todo mundo, com uma só tentativa
button-share = Compartilhar
button-yesterday = Ontem
button-play-daily = Jogar o desafio diário
button-play-unranked = Jogar sem ranking
button-yes-quit = Sim, desistir
daily-title = Desafio diário de { $date }
daily-terms = Você tem **uma tentativa**. Vence quem fizer menos jogadas; no empate, quem levar menos tempo a partir de agora.
daily-terms-of-puzzle = { button-undo } e { button-restart } não somam nem devolvem jogadas. Sem dica nem código, e o par só no final. Confiamos que você não vai resolver por fora.
daily-quit-question = **Desistir deste desafio diário?** Conta como derrota, e não há segunda tentativa.
daily-barred = Você já usou sua tentativa no desafio de hoje, embora o registro tenha sido apagado. Um novo começa à meia-noite UTC.
daily-streak = 🔥 Sequência: { day-count }
daily-streak-sentence = { daily-streak }.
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
share-result = <@{ $id }> { $result }{ $rat ->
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
review-winner = 👑 <@{ $id }> venceu aqui, com { $score }.

## /leaderboard

command-leaderboard = O ranking do desafio diário neste servidor; na DM, sua última semana
option-period = Qual ranking (o de hoje se você não escolher)
choice-period = { $period ->
        [yesterday] ontem
        [week] esta semana
        [all] geral
       *[today] hoje
    }
leaderboard-title-week = Desafio diário: semana de { $date }
leaderboard-title-all = Desafio diário: ranking geral
leaderboard-points-rule = Uma vitória vale { $most } pontos menos o número de jogadas, e nunca menos de { $least }.
point-count = { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
leaderboard-empty = Ninguém daqui venceu ainda.
leaderboard-empty-past = Ninguém daqui venceu.
leaderboard-more = …e mais { $more }
leaderboard-own = <@{ $id }> está em { $place }º lugar, com { $score }.
leaderboard-absent-unplayed = <@{ $id }> não está no ranking de hoje. Para entrar, use `/daily` aqui e vença.
leaderboard-absent-spent = <@{ $id }> já usou a tentativa de hoje e não está neste ranking. Tem desafio novo à meia-noite UTC.
leaderboard-absent-elsewhere = <@{ $id }> venceu o desafio de hoje em outro lugar. Use `/daily` aqui para trazer esse resultado.
leaderboard-absent-struck = Tiraram <@{ $id }> dos rankings deste servidor por hoje.
leaderboard-absent-unplaced = <@{ $id }> não está neste ranking.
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
