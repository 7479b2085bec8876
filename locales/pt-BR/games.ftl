## A game's board

maze-unnamed = Um labirinto enviado
maze-posted = labirinto postado
title-in-fog = { $title } com névoa
par = par { $par }
mover-named = Última jogada: <@{ $id }>
mover-solo = Só <@{ $id }> joga
key-dash = O pique segue o corredor até o próximo cruzamento
ways-open = Livre: { $ways }
ways-separator = { ", " }
ways-none = Livre: nada
stumble = **{ illegal-move }** ({ $way })
stumble-typed = **{ illegal-move }** (jogada { $number } de { $total }, { $way })
score-of-maze = Você deu { step-count }. { $par }
score-of-puzzle = Você fez { move-count }. { $par }
par-with-rat = A rota mais curta tem { shortest-count }, e o rato precisa de { $rat }.
par-rat-lost = A rota mais curta tem { shortest-count }, e o rato nunca consegue sair.
par-of-puzzle = O par é de { move-count }.
none-wasted = Nem um passo a mais!
quit-by = <@{ $id }> desistiu.
game-replaced = Esta partida foi substituída por uma mais nova.
board-retired = Esta partida continua em { $link }
board-was-behind = Este tabuleiro era antigo, então esse toque não moveu nada. Agora é ele que está valendo.
board-retired-private = Esta partida continua em uma mensagem privada mais recente.
