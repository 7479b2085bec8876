## Why a solver took a step

reason-hand-on-wall = { $hand ->
        [left] ネズミは左手を壁につけます。
       *[right] ネズミは右手を壁につけます。
    }
reason-side-open = { $hand ->
        [left] 左があいているので、左に曲がります。
       *[right] 右があいているので、右に曲がります。
    }
reason-straight = { $hand ->
        [left] 左が壁なので、まっすぐ進みます。
       *[right] 右が壁なので、まっすぐ進みます。
    }
reason-corner = { $hand ->
        [left] 左と前が壁なので、右に曲がります。
       *[right] 右と前が壁なので、左に曲がります。
    }
reason-meets-wall = { $hand ->
        [left] 壁に突き当たり、右を向きます。{ $next }
       *[right] 壁に突き当たり、左を向きます。{ $next }
    }
reason-no-wall = ネズミのそばに壁がありません。
reason-walks-up = 手をつく壁がまだないので、上へ進みます。
reason-dead-end = 行き止まりなので、引き返します。
reason-chalks-start = ネズミはスタートにチョークで印をつけます。
reason-all-chalked = 壁か印のある道しかないので、引き返します。
reason-one-unchalked = 印のない道が1つあるので、そこへ進みます。
reason-several-unchalked = 印のない道がいくつかあるので、いちばん右手の道へ進みます。
reason-flood-begins = スタートから水が広がるように調べていきます。
reason-nearest = いちばん近い未探索のマスは、スタートから{ $distance }歩です。
reason-search-begins = スタートから探索を始めます。
reason-most-promising = いちばん有望なマスです。スタートから{ $walked }歩で、残りは少なくとも{ $toGo }歩。
reason-fixed-order = ネズミはいつも、上・右・下・左の順に試します。
reason-first-unvisited = { $way ->
        [up] 上はまだ通っていない道なので、上へ進みます。
        [right] 上は壁か通った道なので、右へ進みます。
        [down] 上と右は壁か通った道なので、下へ進みます。
       *[left] 上・右・下は壁か通った道なので、左へ進みます。
    }
reason-all-visited = どの方向も壁か通った道なので、引き返します。
reason-pledges = ネズミは上を目指し、壁を回りこむときは曲がった回数を数えます。
reason-heads-up = 打ち消す回転がないので、上へ進みます。
reason-counts-turns = { $next }打ち消す左折：{ $turns }回。
reason-filling-begins = 行き止まりを埋めていきます。スタートと出口は埋めません。
reason-fills-dead-end = このマスは行き止まりなので、埋めます。
reason-fills-next = するとこのマスも行き止まりになるので、埋めます。
reason-only-route-left = 行き止まりがなくなりました。残った道がルートです。
reason-floods-the-rest = 行き止まりはなくなりましたが、ルートが1本に決まらないので、残りは近い順に調べます。
reason-own = { $reason }

## Choosing and comparing solvers

solver-not-for-puzzles = `{ $solver }` は通常の迷路専用で、パズルは解けません。`algorithm` を外すと最短手順を見られます。
compare-not-for-puzzles = 解法はどれも通常の迷路専用なので、パズルでは比較できません。`/solve` で最短手順を見られます。
compare-flood-note = `bfs`・`astar`・`dead-ends` の歩数は、歩いた数ではなく調べたマスの数です。
compare-solver = 解法
compare-out = OK?
compare-steps = 歩数
compare-route = 距離
compare-yes = OK
compare-no = NG

## How a run ended

outcome-escaped = { $solver ->
        [search] 探索
       *[rat] ネズミ
    }は{ step-count }で出口に着きました。最短ルートは{ shortest-count }です。
outcome-no-exit = 出口がないため、{ $solver ->
        [search] 探索は{ step-count }で打ち切られました。
       *[rat] ネズミは{ step-count }であきらめました。
    }
outcome-walled-off = 出口が壁でふさがれているため、{ $solver ->
        [search] 探索は{ step-count }で打ち切られました。
       *[rat] ネズミは{ step-count }であきらめました。
    }
outcome-outer-wall = 出口への道はありますが、ネズミは{ step-count }進んでも、出口に接していない外壁ぞいを回り続けています。
outcome-solved = ネズミはパーと同じ{ move-count }でパズルを解きました。
outcome-island = 出口への道はありますが、ネズミは{ step-count }進んでも、孤立した壁のまわりを回り続けています。
reason-flood-arrives = 探索が出口に着きました。
