## A game's board

maze-unnamed = 上传的迷宫
maze-posted = 消息中的迷宫
title-in-fog = { $title }（迷雾）
par = 标准 { $par } 步
mover-named = 上一步：<@{ $id }>
mover-solo = 只有 <@{ $id }> 能走
key-dash = 冲刺会沿着通道跑到下一个岔路口
ways-open = 可走方向：{ $ways }
ways-separator = 、
ways-none = 可走方向：无
stumble = **{ illegal-move }**（{ $way }）
stumble-typed = **{ illegal-move }**（第 { $number }/{ $total } 步，{ $way }）
score-of-maze = 你走了 { step-count }。{ $par }
score-of-puzzle = 你用了 { move-count }。{ $par }
par-with-rat = 最短路线是 { shortest-count }，小老鼠要走 { $rat } 步。
par-rat-lost = 最短路线是 { shortest-count }，小老鼠怎么也走不出去。
par-of-puzzle = 标准步数是 { move-count }。
none-wasted = 一步都没浪费！
quit-by = <@{ $id }> 放弃了。
game-replaced = 这局游戏已被新的一局取代。
board-retired = 这局游戏在这里继续：{ $link }
board-was-behind = 这是旧棋盘，所以刚才那一下没有移动。现在可以在这里接着玩了。
board-retired-private = 这局游戏在更新的私密消息中继续。
