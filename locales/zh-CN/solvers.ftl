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
