
## The journey

command-journey = Cem fases, do primeiro passo à maestria
button-maze = Labirinto
button-journey = Jornada
button-daily = Desafio diário
button-map = Mapa
button-skip-level = Pular
button-hard-mix = Mistura difícil
journey-title-of-world = Mundo { $world }: { $name }
journey-world-1 = A despensa
journey-world-2 = A geladeira
journey-world-3 = O depósito
journey-world-4 = O porão
journey-world-5 = A cozinha
journey-world-6 = O galpão
journey-world-7 = As paredes
journey-world-8 = O sótão
journey-world-9 = Os telhados
journey-world-10 = Volta ao lar
journey-tally = { $stars } de { $most } ⭐ · Resolvidas: { $wins } de { $levels }
journey-wins-needed = Mais { $wins ->
        [one] { $wins } vitória abre
       *[other] { $wins } vitórias abrem
    } o mundo { $world }.
journey-world-opened = 🔓 Você liberou **{ $world }**.
journey-world-finished = 🏅 Você completou **{ $world }**!
journey-finished =
    🏆 **O rato chegou em casa. Você completou a jornada!**
    As cem fases estão resolvidas, com { $stars } de { $most } ⭐. **{ button-hard-mix }** tem um puzzle novo sempre que você quiser.
journey-best-kept = Seu recorde aqui continua sendo { $stars }.
journey-left = Você foi para outra fase. Suas jogadas aqui ficam guardadas.
journey-no-other-level = Não resta outra fase para resolver. Em **{ button-map }** você pode repetir qualquer uma.
journey-world-shut = Esse mundo ainda não está aberto. Sete vitórias em um mundo abrem o próximo.
journey-not-finished = Um mundo ganha um cartão quando suas dez fases estão resolvidas.
journey-map-title = 🗺️ **Sua jornada**
journey-map-key = Suas estrelas em cada fase; - é não resolvida
journey-map-here = Você está em `{ $code }`.
journey-choose-level = Jogar uma fase do mundo { $world }
alt-map = Um mapa da jornada, com as estrelas de cada fase. { $total }
journey-card = 🏅 { $name } completou **{ $world }**!
journey-card-of-all = 🏆 { $name } completou **a jornada inteira**!
journey-invitation = Quer mais? { $command } tem cem fases, uma ideia de cada vez.
journey-not-counted = Esta é uma fase da jornada. Ela só conta se for jogada com { $command }.

## What a world's first two levels teach, in one sentence

lesson-walk = Ande até a saída com as setas.
lesson-ice-stop = Para virar no gelo, deslize primeiro até uma parede.
lesson-crate-no-pull = Um caixote pode ser empurrado, mas nunca puxado.
lesson-one-key = Uma só chave abre todas as portas de uma vez.
lesson-wait = Toque em **{ button-wait }** para ficar no lugar enquanto o gato anda.
lesson-crate-in-trap = A ratoeira pegaria você, então empurre antes um caixote para ela.
lesson-cat-in-trap = Atraia o gato para a ratoeira, e os dois somem.
lesson-hole-again = Saia de um buraco e volte a ele para atravessar de novo.
lesson-door-holds-cat = Uma porta que fica fechada segura o gato.
lesson-crate-stops-slide = Um caixote no lugar certo para você no gelo.
lesson-hole-behind-cat = Um buraco pode levar você para trás do gato.
lesson-crate-walls-cat = Um gato não passa por um caixote.
lesson-all-together = Aqui nada é novo: use tudo o que você aprendeu.
