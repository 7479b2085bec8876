## A game's board

maze-unnamed = 上传的迷宫
maze-posted = 消息中的迷宫
title-in-fog = { $title }（迷雾）
par = 标准 { $par } 步
mover-named = 上一步：<@{ $id }>
mover-solo = 只有 <@{ $id }> 能走
key-dash = 冲刺会跑到下一个岔路口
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
board-was-behind = 刚才是旧棋盘，请再按一次。
board-retired-private = 这局游戏在更新的私密消息中继续。
question-quit = **确定放弃吗**？放弃后无法继续。
question-hint = **要提示吗**？会失去第三颗星。
question-unfog = **要显示整个迷宫吗**？之后再继续玩，获胜会记为得到过帮助。
button-yes-hint = 要提示
button-yes-show = 确定显示
button-no = 不用了
typed-too-late = 没有移动：你输入 { $moves } 的时候，游戏已经结束了。
text-is-kept-for-later = { $problem }内容已保留：先点击“**{ button-keep-playing }**”，再点击“**{ button-type }**”。
helped-by-rat = 小老鼠帮了忙。
helped-by-hint = 提示帮了忙。
helped-by-fog = 迷雾散开过，帮了忙。
puzzle-rule-crate = 朝箱子走，可以把它推动一格。
puzzle-rule-key = 拿到钥匙，所有的门都会打开。
puzzle-rule-trap = 陷阱会抓住你。猫或箱子进去后会和它一起消失。
puzzle-rule-hole = 钻进鼠洞，会从配对的洞出来。
news-caught-by-cat = 你被猫抓住了！撤销或重来吧。
news-caught-by-trap = 你掉进陷阱了！撤销或重来吧。
news-cat-trapped = 猫掉进陷阱了。
news-crate-trapped = 箱子填掉了陷阱。
news-doors-open = 门打开了。
news-hole-used = 你从另一个洞钻了出来。
news-cheese-eaten = { $count ->
        [0] 最后一块奶酪！出口打开了。
       *[other] 真香！还差 { $count } 块奶酪。
    }
news-exit-barred-by-cheese = 出口还关着：还差 { $count } 块奶酪。
question-watch = **要看小老鼠走吗**？会失去第三颗星。
button-yes-watch = 确定观看
