## Races

command-race = 在同一个迷宫里，和大家还有小老鼠比比谁快
option-rat = 小老鼠跑多快（默认为“悠闲”）
choice-rat = { $rat ->
        [keen] 认真
        [none] 不参赛
       *[lazy] 悠闲
    }
button-join = 加入
button-start = 开始
button-cancel = 取消
button-my-board = 我的棋盘
button-show-maze = 显示迷宫
button-rematch = 再来一局
race-title = 竞速：{ $title }
race-lobby = 点击“**{ button-join }**”领取你的棋盘，最先走出去的人获胜。选手：{ $racers }/{ $most }
race-lapses = 房间过期时间：<t:{ $time }:R>
race-is-private = 别人看不到这个房间，所以无法加入。点击“**{ button-start }**”和小老鼠比一场吧。
race-countdown = 预备：**{ $seconds }**
race-ends = 竞速最晚结束时间：<t:{ $time }:R>
race-over = 竞速结束了。
race-closed-lapsed = 十分钟内没有人开始竞速，房间已过期。用 `/race` 可以再开一场。
race-closed-cancelled = 这场竞速已取消。用 `/race` 可以再开一场。
race-moved = 这场竞速在这里继续：{ $link }
race-tally = 🏆 胜场：{ $wins }
racer-rat = 小老鼠
racer-quit = 弃赛
racer-unfinished = 未完赛
racer-rat-unfinished = 未完赛，预计用时 { $time }
racer-waiting-lobby = 你已加入。竞速开始时，迷宫会出现在这里。如果没出现，请点击“**{ button-show-maze }**”。
racer-waiting-countdown = **预备**！迷宫马上就会出现在这里。如果没出现，请点击“**{ button-show-maze }**”。
racer-time = 你的用时是 { $time }。
race-is-on =
    这个频道已经有一场竞速了：{ $link }
    加入那一场，或等它结束。不带选项的 `/race` 可以把它重新发出来。
race-is-closed = 那场竞速已经结束，无法加入。用 `/race` 可以再开一场。
race-is-full = 这场竞速已满员，最多 { $most } 人。
race-not-joined = 你还没加入这场竞速。点击“**{ button-join }**”领取棋盘。
race-unwinnable = 这个迷宫走不出去，谁也赢不了。换一个吧。
denied-control-race =
    这会开始或取消别人的竞速：{ $link }
    只有{ $starter }或有“管理消息”权限的人才能这么做。{ $instead }
instead-control-race = 点击“**{ button-join }**”即可参赛。
alt-podium = 杯赛领奖台：{ $places }。
alt-podium-place = 第 { $place } 名 { $name }（{ $points } 分）
