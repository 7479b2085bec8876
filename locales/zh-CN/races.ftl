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
button-leave = 离开
button-not-yet = 等一下
button-reopen = 重新开放
stopwatch = { $minutes }:{ $seconds }.{ $tenths }
race-anyone-starts = 任何选手都可以开始。
race-anyone-starts-later = <t:{ $time }:R>起，任何选手都可以开始。
race-is-empty = 还没有人参赛。请先点击“**{ button-join }**”。
race-has-begun = 竞速已经开始。想弃赛，请点击棋盘上的“**{ button-quit }**”。
race-barred = 这场竞速你已经用过唯一的机会了，可以参加下一场。
forget-race-bar = 一个带密钥的哈希值，用于防止重复参加你刚才所在的竞速，保留到它结束
racer-nameless = 某人
racer-you = 你
racer-left = 你已离开。点击“**{ button-join }**”可以回来。
racer-hurry = 🏁 有人完赛。<t:{ $time }:R>结束
racer-place-so-far = 你走出来了，暂列第 { $place } 名。
racer-place = 你获得了第 { $place } 名。

## Cups

option-rounds = 改为 2 到 10 轮的杯赛
button-next-round = 下一轮
button-end-cup = 结束杯赛
cup-title = 杯赛第 { $round }/{ $rounds } 轮：{ $title }
cup-rules = 每轮按名次得 10、8、6、5、4、3、2 分，其余完赛者得 1 分。
cup-bad-rounds = 杯赛有 { $least } 到 { $most } 轮。只比一场的话，不要填 `rounds`。
cup-boards-turn = 你的棋盘会自动切换到这一轮。如果找不到，请点击“**{ button-my-board }**”。
cup-round-over = 本轮结束了。
cup-round-not-run = 这一轮没有人跑，杯赛按当前积分结束。
cup-more-results = 另有 { $others } 位未列出
cup-table = 杯赛当前积分
cup-next = 下一轮：{ $title }
cup-waits = 杯赛将于<t:{ $time }:R>按当前积分结束。
cup-champion = { $count ->
        [1] 冠军是 **{ $names }**！
       *[other] **{ $names }** 并列冠军！
    }
cup-no-champion = 没有人得分，所以本届杯赛没有冠军。
cup-cannot-post = 在这个服务器里，机器人给你的回复只有你能看到。请让其他人点击“**{ button-next-round }**”。
racer-cup-so-far = 杯赛暂列第 { $place } 名 · { $points } 分
racer-cup-ended = 杯赛结束了。你是第 { $place } 名 · { $points } 分
racer-waiting-round = 下一轮会出现在这里。如果没出现，请点击“**{ button-my-board }**”。
stats-cups = 杯赛：{ $cups } · 夺冠：{ $cupsWon }
button-refresh = 刷新
cup-round = 第 { $round }/{ $rounds } 轮
