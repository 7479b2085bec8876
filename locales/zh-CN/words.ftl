
## The look in words, for a screen reader

button-describe = 描述
button-more-rows = 更多行
words-last-move = 上一步：{ $legs }。
words-last-wait = 上一步：你原地等待。
words-last-undo = 你撤销了一步。
words-last-restart = 你重新开始了。
words-leap = 穿过鼠洞
words-route = 一条最短路线：{ $legs }。
words-way-open = { $heading }：空 { $tiles } 格，然后是{ $end }。
words-way-ends = { $heading }：{ $end }。
words-wall = 墙
words-fog = 迷雾
words-exit = 出口
words-floor = 地面
words-you = 你
words-rows = 逐行描述第 { $left } 至 { $right } 列。没有提到的列都是墙。
words-row = 第 { $row } 行：{ $tiles }。
words-tile = { $name } { $from }
words-stretch = { $name } { $from } 至 { $to }
words-together = { $things }
words-heading = { $way ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }
words-last-undo-restart = 你撤销了重来。
words-no-maze = 比赛未在进行，没有可描述的迷宫。
