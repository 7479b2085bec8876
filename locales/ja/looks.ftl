## A board's key

key-list = { $entries }、{ $next }
key-player = あなた：{ $mark }
key-rat = ネズミ：{ $mark }
key-probe = 探索位置：{ $mark }
key-exit = 出口：{ $mark }
key-fog = 霧：{ $mark }
key-trail = 足あと：{ $mark }
key-route = { $subject ->
        [review] 最短ルート：{ $mark }
        [flood] 見つけたルート：{ $mark }
       *[run] ルート：{ $mark }
    }
key-both = 両方：{ $mark }
key-spent = { $subject ->
        [flood] 探索済み：{ $mark }
       *[run] 引き返した道：{ $mark }
    }

## What things look like in a picture

art-player = 白いネズミ
art-rat = 白
art-probe = 虫めがね
art-exit = 緑のアーチ
art-fog = 灰色
art-trail = ピンク
art-route = 黄色
art-both = 黄色の上にピンク
art-spent = 青

## Where a window is

window = 全{ $height }行中{ $top }～{ $bottom }行、全{ $width }列中{ $left }～{ $right }列。{ $bearing }
bearing = 出口まで{ $legs }。
bearing-here = 出口はここです。
bearing-none = 出口の印はありません。
bearing-leg = { $way ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }に{ $tiles }マス

## Drawn in the picture of a comparison

label-steps = 歩数
label-tiles = 調べたマス
label-route = ルート
label-stuck = 脱出できず

## Alt text

alt-maze = 横{ $width }マス、縦{ $height }マスの迷路。
alt-place = { $row }行{ $column }列
alt-piece-start = スタートは{ $place }。
alt-piece-player = あなたは{ $place }にいます。
alt-piece-rat = ネズミは{ $place }にいます。
alt-piece-probe = 探索位置は{ $place }。
alt-exit = { $exits ->
        [1] 出口は{ $place }。
       *[other] 出口は{ $exits }か所で、1つ目は{ $place }。
    }
alt-ways = 進める方向：{ $ways }。
alt-comparison = 横{ $width }マス、縦{ $height }マスの迷路で、各解法が最後にたどり着いた場所。
alt-run = 横{ $width }マス、縦{ $height }マスの迷路を自動探索するアニメーション。{ $result }
alt-marks = 輪はスタート、緑のドアは出口、明るい線はルート、点や薄い塗りは調べたあとに離れたマスです。
alt-race = 横{ $width }マス、縦{ $height }マスの迷路でのレースのリプレイ。上位のネズミに順位の数字が付いています。完走：{ $racers }匹中{ $finishers }匹。
result-escaped = { $counts ->
        [tiles] { $solver } は{ result-tile-count }を調べ、{ $route }歩のルートを見つけます。
       *[steps] { $solver } は{ step-count }で脱出します。ルートの長さは{ $route }歩です。
    }
result-no-exit = 出口がないため、{ $solver } は{ step-count }で止まります。
result-walled-off = 出口が壁でふさがれているため、{ $solver } は{ step-count }で止まります。
result-island = { $solver } は{ step-count }進んでも、孤立した壁のまわりを回っています。
result-outer-wall = { $solver } は{ step-count }進んでも、外壁ぞいを歩いています。
result-solved = ネズミは{ move-count }でパズルを解きます。
result-tile-count = { $steps }マス

## Pieces, in a key and in words

key-start = スタート：{ $mark }
art-start = 輪
piece-cat = ネコ
piece-crate = 木箱
piece-cheese = チーズ
piece-key = カギ
piece-door = ドア
piece-trap = ワナ
piece-hole1 = 穴1
piece-hole2 = 穴2
piece-ice = 氷
alt-stretch = { $row }行{ $from }〜{ $to }列
alt-pieces = { $name }：{ $places }。
alt-pieces-gone = { $name }：もうありません。
alt-pieces-unseen = { $name }：見えていません。
alt-pieces-everywhere = { $name }：床すべて。
