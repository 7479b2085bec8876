## This language

language-name = 简体中文
language-locales = zh-CN
date = { $year }/{ $month }/{ $day }

## Counts

step-count = { $steps } 步
shortest-count = { $shortest } 步
move-count = { $moves } 步
day-count = { $days } 天

## Moves

move-up = 上
move-down = 下
move-left = 左
move-right = 右
move-wait = 等待
illegal-move = 此路不通，再试一次
won = 恭喜！你赢了！
lost = 很遗憾，你输了
typed-how = 请输入字母 u、d、l、r，如 `rrrrdd`；也可以带上次数，如 `4r 2d`。
typed-not-a-move = 没有移动：{ $token } 不是有效的走法。{ typed-how }
typed-too-many = 没有移动：超过 1000 步了，请分几次发送。
typed-nothing = 没有移动：里面没有任何走法。{ typed-how }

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

## Buttons

button-stride = 步幅：{ $stride ->
        [dash] 冲刺
       *[step] 单步
    }
button-type = 输入
button-look = 外观
button-quit = 放弃
button-wait = 等待
button-undo = 撤销
button-restart = 重来
button-hint = 提示
button-next = 下一关
button-play-again = 再玩一次
button-watch = 看小老鼠走
button-keep-playing = 继续玩
button-play-here = 在这里玩
button-play-privately = 私下玩
button-watch-privately = 私下看
button-back = 后退
button-pause = 暂停
button-resume = 继续
button-step = 走一步
button-junction = 下个岔路口
button-skip = 跳过
button-replay = 重播
button-tremaux = 试试 Trémaux
button-play-this = 玩这个迷宫
button-use-guess = 就用这个
button-another-guess = 换一个
button-erase = 删除我的数据

## The form for typed moves

form-title = 输入你的走法
form-label = 走法
form-description = { $kind ->
        [cat] u 向上，d 向下，l 向左，r 向右，w 等待。每个字母算一步。
        [ice] u 向上，d 向下，l 向左，r 向右。每个字母滑一次。
       *[other] u 向上，d 向下，l 向左，r 向右。每个字母走一格。
    }
form-placeholder = rrrrdd 或 4r 2d
typed-overtaken = 没有移动：你输入的时候，别人先走了。
text-is-kept = { $problem }点击“**{ button-type }**”可以找回刚才的内容。

## A run's board

run-step = 第 { $step }/{ $last } 步
run-spread = 全程平均分成 { $frames } 帧播放。
run-paused = 已暂停。
run-stopped = 小老鼠被叫停了。
run-erased = 这场演示已被删除，小老鼠停下了。
run-interrupted-token = 已暂停：Discord 只允许机器人在 15 分钟内编辑棋盘。点击“{ button-resume }”接着看。
run-interrupted-shutdown = 已暂停：机器人正在关闭，小老鼠停下了。等它恢复后再点“{ button-resume }”。
run-interrupted-board-lost = 已暂停：无法编辑这个棋盘。
run-interrupted-replaced = 已停止：这场演示已被新的一场取代。
run-interrupted-crowded = 已暂停：每人最多同时放出五只小老鼠。点击“{ button-resume }”接着看。

## Who may do what

starter-named = 发起者（<@{ $id }>）
starter-forgotten = 发起者
denied-until-idle = 只有{ $starter }或有“管理消息”权限的人才能这么做，除非十分钟内没人走动。{ $instead }
denied-end-game =
    这会结束一局正在进行的游戏：{ $link }
    { denied-until-idle }
denied-spoil-game =
    这会剧透一局正在进行的游戏：{ $link }
    { denied-until-idle }
denied-spoil-fog =
    即使私下查看，也会剧透一局正在进行的迷雾游戏：{ $link }
    { denied-until-idle }
denied-control-run =
    这会打断别人的演示：{ $link }
    只有{ $starter }或有“管理消息”权限的人才能这么做，除非小老鼠已经停了十分钟。{ $instead }
denied-move-solo = 这个棋盘只有 <@{ $id }> 能走。{ $instead }
instead-button = 你可以另开一个自己的私人棋盘。
instead-wait = 等那局结束后再试吧。
resume-starter-only = 只有发起者或有“管理消息”权限的人才能继续这局游戏。
resume-moderator-only = 这局游戏是管理员结束的，只有拥有“管理消息”权限的人才能继续。
board-not-yours = 那是别人的私人棋盘。

## What can't be done

board-expired = 这个棋盘已过期，或数据已被删除。用 `/maze` 或 `/solve` 重新开始吧。
unknown-button = 机器人不认识这个按钮。用 `/maze` 或 `/solve` 重新开始吧。
unknown-command = 这个命令已经不存在了。`/help` 会列出现有的命令。
too-many-commands = 命令发得太快了。歇一歇，十秒后再试。
press-repeated = 同一次点击收到了两遍：似乎还有另一个机器人实例在运行。
fault-storage = 刚才的操作没有生效：数据库繁忙、已满或离线，无法保存。其他数据都还在，请稍后再试。
fault-busy = 机器人正忙着处理别的图片和迷宫，请过一分钟再试。
fault-other = 机器人这边出了点问题，请稍后再试。
fault-storage-unknown = 数据库繁忙、已满或离线，机器人无法确定刚才的操作是否已保存。请稍后先查看一下，再决定是否重试。

## Choosing a maze

rival-options = { $options } 都是用来选迷宫的，只能填其中一个。
legend-without-file = `legend` 用来说明如何读取 `file`。请附上文件，或去掉这个选项。
file-without-kind = 这个文件里没有机关，例如表示猫的 `C` 或表示奶酪的 `o`。请添加机关、指定 `kind:ice` 来滑冰，或用 `/maze` 来玩。
not-a-puzzle = { $name } 是普通迷宫，请用 `/maze` 来玩。{ puzzle-code-form }
no-such-puzzle = 没有叫 { $name } 的谜题。{ puzzle-code-form }
puzzle-code-form = 谜题代码由类型、难度和一个单词组成，如 `cat-hard-brie`。
puzzle-in-fog = 解谜需要看清全局，所以不能用 `fog`。请去掉这个选项。
no-such-maze = 没有叫 { $name } 的迷宫。可选的有 { $names }。也可以用代码：尺寸、连字符，再加最多 32 个字母或数字，如 `medium-cheese`。
other-count = 另外 { $others } 个
in-file = { $file }：{ $cause }
download-refused = 文件下载失败：Discord 返回了 { $status }。请重新上传。
download-timed-out = 文件下载失败：等待 10 秒后超时。请重新上传。
download-failed = 文件下载失败：连接出错。请重新上传。
message-has-no-maze = 这条消息里没有迷宫。需要有迷宫图、附件，或 `medium-brie` 这样的代码。
message-is-no-board = 这条消息不是游戏或演示的棋盘，没有可玩的迷宫。
maze-is-in-fog = 这个迷宫还在迷雾中，复制一份就剧透了。
maze-is-secret = 还有人没玩过这个迷宫，复制一份就剧透了。
legend-needs-upload = { $cause }如需提供图例，请用 `/maze file:` 上传迷宫。
guess = **可能是这样**（{ $number }/{ $total }）。下次可以填上图例 { $legend }。
guess-expired = 这个猜测已过期，或数据已被删除。请重新发送文件。

## A generated maze whose code is withheld

recipe-sized = { $size ->
        [small] 小型迷宫
        [large] 大型迷宫
        [huge] 巨型迷宫
       *[medium] 中型迷宫
    }
recipe-planned = { $width } × { $height } 格的迷宫

## Why a code, or a choice of size, generator and loops, gives no maze

code-unknown-generator = 没有叫 { $name } 的生成算法。请选择 { $generators }。
code-side-out-of-range = 宽和高必须在 { $least } 到 { $most } 格之间，{ $side } 不在这个范围内。
code-side-even = 宽和高必须是奇数，而 { $side } 是偶数。试试 { $less } 或 { $more }。
code-too-many-loops = { $width } × { $height } 格的迷宫最多容纳 { $most } 个环路，放不下 { $loops } 个。请减少环路，或换个更大的迷宫。
code-bad-loops = 环路数量必须是 0 到 { $most } 之间的整数。
code-bad-word = 代码要以连字符加 1 到 32 个字母（a–z）或数字结尾，如 { $example }。
code-needs-size = 生成算法的代码要写明宽和高的格数，如 { $example }；要十个环路就写 { $looped }。
code-bad-level = 关卡代码先写世界、再写关卡，都是 1 到 10，如 `journey-3-7`。

## /forget

forget-bar = 一个带密钥的哈希值，用于防止重复参加今天的每日挑战，保留到今天截止
forget-question =
    这会删除你的私人游戏和演示、草稿、每日挑战成绩和连胜、星星、竞速记录和外观选择，并从共享的游戏和演示中移除你的 ID。此操作无法撤销。
    你的王冠和已保存的名字也会删除。可能留下的只有带密钥的哈希值：对应今天的挑战，或被某个服务器移出榜单的记录。
    如果你正在竞速，还会保留{ forget-race-bar }。
erased-wholly = 你的数据已删除，没有留下任何与你有关的信息。
erased-but-bar = 你的数据已删除。唯一留下的是{ $kept }。
erased-but-upload = 你的数据已删除。你分享过的迷宫，其墙壁布局会随所在的游戏、演示或战书一起保留，但不含你的 ID 和文件名。
erased-bar-too = 另外还留有{ $kept }。
erased-meanwhile = 你在此操作进行期间删除了数据，因此操作已取消。
forget-exclusion = 一个带密钥的哈希值，用于按管理员的决定让你留在某个服务器的榜单之外

## A board's key

key-list = { $entries }，{ $next }
key-player = 你：{ $mark }
key-rat = 小老鼠：{ $mark }
key-probe = 搜索位置：{ $mark }
key-exit = 出口：{ $mark }
key-fog = 迷雾：{ $mark }
key-trail = 足迹：{ $mark }
key-route = { $subject ->
        [review] 最短路线：{ $mark }
        [flood] 找到的路线：{ $mark }
       *[run] 路线：{ $mark }
    }
key-both = 两者重合：{ $mark }
key-spent = { $subject ->
        [flood] 已探索：{ $mark }
       *[run] 折返的路：{ $mark }
    }

## What things look like in a picture

art-player = 小白鼠
art-rat = 白色
art-probe = 放大镜
art-exit = 绿色的拱门
art-fog = 灰色
art-trail = 粉色
art-route = 黄色
art-both = 黄底粉色
art-spent = 蓝色

## Where a window is

window = 第 { $top }–{ $bottom } 行（共 { $height } 行），第 { $left }–{ $right } 列（共 { $width } 列）。{ $bearing }
bearing = 出口方位：{ $legs }。
bearing-here = 出口就在这里。
bearing-none = 没有标出出口。
bearing-leg = { $way ->
        [up] 向上
        [down] 向下
        [left] 向左
       *[right] 向右
    } { $tiles } 格

## Drawn in the picture of a comparison

label-steps = 步数
label-tiles = 探索格数
label-route = 路线
label-stuck = 没能走出

## Alt text

alt-maze = 一个宽 { $width } 格、高 { $height } 格的迷宫。
alt-place = 第 { $row } 行第 { $column } 列
alt-piece-start = 起点在{ $place }。
alt-piece-player = 你在{ $place }。
alt-piece-rat = 小老鼠在{ $place }。
alt-piece-probe = 搜索进行到{ $place }。
alt-exit = { $exits ->
        [1] 出口在{ $place }。
       *[other] 共有 { $exits } 个出口，第一个在{ $place }。
    }
alt-ways = 可走方向：{ $ways }。
alt-comparison = 在宽 { $width } 格、高 { $height } 格的迷宫中，各个算法最后停下的位置。
alt-run = 在宽 { $width } 格、高 { $height } 格的迷宫中寻路的演示动画：{ $result }
alt-marks = 圆环是起点，绿色的门是出口，亮线是路线，圆点或暗色区域是探索后又离开的格子。
alt-race = 在宽 { $width } 格、高 { $height } 格的迷宫中竞速的回放，领先的小老鼠都标有名次。{ $racers } 位选手中有 { $finishers } 位完赛。
result-escaped = { $counts ->
        [tiles] { $solver } 探索了 { result-tile-count }，找到一条 { $route } 步的路线。
       *[steps] { $solver } 用 { step-count }走出迷宫，路线长 { $route } 步。
    }
result-no-exit = { $solver } 在 { step-count }后停下：没有出口。
result-walled-off = { $solver } 在 { step-count }后停下：出口被墙隔开了。
result-island = { $solver } 走了 { step-count }，还在绕着一段孤立的墙打转。
result-outer-wall = { $solver } 走了 { step-count }，还在沿着外墙走。
result-solved = 小老鼠用 { move-count }解开了谜题。
result-tile-count = { $steps } 格

## Pieces, in a key and in words

key-start = 起点：{ $mark }
art-start = 圆环
piece-cat = 猫
piece-crate = 箱子
piece-cheese = 奶酪
piece-key = 钥匙
piece-door = 门
piece-trap = 陷阱
piece-hole1 = 鼠洞 1
piece-hole2 = 鼠洞 2
piece-ice = 冰面
alt-stretch = 第 { $row } 行第 { $from } 至 { $to } 列
alt-pieces = { $name }：{ $places }。
alt-pieces-gone = { $name }：已经没有了。
alt-pieces-unseen = { $name }：视野内没有。
alt-pieces-everywhere = { $name }：整个地面。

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

## Why a solver took a step

reason-hand-on-wall = { $hand ->
        [left] 小老鼠用左手扶住墙。
       *[right] 小老鼠用右手扶住墙。
    }
reason-side-open = { $hand ->
        [left] 左边有路，于是左转。
       *[right] 右边有路，于是右转。
    }
reason-straight = { $hand ->
        [left] 左边是墙，于是直走。
       *[right] 右边是墙，于是直走。
    }
reason-corner = { $hand ->
        [left] 左边和前面都是墙，于是右转。
       *[right] 右边和前面都是墙，于是左转。
    }
reason-meets-wall = { $hand ->
        [left] 它碰到了墙，转向右边。{ $next }
       *[right] 它碰到了墙，转向左边。{ $next }
    }
reason-no-wall = 小老鼠身边没有墙。
reason-walks-up = 还没有墙可扶，于是向上走。
reason-dead-end = 是死胡同，于是掉头。
reason-chalks-start = 小老鼠用粉笔在起点做了记号。
reason-all-chalked = 四周不是墙就是做过记号的路，于是原路退回。
reason-one-unchalked = 有一条路还没有记号，就走这条。
reason-several-unchalked = 好几条路都没有记号，就走最靠它右手边的那条。
reason-flood-begins = 搜索像水一样从起点漫开。
reason-nearest = 最近的未探索格子离起点 { $distance } 步。
reason-search-begins = 搜索从起点开始。
reason-most-promising = 最有希望的格子：离起点 { $walked } 步，至少还要走 { $toGo } 步。
reason-fixed-order = 小老鼠总是按上、右、下、左的顺序尝试。
reason-first-unvisited = { $way ->
        [up] 上方有路且没走过，于是向上走。
        [right] 上方是墙或已走过，于是向右走。
        [down] 上方和右方是墙或已走过，于是向下走。
       *[left] 上方、右方和下方是墙或已走过，于是向左走。
    }
reason-all-visited = 四周不是墙就是走过的路，于是往回走。
reason-pledges = 小老鼠会一直朝上走，遇到墙就绕行，并记下转弯的次数。
reason-heads-up = 没有要抵消的转弯，于是向上走。
reason-counts-turns = { $next }待抵消的左转：{ $turns } 次。
reason-filling-begins = 开始填死胡同。起点和出口永远不会被填上。
reason-fills-dead-end = 这一格是死胡同，把它填上。
reason-fills-next = 这样一来这一格也成了死胡同，一并填上。
reason-only-route-left = 死胡同填完了，剩下的就是路线。
reason-floods-the-rest = 死胡同填完了，但剩下的不是唯一一条路线，于是由近及远探索其余部分。
reason-own = { $reason }

## Choosing and comparing solvers

solver-not-for-puzzles = `{ $solver }` 只会走普通迷宫，解不了谜题。去掉 `algorithm` 就能观看最优解。
compare-not-for-puzzles = 这些算法只会走普通迷宫，没法用谜题来比较。用 `/solve` 可以观看最优解。
compare-flood-note = `bfs`、`astar` 和 `dead-ends` 的步数是探索过的格数，而不是实际走的步数。
compare-solver = 算法
compare-out = 通?
compare-steps = 步数
compare-route = 路长
compare-yes = 是
compare-no = 否

## How a run ended

outcome-escaped = { $solver ->
        [search] 搜索
       *[rat] 小老鼠
    }用 { step-count }到达了出口。最短路线是 { shortest-count }。
outcome-no-exit = { $solver ->
        [search] 搜索在 { step-count }后结束
       *[rat] 小老鼠走了 { step-count }后放弃了
    }：这里没有出口。
outcome-walled-off = { $solver ->
        [search] 搜索在 { step-count }后结束
       *[rat] 小老鼠走了 { step-count }后放弃了
    }：出口被墙隔开了。
outcome-outer-wall = 出口是走得到的，但小老鼠走了 { step-count }还在绕着外墙转，而出口并不挨着外墙。
outcome-solved = 小老鼠用 { move-count }解开了谜题，正好是标准步数。
outcome-island = 出口是走得到的，但小老鼠走了 { step-count }还在绕着一段孤立的墙打转。
reason-flood-arrives = 搜索已到达出口。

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

## Why the rat made a move, and why parts don't make a puzzle

reason-line-goes = 它向{ $way }走。
reason-exit-barred-by-cheese = 它向{ $way }走到出口，但出口还没打开。
reason-doors-open = 它向{ $way }走，拿到钥匙。所有的门都开了。
reason-crate-pushed = 它把箱子向{ $way }推。
reason-crate-trapped = 它把箱子向{ $way }推进陷阱，两者都消失了。
reason-cat-trapped = 它向{ $way }走，把猫引进了陷阱。
reason-hole-used = 它向{ $way }钻进鼠洞，从配对的洞里出来。
puzzle-stray = 这里有 { $letter }，但它不能出现在这类谜题里。请去掉它，或改选“混合”类型。
puzzle-too-many = 一道谜题最多只能有 { $most } 个 { $letter }。这里有 { $count } 个。
puzzle-door-without-key = 有门（{ $door }）却没有钥匙。请用 { $key } 加上一把。
puzzle-hole-without-twin = 鼠洞必须成对，所以 { $letter } 要正好出现两次。这里有 { $count } 个。
puzzle-unsolvable-mix = 这道谜题无解：怎么走都出不去。
puzzle-too-intricate = 这道谜题太复杂，算不出来。请减少一些机关或地面。
puzzle-unknown-letter = { $letter } 不是墙、地面、起点、出口或机关。
puzzle-uneven-row = 第 { $row } 行和第一行的长度不同。
puzzle-count-start = 谜题必须正好有一个起点，用 `S` 标出。这里有 { $count } 个。
hint-too-intricate = 走法太多，给不出提示。
recipe-puzzle-mix = { choice-level }难度的混合谜题
reason-line-waits-for = 它原地等待。{ $news }

## The journey

command-journey = 一百关的旅程，从第一步到精通
button-maze = 迷宫
button-journey = 旅程
button-daily = 每日挑战
button-map = 地图
button-skip-level = 跳过
button-hard-mix = 困难混合谜题
journey-title-of-world = 世界 { $world }：{ $name }
journey-world-1 = 食品间
journey-world-2 = 冰窖
journey-world-3 = 仓库
journey-world-4 = 地下室
journey-world-5 = 厨房
journey-world-6 = 工具棚
journey-world-7 = 墙里
journey-world-8 = 阁楼
journey-world-9 = 屋顶
journey-world-10 = 回家的路
journey-tally = ⭐ { $stars }/{ $most } · 已通关：{ $wins }/{ $levels }
journey-wins-needed = 再赢 { $wins } 关即可开启世界 { $world }。
journey-world-opened = 🔓 **{ $world }** 已开启。
journey-world-finished = 🏅 你完成了 **{ $world }**！
journey-finished =
    🏆 **小老鼠到家了。你完成了整个旅程！**
    一百关全部通关，获得 ⭐ { $stars }/{ $most }。“**{ button-hard-mix }**”随时为你准备新的谜题。
journey-best-kept = 你在这一关的最好成绩仍是 { $stars }。
journey-left = 你去了另一关。这一关的走法已保留。
journey-no-other-level = 没有其他未通关的关卡了。可以在“**{ button-map }**”里重玩任意一关。
journey-world-shut = 那个世界还没开启。在一个世界赢下七关即可开启下一个。
journey-not-finished = 一个世界的十关全部通关后，才能分享它的卡片。
journey-map-title = 🗺️ **你的旅程**
journey-map-key = 每一关的星星数；- 表示未通关
journey-map-here = 你现在位于 `{ $code }`。
journey-choose-level = 玩世界 { $world } 的一关
alt-map = 旅程地图，标有每一关的星星。{ $total }
journey-card = 🏅 { $name } 完成了 **{ $world }**！
journey-card-of-all = 🏆 { $name } 完成了 **整个旅程**！
journey-invitation = 还想玩？{ $command } 有一百关，每次教你一个新点子。
journey-not-counted = 这是旅程中的一关。只有通过 { $command } 游玩才计入旅程。

## What a world's first two levels teach, in one sentence

lesson-walk = 用方向按钮走到出口。
lesson-ice-stop = 想在冰上转弯，先滑到墙边停下。
lesson-crate-no-pull = 箱子只能推，不能拉。
lesson-one-key = 一把钥匙能同时打开所有的门。
lesson-wait = 按“**{ button-wait }**”留在原地，让猫先走。
lesson-crate-in-trap = 陷阱会抓住你，所以先把箱子推进去。
lesson-cat-in-trap = 把猫引进陷阱，两者会一起消失。
lesson-hole-again = 离开鼠洞再走回去，就能再钻一次。
lesson-door-holds-cat = 门不打开，猫就出不来。
lesson-crate-stops-slide = 把箱子放对位置，就能在冰上停下。
lesson-hole-behind-cat = 鼠洞能把你带到猫的身后。
lesson-crate-walls-cat = 猫过不了箱子。
lesson-all-together = 这里没有新机关，用上你学到的一切吧。

## Making a puzzle

command-make = 制作自己的谜题
option-draft-name = 从谜题代码开始，如 cat-hard-brie
option-draft-size = 每边的格数，7 到 11
button-place = 放置
button-line = 画线
button-end-line = 结束画线
button-redo = 重做
button-text = 文本
button-new = 新建
button-harder = 加难
button-play-it = 试玩
button-edit = 编辑
button-edit-here = 在这里编辑
fixture-wall = 墙
fixture-floor = 地面
fixture-start = 起点
fixture-exit = 出口
draft-title = 你的草稿
draft-menu = 要放置什么
draft-cursor = { $mark } 下是 { $under } · { $place }
draft-under-cursor = 光标下：{ $name }。
alt-piece-cursor = 光标在{ $place }。
draft-retired = 你的草稿在另一条私密消息中继续。
draft-gone = 这份草稿已过期或已被清除。用 `/make` 重新开始。

## A draft's verdict, and its line of news. Each should fit one line of a phone.

verdict-par = 标准 { $par } 步
verdict-idle = { $names }{ $count ->
        [1] 不起作用
       *[other] 都不起作用
    }
verdict-pending = 正在计算标准步数…
verdict-no-start = 没有起点
verdict-no-exit = 没有出口
verdict-no-way-out = 无路可出
verdict-walled-off = { $name }被墙隔开，无路可出
verdict-door-without-key = 有门却没有钥匙
verdict-hole-without-twin = 有个鼠洞没有配对
verdict-too-intricate = 太复杂了，请拿掉一些机关
verdict-daily = 太像今天的每日挑战，暂不给出步数
draft-tip-first = 移动光标，在菜单中选择，再按**{ button-place }**。
draft-tip-line = **{ button-line }**会在光标每走一步时放置。
draft-tip-drawing = 正在画线：每按一次箭头放一格。
draft-edge = 已经到边了。
draft-limit = { $name }最多只能有 { $most } 个。
draft-nothing-to-undo = 没有可撤销的改动。
draft-nothing-to-redo = 没有可重做的改动。
draft-replaced = 按**{ button-undo }**可找回之前的草稿。
draft-caught-up = 这个面板已更新，请再按一次。
draft-needs-par = 草稿要有标准步数才行。
harder-done = 原为 { $par } 步。按**{ button-undo }**可还原。
harder-none = 只改几格没找到更难的。
harder-overtaken = 草稿已变动，请再按**{ button-harder }**。

## A draft's form. Its label holds 45 characters, and a description 100.

draft-form-label = 格子
draft-form-description = 每行一排，用这些字母或面板上的表情符号。
draft-form-slip = 这是你刚才的文本。要放弃它，请清空后提交。
slip-is-kept = ⚠️ { $problem }按**{ button-text }**可继续修改。
slip-empty = 文本里没有格子，未作改动。
slip-stranger = 第 { $row } 行的 { $mark } 无法识别。
slip-uneven = 第 { $row } 行有 { $length } 格，应为 { $width } 格。

button-challenge = 下战书
button-take-on = 应战
challenge-by = ⚔️ **{ $name }** 下了战书
challenge-by-nobody = ⚔️ **一封战书**
challenge-in-fog = 迷雾中的迷宫
challenge-to-beat = 目标：**{ $score }**
challenge-helped = { $dare }（💡 用了帮助）
challenge-at-par = 这已是最少步数，最多只能追平。
challenge-tally = 应战：{ $tried } 人 · 通关：{ $won } 人
challenge-untried = 还没有人应战。
challenge-title = 战书
challenge-spoiled = 你或这个频道看过这个迷宫的解法或提示，所以这次尝试不会计入卡片。
challenge-practice = 用了帮助，这次不计成绩
challenge-question-quit = **结束这次尝试吗**？之后还能再试。
challenge-beaten = **{ $score }**：超越了目标！
challenge-matched = **{ $score }**：追平了目标！
challenge-not-beaten = **{ $score }**：成绩有效，但没有超越目标。
challenge-not-counted = **{ $score }**。{ $helped }所以不计入卡片。
challenge-best-kept = 你的最好成绩仍是 { $score }。
challenge-movers-only = 只有在这局游戏里走过的人才能下战书。
challenge-repeated = 这场胜利已经下过战书了。
challenge-too-soon = 每分钟只能下一封战书。请在<t:{ $time }:R>再试。
challenge-lapsed = 30 天无人应战，这封战书已过期。
challenge-kept-private = 这个服务器会把机器人的消息设为私密，别人看不到战书，所以没有发出。
maze-is-a-challenge = 这是一封战书。想玩的话，请按卡片上的 **{ button-take-on }**。
denied-spoil-challenge = 这会向这里的所有人剧透一封战书：{ $link } 十分钟无人尝试后才能公开。{ $instead }
stats-challenges-title = ⚔️ **你的战书**
stats-challenges = 发出：{ $set } · 通关：{ $won }
stats-challenges-none = 还没有记录。走出一个迷宫，再按 **{ button-challenge }** 吧。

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

## The daily

command-daily = 挑战今天的谜题：人人同题，每人一次机会
button-share = 分享
button-yesterday = 昨日回顾
button-play-daily = 玩每日挑战
button-play-unranked = 玩玩看，不计排名
button-yes-quit = 确定放弃
daily-title = 每日挑战 { $date }
daily-terms = 你只有**一次机会**。步数最少者获胜，不比用时。
daily-terms-of-puzzle = “{ button-undo }”和“{ button-restart }”不退还步数。不在别处先解，全凭自觉。
daily-quit-question = **要放弃吗**？没有第二次机会。
daily-barred = 虽然记录已删除，但你今天的每日挑战机会已经用过了。下一次：<t:{ $time }:R>
daily-streak = 🔥 连胜：{ day-count }
daily-next = 下一次每日挑战：<t:{ $time }:R>
daily-unranked = 那一天已经过去，所以不计排名。
daily-is-old = 今天的迷宫请用 `/daily`。
daily-is-gone = 那天的迷宫无法获取。今天的请用 `/daily`。

## Results

result-won = 用 { $score }通关
result-late = 用 { $score }通关，但已过期，不计排名
result-lost = 走了 { $score }后放弃
result-none = 没有成绩
share-title = 🐀 **Maze Rat 每日挑战 { $date }**
share-result = { $name } { $result }{ $rat ->
        [beaten] ，还赢了小老鼠。
       *[not] 。
    }
share-repeated = 你已经在这个频道分享过这次成绩了。

## Yesterday

review-walked = 你走了 { step-count }。
review-moved = 你用了 { move-count }。
review-not-played = 你没有参加。
review-won = 你走出去了，用时 { $time }。
review-late = 你走出去了，但已过期，不计排名。
review-lost = 你没能走出去。
review-place = 你在这里排第 { $place } 名。
review-own-route = 你走的正是最短路线。
review-line = 最优解之一：{ $moves }
review-line-waits = 最优解之一（{ $wait } 表示等待）：{ $moves }
review-winner = 👑 { $names } 以 { $score }在这里{ $crown ->
        [shared] 并列夺冠
       *[sole] 夺冠
    }。

## /leaderboard

command-leaderboard = 本服务器的每日挑战排行榜；在私信中则显示你最近一周的成绩
option-period = 看哪个榜单（默认为“今天”）
choice-period = { $period ->
        [yesterday] 昨天
        [week] 本周
        [last-week] 上周
        [month] 本月
        [last-month] 上月
        [all] 总榜
       *[today] 今天
    }
leaderboard-title-week = 每日挑战：{ $date } 起的一周
leaderboard-title-all = 每日挑战：总榜
leaderboard-points-rule = 通关得分为 { $most } × 标准步数 ÷ 步数，最低 { $least } 分。
point-count = { $points } 分
leaderboard-empty = 这里还没有人通关。
leaderboard-empty-past = 这里没有人通关。
leaderboard-more = ……还有 { $more } 人
leaderboard-own = { $name } 以 { $score }排第 { $place } 名。
leaderboard-absent-unplayed = { $name } 今天还没在这里上榜。在这里用 `/daily` 并通关即可上榜。
leaderboard-absent-spent = { $name } 已用掉今天的机会，没有在这里上榜。下一次每日挑战：<t:{ $time }:R>
leaderboard-absent-elsewhere = { $name } 已在别处通关今天的每日挑战。在这里用 `/daily` 就能把成绩带过来。
leaderboard-absent-struck = { $name } 已被移出本服务器今天的榜单。
leaderboard-absent-unplaced = { $name } 不在这个榜单上。
leaderboard-streaks = 🔥 **最长连胜**
week-title = 🏆 **你的最近一周**

## The recap

recap-title = 🌅 **昨天的每日挑战 { $date }**
recap-played = 共有 { $people } 人参加。
recap-streak = 🔥 本服务器已连续 { day-count }有人通关。

## A daily's board. The first two share one short line with other news.

daily-closes = 截止：<t:{ $time }:R>
daily-off-briefly = 在此不计成绩
daily-off = 管理员已把你移出榜单，所以这次成绩在本服务器不计。
daily-par-later = 标准步数要到今天截止后才揭晓。
maze-is-the-daily = 这是今天的每日挑战，或与它非常相似。请用 `/daily` 挑战。截止后（<t:{ $time }:R>）才能用于别处。

## Points and champions

review-points = 得了 { point-count }。
month = { $year }/{ $month }
leaderboard-title-month = 每日挑战：{ $month } 月榜
leaderboard-best-days = 每人取最好的 { $days } 天。
leaderboard-points-later = 今天的得分公布时间：<t:{ $time }:R>
leaderboard-no-points = 这里还没有人得分。
leaderboard-absent-removed = { $name } 已被移出本服务器的榜单。
champion-of-week = 🏆 **{ $crown ->
        [shared] 上周并列冠军
       *[sole] 上周冠军
    }**：{ $names }（{ $score }）
champion-of-month = 🏆 **{ $crown ->
        [shared] 上月并列冠军
       *[sole] 上月冠军
    }**：{ $names }（{ $score }）
champion-others = 另外 { $others } 人
stats-crowns = 👑 王冠 · 日冠：{ $day } · 周冠：{ $week } · 月冠：{ $month }

## The day's post in a server's channel

post-title = 🐀 **{ daily-title }** · { daily-closes }
post-nobody = 还没有人完成。
post-quitters = 🏳️ { $people } 人已放弃。

## /stats

command-stats = 查看你的每日挑战、旅程、谜题星星、竞速和战书战绩
stats-daily-title = 📅 **你的每日挑战**
stats-daily = 参加：{ $played } · 通关：{ $won } · 连胜：{ $streak } · 最长连胜：{ $best }
stats-daily-none = 还没有记录。用 `/daily` 挑战今天的吧。
stats-spread = 你的通关步数与标准步数相比：
spread-at-par = 持平
spread-within = 多出不超过 { $percent }%
spread-beyond = 多出 { $percent }% 以上
stats-puzzles-title = ⭐ **你的谜题星星**
stats-level = { $level }：{ $solved } 道谜题，共 { $stars } ⭐
stats-puzzles-none = 还没有记录。用 `/puzzle` 来一道吧。
stats-races-title = 🏁 **你最近 30 天的竞速**
stats-races = 参赛：{ $raced } · 获胜：{ $won }
stats-races-none = 还没有记录。用 `/race` 开一场吧。

## /settings

command-settings = 查看或更改 Maze Rat 在本服务器的设置
option-recap = 是否每天公布昨天的前三名
option-default-look = 没选过外观的成员使用哪种棋盘外观
option-language = 公开棋盘和消息使用的语言
option-strike = 把一名成员移出本服务器今天的榜单
choice-recap = { $recap ->
        [off] 关闭
        [no-channel] 开启，不用专门频道
       *[on] 开启
    }
choice-no-default = 不指定
choice-language = { $name }
settings-title = ⚙️ **本服务器的设置**
settings-recap = 晨间战报：**{ $value }**
settings-look = 成员未选择时的外观：**{ $value }**
settings-language = 公开消息的语言：**{ $value }**
settings-saved = 已保存。
settings-struck = 已把 <@{ $id }> 移出本服务器今天的榜单。
settings-denied = 只有拥有“管理服务器”权限的人才能使用 `/settings`。
settings-need-server = `/settings` 只能在服务器里使用。
option-channel = 机器人自动发布每日挑战的频道
option-remove = 把一名成员移出本服务器的所有榜单，直到恢复为止
option-restore = 让被移出的成员回到本服务器的榜单
settings-removed = 已把 <@{ $id }> 移出本服务器的所有榜单，可用 `/settings restore:` 恢复。
settings-restored = <@{ $id }> 已回到本服务器的榜单。
settings-not-removed = <@{ $id }> 并未被长期移出，所以没有变化。只针对今天的移出无法撤销。
settings-channel = 每日挑战频道：<#{ $id }>
settings-no-channel = 每日挑战频道：**无**
permission-view-channel = “查看频道”
permission-send-messages = “发送消息”
channel-lacks = 设置未更改：机器人在 <#{ $id }> 缺少 { $missing } 权限。请授权后重试。
channel-needs-install = 设置未更改：机器人只能在已添加它的服务器里自动发布。
channel-fallback = 在能发布之前，战报会跟随每天第一次 `/daily`。用 `/settings channel:` 可重试。
channel-gone = ⚠️ 该频道已不存在。 { channel-fallback }
channel-forbidden = ⚠️ 机器人无权在那里发布：需要{ permission-view-channel }和{ permission-send-messages }权限。 { channel-fallback }
channel-refused = ⚠️ Discord 拒绝了这条消息，可能是因为 AutoMod 规则。 { channel-fallback }

## /help

command-help = 玩法说明
help-how-to-play = { "**" }玩法**
help-commands = { "**" }命令**
help-play-this-maze = - **{ $name }**（在消息的“APP”菜单中）：玩消息里代码块、文件或棋盘中的迷宫

## Its pages

button-help-mazes = 迷宫
button-help-commands = 命令
button-help-puzzles = 谜题
button-help-races = 竞速
button-help-daily = 每日挑战
button-help-drawing = 自制迷宫
help-mazes =
    { "**" }迷宫**
    用方向按钮走到出口。频道里的任何人都可以走。
    - “**步幅**”可以切换：每按一次走一格，或是冲刺到下一个岔路口。
    - “**{ button-type }**”可以一次走好几步，如 `4r 2d`。
    - 只有发起者或管理员才能结束游戏或公开解法，除非十分钟内没人走动。

    { "**" }符号**
    游戏中：`*` 你 · `E` 出口 · `.` 足迹 · `#` 或 `|` 墙 · `~` 迷雾
    演示中：`^ > v <` 小老鼠 · `*` 路线 · `-` 已折返或已探索 · `.` 未探索
help-puzzles =
    { "**" }谜题**
    用 `/puzzle` 开始。选好 `kind` 和 `level`，或者填一个代码，如 `cat-hard-brie`。
    `kind:mix` 会组合下面的两三种机关：
    { $rules }

    `/journey` 用一百关逐一介绍这些机关。赢下七关即可开启下一个世界。
    标准步数就是通关所需的最少步数。“**{ button-undo }**”收回一次操作，“**{ button-restart }**”收回全部。“**{ button-hint }**”会告诉你最好的一步，但算作求助。
    不求助且以标准步数通关得 ⭐⭐⭐，不超过标准步数的 1.5 倍得 ⭐⭐，其他通关得 ⭐。用 `/stats` 查看总数。
help-races =
    { "**" }竞速**
    用 `/race` 开一个最多 25 人的房间，比迷宫或谜题都行。
    - 点击“**{ button-join }**”领取私人棋盘。点击“**{ button-start }**”后倒计时，随后所有棋盘都会显示同一个迷宫。
    - 最先走出去的人获胜，频道里可以围观实时排名。
    - 小老鼠也会参赛，所以一个人也能玩。用 `rat` 可以让它认真起来，或者不让它参赛。
    - 所有人都走出或弃赛、第一个人走出一分钟后（谜题为三分钟），或满十分钟时，竞速结束。
    - “**{ button-rematch }**”会换一个新迷宫，并保留胜场记录。
    - `/race rounds:5` 可以开杯赛：每轮都有积分，总分最高者夺冠。
help-daily =
    { "**" }每日挑战**
    `/daily` 人人同题，每人只有一次机会。棋盘上会显示截止时间。
    - 周四、周日是躲猫，其余几天是混合谜题。周一简单，周五到周日困难。
    - 步数最少者获胜，步数相同则共享王冠。“**{ button-undo }**”和“**{ button-restart }**”不退还步数，所以要想好再走。
    - 通关得分为 100 × 标准步数 ÷ 步数。周榜取最好的五天，月榜取最好的二十天。
    - `/leaderboard` 有各个榜单，`/stats` 有你的连胜和王冠。“**{ button-yesterday }**”会显示解法。
    - “**{ button-share }**”会发一张卡片，从头到尾展示你的挑战过程：🟩 保留的步，🔴 退回的步，🔶 两者都有，➖ 没有记录。
help-drawing =
    { "**" }自制迷宫**
    用 `#` 画墙，用点或空格表示地面，再用 `S` 标出起点、`E` 标出出口（都用半角字符）：
    { $example }
    - 放在代码块里发出来，然后在这条消息的“APP”菜单中选择 **Play this maze**。
    - 也可以存成文本文件，作为 `/maze`、`/solve` 或 `/race` 的 `file` 上传。
    - 想做谜题，就画上机关：{ $parts }。
    - 其他符号、表情和电子表格也可以。如果文件有歧义，机器人会给出几种猜测。
button-help-privacy = 隐私
help-privacy =
    { "**" }隐私**
    - 机器人会把你的 Discord ID 与你的游戏、成绩、星星、草稿和战书一起保存；在你参加每日挑战、竞速或战书的地方，还会保存你的名字。
    - 它只读取你指定的消息。对于文件，只保存迷宫和文件名。
    - 游戏、演示和竞速在结束 30 天后删除，草稿和战书在闲置 30 天后删除。成绩、星星和名字会保留到你删除为止。
    - `/forget` 会删除你的数据，如有保留会告诉你。它无法删除 Discord 上的消息或运营者的备份。
help-support = 报告问题或询问你的数据：<{ $url }>
help-support-unset = 如需报告问题或询问你的数据，请联系此机器人的运营者。

## Commands, options and choices

command-maze = 开始一局迷宫，或找回正在玩的那局
command-puzzle = 智斗猫咪、推箱子、在冰上滑行，或挑战混合谜题
command-solve = 看小老鼠一步步走出迷宫
command-compare = 在同一个迷宫里对比所有算法
command-forget = 删除机器人保存的所有与你有关的数据
option-name = 迷宫的名称或代码，如 medium-cheese
option-size = 随机生成一个这种尺寸的新迷宫
option-file = 你的自制迷宫（文本文件或图片）
option-legend = 说明如何读取文件的图例，如：wall=1 start=2 exit=9,14
option-fog = 用迷雾遮住还没看到的地方
option-private = 仅自己可见
option-look = 棋盘的外观，会成为你的默认设置
option-solo = 大家都能看到棋盘，但只有你能走
option-generator = 生成新迷宫所用的算法
option-loops = 新迷宫有多少个环路
option-algorithm = 寻路的算法（默认为 right-hand）
option-speed = 走多快；选“暂停”会在起点等待
option-kind = 谜题类型
option-level = 新谜题的难度
option-puzzle-name = 谜题代码，如 cat-hard-brie
option-puzzle-file = 你自己的谜题：文本文件，用 C 表示猫、o 表示奶酪等
choice-size = { $size ->
        [small] 小型
        [large] 大型
        [huge] 巨型
       *[medium] 中型
    }（{ $width } × { $height }）
choice-look = { $look ->
        [words] 语句
        [emoji] 表情
        [picture] 图片
       *[text] 文字
    }
choice-speed = { $speed ->
        [fast] 快速
        [slow] 慢速
        [paused] 暂停
       *[normal] 正常
    }
choice-kind = { $kind ->
        [mix] 混合
        [cheese] 奶酪
        [ice] 滑冰
       *[cat] 躲猫
    }
choice-level = { $level ->
        [medium] 中等
        [hard] 困难
       *[easy] 简单
    }
choice-algorithm = { $name ->
        [right-hand] { $name }（右手法则）
        [left-hand] { $name }（左手法则）
        [tremaux] { $name }（粉笔记号法）
        [bfs] { $name }（广度优先搜索）
        [astar] { $name }（A* 搜索）
        [dfs] { $name }（深度优先搜索）
        [pledge] { $name }（转弯计数法）
        [dead-ends] { $name }（死胡同填充）
       *[other] { $name }
    }
choice-generator = { $name ->
        [backtracker] { $name }（递归回溯）
        [prim] { $name }（普里姆算法）
        [kruskal] { $name }（克鲁斯卡尔算法）
        [wilson] { $name }（威尔逊算法）
        [hunt-and-kill] { $name }（猎杀算法）
        [sidewinder] { $name }（响尾蛇算法）
        [binary-tree] { $name }（二叉树）
        [division] { $name }（递归分割）
        [growing-tree] { $name }（生长树）
       *[other] { $name }
    }

## How a maze file was read

read-as = 已读取为 { $width } × { $height }，墙是 { $walls }；起点在{ $start }；{ $ending }。
read-tile = 第 { $row } 行第 { $column } 列
read-no-exit = 没有出口
read-exits = { $count ->
        [1] 出口在{ $tile }
       *[other] 有 { $count } 个出口，第一个在{ $tile }
    }
read-unreachable = { $count ->
        [1] { $exits }，但走不到
       *[other] { $exits }，但都走不到
    }
read-route = { $exits }；最短路线 { step-count }
read-par = { $exits }；标准步数 { move-count }

## Parts of the refusals below

reading-place = 第 { $line } 行第 { $column } 列
reading-space = 空格
reading-more = 另外 { $count } 种
reading-symbol-at = { $place }的 { $symbol }
reading-with-guess = { $cause }也可以提供图例，{ $legend } 或许合适。

## A file that is not a maze's text

reading-too-big = 这个文件有 { $size } KiB，而迷宫文件最大 { $most } KiB。请换个小一点的。
reading-file-rich-text = 这是富文本（RTF），请存为纯文本：在“文本编辑”中选择“格式”，再选“制作纯文本”。
reading-file-pdf = 这是 PDF。请把迷宫复制到文本编辑器里，再存为纯文本。
reading-file-picture = 这是图片。请用字符打出迷宫：`#` 是墙，`S` 是起点，`E` 是出口，再存为纯文本。
reading-file-word = 这是 Word 文档。请存为纯文本（.txt）。
reading-file-workbook = 这是 Excel 工作簿。请存为纯文本（.csv）。
reading-file-office = 这是 Word 等办公文档，或是 ZIP 压缩包。请把迷宫存为纯文本（.txt 或 .csv）。
reading-not-utf8 = 这不是 UTF-8 文本，问题在{ $place }。请把迷宫存为 UTF-8 编码的纯文本。
reading-invisible = { $place }有一个不可见字符 { $symbol }，请删掉它。
reading-no-grid = 里面没有网格。请画一个：`#` 是墙，`S` 是起点，`E` 是出口。
reading-words = 第 { $line } 行本该是迷宫的一排，却是文字。请只发送网格，标题最多一行。
reading-not-a-maze = 这看起来不像迷宫：里面有 { $count } 种不同的符号，比如{ $culprit }。请只发送网格：`#` 是墙，空格或 `.` 是地面，`S` 是起点，`E` 是出口。

## The shape of the grid

reading-too-wide = 第 { $line } 行超过了 { $most } 格的上限。请换个窄一点的迷宫，每行只写一排。
reading-too-tall = 超过了 { $most } 行的上限。请换个小一点的迷宫，文件里不要放其他内容。
reading-too-small = 迷宫至少要有两行两列。请每行画一排：`#` 是墙，`S` 是起点，`E` 是出口。
reading-tab = { $place }有一个制表符，无法确定它代表几格。请换成空格。
reading-not-a-tile = { $place }的 { $text } 不是一个格子。每格请只写一个符号，比如用 `#` 表示墙，用 `.` 表示地面。
reading-wrong-size = 第 { $line } 行写的尺寸是 { $first } × { $second }，但网格实际是 { $width } × { $height }。请改正或删掉尺寸。
reading-coordinates = 从第 { $line } 行起的数字像是坐标，但不同文件的行列顺序并不统一。请删掉它们，改用 `S` 标出起点、`E` 标出出口。
reading-uneven = 第 { $line } 行有 { $length } 格，但第 { $model } 行有 { $usual } 格。请让每行一样长。
reading-uneven-drawing = 第 { $line } 行有 { $length } 个字符，但第 { $model } 行有 { $usual } 个，墙对不齐。请让每行一样长。
reading-blank-line = 网格中间的第 { $line } 行是空行。请删掉它，每个文件只放一个迷宫；如果那是通道，请用 `.` 画地面。
reading-lost-indent = 第 { $line } 行比其他各行都靠左，像是丢了缩进。请把各行对齐，或用 `.` 画地面。
reading-indent-or-corridor = 从第 { $line } 行起，每行都以空白开头，分不清是缩进还是通道。请去掉缩进，或用 `.` 画地面。
reading-collapsed-message = 第 { $line } 行比其他行短，而且全文没有连续的空格，可能是粘贴时空格被合并了。请用文件或代码块发送迷宫，或用 `.` 画地面。
reading-collapsed-file = 第 { $line } 行比其他行短，而且全文没有连续的空格，可能是粘贴时空格被合并了。请补回缺少的空格，或用 `.` 画地面。

## Wall and floor

reading-foreign = 不清楚{ $culprit } 是什么意思：除了标记，迷宫里还有 { $symbols }。墙和地面请各用一种符号，起点用 `S`，出口用 `E`。
reading-only-marks = 迷宫的墙和地面各需要一种符号，但这里除了标记什么都没有。请用 `#` 画墙，用 `.` 画地面。
reading-one-symbol = 迷宫的墙和地面各需要一种符号，但这里除了标记只有 { $symbol }。请用 `#` 画墙，用 `.` 画地面。
reading-which-wall = 从边框看不出 { $symbols } 中哪个是墙。请用 `#` 画墙，用 `.` 画地面。

## The start and the exit

reading-two-starts = 起点不止一个：{ $first } 和{ $second }。请只留一个。
reading-two-exits = { $first } 和{ $second } 都可能表示出口。所有出口请用同一个字母，且不要把它用在别处。
reading-a-without-b = 只有出口是 `B` 时，{ $mark } 才算起点。请用 `S` 标出起点、`E` 标出出口。
reading-unmarked-start = 没有标出起点，而且{ $gaps }。请用 `S` 标出起点。
reading-unmarked-exit = 没有标出出口，而且{ $gaps }。请用 `E` 标出出口。
reading-unmarked-both = 起点和出口都没有标出，而且{ $gaps }。请用 `S` 标出起点、`E` 标出出口。
reading-no-gap = 边框上没有缺口
reading-wide-door = { $place }的缺口可能只是一扇宽门
reading-gaps = { $count ->
        [1] 边框上只有一个缺口，在{ $place }
       *[other] 边框上有 { $count } 个缺口，第一个在{ $place }
    }

## A legend

legend-example = 图例的写法如 `wall=1 start=2 exit=9,14`。
legend-too-long = 图例太长了。{ legend-example }
legend-unknown-key = 图例里不能写 { $entry }。{ legend-example }
legend-key-twice = 图例里 `{ $key }` 出现了两次，请只写一次。
legend-bad-end = 图例中的 { $entry } 需要一个符号，或从 1 数起的行号和列号。{ legend-example }
legend-bad-lines = 图例中的 { $entry } 需要迷宫首行和末行的行号，从 1 数起，如 `lines=2-10`。
legend-past-end = 图例说迷宫从第 { $line } 行开始，但文件没有那么多行。请填写迷宫所在的行。
legend-absent-wall = 图例中的墙是 { $walls }，但迷宫里只有 { $symbols }。请按文件里的写法填写墙的符号。
legend-absent-start = 图例中的起点是 { $symbol }，但迷宫里没有它。请填写迷宫里有的符号（区分大小写），或行号和列号。
legend-absent-exit = 图例中的出口是 { $symbol }，但迷宫里没有它。请填写迷宫里有的符号（区分大小写），或行号和列号。
legend-outside-start = 图例中的起点 { $position } 超出了迷宫的 { $height } 行 { $width } 列。请先写行再写列，从 1 数起。
legend-outside-exit = 图例中的出口 { $position } 超出了迷宫的 { $height } 行 { $width } 列。请先写行再写列，从 1 数起。
legend-on-wall = 图例把起点或出口放在了{ $place }的墙上。请指定一格地面，先写行再写列，从 1 数起。
legend-same-tile = 起点和出口是同一格，都在{ $place }。请在图例中指定两个不同的格子。
reading-no-walls = CSV 文件不保存颜色，所以这张表里没有墙。请在每个是墙的单元格里填上 `x`，再重新保存。
reading-hidden-wall = { $mark } 占了下划线的位置，看不出它下面有没有墙，而这会改变路线。请把房间画宽一些，或在边界上留缺口作为起点和出口。
legend-bad-under = 图例中的 { $entry } 需要 `start`、`exit`、`both` 或 `none`，表示哪一端的下面有墙。
legend-bad-part = 图例中的 { $entry } 需要一个符号，例如 `cat=M`。
legend-absent-part = 图例里有 { $entry }，但迷宫中没有这个符号。请填写迷宫里有的符号，大小写也要一致。

## 迷宫图片

picture-read = 图片是这样读取的：蓝色是墙，绿点是起点，红方块是出口。
picture-unclear-ends = 图片中看不出唯一的起点和出口，所以这是猜测。
picture-unclear-walls = 图片中有些墙不清楚，而路线取决于它们。
picture-no-route = 图片中没有连接起点和出口的路线，可能读错了。
picture-in-doubt = { $cause }`check --guesses` 会列出各种读法。最可能的一种，图例是 { $legend }。
picture-no-maze = 这张图片里读不出迷宫。图片须是从正上方看到的方格迷宫，由线条或方块构成；圆形、六边形或斜着拍的都不行。
picture-too-big = 图片最大为 { $most } MB。请发送小一些的副本或截图。
picture-too-many-pixels = 这张图片是 { $width } × { $height } 像素，而上限是 { $most } 百万像素。请发送小一些的副本或截图。
picture-too-many-tiles = 图片中的迷宫是 { $width } × { $height } 格，而每边最多 { $most } 格。
picture-damaged = 这张图片已损坏或不完整。请重新保存后再发送。
reading-file-other-picture = 无法读取这种图片。请存为 PNG、JPEG、WebP 或 GIF。
picture-no-pieces = 图片只能读出墙、起点和出口，读不出这种谜题的棋子。请用文本发送谜题。
picture-legend = 图片的图例只接受 `start` 和 `exit`，各写行和列：`start=2,1 exit=20,21`。
picture-end-on-wall = 图片中的 { $position } 是墙。请先写行再写列，从 1 数起，墙也要数。
picture-same-tile = 图例把起点和出口放在了同一格。
picture-not-attached = 这里无法附上画有路线的图片。小老鼠仍然可以带路。
read-picture-as = 已从图片读取为 { $width } × { $height }；起点在{ $start }；{ $ending }。
alt-picture-reading = 这张图片的墙描成了蓝色，起点是绿点，出口是红方块。
alt-picture-route = 这张图片上用红色画出了从绿点到红方块的最短路线（如果有）。
help-solve-this-maze = - **{ $name }**（同一菜单）：让小老鼠来走，或在图片上画出路线

## When Discord does not take an answer

answer-refused = Discord 拒收了机器人的回复。可能是回复内容或文件名被本服务器的 AutoMod 拦下了。
answer-failed = Discord 接收机器人的回复时出了故障。如果没看到回复，请再试一次。
answer-cut-short = 机器人还没来得及回复就被关闭了。等它恢复后再试吧。
form-too-late = 等得太久了，请再点一次按钮。
