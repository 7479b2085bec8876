## Why the rat made a move in a puzzle

reason-line-begins = 小老鼠想出了一个 { move-count }的最优解。
reason-line-waits = 它原地等待，把猫引过来。
reason-cat-follows = 它向{ $way }走。猫追了上来，但抓不到它。
reason-cat-stuck = 趁猫被挡住，它向{ $way }走。
reason-line-to-cheese = 它向{ $way }走，按最短的顺序去找下一块奶酪。
reason-cheese-eaten = { $count ->
        [0] 它向{ $way }走，吃掉了最后一块奶酪。
       *[other] 它向{ $way }走，吃掉一块奶酪。还剩 { $count } 块。
    }
reason-line-to-exit = 它向{ $way }走，直奔出口。
reason-slid = 它向{ $way }滑了 { $tiles } 格。
reason-line-wins = 它向{ $way }走，到达了出口。

## The rule that a puzzle's first board teaches

puzzle-rule-cat = 你每走一步，猫就朝你走两步：能横着靠近就横着走，否则才上下走。
puzzle-rule-cheese = 吃光所有奶酪，出口才会打开。
puzzle-rule-ice = 在冰上你会一直滑，直到被挡住或离开冰面。

## Why someone's own file is not a puzzle

puzzle-too-big = 谜题最多宽 { $mostWidth } 格、高 { $mostHeight } 格，而这个宽 { $width } 格、高 { $height } 格。
puzzle-count-cat = 躲猫谜题必须正好有一只猫，用 { $letter } 标出。这里有 { $count } 只。
puzzle-count-cheese = 奶酪谜题需要 1 到 { $most } 块奶酪，每块用 { $letter } 标出。这里有 { $count } 块。
puzzle-piece-on-end = 起点或出口上放了 { $letter }。请在单独的格子上用 `S` 和 `E` 标出起点和出口。
puzzle-no-exit = 谜题需要一个出口，请用 `E` 标出。
puzzle-unsolvable-cat = 这道谜题无解：怎么走都会在到达出口前被抓住。
puzzle-unsolvable-cheese = 这道谜题无解：没有哪条路线能吃光奶酪再到达出口。
puzzle-unsolvable-ice = 这道谜题无解：怎么滑都到不了出口。

## Hints

hint-move = 提示：{ $move ->
        [up] 向上走
        [down] 向下走
        [left] 向左走
        [right] 向右走
       *[wait] 原地等待
    }。再走 { move-count }就能赢。
hint-undo = 提示：已经赢不了了。请撤销 { $presses } 次。
hint-restart = 提示：已经赢不了了。重来吧。

## A generated puzzle whose code is withheld

recipe-puzzle-cat = { choice-level }难度的躲猫谜题
recipe-puzzle-cheese = { choice-level }难度的奶酪谜题
recipe-puzzle-ice = { choice-level }难度的滑冰谜题
