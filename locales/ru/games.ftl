## A game's board

maze-unnamed = Загруженный лабиринт
maze-posted = лабиринт из сообщения
title-in-fog = { $title } в тумане
par = эталон { $par }
mover-named = Последний ход: <@{ $id }>
mover-solo = Ходит только <@{ $id }>
key-dash = Рывок ведёт по коридору до ближайшей развилки
ways-open = Можно: { $ways }
ways-separator = { ", " }
ways-none = Идти некуда
stumble = **{ illegal-move }** ({ $way })
stumble-typed = **{ illegal-move }** (ход { $number } из { $total }, { $way })
score-of-maze = Вы сделали { step-count }. { $par }
score-of-puzzle = Вы сделали { move-count }. { $par }
par-with-rat = Кратчайший путь — { shortest-count }, а крысе нужно { $rat }.
par-rat-lost = Кратчайший путь — { shortest-count }, а крыса выхода не находит.
par-of-puzzle = Эталон — { move-count }.
none-wasted = Ни шагу впустую!
quit-by = <@{ $id }> сдаётся.
game-replaced = Вместо этой игры началась новая.
board-retired = Игра продолжается здесь: { $link }
board-was-behind = Это поле устарело, поэтому ход не сделан. Теперь игра идёт на нём.
board-retired-private = Игра продолжается в более новом личном сообщении.
