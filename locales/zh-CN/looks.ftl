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
